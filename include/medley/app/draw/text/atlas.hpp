// The pictures of a font's glyphs, at each size that they are shown at, side by side in a texture.
#pragma once

#include <medley/app/draw/quads/picture.hpp>
#include <medley/support/buffer.hpp>
#include <medley/support/math.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

namespace medley::app::detail {

class atlas {
public:
    static constexpr int page_side = 2048; // Every graphics card takes this.
    static constexpr int longest_glyph = page_side - 2;

    /// A box of whole pixels.
    struct area {
        int x, y, w, h;
    };

    struct glyph {
        std::uint64_t key; ///< Zero in a free slot.
        picture* page;
        area from_pen, on_page;
        std::uint32_t last_used;
    };

    atlas(const std::string& name, bool smooth) : name_(name), smooth_(smooth) {}

    /// A zoom leaves glyphs behind at every size that it passes. They can go only between frames,
    /// when no quad points to them.
    void note_frame(std::uint32_t frame) {
        if (frame == frame_) return;
        constexpr std::size_t worth_tidying = std::size_t{page_side} * 128;
        if (filled_ > worth_tidying && used_in_frame_ < filled_ / 2) empty();
        frame_ = frame;
        used_in_frame_ = 0;
    }

    const glyph* find(std::uint64_t key) {
        if (slots_.empty()) return nullptr;
        glyph& found = slot_for(key);
        if (found.key != key) return nullptr;
        if (found.last_used != frame_) used_in_frame_ += room_of(found.on_page);
        found.last_used = frame_;
        return &found;
    }

    /// `coverage` has a byte for each pixel of `from_pen`.
    const glyph& add(std::uint64_t key, area from_pen, const unsigned char* coverage) {
        if (2 * ++count_ > slots_.size()) grow_slots();
        const area on_page = make_room(from_pen.w, from_pen.h);
        picture& page = *pages_[page_];
        for (int y = 0; y < on_page.h; ++y) {
            drawing::rgba* const row = &page.pixels[index_of(on_page.x, on_page.y + y)];
            for (int x = 0; x < on_page.w; ++x)
                row[x] = *coverage++ * 0x0101'0101U; // Premultiplied.
        }
        page.has_new_pixels = true;
        filled_ += room_of(on_page);
        used_in_frame_ += room_of(on_page);
        return slot_for(key) = {key, &page, from_pen, on_page, frame_};
    }

private:
    static std::size_t index_of(int x, int y) {
        return static_cast<std::size_t>(y) * page_side + static_cast<std::size_t>(x);
    }

    static std::size_t room_of(area a) {
        return static_cast<std::size_t>(a.w + 1) * static_cast<std::size_t>(a.h + 1);
    }

    glyph& slot_for(std::uint64_t key) {
        const std::size_t mask = slots_.size() - 1;
        auto at = static_cast<std::size_t>(key * 0x9E37'79B9'7F4A'7C15U >> 40U) & mask;
        while (slots_[at].key != 0 && slots_[at].key != key) at = (at + 1) & mask;
        return slots_[at];
    }

    void grow_slots() {
        medley::detail::buffer<glyph> old;
        old.swap(slots_);
        slots_.resize(old.empty() ? 256 : 2 * old.size());
        for (const glyph& each : old) {
            if (each.key != 0) slot_for(each.key) = each;
        }
    }

    /// Fills a page in rows, with a clear pixel round each glyph for blending to reach into. A page
    /// is only as tall as it has to be, since all of it is sent to the card for a new glyph.
    area make_room(int width, int height) {
        if (row_.x + width + 1 > page_side) row_ = {1, row_.y + row_.h + 1, 0, 0};
        if (row_.y + height + 1 > page_side) row_ = first_row, ++page_;
        if (page_ == pages_.size()) pages_.push_back(picture::for_letters(name_, smooth_));
        const area room{row_.x, row_.y, width, height};
        row_.x += width + 1;
        row_.h = medley::detail::math::greater(row_.h, height);

        picture& page = *pages_[page_];
        const int rows = (row_.y + row_.h + 32) / 32 * 32;
        page.pixels.resize(index_of(0, rows));
        page.size = {page_side, static_cast<float>(rows)};
        return room;
    }

    void empty() {
        for (glyph& each : slots_) each.key = 0;
        for (picture* page : pages_) page->pixels.clear();
        count_ = filled_ = page_ = 0;
        row_ = first_row;
    }

    static constexpr area first_row{1, 1, 0, 0};

    const std::string& name_;
    bool smooth_;
    medley::detail::buffer<glyph> slots_;
    medley::detail::buffer<picture*> pages_;
    std::size_t count_ = 0, page_ = 0;
    area row_ = first_row;                       // Its `x` is where the next glyph goes.
    std::size_t filled_ = 0, used_in_frame_ = 0; // In pixels.
    std::uint32_t frame_ = 0;
};

} // namespace medley::app::detail
