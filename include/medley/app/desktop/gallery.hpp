// Each picture as an `sf::Texture`, kept up to date with its file.
#pragma once

#include <medley/app/desktop/sfml_errors.hpp>
#include <medley/app/desktop/versions.hpp>
#include <medley/app/files/asset.hpp>
#include <medley/app/frame_loop.hpp>

#include <cstddef>
#include <cstdint>
#include <forward_list>
#include <optional>
#include <string>
#include <utility>

namespace medley::app::detail {

class gallery final : picture_loader {
public:
    gallery() {
        const auto of_card = static_cast<float>(sf::Texture::getMaximumSize());
        longest_side = medley::detail::math::lesser(longest_side, of_card);
        load_pictures_with(this);
    }
    gallery(const gallery&) = delete;
    gallery& operator=(const gallery&) = delete;
    ~gallery() { load_pictures_with(nullptr); }

    const sf::Texture& texture_for(picture& shown) {
        const tables_lock lock;
        copy& kept = copy_of(shown);
        if (!kept.texture) kept.texture.emplace();
        const bool is_painted = std::exchange(shown.has_new_pixels, false);
        if (!is_painted && !kept.decoded) return *kept.texture;

        const sfml_errors unprinted;
        const sf::Vector2u size(sf::Vector2f(shown.size.x, shown.size.y));
        if (!medley::detail::desktop::allocate(*kept.texture, size))
            complain(too_large(shown.name, shown.size, longest_side));
        else if (is_painted)
            kept.texture->update(reinterpret_cast<const std::uint8_t*>(shown.pixels.data()));
        else
            kept.texture->update(*kept.decoded);
        kept.decoded.reset();
        kept.texture->setSmooth(shown.smooth && !shown.is_broken);
        return *kept.texture;
    }

    /// A file that an editor is still writing does not load, and the old picture stays till it
    /// does.
    void reload_what_changed() {
        if (since_looked_.getElapsedTime().asSeconds() < 0.2F) return;
        since_looked_.restart();
        const tables_lock lock;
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
        std::optional<sf::Image> decoded; // By any thread. Only the window's own touches OpenGL.
        std::optional<sf::Texture> texture;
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
        sf::Image image;
        if (!image.loadFromMemory(file.bytes.data(), file.bytes.size())) return {};
        const sf::Vector2f size(image.getSize());
        if (size.x <= longest_side && size.y <= longest_side)
            copy_of(into).decoded = std::move(image);
        return {size.x, size.y};
    }

    std::forward_list<copy> copies_;
    sf::Clock since_looked_;
};

} // namespace medley::app::detail
