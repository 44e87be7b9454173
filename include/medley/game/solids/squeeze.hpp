// Keeps a body that is being crushed from coming out on the crusher's far side.
#pragma once

#include <medley/game/solids/body.hpp>
#include <medley/support/config.hpp>

#include <initializer_list>

namespace medley::detail {

/// A body and one entity that it is in. `forwards` is the way that the body would face the entity
/// once it is out: up is (1, true), since it then has the entity below it.
template <class Solids>
class squeeze {
public:
    squeeze(const sliding_body& body, const obstacle& press, const Solids& solids)
        : body_(body), press_(press), solids_(solids) {}

    /// Whether to leave this way is to pass through it, while it holds the body against something.
    bool leads_through(int axis, bool forwards) const {
        if (spans(axis)) {
            // Out from under it is the way aside, until it has come over the body's middle.
            const bool is_nearer = depth(axis, forwards) < depth(axis, !forwards);
            if (is_nearer || !body_.has_middle_in(press_)) return false;
        } else if (lead_of_press(axis, forwards) > slack(axis, forwards)) {
            return false; // As a lift does, it sticks out below its rider's feet.
        }
        return is_backed(axis, !forwards) && !is_on_one_spot_in_a_corner(1 - axis);
    }

private:
    double depth(int axis, bool forwards) const { return -body_.gap_to(press_, axis, forwards); }
    double slack(int axis, bool forwards) const {
        return body_.slack(axis, press_.face(axis, !forwards));
    }

    /// How far it reaches beyond the body's front.
    double lead_of_press(int axis, bool forwards) const {
        return forwards ? press_.high[axis] - body_.high[axis] : body_.low[axis] - press_.low[axis];
    }

    bool spans(int axis) const {
        return lead_of_press(axis, true) >= -slack(axis, true) &&
               lead_of_press(axis, false) >= -slack(axis, false);
    }

    /// Two that were spawned on one spot in a corner must part. In a shaft it is a crusher.
    bool is_on_one_spot_in_a_corner(int aside) const {
        for (const int axis : {0, 1}) {
            if (math::abs(depth(axis, true) - depth(axis, false)) > slack(axis, true)) return false;
        }
        return is_backed(aside, true) != is_backed(aside, false);
    }

    /// Whether another solid bars the way out. One that the body is in too counts if it is across
    /// from the press, like a second jaw.
    bool is_backed(int axis, bool forwards) const {
        const bool heading = !forwards;
        const double shift = heading ? depth(axis, forwards) : -depth(axis, forwards);
        const double face = press_.face(axis, forwards);
        bool is_barred = false;
        const region way = body_.joined(body_.moved(axis == 0 ? shift : 0, axis == 0 ? 0 : shift));
        solids_.each_near(way, [&](const obstacle& other) {
            const double beyond = (other.face(axis, heading) - face) * (heading ? 1 : -1);
            is_barred |= body_.is_in(other) ? beyond >= -body_.slack(axis, face)
                                            : body_.runs_into(other, axis, shift, 0);
        });
        return is_barred;
    }

    const sliding_body& body_;
    const obstacle& press_;
    const Solids& solids_;
};

} // namespace medley::detail
