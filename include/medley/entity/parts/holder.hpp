// The storage behind `maybe` and `one_of`. uses.hpp says when its part may change.
#pragma once

#include <medley/entity/parts/entries.hpp>
#include <medley/entity/parts/uses.hpp>
#include <medley/support/misuse.hpp>
#include <medley/support/spares.hpp>
#include <medley/support/staged.hpp>

#include <cstdint>
#include <new>

namespace medley::detail {

/// The new value in a `detach`.
struct nothing {};

inline constexpr std::size_t most_alternatives = 64;

constexpr std::size_t largest(auto... sizes) {
    std::size_t most = 0;
    ((most = sizes > most ? sizes : most), ...);
    return most;
}

/// See world/storage/keep.hpp.
template <class Part>
concept keeps_something = requires(Part& part) {
    part.medley_keep(part);
};

template <class... Parts>
class holder : public holder_state {
    static constexpr bool moves_safely = (safely_movable<Parts> && ...);
    static constexpr bool ends_safely = (std::is_nothrow_destructible_v<Parts> && ...);
    static constexpr bool moves = (movable<Parts> && ...);
    static constexpr bool copies = (copyable<Parts> && ...);

    using part_room = room<largest(sizeof(Parts)...), largest(alignof(Parts)...)>;
    using mask = pick<sizeof...(Parts) <= 8, std::uint8_t, std::uint64_t>;

public:
    template <class Part>
    static constexpr auto
        number_of = static_cast<unsigned char>(position_of<Part, nothing, Parts...>);

    holder() {} // NOLINT(*-member-init, modernize-use-equals-default): the room stays untouched.

    template <class Part, class... Args>
    explicit holder(answer<Part> /*part*/, Args&&... args) {
        build_here<Part>(static_cast<Args&&>(args)...);
    }

    // A copy is neither in use nor in a world, so only the part is copied.
    holder(const holder& other) requires copies : holder_state() {
        const located from = other.part_to_copy();
        ((from.number == number_of<Parts> ? build_here<Parts>(from.template as<const Parts>())
                                          : void()),
         ...);
    }
    holder(const holder&) requires(!copies) = delete; // medley: a part in <> cannot be copied.
    holder(holder&& other) noexcept(moves_safely) requires moves {
        const located from = other.part_to_copy();
        ((from.number == number_of<Parts> ? build_here<Parts>(std::move(from.template as<Parts>()))
                                          : void()),
         ...);
    }
    holder& operator=(const holder& other) requires copies {
        if (this == &other) return *this;
        const located from = other.part_to_copy();
        if (from.number == 0) *this = nothing{};
        ((from.number == number_of<Parts> ? void(*this = from.template as<const Parts>()) : void()),
         ...);
        return *this;
    }
    holder& operator=(holder&& other) noexcept(false) requires moves {
        if (this == &other) return *this;
        const located from = other.part_to_copy();
        if (from.number == 0) *this = nothing{};
        ((from.number == number_of<Parts> ? void(*this = std::move(from.template as<Parts>()))
                                          : void()),
         ...);
        return *this;
    }

    /// A change that nobody is told about, as in assigning a whole entity.
    template <class Value, class New = std::remove_cvref_t<Value>>
    requires contains<bundle<nothing, Parts...>, New> holder&
    operator=(Value&& value) { // NOLINT(misc-unconventional-assign-operator)
        if (waiting() != nullptr || !assign_in_place<New>(static_cast<Value&&>(value))) {
            change silent{};
            silent.is_assignment = true;
            request<New, apply_assignment<New>>(static_cast<Value&&>(value), silent);
        }
        return *this;
    }

    ~holder() noexcept(ends_safely) {
        if (uses != nullptr) abandon_uses();
        if (number != 0) end(take_part());
    }

    template <class Part>
    MEDLEY_DETAIL_ACCESSOR bool holds() const {
        return number == number_of<Part>;
    }

    MEDLEY_DETAIL_ACCESSOR void* address() const {
        return away != nullptr ? away : const_cast<part_room*>(&room_);
    }

    /// The present part, if it is a `Wanted` or derives from one.
    template <class Wanted>
    Wanted* find() const {
        Wanted* found = nullptr;
        ((holds<Parts>()
              ? void(found = static_cast<pick<is_a<Parts, const Wanted>, Parts, Wanted>*>(
                         is_a<Parts, const Wanted> ? address() : nullptr))
              : void()),
         ...);
        return found;
    }

    /// The same for a function that asked for it. `kept` must last as long as that function.
    template <class Wanted>
    MEDLEY_DETAIL_INLINE Wanted* find(pin& kept) const {
        Wanted* const found = find<Wanted>();
        if (found != nullptr) kept.link(*this);
        if constexpr (!ends_safely) kept.exceptions = exceptions_in_flight();
        return found;
    }

    /// Makes the change now, or when the outermost hold ends. It replaces one that waits.
    template <class New, auto Apply = nullptr, class Value>
    void request([[maybe_unused]] Value&& value, change how) {
        hold held(*this);
        if constexpr (!std::is_same_v<New, nothing>) {
            how.value = build_away<New>(static_cast<Value&&>(value));
        }
        how.number = number_of<New>;
        if constexpr (std::is_null_pointer_v<decltype(Apply)>) {
            how.apply = apply<New>;
        } else {
            how.apply = Apply;
        }
        const change outdated = *waiting();
        *waiting() = how;
        if (outdated.apply != nullptr) end({outdated.value, outdated.number});
        held.release();
    }

    /// A system listens for this part, so it must not come or go behind the world's back.
    void watch(unsigned char part_number) { watched_ |= bit_of(part_number); }
    void unwatch() { watched_ = 0; }

    /// A copy is not watched, since it may be outside the world. One that the world makes is.
    template <class Original>
    void medley_keep(Original& original) {
        watched_ = original.watched_;
        if constexpr ((keeps_something<Parts> || ...)) (keep_part<Parts>(original), ...);
    }

private:
    struct located {
        void* address;
        unsigned char number;

        template <class Part>
        Part& as() const {
            return *static_cast<Part*>(address);
        }
    };

    /// Ends the part that a change brought, unless the holder has taken it over.
    struct incoming : located {
        holder& owner;
        ~incoming() noexcept(ends_safely) { owner.end(*this); }
    };

    template <class Part, class Original>
    void keep_part([[maybe_unused]] Original& original) {
        if constexpr (keeps_something<Part>) {
            if (!holds<Part>()) return;
            static_cast<Part*>(address())->medley_keep(
                *static_cast<const_like<Original, Part>*>(original.address()));
        }
    }

    static mask bit_of(unsigned char part_number) {
        return static_cast<mask>(part_number == 0 ? 0 : std::uint64_t{1} << (part_number - 1));
    }

    /// `std::swap(self, other)` in a part's handler assigns `self`, and may then read it back.
    located part_to_copy() const {
        const change* const next = waiting();
        const bool is_assigned = next != nullptr && next->apply != nullptr && next->is_assignment;
        return is_assigned ? located{next->value, next->number} : located{address(), number};
    }

    template <class Part, class... Args>
    void build_here(Args&&... args) {
        ::new (static_cast<void*>(&room_)) Part(static_cast<Args&&>(args)...);
        room_is_taken = true;
        number = number_of<Part>;
    }

    template <class Part, class Value>
    static void* build_away(Value&& value) {
        part_room* const spare = spares<part_room>::take();
        failures failed;
        MEDLEY_DETAIL_ATTEMPT(failed,
                              ::new (static_cast<void*>(spare)) Part(static_cast<Value&&>(value)));
        if (failed.any()) spares<part_room>::give_back(spare);
        failed.rethrow();
        return spare;
    }

    /// Assigning over a part that a function asked for would end what that part owns, so it is
    /// replaced. Not if a system was told of it: that may have kept its address.
    template <class New>
    bool may_assign_over() const {
        return holds<New>() && (std::is_trivially_copyable_v<New> ||
                                (watched_ & bit_of(number)) != 0 || !detail::is_pinned(*this));
    }

    template <class New, class Value>
    bool assign_in_place([[maybe_unused]] Value&& value) {
        if constexpr (std::is_same_v<New, nothing>) {
            return number == 0;
        } else if constexpr (assignable<New, Value&&>) {
            if (!may_assign_over<New>()) return false;
            *static_cast<New*>(address()) = static_cast<Value&&>(value);
            return true;
        } else {
            return false;
        }
    }

    template <class New>
    static void apply_assignment(holder_state& state, const change& how, failures& failed) {
        auto& self = static_cast<holder&>(state);
        if constexpr (assignable<New, New&&> && !std::is_same_v<New, nothing>) {
            if (self.template may_assign_over<New>()) {
                const incoming part{{how.value, how.number}, self};
                self.template assign_in_place<New>(std::move(part.template as<New>()));
                return;
            }
        }
        apply<New>(state, how, failed);
    }

    /// The new part goes into the holder's own room if it can. It stays away, for as long as it
    /// lasts, if the old one is pinned there, or if its move may throw: a one_of is never empty.
    template <class New>
    static void apply(holder_state& state, const change& how, failures& failed) {
        auto& self = static_cast<holder&>(state);
        incoming part{{how.value, how.number}, self};
        if (!how.is_announced) self.refuse_if_watched(how.number);
        if constexpr (!safely_movable<New>) {
            if (self.number == 0 && !self.room_is_taken) {
                self.template build_here<New>(std::move(part.template as<New>()));
            } else {
                incoming moved{{build_away<New>(std::move(part.template as<New>())), how.number},
                               self};
                self.let_go(how, failed);
                self.adopt(moved);
            }
        } else {
            self.let_go(how, failed);
            if constexpr (!std::is_same_v<New, nothing>) {
                if (self.room_is_taken) {
                    self.adopt(part);
                } else {
                    self.template build_here<New>(std::move(part.template as<New>()));
                }
            }
        }
        if (how.after != nullptr) how.after(how, failed);
    }

    void adopt(incoming& part) {
        away = part.address;
        number = part.number;
        part.number = 0;
    }

    void refuse_if_watched(unsigned char new_number) const {
        if ((watched_ & (bit_of(number) | bit_of(new_number))) != 0) {
            misuse("a part was changed without naming the world, and a system listens for it. "
                   "Name the world, as in medley::attach(world, entity, part).");
        }
    }

    located take_part() {
        const located part{address(), number};
        number = 0;
        away = nullptr;
        return part;
    }

    /// Tells the old part and ends it, or leaves it to its pin.
    void let_go(const change& how, failures& failed) {
        if (number == 0) return;
        is_leaving = true;
        if (how.before != nullptr) how.before(how, failed);
        is_leaving = false;
        const located old = take_part();
        if (pin* const keeper = detail::outdate_pins(*this)) {
            keeper->old = {old.address, old.number};
            keeper->end_old = end_pinned;
        } else {
            MEDLEY_DETAIL_ATTEMPT(failed, end(old));
        }
    }

    static void end_pinned(pin& keeper) {
        auto& self = const_cast<holder&>(static_cast<const holder&>(*keeper.holder));
        failures failed;
        MEDLEY_DETAIL_ATTEMPT(failed, self.end({keeper.old.address, keeper.old.number}));
        if (failed.any() && exceptions_in_flight() == keeper.exceptions) failed.rethrow();
    }

    void end(located part) {
        if (part.number == 0) return;
        failures failed;
        MEDLEY_DETAIL_ATTEMPT(
            failed, ((part.number == number_of<Parts> ? static_cast<Parts*>(part.address)->~Parts()
                                                      : void()),
                     ...));
        if (part.address == &room_) {
            room_is_taken = false;
        } else {
            spares<part_room>::give_back(static_cast<part_room*>(part.address));
        }
        failed.rethrow();
    }

    /// The entity is freed under a running function, as by `erase` in a handler's last line.
    MEDLEY_DETAIL_RARE void abandon_uses() {
        if (waiting() != nullptr) {
            misuse("an entity was freed while one of its handlers was running. Pass the world to "
                   "the call, as in e.m(world), or erase the entity after the call.");
        }
        for (; uses != nullptr; uses = uses->outer) {
            auto& kept = static_cast<pin&>(*uses);
            if (kept.end_old != nullptr) end({kept.old.address, kept.old.number});
            kept.holder = nullptr;
        }
    }

    mask watched_ = 0;
    part_room room_;
};

} // namespace medley::detail
