// The plugin. While the game runs, change something here and: meson compile -C build/play wind
#include "game.hpp"

#if defined(WESTWARD) // the second version, which self-play swaps in
constexpr float strength = -110;
#else
constexpr float strength = 110;
#endif

// [plugin]
struct Wind {
    medley::tween<float> gust;

    void on(const Fired&) { gust = {1, 0, 1}; }

    void update(World& world, float dt) {
        const float force = strength * (1 + gust.tick(dt));
        medley::each<Drop>(world, [&](Body& body) { body.velocity.x += force * dt; });
    }

    static void draw(Canvas& canvas) {
        canvas.text(strength > 0 ? "wind.cpp  >>>" : "wind.cpp  <<<", {.at = {16, 16}});
    }
};

MEDLEY_PLUGIN(World, Wind);
// [/plugin]
