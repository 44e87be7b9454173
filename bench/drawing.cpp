// Fills frames through app::canvas and by hand, with no back end. It has its own clock and loop so
// that the same program runs in a browser. It prints a line for each round: the work, and seconds.
#include "../tests/draw/made_font.hpp"

#include <medley.hpp>
#include <medley/app.hpp>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <new>
#include <string>
#include <vector>

std::size_t allocations = 0;

[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    void* const memory = std::malloc(size == 0 ? 1 : size);
    if (memory == nullptr) std::abort();
    return memory;
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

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

/// Prints the draw calls of a frame of labels, and the allocations of a hundred steady ones.
void count_for_labels() {
#if defined(__EMSCRIPTEN__)
    const std::filesystem::path folder = "/assets";
#else
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() /
        ("medley-" + std::to_string(std::chrono::steady_clock::now().time_since_epoch().count()));
#endif
    std::filesystem::create_directory(folder);
    std::ofstream(folder / "slanted.ttf", std::ios::binary) << made_font::file(40);
    app::set_asset_folder(folder.string());
    const app::font slanted{"slanted.ttf"};

    std::vector<std::string> labels(1'000, "Label ");
    for (std::size_t i = 0; i < labels.size(); ++i) labels[i] += std::to_string(i);
    app::canvas canvas;
    std::size_t calls = 0, before = 0, count = 0;
    const auto frame = [&] {
        for (const std::string& label : labels) {
            const medley::vec2 at{static_cast<float>(++count % 5'800) / 10,
                                  static_cast<float>(count % 340)};
            canvas.text(label, {.at = at, .size = 16, .font = slanted});
        }
        calls = canvas.flush();
    };
    for (int round = 0; round <= 10; ++round) {
        time_round("labels", frame);
        if (round == 0) before = allocations;
    }
    std::printf("label_calls %zu\nlabel_allocations %zu\n", calls, allocations - before);
    std::filesystem::remove_all(folder);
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
    count_for_labels();
    std::printf("calls %zu\n", calls);

    // Both must have put the same sprites in the same places.
    double ours = 0, theirs = 0;
    world.draw(canvas);
    canvas.flush([&](const app::drawn& piece) { ours += static_cast<double>(piece.area.x); });
    for (std::size_t i = 0; i < by_hand.vertices.size(); i += 6)
        theirs += static_cast<double>(by_hand.vertices[i].x);
    return ours > theirs - 1 && ours < theirs + 1 ? 0 : 1;
}
