// The game that `run` makes, behind an interface, so that the back ends are not templates.
#pragma once

#include <medley/app/canvas.hpp>
#include <medley/app/controls.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace medley::app::detail {

class any_game {
public:
    any_game(const any_game&) = delete;
    any_game& operator=(const any_game&) = delete;
    virtual ~any_game() { being_fed = nullptr; }

    virtual void update(float dt) = 0;
    virtual void draw(canvas& onto) = 0;

    fed_controls fed;

protected:
    // Not const, or GCC 16 takes it that the game is read before it is made.
    any_game(void* first, std::size_t size)
        : fed{reinterpret_cast<std::uintptr_t>(first), size, {}, made_controls_before_run} {
        being_fed = &fed;
    }
};

template <class Game>
class held_game final : public any_game {
public:
    template <class... Arguments>
    explicit held_game(Arguments&&... arguments)
        : any_game(this, sizeof *this), game_(make(std::forward<Arguments>(arguments)...)) {}

    void update(float dt) override { static_cast<void>(game_.update(dt)); }
    void draw(canvas& onto) override { static_cast<void>(game_.draw(onto)); }
    Game& game() { return game_; }

private:
    template <class... Arguments>
    static Game make(Arguments&&... arguments) {
        if constexpr (std::is_constructible_v<Game, Arguments...>)
            return Game(std::forward<Arguments>(arguments)...);
        else
            return Game{std::forward<Arguments>(arguments)...};
    }

    Game game_;
};

} // namespace medley::app::detail
