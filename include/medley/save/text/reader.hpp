// The state of one load.
//
// A load is all or nothing, and yet what the file lacks stays as it is. So what the game already
// has is not written to: each change to it is *put off* until the whole text has been read. What
// the load itself makes, such as an entity or a vector's element, is *new*, and is written at once.
#pragma once

#include <medley/save/text/document.hpp>
#include <medley/save/text/worlds_in_reach.hpp>
#include <medley/support/failures.hpp>

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace medley::detail::saving {

/// Something that is done to the game once the whole text has been read.
struct change {
    change() = default;
    change(const change&) = delete;
    change& operator=(const change&) = delete;
    virtual ~change() = default;

    virtual void make(failures& failed) = 0;

    change* next = nullptr;
};

/// Owns its changes. A vector of `unique_ptr`s would be some 250 functions to compile.
class change_list {
public:
    change_list() = default;
    change_list(const change_list&) = delete;
    change_list& operator=(const change_list&) = delete;
    ~change_list() {
        while (first_ != nullptr) delete std::exchange(first_, first_->next);
    }

    void add(change* made) noexcept {
        (last_ != nullptr ? last_->next : first_) = made;
        last_ = made;
    }

    void swap(change_list& other) noexcept {
        std::swap(first_, other.first_);
        std::swap(last_, other.last_);
    }

    /// Makes each, even after the game's code has thrown in one.
    void make(failures& failed) const {
        for (change* each = first_; each != nullptr; each = each->next) {
            MEDLEY_DETAIL_ATTEMPT(failed, each->make(failed));
        }
    }

private:
    change *first_ = nullptr, *last_ = nullptr;
};

template <class Target, class Value>
struct assignment final : change {
    template <class Given>
    assignment(Target& to, Given&& from) : target(to), value(static_cast<Given&&>(from)) {}
    void make(failures& /*failed*/) override { target = std::move(value); }

    Target& target;
    Value value;
};

/// A function that takes a reader gives false once it has an `error`.
class reader : public document {
public:
    std::string error;
    std::vector<std::string> notes;
    worlds_in_reach worlds;
    change_list put_off;
    /// For notes: the name of the member that is being read, and of the one that holds it.
    std::string_view latest_name = "the value", outer_name;
    /// How many textures and sounds the text has named that the game had not.
    std::size_t keys_added = 0;

    bool open(std::string_view text) {
        memory_left_ = most_object_bytes(text.size());
        error = parse(text);
        return error.empty();
    }

    bool fail(const node& at, std::string_view cause) {
        error = path_to(at);
        error.append(error.empty() ? "" : ": ").append(cause);
        return false;
    }

    bool wrong_type(const node& at, std::string_view wanted) {
        constexpr const char* forms[] = {"null",     "true or false", "a number", "a number",
                                         "a number", "a string",      "an array", "an object"};
        return fail(at, "wrong type: expected " + std::string(wanted) + ", but found " +
                            forms[static_cast<int>(at.is)]);
    }

    bool expect_array(const node& at) { return at.is == form::array || wrong_type(at, "an array"); }
    bool expect_object(const node& at) {
        return at.is == form::object || wrong_type(at, "an object");
    }

    /// Before making objects.
    bool spend(const node& at, std::uint64_t bytes) {
        if (bytes > memory_left_) return fail(at, "too large: it needs far more memory than text");
        memory_left_ -= bytes;
        return true;
    }

    void note(std::string text) {
        if (noted_.insert(text).second) notes.push_back(std::move(text));
    }

    /// While this lives, what is read into is new.
    class in_new {
    public:
        explicit in_new(reader& in) : in_(in), was_(std::exchange(in.is_in_new_, true)) {}
        in_new(const in_new&) = delete;
        in_new& operator=(const in_new&) = delete;
        ~in_new() { in_.is_in_new_ = was_; }

    private:
        reader& in_;
        bool was_;
    };

    bool is_in_new() const { return is_in_new_; }

    template <class Target, class Value>
    bool put(Target& target, Value&& value) {
        if (is_in_new_) {
            target = static_cast<Value&&>(value);
        } else {
            put_off.add(new assignment<Target, std::remove_cvref_t<Value>>(
                target, static_cast<Value&&>(value)));
        }
        return true;
    }

    /// While this lives, what is put off goes into another list.
    class putting_into {
    public:
        putting_into(reader& in, change_list& list) : in_(in), list_(list) { swap(); }
        putting_into(const putting_into&) = delete;
        putting_into& operator=(const putting_into&) = delete;
        ~putting_into() { swap(); }

    private:
        void swap() { in_.put_off.swap(list_); }

        reader& in_;
        change_list& list_;
    };

private:
    bool is_in_new_ = false;
    std::uint64_t memory_left_ = 0;
    std::set<std::string> noted_;
};

} // namespace medley::detail::saving
