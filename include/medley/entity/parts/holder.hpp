// The storage behind `maybe` and `one_of`, which never changes under a running handler.
#pragma once

#include <medley/entity/parts/hosts.hpp>
#include <medley/support/failures.hpp>
#include <medley/support/misuse.hpp>
#include <medley/support/tagged_union.hpp>

#include <cstdint>

namespace medley::detail {

/// The new value in a `detach`.
struct nothing {};

inline constexpr std::size_t most_alternatives = 64;

template <class... Parts>
class slot {
    static constexpr bool moves_safely = (std::is_nothrow_move_constructible_v<Parts> && ...);
    static constexpr bool moves = (std::is_move_constructible_v<Parts> && ...);
    static constexpr bool copies = (std::is_copy_constructible_v<Parts> && ...);

public:
    class in_use;
    using mask = std::conditional_t<sizeof...(Parts) <= 8, std::uint8_t, std::uint64_t>;

    /// A change that waits for the slot to be free. `apply` knows the types behind the pointers.
    struct change {
        void (*apply)(slot&, change&, failures&) = nullptr;
        anchor host;
        void* world = nullptr;
        cell<Parts...> value;

        template <class Part>
        Part&& take() {
            return static_cast<Part&&>(value.template get<Part>());
        }
    };

    slot() = default;
    template <class Part, class... Args>
    explicit slot(answer<Part> /*part*/, Args&&... args) {
        current().template emplace<Part>(static_cast<Args&&>(args)...);
    }

    // A copy is neither in use nor in a world, so only the part is copied.
    slot(const slot& other) requires copies {
        other.visit(
            [this]<class Part>(const Part& p) { this->current().template emplace<Part>(p); });
    }
    slot(slot&& other) noexcept(moves_safely) requires moves {
        other.visit(
            [this]<class Part>(Part& p) { this->current().template emplace<Part>(std::move(p)); });
    }
    slot& operator=(const slot& other) requires copies {
        if (this == &other) return *this;
        if (other.empty()) assign(nothing{});
        other.visit([this](const auto& part) { this->assign(part); });
        return *this;
    }
    slot& operator=(slot&& other) noexcept(false) requires moves {
        if (this == &other) return *this;
        if (other.empty()) assign(nothing{});
        other.visit([this](auto& part) { this->assign(std::move(part)); });
        return *this;
    }
    ~slot() {
        if (waiting_ != nullptr) {
            misuse("an entity was freed while one of its handlers was running. Pass the world to "
                   "the call, as in e.m(world), or erase the entity after the call.");
        }
    }

    bool empty() const { return current().number() == 0; }

    template <class Part>
    bool holds() const {
        return current().number() == cell<Parts...>::template number_of<Part>;
    }

    template <class Part>
    Part& get() {
        return current().template get<Part>();
    }
    template <class Part>
    const Part& get() const {
        return current().template get<Part>();
    }

    /// Calls `f` with the part that is present, if any.
    template <class F>
    void visit(F&& f) {
        static_cast<void>(((holds<Parts>() && (f(get<Parts>()), true)) || ...));
    }
    template <class F>
    void visit(F&& f) const {
        static_cast<void>(((holds<Parts>() && (f(get<Parts>()), true)) || ...));
    }

    /// Makes the change now, or when the slot is no longer in use. It replaces one that waits.
    template <class Value>
    void request(Value&& value, decltype(change::apply) apply, anchor host, void* world) {
        using part = std::remove_cvref_t<Value>;
        const in_use use(*this);
        waiting_->apply = nullptr;
        waiting_->value.reset();
        if constexpr (!std::is_same_v<part, nothing>) {
            waiting_->value.template emplace<part>(static_cast<Value&&>(value));
        }
        waiting_->apply = apply;
        waiting_->host = host;
        waiting_->world = world;
    }

    /// Takes the new part out of `from`, calls `before`, which must not throw, and swaps it in.
    /// If its move throws, that is before `before`, and the old part stays.
    template <class New, class Before>
    void replace(change& from, Before before) {
        if constexpr (std::is_same_v<New, nothing>) {
            drop(before);
        } else if constexpr (moves_safely) {
            New part(from.template take<New>());
            drop(before);
            current().template emplace<New>(std::move(part));
        } else {
            cells_[1 - front_].template emplace<New>(from.template take<New>());
            drop(before);
            front_ = 1 - front_;
        }
    }

    /// A change that nobody is told about, as in assigning a whole entity.
    template <class Value>
    void assign(Value&& value) {
        using part = std::remove_cvref_t<Value>;
        if constexpr (std::is_same_v<part, nothing>) {
            if (empty() && waiting_ == nullptr) return;
        } else if constexpr (std::is_assignable_v<part&, Value&&>) {
            if (holds<part>()) {
                get<part>() = static_cast<Value&&>(value);
                if (waiting_ != nullptr) waiting_->apply = nullptr;
                return;
            }
        }
        const auto apply = [](slot& self, change& waiting, failures& /*failed*/) {
            self.refuse_if_watched<part>();
            self.replace<part>(waiting, [] {});
        };
        request(static_cast<Value&&>(value), apply, {}, nullptr);
    }

    /// For a change to `New` that the world will not hear about.
    template <class New>
    void refuse_if_watched() const {
        const bool old_is_watched = ((holds<Parts>() && (watched & bit<Parts>) != 0) || ...);
        const bool new_is_watched =
            ((std::is_same_v<New, Parts> && (watched & bit<Parts>) != 0) || ...);
        if (old_is_watched || new_is_watched) {
            misuse("a part was changed without naming the world, and a system listens for it. "
                   "Name the world, as in medley::attach(world, entity, part).");
        }
    }

    template <class Part>
    static constexpr mask bit = mask{1} << (cell<Parts...>::template number_of<Part> - 1);

    /// True while the old part of a change is being told, and told of.
    bool is_leaving() const { return leaving_; }

    /// True if the part will be replaced or detached when its running handler returns.
    bool has_waiting_change() const { return waiting_ != nullptr && waiting_->apply != nullptr; }

private:
    void drop(auto& before) {
        leaving_ = true;
        before();
        leaving_ = false;
        current().reset();
    }

    cell<Parts...>& current() { return cells_[moves_safely ? 0 : front_]; }
    const cell<Parts...>& current() const { return cells_[moves_safely ? 0 : front_]; }

    // In the stack frame of the outermost `in_use`, or null.
    mutable change* waiting_ = nullptr;
    // A part whose move may throw is built beside the old one, so that a one_of is never empty.
    cell<Parts...> cells_[moves_safely ? 1 : 2];
    unsigned char front_ = 0;
    bool leaving_ = false;

public:
    /// The parts that a system listens for. Kept by the world that houses the entity.
    mask watched = 0;
};

/// Holds changes back while it lives. The outermost one applies them when it ends.
template <class... Parts>
class slot<Parts...>::in_use {
public:
    explicit in_use(const slot& used) : slot_(used.waiting_ == nullptr ? &used : nullptr) {
        if (slot_ != nullptr) slot_->waiting_ = &change_;
    }
    in_use(const in_use&) = delete;
    in_use& operator=(const in_use&) = delete;

    ~in_use() noexcept(false) {
        if (slot_ == nullptr) return;
        if (change_.apply == nullptr) {
            slot_->waiting_ = nullptr;
        } else {
            apply_changes();
        }
    }

private:
    void apply_changes() {
        // Whoever asked for the change had the slot as non-const.
        slot& changed = const_cast<slot&>(*slot_);
        failures failed;
        while (const auto apply = std::exchange(change_.apply, nullptr)) {
            failed.attempt([&] { apply(changed, change_, failed); });
        }
        changed.waiting_ = nullptr;
        failed.rethrow_unless_unwinding();
    }

    const slot* slot_;
    mutable change change_;
};

template <class Entry>
struct storage : answer<Entry> {};
template <class Part>
struct storage<maybe<Part>> : answer<slot<Part>> {};
template <class... Parts>
struct storage<one_of<Parts...>> : answer<slot<Parts...>> {};

/// What a host stores for an entry of its list.
template <class Entry>
using storage_of = typename storage<Entry>::type;

} // namespace medley::detail
