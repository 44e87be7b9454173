// Plays a game as a back end would, and works the inspector with its keys and its pointer.
#pragma once

#include <medley/app/frame_loop.hpp>
#include <medley/inspector.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <string>
#include <vector>

namespace app = medley::app;
namespace inspecting = app::detail::inspecting;
using inspecting::tool;
using medley::vec2;

template <class Game>
class Player {
public:
    /// At this size, a pixel of the window is one of the game's, and a dot of the panel's.
    static constexpr vec2 window{800, 600};
    const inspecting::layout places{window, true};

    Player() : loop_(options_, prepared()) {
        loop_.fit(window);
        frames(1);
    }

    Game& game() { return *Holder::latest; }

    void frames(int count) {
        for (int frame = 0; frame < count; ++frame) {
            loop_.take_steps(1 / 60.0);
            vertices = 0;
            loop_.draw([&](const app::detail::pass& next) { vertices += next.count; });
        }
    }

    void hold(app::detail::control which, bool down = true) { loop_.hold(which.number, down); }

    void tap(app::detail::control which) {
        hold(which);
        hold(which, false);
        frames(1);
    }

    void point_at(vec2 pixel) { loop_.point_at(pixel); }

    void click_at(vec2 pixel, app::button which = app::button::left) {
        point_at(pixel);
        tap(which);
    }
    void click(tool which) { click_at(middle_of(places.of(which))); }
    void click(const std::string& name, app::button which = app::button::left) {
        click_at(middle_of(places.of_row(index_of(name))), which);
    }

    void grab(const std::string& name) {
        grabbed_at_ = middle_of(places.of_row(index_of(name)));
        point_at(grabbed_at_);
        hold(app::button::left);
    }
    void pull(float dots) {
        point_at(grabbed_at_ + vec2{dots, 0});
        frames(1);
    }
    void drag(const std::string& name, float dots) {
        grab(name);
        pull(dots / 2);
        pull(dots);
        hold(app::button::left, false);
    }

    void scroll(float notches) {
        loop_.scroll(notches);
        frames(1);
    }

    const std::vector<inspecting::row>& rows() const {
        REQUIRE(app::detail::on_top != nullptr);
        return static_cast<const inspecting::panel*>(app::detail::on_top)->rows();
    }

    std::size_t index_of(const std::string& name) const {
        std::size_t index = 0;
        while (index < rows().size() && rows()[index].name != name) ++index;
        REQUIRE_MESSAGE(index < rows().size(), name << " is not in " << text());
        return index;
    }

    std::string value_of(const std::string& name) const { return rows()[index_of(name)].value; }

    /// The rows in sight, on one line. A dot stands for each step in.
    std::string text(std::size_t first = 0, std::size_t end = 999) const {
        std::string all;
        for (std::size_t index = first; index < end && index < rows().size(); ++index) {
            const inspecting::row& each = rows()[index];
            all += (all.empty() ? "" : "|") + std::string(std::size_t(each.depth), '.') + each.name;
            if (!each.value.empty()) all += '=' + each.value;
        }
        return all;
    }

    std::size_t vertices = 0;

private:
    struct Holder : Game {
        Holder() { latest = this; }
        static inline Holder* latest = nullptr;
    };

    static vec2 middle_of(const medley::box& area) {
        return {area.x + area.w / 2, area.y + area.h / 2};
    }

    app::detail::any_game* prepared() {
        app::detail::prepare_for(options_);
        return new app::detail::held_game<Holder>();
    }

    app::run_options options_{.size = window};
    app::detail::frame_loop loop_;
    vec2 grabbed_at_;
};
