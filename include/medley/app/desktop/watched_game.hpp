// The part of `make watch` that depends on the game's type, and so is compiled after each edit. The
// rest is in hand_over.hpp.
#pragma once

#include <medley/app/desktop/blanks.hpp>
#include <medley/app/held_game.hpp>
#include <medley/save/calls.hpp>

#include <string>
#include <string_view>

extern template std::string medley::detail::saving::document::parse(std::string_view);

namespace medley::app::detail {

namespace saving = medley::detail::saving;

struct watched_game : game_maker {
    [[nodiscard]] virtual std::string save() const = 0;
    virtual load_result load(std::string_view text) = 0;
    virtual void write_blanks(saving::brackets& object) const = 0;

protected:
    ~watched_game() = default;
};

/// Takes the names of the two variables from the caller, so that watch.py finds them only in a
/// program that calls `run`.
MEDLEY_DETAIL_PLAIN int play_watched(const run_options& options, watched_game& game,
                                     const char* variable_to_try, const char* variable_to_play);

template <class Game, class Make>
class watched final : watched_game {
public:
    explicit watched(Make& make_game) : make_game_(make_game) {}

    int play(const run_options& options) {
        return play_watched(options, *this, "MEDLEY_WATCH_TRY", "MEDLEY_WATCH_PLAY");
    }

private:
    any_game* make() override { return held_ = make_game_(); }

    [[nodiscard]] std::string save() const override { return saving::calls::save(held_->game()); }
    load_result load(std::string_view text) override {
        return saving::calls::load(held_->game(), text);
    }
    void write_blanks(saving::brackets& object) const override {
        saving::blanks(object).add_within<Game>("");
    }

    Make& make_game_;
    held_game<Game>* held_ = nullptr;
};

} // namespace medley::app::detail

#if MEDLEY_DETAIL_DEFINITIONS
#include <medley/app/desktop/hand_over.hpp>
#endif
