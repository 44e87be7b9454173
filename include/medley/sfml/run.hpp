// The game loop: input, fixed steps, one draw.
#pragma once

#include <medley/game/time/fixed_step.hpp>
#include <medley/sfml/canvas.hpp>
#include <medley/sfml/controls.hpp>
#include <medley/support/misuse.hpp>

#include <cmath>
#include <functional>
#include <type_traits>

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

/// The largest viewport with the shape of `screen`, in the middle of a window.
inline sf::FloatRect letterbox(sf::Vector2f screen, sf::Vector2u window) {
    if (window.x == 0 || window.y == 0) return {{0, 0}, {1, 1}}; // minimised
    const float wider_by =
        static_cast<float>(window.x) / static_cast<float>(window.y) * std::abs(screen.y / screen.x);
    const sf::Vector2f size(std::fmin(1 / wider_by, 1.F), std::fmin(wider_by, 1.F));
    return {(sf::Vector2f(1, 1) - size) / 2.F, size};
}

class frame_loop {
public:
    frame_loop(sf::RenderWindow& window, controls& input, const run_options& options)
        : window_(window), input_(input), options_(options), step_(options.step), canvas_(window) {
        if (!window.isOpen()) medley::detail::misuse("run needs a window that is open");
        window.setVerticalSyncEnabled(options.vsync);
        // Where the driver ignores vsync, or the window is hidden, don't spin.
        constexpr unsigned above_any_monitor = 500;
        if (options.vsync) window.setFramerateLimit(above_any_monitor);
        fit_screen();
        input.point_at(window.mapPixelToCoords(sf::Mouse::getPosition(window)));
    }

    void take_input() {
        for_each_event(window_, [&](const sf::Event& event) {
            fit_screen(); // before the pointer is mapped, as this event may be a resize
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
                          input_.next_step();
                          update(dt);
                      });
    }

    template <class Draw>
    void show(Draw& draw) {
        if (!window_.isOpen()) return;
        fit_screen();
        window_.clear(options_.background);
        input_.next_draw();
        canvas_.reset_view();
        if constexpr (std::is_invocable_v<Draw&, canvas&, float>)
            draw(canvas_, step_.alpha());
        else
            draw(canvas_);
        if (!window_.isOpen()) return;
        canvas_.flush();
        window_.display();
    }

private:
    void fit_screen() {
        sf::View screen = window_.getView();
        screen.setViewport(letterbox(screen.getSize(), window_.getSize()));
        window_.setView(screen);
    }

    sf::RenderWindow& window_;
    controls& input_;
    const run_options& options_;
    fixed_step step_;
    canvas canvas_;
    sf::Clock clock_;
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
