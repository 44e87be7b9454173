// What lies under the canvas. The pixels that come of it are tested with each back end.
#include <medley/app/draw/quads/queue.hpp>
#include <medley/app/draw/quads/screen.hpp>
#include <medley/app/draw/quads/sprite.hpp>

#include <doctest/doctest.h>

#include <climits>
#include <string>

namespace {

namespace drawing = medley::detail::drawing;

/// Each quad's colour is a letter, and a bar ends each draw call.
std::string spelled(drawing::queue& quads) {
    std::string letters;
    for (const drawing::draw_call& call : quads.take_calls()) {
        for (std::size_t i = 0; i < call.count; i += drawing::queue::vertices_per_quad)
            letters += static_cast<char>(call.vertices[i].color);
        letters += '|';
    }
    return letters;
}

bool is(const medley::box& b, float x, float y, float w, float h) {
    return b.x == x && b.y == y && b.w == w && b.h == h;
}

/// Frames a second, over a minute, if frame `i` takes `work(i)` without the pacer.
float paced_rate(auto work) {
    drawing::pacer pacer;
    int frames = 0;
    for (double seconds = 0; seconds < 60; ++frames)
        seconds += work(frames) + pacer.rest_after(work(frames));
    return static_cast<float>(frames) / 60;
}

} // namespace

TEST_CASE("quads come out by layer, then depth, then the order of the calls") {
    drawing::queue quads;
    const auto add = [&](char letter, int layer, float depth, std::uint32_t states = 0) {
        quads.use({nullptr, states, 0}, layer, depth);
        quads.add({}, static_cast<drawing::rgba>(letter));
    };
    add('f', INT_MAX, -9);
    add('d', 0, 0.5F, 1);
    add('b', 0, -2);
    add('e', 0, 0.5F);
    add('c', 0, -0.F);
    add('a', INT_MIN, 9);
    CHECK(spelled(quads) == "abc|d|ef|");
    CHECK(spelled(quads).empty());

    add('a', INT_MIN, 9);
    quads.use({nullptr, 1, 0}, 0);
    add('b', 0, 0);
    CHECK(spelled(quads) == "ab|");
}

TEST_CASE("an upright sprite has the vertices of its quad, bit for bit, and writes no further") {
    for (const drawing::rgba color :
         {0x0403'0201U, 0xFF80'0001U}) { // As a float, a signalling NaN.
        drawing::vertex quick[7]{}, plain[7]{};
        drawing::write_upright(quick, {1, 2, 3, 4}, {10, 20}, color, {5, 6, 7, 8});
        drawing::write_quad(plain, drawing::corners_of({11, 22, 13, 24}), color, {5, 6, 7, 8});
        const auto bytes = [](const auto& all) {
            return std::string(reinterpret_cast<const char*>(all), sizeof all);
        };
        CHECK(bytes(quick) == bytes(plain));
    }
}

TEST_CASE("sprites keep their order and their materials while the queue grows") {
    drawing::queue quads;
    const std::string keys = "01";
    const auto material_of = [](const char* key) {
        return drawing::material{nullptr, *key == '1' ? 1U : 0U, 0};
    };
    const auto add = [&](char letter, std::size_t states, int layer = 0) {
        quads.add(&keys[states], material_of, layer, 0,
                  drawing::sprite{{}, 0, {}, static_cast<drawing::rgba>(letter), {}});
    };
    for (int i = 0; i < 2000; ++i) add('b', 0);
    quads.use({nullptr, 1, 0}, 0);
    quads.add({}, 'c');
    add('d', 0);
    add('a', 0, -1);
    add('e', 1);
    CHECK(spelled(quads) == 'a' + std::string(2000, 'b') + "|c|d|e|");
}

TEST_CASE("the screen fits a wide, a tall and a minimised window") {
    CHECK(is(drawing::letterbox({100, 100}, {400, 200}), 0.25F, 0, 0.5F, 1));
    CHECK(is(drawing::letterbox({100, -100}, {200, 400}), 0, 0.25F, 1, 0.5F));
    CHECK(is(drawing::letterbox({100, 100}, {0, 0}), 0, 0, 1, 1));
}

TEST_CASE("frames are paced only where no monitor holds them back") {
    const auto near = [](float rate) { return doctest::Approx(rate).epsilon(0.04); };
    CHECK(paced_rate([](int) { return 0.0005F; }) == near(120));
    CHECK(paced_rate([](int) { return 1 / 240.F; }) == near(240));
    CHECK(paced_rate([](int i) { return i % 2 == 0 ? 0.001F : 2 / 144.F - 0.001F; }) == near(144));
    CHECK(paced_rate([](int i) { return i < 50 ? 0.001F : 1 / 144.F; }) == near(144));
}
