"""Writes one made-up game for medley and for EnTT. All its versions print the same number."""

import random
from dataclasses import dataclass

METHODS = 10
METHODS_PER_COMPONENT = 2
COMPONENTS_PER_TYPE = 8


@dataclass(frozen=True)
class Game:
    """There are twice as many components as types. Every type has C0, and the rest ask for it."""

    types: int

    @property
    def components(self) -> range:
        return range(1, max(2 * self.types, COMPONENTS_PER_TYPE))

    def components_of(self, entity_type: int) -> list[int]:
        # Two are dealt in turn, so that every component is used.
        dealt = {self.components[(2 * entity_type + i) % len(self.components)] for i in range(2)}
        others = [component for component in self.components if component not in dealt]
        drawn = random.Random(entity_type).sample(others, COMPONENTS_PER_TYPE - 1 - len(dealt))
        return [0, *sorted([*dealt, *drawn])]

    @staticmethod
    def methods_of(component: int) -> list[int]:
        return [(component + 3 * i) % METHODS for i in range(METHODS_PER_COMPONENT)]

    def _structs(self, ask: str) -> list[str]:
        lines = ["struct C0 { unsigned total = 0; };"]
        for c in self.components:
            lines.append(f"struct C{c} {{\n    unsigned v{c} = {c};")
            lines += [f"    float more{c}_{i} = 0;" for i in range(c * c % 5)]  # Sizes differ.
            lines += [f"    void m{m}({ask} self, unsigned n) {{ self.total += v{c} += n; }}"
                      for m in self.methods_of(c)]
            lines.append("};")
        return lines

    def with_medley(self, ask: str) -> str:
        """`ask` is the type of every handler's first parameter: "C0&" or "auto&"."""
        types = range(self.types)
        methods = ", ".join(f"m{m}" for m in range(METHODS))
        lines = ["#include <medley.hpp>", "#include <cstdio>", f"MEDLEY_FANOUT(Entity, {methods});"]
        lines += self._structs(ask)
        for t in types:
            components = ", ".join(f"C{c}" for c in self.components_of(t))
            lines.append(f"struct E{t} : Entity<E{t}, {components}> {{}};")
        return "\n".join([
            *lines,
            f"struct World : medley::world<World, {', '.join(f'E{t}' for t in types)}> {{}};",
            "int main() {",
            "    World world;",
            *(f"    medley::spawn<E{t}>(world);" for t in types),
            *(f"    world.m{m}({m + 1}U);" for m in range(METHODS)),
            "    unsigned total = 0;",
            "    medley::each(world, [&](const C0& c) { total += c.total; });",
            '    std::printf("%u\\n", total);',
            "}\n",
        ])

    def with_entt(self) -> str:
        lines = ["#include <entt/entity/registry.hpp>", "#include <cstdio>", *self._structs("C0&")]
        for t in range(self.types):
            lines.append(f"void spawn{t}(entt::registry& r) {{\n    const auto e = r.create();")
            lines += [f"    r.emplace<C{c}>(e);" for c in self.components_of(t)]
            lines.append("}")
        for m in range(METHODS):
            lines.append(f"void m{m}(entt::registry& r, unsigned n) {{")
            lines += [f"    r.view<C{c}, C0>().each([n](C{c}& c, C0& self) {{ c.m{m}(self, n); }});"
                      for c in self.components if m in self.methods_of(c)]
            lines.append("}")
        return "\n".join([
            *lines,
            "int main() {",
            "    entt::registry r;",
            *(f"    spawn{t}(r);" for t in range(self.types)),
            *(f"    m{m}(r, {m + 1}U);" for m in range(METHODS)),
            "    unsigned total = 0;",
            "    r.view<C0>().each([&](const C0& c) { total += c.total; });",
            '    std::printf("%u\\n", total);',
            "}\n",
        ])
