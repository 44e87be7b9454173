// What `run` lets stand between the player and the game. The inspector's panel is one.
#pragma once

#include <medley/app/draw/canvas.hpp>

#include <cstddef>

namespace medley::app::detail {

class overlay;

/// That of the running game, if it has one.
inline thread_local overlay* on_top = nullptr;

class overlay {
public:
    overlay() = default;
    overlay(const overlay&) = delete;
    overlay& operator=(const overlay&) = delete;
    virtual ~overlay() {
        if (on_top == this) on_top = nullptr;
    }

    [[nodiscard]] virtual bool is_open() const = 0;

    /// Tells it of a key or a button. True if the game is not to be told.
    virtual bool takes(std::size_t control, bool down) = 0;
    virtual void point_at(vec2 on_screen) = 0;
    /// The wheel has turned, and down is positive.
    virtual void scroll(float notches) = 0;

    /// Is asked before each step that is due.
    virtual bool lets_step() = 0;
    /// The canvas's `alpha`, given the steps that were held back.
    virtual float alpha(float of_due_steps) = 0;

    /// `pixels` is how large the game's screen is in the window.
    virtual void draw(canvas& onto, vec2 pixels) = 0;

protected:
    /// The first that the game has set in this frame, or else the screen's own.
    static view first_view_on(const canvas& drawn) {
        const auto& views = drawn.easel_.now.views;
        return views[views.size() > 1 ? 1 : 0];
    }
};

} // namespace medley::app::detail
