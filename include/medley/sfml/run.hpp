// The game loop: input, fixed steps, one draw.
#pragma once

#include <medley/app/draw/quads/screen.hpp>
#include <medley/game/time/fixed_step.hpp>
#include <medley/sfml/canvas.hpp>
#include <medley/sfml/controls.hpp>
#include <medley/support/misuse.hpp>

#include <type_traits>

// The rest of libstdc++'s <functional> takes longer to compile than all of this kit.
#if defined(__GLIBCXX__) && __has_include(<bits/std_function.h>)
#include <bits/std_function.h>
#else
#include <functional>
#endif

namespace medley::sfml {

/// For `run`.
struct run_options {
    /// With slack, a 60 Hz monitor gets one step a frame although the clock jitters.
    fixed_step step{1 / 60.F, 5, 0.1};
    sf::Color background = sf::Color::Black;
    /// While another window has the focus, frames are drawn but no steps are taken.
    bool pause_unfocused = true;
    /// True waits for the monitor. False draws as fast as it can.
    bool vsync = true;
    /// Above zero, each frame counts as this many seconds whatever the clock says.
    float frame_seconds = 0;
    /// Gets every event, for what `controls` leaves out: typed text, the wheel, joysticks.
    std::function<void(const sf::Event&)> on_event{};
};

namespace detail {

class frame_loop {
public:
    frame_loop(sf::RenderWindow& window, controls& input, const run_options& options)
        : window_(window), input_(input), options_(options), step_(options.step), canvas_(window) {
        if (!window.isOpen()) medley::detail::misuse("run needs a window that is open");
        window.setVerticalSyncEnabled(options.vsync);
        fit_screen();
        drawing::player = {}; // An earlier window may have closed with keys down.
        input.point_by_hand(window, sf::Mouse::getPosition(window));
    }

    void take_input() {
        for_each_event(window_, [&](const sf::Event& event) {
            fit_screen(); // before the pointer is mapped, as this event may be a resize
            input_.state_.catch_up();
            input_.take_event(event, window_);
            if (options_.on_event) options_.on_event(event);
            const event_kind kind = to_plain(event).kind;
            if (kind == event_kind::lost_focus) focused_ = false;
            if (kind == event_kind::gained_focus) focused_ = true;
            if (kind == event_kind::closed) window_.close();
        });
    }

    void take_steps(auto& update) {
        const float measured = clock_.restart().asSeconds();
        if (!focused_ && options_.pause_unfocused) return;
        step_.advance(options_.frame_seconds > 0 ? options_.frame_seconds : measured,
                      [&](float dt) {
                          if (!window_.isOpen()) return;
                          input_.state_.catch_up();
                          input_.next_step();
                          update(dt);
                      });
    }

    template <class Draw>
    void show(Draw& draw) {
        if (!window_.isOpen()) return;
        fit_screen();
        window_.clear(options_.background);
        input_.state_.catch_up();
        input_.state_.next_draw();
        canvas_.reset_view();
        if constexpr (std::is_invocable_v<Draw&, canvas&, float>)
            draw(canvas_, step_.alpha());
        else
            draw(canvas_);
        if (!window_.isOpen()) return;
        canvas_.flush();
        window_.display();
        if (!options_.vsync) return;
        const float rest = pacer_.rest_after(since_shown_.getElapsedTime().asSeconds());
        if (rest > 0) sf::sleep(sf::seconds(rest));
        since_shown_.restart();
    }

private:
    void fit_screen() {
        sf::View screen = window_.getView();
        const sf::Vector2f size = screen.getSize(), window(window_.getSize());
        const box room = drawing::letterbox({size.x, size.y}, {window.x, window.y});
        move_scissor(screen, box_of(screen.getViewport()), room);
        screen.setViewport(rect_of(room));
        window_.setView(screen);
    }

    sf::RenderWindow& window_;
    controls& input_;
    const run_options& options_;
    fixed_step step_;
    canvas canvas_;
    sf::Clock clock_, since_shown_;
    drawing::pacer pacer_;
    bool focused_ = true;
};

} // namespace detail

/// Plays until the window is closed, by the player or by `window.close()`. Each frame reads input,
/// calls `update(dt)` for each step that is due, then `draw(canvas)` or `draw(canvas, blend)` once.
/// A resized window shows the same screen, scaled and centred.
template <class Update, class Draw>
void run(sf::RenderWindow& window, controls& input, Update&& update, Draw&& draw,
         const run_options& options = {}) {
    constexpr bool updates = std::is_invocable_v<Update&, float>;
    constexpr bool draws = std::disjunction_v<std::is_invocable<Draw&, canvas&, float>,
                                              std::is_invocable<Draw&, canvas&>>;
    static_assert(updates, "medley: run's third argument must be like [&](float dt) { ... }");
    static_assert(draws || !updates,
                  "medley: run's fourth argument must be like [&](medley::sfml::canvas& canvas) "
                  "{ ... }, with a float after the canvas if it wants the blend");
    if constexpr (updates && draws) {
        detail::frame_loop loop(window, input, options);
        while (window.isOpen()) {
            loop.take_input();
            loop.take_steps(update);
            loop.show(draw);
        }
    }
}

} // namespace medley::sfml
