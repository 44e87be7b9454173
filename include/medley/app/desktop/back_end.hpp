// The desktop's back end: an SFML window, and the loop that plays a game in it.
#pragma once

#include <medley/app/desktop/display.hpp>
#include <medley/app/desktop/doorway.hpp>
#include <medley/app/desktop/keyboard.hpp>
#include <medley/app/desktop/painter.hpp>
#include <medley/app/desktop/speakers.hpp>
#include <medley/app/frame_loop.hpp>

#include <cstddef>
#include <string>
#include <utility>

namespace medley::app::detail {

inline vec2 first_window_size(const run_options& options) {
    return options.window.x >= 1 && options.window.y >= 1 ? options.window : options.size;
}

class game_window {
public:
    explicit game_window(const run_options& options) : options_(options), window_(open(options)) {
        const sfml_errors unprinted; // The pacer deals with a driver that has no vsync.
        window_.setVerticalSyncEnabled(options.vsync);
    }

    sf::Window& sfml() { return window_; }

    /// Calls `hear(number)` for each key that goes down, and `after_frame()` even while paused.
    void play(frame_loop& loop, auto hear, auto after_frame) {
        loop.fit(size());
        const sf::Vector2f mouse(sf::Mouse::getPosition(window_));
        loop.point_at({mouse.x, mouse.y});
        for (sf::Clock clock; !asked().quit;) {
            desktop::for_each_event(window_, [&](const sf::Event& event) {
                door_.events.add(event);
                take(event, loop);
                if (desktop::to_plain(event).kind == desktop::event_kind::key_down)
                    hear(number_of_key(event));
            });
            loop.take_steps(static_cast<double>(clock.restart().asSeconds()),
                            [] { return doorway::current()->begin_step(); });
            if (!window_.isOpen()) break; // The game has closed it, through medley::sfml.
            speakers_.take_cues();

            loop.fit(size());
            door_.events.next_draw();
            painter_.paint(loop, options_.background);
            if (!asked().screenshot.empty()) painter_.save(std::exchange(asked().screenshot, {}));
            window_.display();
            after_frame();

            const float rest = pacer_.rest_after(clock.getElapsedTime().asSeconds());
            if (options_.vsync && rest > 0) sf::sleep(sf::seconds(rest));
        }
    }

private:
    static sf::RenderWindow open(const run_options& options) {
        desktop::exit_without_display();
        const vec2 size = first_window_size(options);
        const sf::ContextSettings settings{0, 0, options.antialias ? 4U : 0U};
        return desktop::make_window(
            sf::Vector2u(sf::Vector2f(size.x, size.y)),
            sf::String::fromUtf8(options.title.begin(), options.title.end()), settings);
    }

    [[nodiscard]] vec2 size() const { return point(window_.getSize()); }

    void take(const sf::Event& event, frame_loop& loop) {
        using kind = desktop::event_kind;
        const auto [what, code, pixel] = desktop::to_plain(event);
        const bool is_click = what == kind::button_down || what == kind::button_up;
        loop.fit(size()); // This event may be a resize.
        if (what == kind::key_down || what == kind::key_up)
            loop.hold(number_of_key(event), what == kind::key_down);
        if (is_click || what == kind::pointer_moved) loop.point_at(point(pixel));
        if (is_click)
            loop.hold(control(static_cast<button>(code)).number, what == kind::button_down);
        if (what == kind::wheel_turned) frame_loop::scroll(static_cast<float>(code) / 100);
        if (what == kind::lost_focus || what == kind::gained_focus)
            loop.set_focus(what == kind::gained_focus);
        if (what == kind::closed) quit();
    }

    const run_options& options_;
    sf::RenderWindow window_;
    doorway door_{window_};
    painter painter_{window_};
    speakers speakers_;
    drawing::pacer pacer_;
};

// NOLINTNEXTLINE(misc-definitions-in-headers): with MEDLEY_SEPARATE, one file includes this.
MEDLEY_DETAIL_PLAIN int play_on_back_end(const run_options& options, game_maker& maker) {
    prepare_for(options);
    game_window window(options);
    frame_loop loop(options, maker.make());
    window.play(
        loop, [](std::size_t /*key*/) {}, [] {});
    return asked().status;
}

} // namespace medley::app::detail
