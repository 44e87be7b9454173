// A frame as a back end needs it: draw calls, for each target and then for the screen.
//
// On the card, every colour is multiplied by its opacity. So a transparent pixel adds nothing when
// it is blended with its neighbours, and what is translucent looks the same by way of a target.
#pragma once

#include <medley/app/draw/easel.hpp>
#include <medley/app/files/complain.hpp>

#include <cstddef>
#include <string>

namespace medley::app::detail {

/// GLSL for both back ends. Only `texel` has been multiplied by its opacity.
inline constexpr char shading[] =
    "vec4 shade(vec4 texel, vec4 tint, vec4 flash) {"
    "vec3 lit = mix(texel.rgb * tint.rgb, flash.rgb * texel.a, flash.a);"
    "return vec4(lit, texel.a) * tint.a; }";

/// One draw call.
struct pass {
    picture* shown;
    const guest* drawn_by; // If there is one, it stands for the vertices.
    app::blend blend;
    color flash;
    view through;
    box port;         // Whole pixels from the top left of the window or the target.
    float to_clip[6]; // Two rows of a matrix, from a position to OpenGL's -1 to 1.
    const drawing::vertex* vertices;
    std::size_t count;
};

inline pass pass_for(const surface& from, const drawing::draw_call& call) {
    const drawing::material& material = call.drawn_with;
    const view& through = from.views[material.view];
    const box port = from.port_of(through);
    const vec2 across = rotated(vec2{2 / through.size.x, 0}, through.rotation);
    const vec2 up = rotated(vec2{0, -2 / through.size.y}, through.rotation);
    const bool has_guest = material.states == by_guest;
    return {has_guest ? nullptr : static_cast<picture*>(const_cast<void*>(material.texture)),
            has_guest ? static_cast<const guest*>(material.texture) : nullptr,
            has_guest ? blend::normal : static_cast<blend>(material.states),
            drawing::unpacked<color>(material.flash),
            through,
            port,
            {across.x, across.y, -2 * nudge / port.w - dot(across, through.center), up.x, up.y,
             2 * nudge / port.h - dot(up, through.center)},
            call.vertices,
            call.count};
}

void hand_passes(surface& from, auto& show, auto& turn_to) {
    turn_to(from.target, from.is_wiped);
    for (const drawing::draw_call& call : from.quads.take_calls()) {
        const pass next = pass_for(from, call);
        if (from.target != nullptr && shows(call.drawn_with, *from.target))
            complain('"' + from.target->name + "\" cannot be drawn into itself. Use two targets");
        else if (next.port.w > 0 && next.port.h > 0)
            show(next);
    }
}

void hand_passes(easel& frame, auto& show, auto& turn_to) {
    for (surface* each : frame.finished) {
        if (each->has_target()) hand_passes(*each, show, turn_to);
    }
    hand_passes(frame.now, show, turn_to);
    frame.end_guests();
}

} // namespace medley::app::detail
