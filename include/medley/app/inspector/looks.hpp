// Where things lie on the panel, and how they are drawn. It measures in dots of the font, which are
// whole pixels of the window, so that it is as sharp and roomy over a game of 160 by 90 as any.
#pragma once

#include <medley/app/draw/canvas.hpp>
#include <medley/app/inspector/sheet.hpp>

#include <climits>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>

namespace medley::app::detail::inspecting {

namespace ink {
inline constexpr color paper{18, 20, 28, 235}, bar{44, 48, 64}, lit{70, 78, 108};
inline constexpr color name{214, 218, 228}, fixed{140, 146, 164}, editable{255, 208, 96};
inline constexpr color link{112, 200, 255}, bounds{80, 255, 140};
} // namespace ink

/// What is above the rows. The first five share a line.
enum class tool { pause, step, slow, bounds, side, back };

struct layout {
    static constexpr float line = 12, letter = 6, margin = 4, rail_width = 8, top = 2 * line + 6;
    static constexpr float widest = 44 * letter;

    layout() = default;
    layout(vec2 pixels, bool is_on_right) {
        size = pixels / std::fmax(1.F, std::floor(std::fmin(pixels.x / 480, pixels.y / 360)));
        const float width = std::fmin(widest, size.x);
        area = {is_on_right ? std::floor(size.x - width) : 0, 0, width, size.y};
    }

    /// How many rows there is room for.
    [[nodiscard]] std::size_t room() const {
        return static_cast<std::size_t>(std::fmax(1.F, (size.y - top) / line));
    }

    [[nodiscard]] box of_row(std::size_t index) const {
        return {area.x, top + line * static_cast<float>(index), area.w - rail_width, line};
    }

    [[nodiscard]] box of(tool which) const {
        if (which == tool::back) return {area.x, line + 4, area.w, line};
        constexpr float edges[] = {0, 60, 114, 168, 216, 240};
        const auto index = static_cast<std::size_t>(which);
        return {area.x + edges[index], 0, edges[index + 1] - edges[index] - 2, line + 2};
    }

    [[nodiscard]] box rail() const {
        return {area.x + area.w - rail_width, top, rail_width, size.y - top};
    }

    vec2 size{1, 1}; // Of the game's screen.
    box area;
};

constexpr bool holds(const box& area, vec2 point) {
    return point.x >= area.x && point.x < area.x + area.w && point.y >= area.y &&
           point.y < area.y + area.h;
}

class painter {
public:
    painter(canvas& onto, const layout& places, vec2 pointer)
        : onto_(onto), places_(places), pointer_(pointer) {
        onto.set_view({.center = places.size / 2, .size = places.size});
        fill(places.area, ink::paper);
    }

    void draw_tool(tool which, std::string_view label, bool is_on) {
        const box area = places_.of(which);
        fill(area, holds(area, pointer_) ? ink::lit : ink::bar);
        write(label, area, layout::margin, is_on ? ink::editable : ink::name);
    }

    void draw_row(std::size_t index, const row& shown) {
        const box area = places_.of_row(index);
        if (shown.does != action::none && holds(area, pointer_)) fill(area, ink::bar);
        const bool is_link = shown.does == action::link;
        const float indent = layout::margin + layout::letter * static_cast<float>(2 * shown.depth);
        if (shown.does == action::fold) write(shown.is_open ? "-" : "+", area, indent, ink::fixed);

        const float start = indent + 1.5F * layout::letter;
        const float end =
            write(shown.name, area, start, is_link && shown.value.empty() ? ink::link : ink::name);
        const bool is_fixed = shown.does == action::none || shown.does == action::fold;
        write(shown.value, area, std::fmax(end + layout::letter, 22 * layout::letter),
              is_link    ? ink::link
              : is_fixed ? ink::fixed
                         : ink::editable);
    }

    void draw_rail(std::size_t first, std::size_t count) {
        if (count <= places_.room()) return;
        const box rail = places_.rail();
        const auto share = [](std::size_t part, std::size_t whole) {
            return static_cast<float>(part) / static_cast<float>(whole);
        };
        const float length = std::fmax(layout::line, rail.h * share(places_.room(), count));
        fill(rail, ink::bar);
        fill({rail.x, rail.y + (rail.h - length) * share(first, count - places_.room()), rail.w,
              length},
             ink::fixed);
    }

private:
    void fill(const box& area, color with) {
        onto_.rectangle(area, {.color = with, .layer = INT_MAX});
    }

    /// Cuts what does not fit, and gives where it ends.
    float write(std::string_view words, const box& area, float indent, color with) {
        const auto room =
            static_cast<std::size_t>(std::fmax(0.F, (area.w - indent) / layout::letter));
        if (room == 0 || words.empty()) return indent;
        const std::string cut = words.size() <= room ? std::string(words)
                                                     : std::string(words.substr(0, room - 1)) + '~';
        onto_.text(cut, {.at = {area.x + indent, area.y + area.h - 10},
                         .size = 10,
                         .color = with,
                         .layer = INT_MAX});
        return indent + layout::letter * static_cast<float>(cut.size());
    }

    canvas& onto_;
    const layout& places_;
    vec2 pointer_;
};

} // namespace medley::app::detail::inspecting
