// Each picture as an `sf::Texture`, kept up to date with its file.
#pragma once

#include <medley/app/desktop/sfml_errors.hpp>
#include <medley/app/desktop/versions.hpp>
#include <medley/app/frame_loop.hpp>

#include <cstddef>
#include <cstdint>
#include <forward_list>
#include <string>

namespace medley::app::detail {

class gallery final : picture_loader {
public:
    gallery() { load_pictures_with(this); }
    gallery(const gallery&) = delete;
    gallery& operator=(const gallery&) = delete;
    ~gallery() { load_pictures_with(nullptr); }

    const sf::Texture& texture_for(picture& shown) {
        sf::Texture& texture = copy_of(shown).texture;
        if (!std::exchange(shown.has_new_pixels, false)) return texture;
        const sf::Vector2u size(sf::Vector2f(shown.size.x, shown.size.y));
        if (medley::detail::desktop::allocate(texture, size))
            texture.update(reinterpret_cast<const std::uint8_t*>(shown.pixels.data()));
        texture.setSmooth(shown.smooth && !shown.is_broken);
        return texture;
    }

    /// A file that an editor is still writing does not load, and the old picture stays till it
    /// does.
    void reload_what_changed() {
        if (since_looked_.getElapsedTime().asSeconds() < 0.2F) return;
        since_looked_.restart();
        for (copy& each : copies_) {
            if (each.of->is_made) continue;
            if (each.path.empty()) each.path = asset_path(each.of->name);
            const std::uint64_t stamp = os::stamp(each.path);
            if (std::exchange(each.stamp, stamp) != stamp && stamp != 0)
                each.of->take(asset(each.of->name));
        }
    }

private:
    struct copy {
        picture* of = nullptr;
        sf::Texture texture;
        std::string path;
        std::uint64_t stamp = 0; // None at first, so an edit just after the load is not missed.
    };

    copy& copy_of(picture& shown) {
        if (shown.in_back_end == nullptr) {
            shown.in_back_end = &copies_.emplace_front();
            copies_.front().of = &shown;
        }
        return *static_cast<copy*>(shown.in_back_end);
    }

    vec2 load(picture& into, const asset& file) override {
        const sfml_errors unprinted;
        sf::Texture texture;
        if (!texture.loadFromMemory(file.bytes.data(), file.bytes.size())) return {};
        texture.setSmooth(into.smooth);
        const sf::Vector2f size(texture.getSize());
        copy_of(into).texture.swap(texture);
        return {size.x, size.y};
    }

    std::forward_list<copy> copies_;
    sf::Clock since_looked_;
};

} // namespace medley::app::detail
