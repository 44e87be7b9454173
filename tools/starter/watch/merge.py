"""Fits a save to a new build of the game.

A plain load would bring back the number that was just edited. So each saved value is set against
the defaults of both builds: one that still equals the old default takes the new one.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from twins import (Moves, entity_types, has_the_same_handles, move_entities, pair_up, traits_of,
                   with_moved_ids, worlds_with)
from values import ABSENT, by_handle, is_entity_type, is_id, is_map, is_within, leaves, named, shown

MOST_SAID = 3  # For one path.

# A timer's and an interval's fields, and which is the length. No more than a new one may be left.
COUNTDOWNS: dict[tuple[str, ...], str] = {("left", "length", "is_running"): "length",
                                          ("left", "span", "period", "is_running"): "period"}


@dataclass
class Defaults:
    """What a build starts with."""

    game: Any
    setting: Any
    blanks: dict[str, Any]  # By path, a new entity, part or element.


def differences(a: Any, b: Any, path: str, blanks: dict[str, Any]) -> Iterator[str]:
    if isinstance(a, dict) and isinstance(b, dict) and a.keys() == b.keys():
        for name in a:
            inside = path + "[]" if is_map(path, blanks) else f"{path}.{name}"
            yield from differences(a[name], b[name], inside, blanks)
    elif a != b:
        if are_lists_of_objects(a, b):
            for pair in zip(a, b):
                yield from differences(pair[0], pair[1], path + "[]", blanks)
        if not are_lists_of_objects(a, b) or len(a) != len(b):
            yield path


def left_to_chance(a: Defaults, b: Defaults) -> Iterator[str]:
    """The paths that differ between two starts of one build. They have no default."""
    yield from differences(a.game, b.game, "", a.blanks)
    yield from differences(a.setting, b.setting, "", {})
    for path in a.blanks:
        yield from differences(a.blanks[path], b.blanks[path], path, a.blanks)


def are_lists_of_objects(*values: Any) -> bool:
    return all(isinstance(value, list) and all(isinstance(item, dict) for item in value)
               for value in values)


def is_contested(saved: Any, old: Any, new: Any) -> bool:
    """Whether play and the edit have changed the same field, in any items of a list. Play may then
    have shuffled or replaced them, so that an index no longer means the same item."""
    if old in (saved, new):
        return False
    played, was, edited = (set(leaves(side, "")) for side in (saved, old, new))
    return bool({leaf[0] for leaf in played ^ was} & {leaf[0] for leaf in edited ^ was})


def parents_in(families: Any) -> dict[tuple[Any, ...], Any]:
    return {tuple(child): parent for parent, *children in families for child in children
            if parent and child}


class Place(NamedTuple):
    path: str = ""
    exact: str = ""  # With the index or the key inside each `[]`, where that matters.

    def member(self, name: str) -> Place:
        return Place(f"{self.path}.{name}", f"{self.exact}.{name}")

    def item(self, key: object = "") -> Place:
        return Place(self.path + "[]", f"{self.exact}[{key}]")


@dataclass
class Merge:
    old: Defaults
    new: Defaults
    by_chance: set[str]
    # The paths of the types that kept an earlier build's spawns, and so have no twins in this one.
    out_of_step: set[str] = field(default_factory=set)
    # By path and kind: what is said, and of which values.
    said: dict[tuple[str, str], dict[str, set[str]]] = field(default_factory=dict)
    unmatched: set[str] = field(default_factory=set)  # Types whose new ids mean nothing here.

    def game(self, saved: Any) -> Any:
        saved, old = self.renumbered(saved, self.old.game)
        return self.value(saved, old, self.new.game, Place())

    def setting(self, saved: Any) -> Any:
        return self.value(saved, self.old.setting, self.new.setting, Place())

    def say(self, at: Place, kind: str, words: str) -> None:
        self.said.setdefault((at.path, kind), {}).setdefault(words, set()).add(at.exact)

    def remarks(self) -> Iterator[str]:
        for (path, _), all_words in self.said.items():
            for words, places in list(all_words.items())[:MOST_SAID]:
                yield f"{named(min(places) if len(places) == 1 else path)} {words}"
            if len(all_words) > MOST_SAID:
                yield f"{named(path)} has {len(all_words) - MOST_SAID} more like that"

    def is_another_game(self) -> bool:
        """As when a world has moved into a struct."""
        old, new = self.old.game, self.new.game
        return isinstance(old, dict) and bool(old) and not any(name in new for name in old)

    def is_steady(self, path: str) -> bool:
        return not any(is_within(each, path) for each in self.by_chance)

    def has_twins(self, path: str) -> bool:
        """Whether the game always starts with as many of this type, and the save began so."""
        return (path not in self.out_of_step and self.is_steady(path + ".lives")
                and path + ".alive" not in self.by_chance)

    def keep_spawns(self, at: Place, how: str) -> None:
        self.out_of_step.add(at.path)
        self.say(at, "kept", f"now starts {how}, but stays as play has left it")

    def renumbered(self, saved: Any, old: Any) -> tuple[Any, Any]:
        """Gives each entity that the game starts with the slot that it has in the new build."""
        moves: dict[str, Moves] = {}
        for path, name, played, was, now in entity_types(saved, old, self.new.game):
            if not self.has_twins(path) or not (played == was or has_the_same_handles(was, now)):
                self.unmatched.add(name)
            elif was != now:
                pairs = pair_up(traits_of(was, path, self.by_chance, self.old.blanks),
                                traits_of(now, path, self.by_chance, self.new.blanks))
                if all(slot == to for slot, to in pairs.items()):
                    continue
                if worlds_with(name, saved) == 1:
                    moves[name] = pairs
                else:  # An id does not say which of them it is from.
                    self.unmatched.add(name)
                    self.keep_spawns(Place(path, path), "in another order")
        if moves:
            saved, old = with_moved_ids(saved, moves), with_moved_ids(old, moves)  # Copies.
            for _, name, played, was, now in entity_types(saved, old, self.new.game):
                if name in moves and has_the_same_handles(was, now):
                    move_entities(played, moves[name])
                    move_entities(was, moves[name])
        return saved, old

    def value(self, saved: Any, old: Any, new: Any, at: Place, is_blank: bool = False) -> Any:
        if at.path in self.by_chance:
            old = new = ABSENT
        if is_entity_type(saved):
            return self.entities(saved, old, new, at)
        if isinstance(saved, dict):
            if isinstance(old, dict) and isinstance(new, dict):
                return self.members(saved, old, new, at, is_blank)
            if saved != old or new is ABSENT:
                blanks = [side.blanks.get(at.path) for side in (self.old, self.new)]
                old, new = blanks if all(isinstance(each, dict) for each in blanks) else ({}, {})
                return self.members(saved, old or {}, new or {}, Place(at.path, at.path), True)
        if isinstance(saved, list) and not is_id(saved):
            sides = [saved, old, new]
            is_even = all(isinstance(each, list) and len(each) == len(saved) for each in sides)
            if is_even and not is_contested(*sides):
                return [self.value(a, b, c, at.item(index), is_blank)
                        for index, (a, b, c) in enumerate(zip(*sides))]
            if saved != old or new is ABSENT:
                saved = [self.value(item, ABSENT, ABSENT, at.item()) for item in saved]
        return self.whole(saved, old, new, at)

    def is_unmatched(self, value: Any) -> bool:
        return is_id(value) and value[0] in self.unmatched

    def whole(self, saved: Any, old: Any, new: Any, at: Place) -> Any:
        if old is ABSENT or new is ABSENT or new in (old, saved) or self.is_unmatched(new):
            return saved
        if saved == old:
            self.say(at, "taken", "is now {}, not {}".format(*shown(new, old)))
            return new
        # If its type has changed, the load has the last word.
        if self.is_steady(at.path) and (type(old) is type(new) or None in (old, new)):
            self.say(at, "kept", "now starts as {}, but stays {} where play has changed it"
                     .format(*shown(new, saved)))
        return saved

    def members(self, saved: Any, old: Any, new: Any, at: Place, is_blank: bool) -> Any:
        has_keys = is_map(at.path, self.new.blanks)
        merged = {}
        for name, value in saved.items():
            sides = value, old.get(name, ABSENT), new.get(name, ABSENT)
            inside = at.item(name) if has_keys else at.member(name)
            if has_keys and name not in new and value == sides[1]:
                self.say(inside, "removed", "is gone")
                continue
            is_families = name == "families" and "medley" in saved
            merged[name] = (self.families(*sides, inside) if is_families else
                            self.value(*sides, inside, is_blank))
        for name in new:
            if name not in old and name not in saved:
                is_type = is_entity_type(new[name])
                self.say(at.member(name), "added",
                         f"is new, and starts with {len(new[name]['alive'])}" if is_type else
                         "is new, and has its default")
                if has_keys or not is_blank:  # Else the load gives it, with new dice for each.
                    merged[name] = new[name]
        if (length := COUNTDOWNS.get(tuple(saved))) and merged[length] != saved[length]:
            for name in {"left", "span"} & saved.keys():
                merged[name] = min(merged[name], merged[length], key=float)  # It may be "inf".
                self.said.pop((at.member(name).path, "kept"), None)
        return merged

    def families(self, saved: Any, old: Any, new: Any, at: Place) -> Any:
        """Each child's parent is a value of its own."""
        if old is ABSENT or new is ABSENT or at.path in self.by_chance:
            return saved
        parents, was, now = parents_in(saved), parents_in(old), parents_in(new)
        for child in {**was, **now}:
            parent = now.get(child)
            is_known = not self.is_unmatched(list(child)) and not self.is_unmatched(parent)
            if parents.get(child) == was.get(child) != parent and is_known:
                self.say(at, "taken", "follow the edit")
                parents[child] = parent
        merged: dict[tuple[Any, ...], list[Any]] = {}
        for child, parent in parents.items():
            if parent:
                merged.setdefault(tuple(parent), [parent]).append(list(child))
        return list(merged.values())

    def entities(self, saved: Any, old: Any, new: Any, at: Place) -> Any:
        """Those that the game starts with are set against their twins, and the rest against E{}."""
        twins: list[dict[tuple[int, int], Any]] = [{}, {}]
        if is_entity_type(old) and is_entity_type(new) and self.has_twins(at.path):
            count, old_count = len(new["alive"]), len(old["alive"])
            if has_the_same_handles(old, new):
                twins = [by_handle(old), by_handle(new)]
            elif saved == old:
                self.say(at, "taken", f"starts again, with {count} in place of {old_count}")
                return new
            else:
                self.keep_spawns(at, f"with {count} in place of {old_count}")
        alive = [self.value(entity, twins[0].get(handle, ABSENT), twins[1].get(handle, ABSENT),
                            at.member("alive").item())
                 for handle, entity in by_handle(saved).items()]
        return {**saved, "alive": alive}
