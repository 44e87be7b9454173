// Entities and worlds that a test can make from a list.
#pragma once

#include <medley.hpp>

#include <doctest/doctest.h>
#include <support/layouts.hpp>

namespace hosts {

using support::Columns, support::In, support::Rows;

MEDLEY_FANOUT(Entity, update);

template <class... Components>
struct With : Entity<With<Components...>, Components...> {};

template <class... Entries>
struct WorldOf : medley::world<WorldOf<Entries...>, Entries...> {};

inline constexpr float dt = 1 / 60.f;

void take_steps(auto& host, int steps) {
    for (int i = 0; i < steps; ++i) host.update(dt);
}

} // namespace hosts
