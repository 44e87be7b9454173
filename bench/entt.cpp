// EnTT, with owning groups, which loop quicker than its views in every work here.
#include "works.hpp"

#include <entt/entity/registry.hpp>

namespace bench {
namespace {

template <class... Components>
Checksum checksum_of(entt::registry& registry) {
    Checksum sum = 0;
    const auto add = [&](const auto& component) { sum += checksum(component); };
    (registry.view<Components>().each(add), ...);
    return sum;
}

/// Keeps hold of its pools, which spares a search of the registry for each component touched.
template <class... Extra>
class Registry {
public:
    entt::entity spawn(Position p, Velocity v) {
        const entt::entity entity = registry_.create();
        positions_.emplace(entity, p);
        velocities_.emplace(entity, v);
        (registry_.emplace<Extra>(entity), ...);
        return entity;
    }
    void destroy(entt::entity entity) { registry_.destroy(entity); }
    const Position* find(entt::entity entity) const {
        return positions_.contains(entity) ? &positions_.get(entity) : nullptr;
    }
    Checksum result() { return checksum_of<Position>(registry_); }

protected:
    entt::registry registry_;

private:
    entt::storage_for_t<Position>& positions_ = registry_.storage<Position>();
    entt::storage_for_t<Velocity>& velocities_ = registry_.storage<Velocity>();
};

/// Without `flatten`, GCC leaves calls inside the loop.
template <class Query>
[[gnu::flatten]] void update_each(const Query& query, float dt) {
    query.each([dt](auto& component, auto&... siblings) { component.update(siblings..., dt); });
}

template <class... Extra>
struct Group : Registry<Extra...> {
    Group() { group(); }
    void update(float dt) { update_each(group(), dt); }

private:
    auto group() { return this->registry_.template group<Velocity, Position>(); }
};

class Mixed {
public:
    template <class... Components>
    void spawn_kind(Components... components) {
        const entt::entity entity = registry_.create();
        (registry_.emplace<Components>(entity, components), ...);
    }
    Checksum result() { return checksum_of<Position, Spin, Health, Gun>(registry_); }

    /// Only one group can own a component, so the others own what they can.
    void update(float dt) {
        update_each(registry_.group<Gravity>(entt::get<Velocity>), dt);
        update_each(registry_.group<Steering>(entt::get<Velocity>), dt);
        update_each(registry_.group<Velocity, Position>(), dt);
        update_each(registry_.group<Wrap>(entt::get<Position>), dt);
        update_each(registry_.view<Spin>(), dt);
        update_each(registry_.view<Health>(), dt);
        update_each(registry_.view<Gun>(), dt);
    }

private:
    entt::registry registry_;
};

const Entries entries{
    entry<Move<Group<>>>("move", "EnTT"),
    entry<Move<Group<Cold>>>("move cold", "EnTT"),
    entry<MixedFrame<Mixed>>("mixed frame", "EnTT"),
    // A group would only add to the cost of these.
    entry<Spawn<Registry<>>>("spawn", "EnTT"),
    entry<Respawn<Registry<>>>("respawn", "EnTT"),
    entry<Destroy<Registry<>>>("destroy", "EnTT"),
    entry<LookUp<Registry<>>>("look-up", "EnTT"),
};

} // namespace
} // namespace bench
