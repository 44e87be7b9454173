"""Which of the entities that a new build starts with is which of the old build's.

An edit that reorders the spawns gives them other slots, and so other ids.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from functools import cache
from typing import Any, Optional

from values import by_handle, is_entity_type, is_id, is_within, leaves

Moves = dict[int, Optional[int]]  # From an old slot to the new one, or to none.
Traits = frozenset[Any]  # The values that an entity starts with.

RARE = 8  # A value that more entities have is no clue, and would make the search quadratic.


def traits_of(entities: Any, path: str, by_chance: set[str],
              blanks: Container[str]) -> dict[int, Traits]:
    """By slot. Of an id only the type counts, since the rest is what may have moved."""
    @cache
    def is_random(inner: str) -> bool:
        return any(is_within(inner, each) for each in by_chance)

    def traits(entity: Any) -> Traits:
        plain = with_ids(lambda id: id[0], {**entity, "#": 0})
        return frozenset(leaf for leaf in leaves(plain, path + ".alive[]", blanks)
                         if not is_random(leaf[0]))
    return {entity["#"]: traits(entity) for entity in entities["alive"]}


def likely_pairs(was: dict[int, Traits], now: dict[int, Traits]) -> list[tuple[int, int]]:
    """Those that share a rare value, the likeliest first."""
    holders = defaultdict(list)
    for slot, traits in now.items():
        for trait in traits:
            holders[trait].append(slot)
    votes: dict[tuple[int, int], float] = defaultdict(float)
    for slot, traits in was.items():
        for trait in traits:
            weight = 2 if isinstance(trait[-1], str) else 1  # Names are edited less than numbers.
            for to in holders[trait] if len(holders[trait]) <= RARE else []:
                votes[slot, to] += weight / len(holders[trait])
    return sorted(votes, key=lambda pair: (-round(votes[pair], 6), pair[0] != pair[1], pair))


def pair_up(was: dict[int, Traits], now: dict[int, Traits]) -> Moves:
    # A value that only one build has is an edit, and says nothing of who is who.
    unedited = frozenset().union(*was.values()) & frozenset().union(*now.values())
    was, now = ({slot: side[slot] & unedited for slot in sorted(side)} for side in (was, now))
    moves: Moves = {}

    def take(pairs: list[tuple[int, int]]) -> None:
        for slot, to in pairs:
            if slot in was and to in now:
                moves[slot] = to
                del was[slot], now[to]

    take([(slot, slot) for slot in was if was[slot] == now.get(slot)])
    alike = defaultdict(list)
    for to in reversed(now):
        alike[now[to]].append(to)
    take([(slot, alike[traits].pop()) for slot, traits in was.items() if alike[traits]])
    take(likely_pairs(was, now))
    take(list(zip(was, now)))
    return {**moves, **dict.fromkeys(was)}


def entity_types(*sides: Any, path: str = "") -> Iterator[tuple[Any, ...]]:
    """The path and the name of each that all the sides have, and then its value on each."""
    if all(isinstance(side, dict) for side in sides):
        for name in sides[0]:
            values = [side.get(name) for side in sides]
            if all(is_entity_type(value) for value in values):
                yield (f"{path}.{name}", name, *values)
            else:
                yield from entity_types(*values, path=f"{path}.{name}")


def worlds_with(name: str, value: Any) -> int:
    """How many worlds in the value list that entity type."""
    if isinstance(value, dict):
        return is_entity_type(value.get(name)) + worlds_with(name, list(value.values()))
    return sum(worlds_with(name, item) for item in value) if isinstance(value, list) else 0


def has_the_same_handles(old: Any, new: Any) -> bool:
    return by_handle(old).keys() == by_handle(new).keys()


def move_entities(entities: Any, moves: Moves) -> None:
    """The moves must only exchange slots."""
    lives = entities["lives"]
    before = dict(enumerate(lives))
    lives += [0] * (max(moves, default=-1) + 1 - len(lives))
    for slot, to in moves.items():
        lives[to] = before.get(slot, 0)
    entities["next"] = [moves.get(slot, slot) for slot in entities["next"]]
    for entity in entities["alive"]:
        entity["#"] = moves.get(entity["#"], entity["#"])


def with_ids(change: Callable[[Any], Any], value: Any) -> Any:
    """A copy, with each id changed."""
    if is_id(value):
        return change(value)
    if isinstance(value, list):
        return [with_ids(change, item) for item in value]
    if isinstance(value, dict):
        return {name: with_ids(change, member) for name, member in value.items()}
    return value


def with_moved_ids(value: Any, moves: dict[str, Moves]) -> Any:
    def moved(id: Any) -> Any:
        name, slot, life = id
        to = moves.get(name, {}).get(slot, slot)
        return None if to is None else [name, to, life]
    return with_ids(moved, value)
