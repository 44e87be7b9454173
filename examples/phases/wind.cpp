// The plugin. While the game runs, change something here and: meson compile -C build/play wind
#include "../support/synth.hpp"
#include "game.hpp"

#if defined(WESTWARD) // the second version, which self-play swaps in
constexpr float strength = -110;
#else
constexpr float strength = 110;
#endif

// [plugin]
struct Wind {
    medley::tween<float> gust;
    app::sound whoosh = example::boom("whoosh", 1);

    void on(const Fired&) {
        gust = {1, 0, 1};
        app::play(whoosh, {.volume = 0.2F});
    }

    void update(World& world, float dt) {
        const float force = strength * (1 + gust.tick(dt));
        medley::each<Drop>(world, [&](Body& body) { body.velocity.x += force * dt; });
    }

    static void draw(app::canvas& canvas) {
        canvas.text(strength > 0 ? "wind.cpp  >>>" : "wind.cpp  <<<", {.at = {16, 16}});
    }
};

MEDLEY_PLUGIN(World, Wind);
// [/plugin]
