// Collects quads, then draws them by layer in as few calls as their order allows.
#pragma once

#include <medley/sfml/inlining.hpp>
#include <medley/sfml/versions.hpp>
#include <medley/support/misuse.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace medley::sfml::detail {

/// Four corners. The two triangles share the edge from `top_right` to `bottom_left`.
struct quad {
    sf::Vector2f top_left, top_right, bottom_left, bottom_right;
};

inline quad upright(sf::Vector2f corner, sf::Vector2f size) {
    const sf::Vector2f end = corner + size;
    return {corner, {end.x, corner.y}, {corner.x, end.y}, end};
}

/// How the quads that follow are to be drawn.
struct brush {
    const sf::Texture* texture;
    int layer;
    const sf::RenderStates* states;
};

class batch {
public:
    batch() = default;
    batch(const batch&) = delete;
    batch& operator=(const batch&) = delete;

    /// Null stands for the target's own view.
    void set_view(const sf::View* view) {
        brush_is_current_ = false;
        view_ = view != nullptr ? views_.size() : unset;
        if (view != nullptr) views_.push_back(*view);
    }

    [[nodiscard]] const sf::View* view() const { return view_ != unset ? &views_[view_] : nullptr; }

    MEDLEY_DETAIL_PER_SPRITE void use(brush next) {
        if (!brush_is_current_ || next.states || next.texture != brush_.texture ||
            next.layer != brush_.layer)
            change_brush(next);
    }

    MEDLEY_DETAIL_PER_SPRITE void add(const quad& corners, sf::Color color,
                                      const quad& texels = {}) {
        if (next_ == end_) grow();
        // SFML 2 keeps sf::Vertex's constructors out of line, so write the members in place.
        sf::Vertex* vertex = next_;
        const auto put = [&](sf::Vector2f position, sf::Vector2f texel) {
            vertex->position = position;
            vertex->color = color;
            vertex->texCoords = texel;
            ++vertex;
        };
        put(corners.top_left, texels.top_left);
        put(corners.bottom_left, texels.bottom_left);
        put(corners.top_right, texels.top_right);
        put(corners.top_right, texels.top_right);
        put(corners.bottom_left, texels.bottom_left);
        put(corners.bottom_right, texels.bottom_right);
        next_ = vertex;
    }

    /// Draws and forgets everything but the current view. Gives the number of draw calls.
    std::size_t flush(sf::RenderTarget& target) {
        end_run();
        const sf::Vertex* vertices = in_layer_order();
        const sf::View screen = target.getView();
        std::size_t calls = 0;
        for (auto next = runs_.begin(); next != runs_.end(); ++calls) {
            const material shared = next->drawn_with;
            std::size_t count = 0;
            for (; next != runs_.end() && next->drawn_with == shared; ++next) count += next->count;

            sf::RenderStates states =
                shared.states != unset ? states_[shared.states] : sf::RenderStates::Default;
            states.texture = shared.texture;
            target.setView(shared.view != unset ? inside(screen, views_[shared.view]) : screen);
            target.draw(vertices, count, sf::PrimitiveType::Triangles, states);
            vertices += count;
        }
        target.setView(screen);
        forget();
        return calls;
    }

private:
    static constexpr std::size_t unset = ~std::size_t{0};
    static constexpr std::size_t vertices_per_quad = 6;

    // What one draw call cannot change. `states` and `view` index `states_` and `views_`.
    struct material {
        const sf::Texture* texture;
        std::size_t states, view;
        bool operator==(const material&) const = default;
    };

    struct run {
        int layer;
        material drawn_with;
        std::size_t first, count;
    };

    // A game's viewport is a part of its screen, which in a resized window is a part of the target.
    static sf::View inside(const sf::View& screen, sf::View view) {
        const sf::Vector2f room = size_of(screen.getViewport());
        const auto shrunk = [&](sf::Vector2f v) {
            return sf::Vector2f(v.x * room.x, v.y * room.y);
        };
        view.setViewport({corner_of(screen.getViewport()) + shrunk(corner_of(view.getViewport())),
                          shrunk(size_of(view.getViewport()))});
        return view;
    }

    // Equal states get one index, so that they share a draw call. A frame has few that differ,
    // unless each sprite has its own transform: the short search keeps that case linear.
    std::size_t remember(const sf::RenderStates& states) {
        constexpr std::size_t longest_search = 16;
        for (std::size_t back = 1; back <= states_.size() && back <= longest_search; ++back) {
            const sf::RenderStates& known = states_[states_.size() - back];
            if (known.shader == states.shader && known.blendMode == states.blendMode &&
                known.transform == states.transform && same_version_specific_states(known, states))
                return states_.size() - back;
        }
        states_.push_back(states);
        return states_.size() - 1;
    }

    [[nodiscard]] std::size_t used() const {
        return static_cast<std::size_t>(next_ - vertices_.data());
    }

    void change_brush(brush next) {
        if (next.texture != nullptr && next.texture->getSize().x == 0)
            medley::detail::misuse("a sprite's texture is empty. Did loading it fail?");
        const material wanted{next.texture, next.states ? remember(*next.states) : unset, view_};
        if (runs_.empty() || runs_.back().layer != next.layer ||
            runs_.back().drawn_with != wanted) {
            end_run();
            runs_.push_back({next.layer, wanted, used(), 0});
        }
        brush_ = next;
        brush_is_current_ = !next.states; // they may change behind the same pointer
    }

    void end_run() {
        if (runs_.empty()) return;
        runs_.back().count = used() - runs_.back().first;
        if (runs_.back().count == 0) runs_.pop_back();
    }

    void grow() {
        const std::size_t count = used();
        vertices_.resize(2 * count + 256 * vertices_per_quad);
        next_ = vertices_.data() + count;
        end_ = vertices_.data() + vertices_.size();
    }

    // Sorts the runs, and gives vertices that lie in the same order.
    const sf::Vertex* in_layer_order() {
        const auto is_below = [](const run& a, const run& b) {
            return a.layer != b.layer ? a.layer < b.layer : a.first < b.first;
        };
        if (std::is_sorted(runs_.begin(), runs_.end(), is_below)) return vertices_.data();

        std::sort(runs_.begin(), runs_.end(), is_below);
        sorted_.clear();
        for (const run& each : runs_) {
            const sf::Vertex* first = vertices_.data() + each.first;
            sorted_.insert(sorted_.end(), first, first + each.count);
        }
        return sorted_.data();
    }

    void forget() {
        next_ = vertices_.data();
        brush_is_current_ = false;
        runs_.clear();
        states_.clear();
        // The current view, if there is one, is the last.
        views_.erase(views_.begin(), view_ != unset ? views_.end() - 1 : views_.end());
        if (view_ != unset) view_ = 0;
    }

    std::vector<sf::Vertex> vertices_, sorted_; // never shrunk: a steady frame allocates nothing
    sf::Vertex* next_ = nullptr;
    sf::Vertex* end_ = nullptr;
    std::vector<run> runs_;
    brush brush_{};
    bool brush_is_current_ = false;
    std::vector<sf::RenderStates> states_;
    std::vector<sf::View> views_;
    std::size_t view_ = unset;
};

} // namespace medley::sfml::detail
