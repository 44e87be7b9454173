// SFML prints its own errors, without the name of the file that they are about.
#pragma once

#include <medley/app/desktop/versions.hpp>

#include <ostream>
#include <streambuf>
#include <string>

namespace medley::app::detail {

/// While it lives, it gets what SFML would print.
class sfml_errors final : std::streambuf {
public:
    sfml_errors() : usual_(sf::err().rdbuf(this)) {}
    sfml_errors(const sfml_errors&) = delete;
    sfml_errors& operator=(const sfml_errors&) = delete;
    ~sfml_errors() override { sf::err().rdbuf(usual_); }

    [[nodiscard]] bool mention(const char* words) const {
        return text_.find(words) != std::string::npos;
    }

private:
    int overflow(int letter) override {
        text_ += static_cast<char>(letter);
        return 0;
    }

    std::string text_;
    std::streambuf* usual_;
};

} // namespace medley::app::detail
