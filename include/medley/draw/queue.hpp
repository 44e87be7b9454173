// Collects quads, then gives them back by layer and depth, in as few draw calls as that allows.
#pragma once

#include <medley/draw/inlining.hpp>
#include <medley/draw/quad.hpp>
#include <medley/support/buffer.hpp>
#include <medley/support/radix_sort.hpp>
#include <medley/world/storage/prefetch.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace medley::detail::drawing {

/// What one draw call cannot change. The queue only compares these: the canvas gives them meaning.
struct material {
    const void* texture;
    std::uint32_t states, view;

    bool operator==(const material&) const = default;
};

/// Triangles of one material.
struct draw_call {
    material drawn_with;
    const vertex* vertices;
    std::size_t count;
};

/// It never gives memory back, so a steady frame allocates nothing.
class queue {
public:
    static constexpr std::size_t vertices_per_quad = 6;

    queue() = default;
    queue(const queue&) = delete;
    queue& operator=(const queue&) = delete;

    /// Says how the quads that follow are drawn.
    MEDLEY_DETAIL_PER_SPRITE void use(const material& with, int layer, float depth = 0) {
        const std::uint64_t rank =
            std::uint64_t{static_cast<std::uint32_t>(layer) ^ sign} << 32 | sort_key(depth);
        if (with != open_.drawn_with || rank != open_.rank) [[unlikely]]
            open_stretch(with, rank);
    }

    MEDLEY_DETAIL_PER_SPRITE void add(const quad& corners, rgba color, const edges& texels = {}) {
        if (next_ == end_) [[unlikely]]
            grow();
        vertex* const to = next_;
        next_ += vertices_per_quad;
        // A frame's vertices outgrow the cache, and a store that misses it holds up the rest.
        prefetch(to, 32 * cache_line);
        prefetch(to, 33 * cache_line);
        to[0] = {corners.top_left, color, {texels.left, texels.top}};
        to[1] = {corners.bottom_left, color, {texels.left, texels.bottom}};
        to[2] = {corners.top_right, color, {texels.right, texels.top}};
        to[3] = {corners.top_right, color, {texels.right, texels.top}};
        to[4] = {corners.bottom_left, color, {texels.left, texels.bottom}};
        to[5] = {corners.bottom_right, color, {texels.right, texels.bottom}};
    }

    /// Empties the queue. What it gives is good until the next quad is added.
    const buffer<draw_call>& take_calls() {
        close_stretch();
        calls_.clear();
        if (in_order_) {
            for (const stretch& each : stretches_) add_call(each, vertices_.data() + each.first);
        } else {
            add_sorted_calls();
        }
        stretches_.clear();
        in_order_ = true;
        next_ = vertices_.data();
        open_.first = 0;
        return calls_;
    }

private:
    // Vertices that were added one after another, with no change of material, layer or depth.
    struct stretch {
        material drawn_with;
        std::uint64_t rank; // The layer in the upper half, and the depth in the lower.
        std::uint32_t first, count;
    };

    static constexpr std::uint32_t sign = 0x8000'0000;

    [[nodiscard]] std::uint32_t used() const {
        return static_cast<std::uint32_t>(next_ - vertices_.data());
    }

    MEDLEY_DETAIL_RARE void open_stretch(material with, std::uint64_t rank) {
        close_stretch();
        open_ = {with, rank, used(), 0};
    }

    void close_stretch() {
        open_.count = used() - open_.first;
        if (open_.count == 0) return;
        if (!stretches_.empty() && stretches_.back().rank > open_.rank) in_order_ = false;
        stretches_.push_back(open_);
    }

    MEDLEY_DETAIL_RARE void grow() {
        const std::size_t count = used();
        vertices_.resize(2 * count + 256 * vertices_per_quad);
        next_ = vertices_.data() + count;
        end_ = vertices_.data() + vertices_.size();
    }

    void add_call(const stretch& each, const vertex* vertices) {
        if (!calls_.empty() && calls_.back().drawn_with == each.drawn_with)
            calls_.back().count += each.count;
        else
            calls_.push_back({each.drawn_with, vertices, each.count});
    }

    // The sort is stable, so sorting by depth and then by layer orders by both.
    void add_sorted_calls() {
        order_.clear();
        for (std::uint32_t i = 0; i < stretches_.size(); ++i)
            order_.push_back({static_cast<std::uint32_t>(stretches_[i].rank), i});
        radix_sort(order_);
        for (keyed_index& item : order_)
            item.key = static_cast<std::uint32_t>(stretches_[item.index].rank >> 32);
        radix_sort(order_);

        sorted_.resize(vertices_.size());
        vertex* to = sorted_.data();
        for (const keyed_index& item : order_) {
            const stretch& each = stretches_[item.index];
            std::memcpy(to, vertices_.data() + each.first, each.count * sizeof(vertex));
            add_call(each, to);
            to += each.count;
        }
    }

    buffer<vertex> vertices_, sorted_;
    vertex* next_ = nullptr;
    vertex* end_ = nullptr;
    stretch open_{};
    buffer<stretch> stretches_;
    bool in_order_ = true;
    buffer<keyed_index> order_;
    buffer<draw_call> calls_;
};

} // namespace medley::detail::drawing
