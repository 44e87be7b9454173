// Frames per second and an entity count, in a corner of the screen.
#pragma once

#include <medley/app/draw/bitmap_font.hpp>
#include <medley/entity/field_list.hpp>
#include <medley/sfml/canvas.hpp>

#include <climits>
#include <cstddef>
#include <cstdio>

namespace medley::sfml {

namespace detail {

/// An average that changes slowly enough to be read.
class frame_rate {
public:
    void count_frame(float seconds) {
        constexpr float period = 0.5F;
        seconds_ += seconds;
        ++frames_;
        if (seconds_ > 0 && (seconds_ >= period || !has_full_period_))
            per_second_ = static_cast<float>(frames_) / seconds_;
        if (seconds_ < period) return;
        has_full_period_ = true;
        seconds_ = 0;
        frames_ = 0;
    }

    [[nodiscard]] float per_second() const { return per_second_; }

private:
    float seconds_ = 0, per_second_ = 0;
    int frames_ = 0;
    bool has_full_period_ = false;
};

} // namespace detail

/// Keep one, and draw it once a frame: it times its own calls.
class fps_panel {
public:
    /// Draws in the screen's top left corner, above every layer.
    void draw(canvas& onto, std::size_t entities) {
        const float seconds = clock_.restart().asSeconds();
        if (has_drawn_) rate_.count_frame(seconds);
        has_drawn_ = true;

        char words[64];
        const int letters = std::snprintf(words, sizeof words, "%.0f fps  %zu entities",
                                          static_cast<double>(rate_.per_second()), entities);
        constexpr float dot = 2;
        constexpr float margin = 6;
        constexpr float size = detail::drawing::bitmap_font::line_height * dot;
        const float width =
            static_cast<float>(letters) * detail::drawing::bitmap_font::advance * dot;

        const sf::View camera = onto.view();
        onto.reset_view();
        const sf::Vector2f corner = onto.view().getCenter() - onto.view().getSize() / 2.F;
        onto.rectangle({corner.x, corner.y, width + 2 * margin, size + margin},
                       {.color = {0, 0, 0, 190}, .layer = INT_MAX});
        onto.text(words,
                  {.at = corner + sf::Vector2f(margin, margin), .size = size, .layer = INT_MAX});
        onto.set_view(camera);
    }

private:
    sf::Clock clock_;
    detail::frame_rate rate_;
    bool has_drawn_ = false;

public:
    using medley_fields = fields<>;
};

} // namespace medley::sfml
