// Fills frames through app::canvas and by hand, with no back end. It has its own clock and loop so
// that the same program runs in a browser. It prints a line for each round: the work, and seconds.
#include <medley.hpp>
#include <medley/app.hpp>

#include <chrono>
#include <cstdio>
#include <string>
#include <vector>

namespace {

namespace app = medley::app;

constexpr int sprites = 20'000, frames_per_round = 10;
constexpr float dt = 1 / 60.F;

const app::texture sheet =
    app::make_texture("sheet", {64, 32}, [](int, int) { return app::color::white; }, {16, 16});

MEDLEY_FANOUT(Entity, update, draw);

struct Position : medley::vec2 {};

struct Velocity {
    medley::vec2 velocity;
    void update(Position& at, float step) const { at += velocity * step; }
};

struct Looks {
    int frame = 0;
    app::color tint;
    void draw(const Position& at, app::canvas& canvas) const {
        canvas.sprite(sheet, {.at = at, .frame = frame, .origin = {8, 8}, .tint = tint});
    }
};

struct Sprite : Entity<Sprite, Position, Velocity, Looks> {};
struct World : medley::world<World, medley::columns<Sprite>> {};

/// Knows its sheet's shape, and keeps its vertex array at the right size.
struct ByHand {
    struct Item {
        float x, y, vx, vy;
        unsigned frame;
        app::color tint;
    };
    struct Vertex {
        float x, y;
        app::color color;
        float u, v;
    };

    std::vector<Item> items;
    std::vector<Vertex> vertices = std::vector<Vertex>(std::size_t{6} * sprites);

    [[gnu::noinline]] void frame() {
        for (Item& item : items) {
            item.x += item.vx * dt;
            item.y += item.vy * dt;
        }
        Vertex* next = vertices.data();
        for (const Item item : items) {
            const unsigned column = item.frame % 4, row = item.frame / 4;
            const auto u = static_cast<float>(16 * column), v = static_cast<float>(16 * row);
            const auto corner = [&](float across, float down) {
                *next++ = {item.x - 8 + across, item.y - 8 + down, item.tint, u + across, v + down};
            };
            corner(0, 0), corner(0, 16), corner(16, 0), corner(16, 0), corner(0, 16),
                corner(16, 16);
        }
    }
};

[[gnu::noinline]] std::size_t frame_of(World& world, app::canvas& canvas) {
    world.update(dt);
    world.draw(canvas);
    return canvas.flush();
}

[[gnu::noinline]] void frame_of(const medley::tilemap& map, app::canvas& canvas) {
    canvas.tiles(map, sheet, "#-o");
    canvas.flush();
}

medley::tilemap square_map(int side) {
    std::string level;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) level += "#-o."[(row + column) % 4];
        level += '\n';
    }
    return {level};
}

void time_round(const char* work, auto frame) {
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < frames_per_round; ++i) frame();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    std::printf("%s %.9f\n", work, taken.count() / frames_per_round);
}

} // namespace

int main() {
    World world;
    ByHand by_hand;
    medley::rng random{1};
    for (int i = 0; i < sprites; ++i) {
        const medley::vec2 at{random.between(0.F, 640.F), random.between(0.F, 360.F)};
        const medley::vec2 velocity = medley::rotated({10, 0}, i);
        const int frame = random.between(0, 7);
        const app::color tint{i % 256, 255, 255};
        medley::spawn<Sprite>(world, Position{at}, Velocity{velocity}, Looks{frame, tint});
        by_hand.items.push_back(
            {at.x, at.y, velocity.x, velocity.y, static_cast<unsigned>(frame), tint});
    }
    const medley::tilemap small = square_map(64), large = square_map(2048);

    app::canvas canvas;
    std::size_t calls = 0;
    for (int round = 0; round < 100; ++round) {
        time_round("canvas", [&] { calls = frame_of(world, canvas); });
        time_round("hand", [&] { by_hand.frame(); });
        time_round("small", [&] { frame_of(small, canvas); });
        time_round("large", [&] { frame_of(large, canvas); });
    }
    std::printf("calls %zu\n", calls);

    // Both must have put the same sprites in the same places.
    double ours = 0, theirs = 0;
    world.draw(canvas);
    canvas.flush([&](const app::drawn& piece) { ours += static_cast<double>(piece.area.x); });
    for (std::size_t i = 0; i < by_hand.vertices.size(); i += 6)
        theirs += static_cast<double>(by_hand.vertices[i].x);
    return ours > theirs - 1 && ours < theirs + 1 ? 0 : 1;
}
