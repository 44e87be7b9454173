// What the desktop's back end keeps for <medley/sfml.hpp> to find.
#pragma once

#include <medley/app/desktop/versions.hpp>
#include <medley/app/draw/quads/picture.hpp>
#include <medley/app/files/game_wide.hpp>

#include <vector>

namespace medley::app::detail {

/// Shows each event to exactly one step and exactly one draw, as `controls` does a press.
class event_queue {
public:
    void add(const sf::Event& event) { arrived_.push_back(event); }

    void next_step() {
        for (const sf::Event& event : arrived_) undrawn_.push_back(event);
        show(arrived_);
    }

    void next_draw() { show(undrawn_); }

    [[nodiscard]] const std::vector<sf::Event>& shown() const { return shown_; }

private:
    void show(std::vector<sf::Event>& waiting) {
        shown_.swap(waiting);
        waiting.clear();
    }

    std::vector<sf::Event> arrived_, undrawn_, shown_;
};

/// It lasts as long as the window.
class doorway {
public:
    /// A pointer, since a game's files and its plugins do not see the back end's code.
    using texture_finder = const sf::Texture& (*)(picture&);

    sf::RenderWindow& window;
    texture_finder texture_for;
    event_queue events;

    doorway(sf::RenderWindow& opened, texture_finder finder) : window(opened), texture_for(finder) {
        current() = this;
    }
    doorway(const doorway&) = delete;
    doorway& operator=(const doorway&) = delete;
    ~doorway() { current() = nullptr; }

    /// False once the game has closed the window.
    bool begin_step() {
        events.next_step();
        return window.isOpen();
    }

    /// Null while there is no window.
    static doorway*& current() {
        static auto& only = game_wide<doorway*>(game_thing::doorway);
        return only;
    }
};

} // namespace medley::app::detail
