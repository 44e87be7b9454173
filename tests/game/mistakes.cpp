// Wrong arguments to the kit. tests/mistakes/check.py explains the comments.
#include <medley/game/space/overlaps.hpp>
#include <medley/game/time/fixed_step.hpp>

#include <cstddef>

struct Duration {};
struct Sprite {};

int main() {
    medley::fixed_step step{1 / 60.f, 5};

    // mistake: step.advance(Duration{}, [](float) {});
    // error: seconds as a number | Duration
    // mistake: step.advance(0.1f, [] {});
    // error: [&](float dt) |
    step.advance(0.1f, [](float /*dt*/) {});

    const medley::box boxes[2];

    // mistake: const Sprite sprites[2]; medley::overlaps(sprites, [](auto, auto) {});
    // error: vector, array or span | Sprite
    // mistake: medley::overlaps(boxes[0], Sprite{});
    // error: takes two shapes | Sprite
    // mistake: medley::overlaps(boxes, [](const medley::box&, const medley::box&) {});
    // error: two indices |
    // mistake: medley::overlaps(boxes, [](auto, auto) { return false; });
    // error: Return nothing |
    medley::overlaps(boxes, [](std::size_t /*i*/, std::size_t /*j*/) {});
}
