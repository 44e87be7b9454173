// The queue of quads, with SFML's textures, render states and views as its materials.
#pragma once

#include <medley/app/draw/quads/queue.hpp>
#include <medley/sfml/versions.hpp>
#include <medley/support/buffer.hpp>

#include <cstddef>
#include <cstdint>

namespace medley::sfml::detail {

class batch {
public:
    /// Null stands for the target's own view.
    void set_view(const sf::View* view) {
        view_ = view != nullptr ? static_cast<std::uint32_t>(views_.size()) : unset;
        if (view != nullptr) views_.push_back(*view);
    }

    [[nodiscard]] const sf::View* view() const { return view_ != unset ? &views_[view_] : nullptr; }

    /// The queue, ready for quads that are drawn this way.
    MEDLEY_DETAIL_PER_SPRITE drawing::queue& with(const sf::Texture* texture, int layer,
                                                  const sf::RenderStates* states) {
        quads_.use({texture, states != nullptr ? remember(*states) : unset, view_}, layer);
        return quads_;
    }

    /// Draws and forgets everything but the current view. Gives the number of draw calls.
    std::size_t flush(sf::RenderTarget& target) {
        const auto& calls = quads_.take_calls();
        const sf::View screen = target.getView();
        for (const auto& [material, vertices, count] : calls) {
            sf::RenderStates states =
                material.states != unset ? states_[material.states] : sf::RenderStates::Default;
            states.texture = static_cast<const sf::Texture*>(material.texture);
            target.setView(material.view != unset ? inside(screen, views_[material.view]) : screen);
            target.draw(as_sfml(vertices), count, sf::PrimitiveType::Triangles, states);
        }
        target.setView(screen);

        states_.clear();
        if (view_ != unset) {
            const sf::View current = views_[view_];
            views_.clear();
            set_view(&current);
        } else {
            views_.clear();
        }
        return calls.size();
    }

private:
    static constexpr std::uint32_t unset = ~std::uint32_t{0};

    // A game's viewport is a part of its screen, which in a resized window is a part of the target.
    static sf::View inside(const sf::View& screen, sf::View view) {
        const box room = box_of(screen.getViewport());
        view.setViewport(rect_of(drawing::part_of(room, box_of(view.getViewport()))));
        move_scissor(view, {0, 0, 1, 1}, room);
        return view;
    }

    // Equal states get one index, so that they share a draw call. A frame has few that differ,
    // unless each sprite has its own transform: the short search keeps that case linear.
    std::uint32_t remember(const sf::RenderStates& states) {
        constexpr std::uint32_t longest_search = 16;
        const auto count = static_cast<std::uint32_t>(states_.size());
        for (std::uint32_t back = 1; back <= count && back <= longest_search; ++back) {
            const sf::RenderStates& known = states_[count - back];
            if (known.shader == states.shader && known.blendMode == states.blendMode &&
                known.transform == states.transform && same_version_specific_states(known, states))
                return count - back;
        }
        states_.push_back(states);
        return count;
    }

    drawing::queue quads_;
    medley::detail::buffer<sf::RenderStates> states_;
    medley::detail::buffer<sf::View> views_;
    std::uint32_t view_ = unset;
};

} // namespace medley::sfml::detail
