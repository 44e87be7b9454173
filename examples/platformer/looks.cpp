// Sprites, light and sparks.
#include "world.hpp"

#include <cmath>

void Looks::draw(const Position& p, const Facing* facing, app::canvas& canvas) const {
    const vec2 size = texture.size();
    for (int n = 0; n < across; ++n) {
        canvas.sprite(texture, {.at = p + vec2{size.x / 2, 0} * (2 * n + 1 - across),
                                .frame = pose.frame(age),
                                .origin = {size.x / 2, size.y},
                                .scale = stretch,
                                .flip_x = facing != nullptr && facing->side < 0});
    }
}

void Squashy::update(Looks& looks, float dt) {
    const float by = squash.tick(dt);
    looks.stretch = {1 + by, 1 - by};
}

void Squashy::launch(float /*speed*/) { squash = {-0.3F, 0, 0.3F, medley::ease::out_quad}; }

void Squashy::on(const Landed&) { squash = {0.35F, 0, 0.25F, medley::ease::out_back}; }

void Glows::draw(const Position& p, const Looks& looks, app::canvas& canvas) const {
    const float flicker = std::sin(11 * looks.age) + std::sin(17 * looks.age);
    const vec2 middle = sheet::glow.size() / 2;
    canvas.sprite(sheet::glow, {.at = {p.x, p.y - above},
                                .origin = middle,
                                .scale = (radius + flicker) / middle.x,
                                .tint = ink::flame.faded(0.45F),
                                .layer = layer::light,
                                .blend = app::blend::add});
}

void Bursts::on(World& world, const Position& p, const medley::destroyed&) const {
    app::play(sound, {.volume = 0.5F});
    throw_sparks(world, {p.x, p.y - 6}, color, sparks);
}

void Twinkles::draw(const Position& p, const medley::lifespan& life, app::canvas& canvas) const {
    const float size = 3 * (1 - life.timer.progress());
    canvas.rectangle({p.x - size / 2, p.y - size / 2, size, size},
                     {.color = color, .layer = layer::light, .depth = 1});
}

void throw_sparks(World& world, vec2 from, app::color color, int count, float speed) {
    auto& random = medley::get<medley::rng>(world);
    for (int n = 0; n < count; ++n) {
        const vec2 push{speed * random.between(0.3F, 1.F), 0};
        const Velocity v{rotated(push, random.between(0, 359))};
        medley::spawn<Spark>(world, Position{from}, v, Twinkles{color},
                             medley::lifespan{random.between(0.25F, 0.6F)});
    }
}
