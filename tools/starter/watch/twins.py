"""Which of the entities that a new build starts with is which of the old build's.

An edit that reorders the spawns gives them other slots, and so other ids.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Optional

from values import by_handle, is_entity_type, is_id, leaves

Moves = dict[int, Optional[int]]  # From an old slot to the new one, or to none.


def pair_up(old: Any, new: Any, path: str, by_chance: set[str]) -> Moves:
    """Twins are alike in each value that both builds have somewhere. The rest go in order."""
    olds, news = ({entity["#"]: {leaf for leaf in leaves({**entity, "#": 0}, path + ".alive[]")
                                 if leaf[0] not in by_chance}
                   for entity in side["alive"]} for side in (old, new))
    unedited = set().union(*olds.values()) & set().union(*news.values())
    was, now = ({slot: frozenset(values & unedited) for slot, values in side.items()}
                for side in (olds, news))

    moves: Moves = {slot: slot for slot in was if was[slot] == now.get(slot)}
    waiting: dict[frozenset[Any], list[int]] = {}
    for slot in sorted(now.keys() - moves.keys(), reverse=True):
        waiting.setdefault(now[slot], []).append(slot)
    for slot in sorted(was.keys() - moves.keys()):
        if waiting.get(was[slot]):
            moves[slot] = waiting[was[slot]].pop()
    others = iter(sorted(slot for slots in waiting.values() for slot in slots))
    return {**moves, **{slot: next(others, None) for slot in sorted(was.keys() - moves.keys())}}


def entity_types(*sides: Any, path: str = "") -> Iterator[tuple[Any, ...]]:
    """The path and the name of each that all the sides have, and then its value on each."""
    if all(isinstance(side, dict) for side in sides):
        for name in sides[0]:
            values = [side.get(name) for side in sides]
            if all(is_entity_type(value) for value in values):
                yield (f"{path}.{name}", name, *values)
            else:
                yield from entity_types(*values, path=f"{path}.{name}")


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


def with_moved_ids(value: Any, moves: dict[str, Moves]) -> Any:
    if is_id(value) and value[0] in moves:
        slot = moves[value[0]].get(value[1], value[1])
        return None if slot is None else [value[0], slot, value[2]]
    if isinstance(value, list):
        return [with_moved_ids(item, moves) for item in value]
    if isinstance(value, dict):
        return {name: with_moved_ids(member, moves) for name, member in value.items()}
    return value
