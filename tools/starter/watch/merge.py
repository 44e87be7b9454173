"""Fits a save to a new build of the game.

A plain load would bring back the number that was just edited. So each saved value is set against
the defaults of both builds: one that still equals the old default takes the new one.

A path names a value, as in `.entities.Coin.alive[].Body.radius`. `[]` stands for any item.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

ABSENT: Any = object()

# A timer's and an interval's fields, and which is the length. No more than a new one may be left.
COUNTDOWNS: dict[tuple[str, ...], str] = {("left", "length", "is_running"): "length",
                                          ("left", "span", "period", "is_running"): "period"}


@dataclass
class Defaults:
    """What a build starts with."""

    game: Any
    setting: Any
    blanks: dict[str, Any]  # By path, a new entity, part or element.


def differences(a: Any, b: Any, path: str) -> Iterator[str]:
    if isinstance(a, dict) and isinstance(b, dict) and a.keys() == b.keys():
        for name in a:
            yield from differences(a[name], b[name], f"{path}.{name}")
    elif a != b:
        if are_lists_of_objects(a, b):
            for pair in zip(a, b):
                yield from differences(pair[0], pair[1], path + "[]")
        if not are_lists_of_objects(a, b) or len(a) != len(b):
            yield path


def left_to_chance(a: Defaults, b: Defaults) -> Iterator[str]:
    """The paths that differ between two starts of one build. They have no default."""
    yield from differences(a.game, b.game, "")
    yield from differences(a.setting, b.setting, "")
    for path in a.blanks:
        yield from differences(a.blanks[path], b.blanks[path], path)


def are_lists_of_objects(*values: Any) -> bool:
    return all(isinstance(value, list) and all(isinstance(item, dict) for item in value)
               for value in values)


def is_id(value: list[Any]) -> bool:
    return len(value) == 3 and isinstance(value[0], str) and isinstance(value[1], int)


def is_entity_type(value: Any) -> bool:
    return isinstance(value, dict) and list(value) == ["lives", "next", "alive"]


def by_handle(entities: Any) -> dict[tuple[int, int], Any]:
    return {(each["#"], entities["lives"][each["#"]]): each for each in entities["alive"]}


def named(path: str) -> str:
    return re.sub(r"\.(systems|entities|alive\[\])(?=\.|$)", "", path).lstrip(".") or "the game"


def shown(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text.removesuffix(".0") if len(text) <= 40 else text[:37] + "..."


@dataclass
class Merge:
    old: Defaults
    new: Defaults
    by_chance: set[str]
    said: dict[tuple[str, str], str] = field(default_factory=dict)  # Each thing once for a path.

    def say(self, path: str, kind: str, words: str) -> None:
        self.said.setdefault((path, kind), f"{named(path)} {words}")

    def is_another_game(self) -> bool:
        """As when a world has moved into a struct."""
        old, new = self.old.game, self.new.game
        return isinstance(old, dict) and bool(old) and not any(name in new for name in old)

    def is_steady(self, path: str) -> bool:
        return not any(each == path or each.startswith((path + ".", path + "["))
                       for each in self.by_chance)

    def value(self, saved: Any, old: Any, new: Any, path: str, is_blank: bool = False) -> Any:
        if path in self.by_chance:
            old = new = ABSENT
        if is_entity_type(saved):
            return self.entities(saved, old, new, path)
        if isinstance(saved, dict):
            if isinstance(old, dict) and isinstance(new, dict):
                return self.members(saved, old, new, path, is_blank)
            if saved != old or new is ABSENT:
                blanks = [side.blanks.get(path) for side in (self.old, self.new)]
                old, new = blanks if all(isinstance(each, dict) for each in blanks) else ({}, {})
                return self.members(saved, old or {}, new or {}, path, True)
        if isinstance(saved, list) and not is_id(saved):
            sides = [saved, old, new]
            is_even = all(isinstance(each, list) and len(each) == len(saved) for each in sides)
            if is_even and not path.endswith(".families"):
                return [self.value(a, b, c, path + "[]", is_blank) for a, b, c in zip(*sides)]
            if saved != old or new is ABSENT:
                saved = [self.value(item, ABSENT, ABSENT, path + "[]") for item in saved]
        return self.whole(saved, old, new, path)

    def whole(self, saved: Any, old: Any, new: Any, path: str) -> Any:
        if old is ABSENT or new is ABSENT or new in (old, saved):
            return saved
        if saved == old:
            self.say(path, "taken", f"is now {shown(new)}, not {shown(old)}")
            return new
        # If its type has changed, the load has the last word.
        if self.is_steady(path) and (type(old) is type(new) or None in (old, new)):
            self.say(path, "kept", f"now starts as {shown(new)}, but stays {shown(saved)} where "
                                   "play has changed it")
        return saved

    def members(self, saved: Any, old: Any, new: Any, path: str, is_blank: bool) -> Any:
        is_map = path + "[]" in self.new.blanks
        merged = {name: self.value(value, old.get(name, ABSENT), new.get(name, ABSENT),
                                   path + "[]" if is_map else f"{path}.{name}", is_blank)
                  for name, value in saved.items()}
        for name in new:
            if name not in old and name not in saved:
                self.say(f"{path}.{name}", "added", "is new, and has its default")
                if not is_blank:  # Else the load gives it, with new dice for each.
                    merged[name] = new[name]
        if (length := COUNTDOWNS.get(tuple(saved))) and merged[length] != saved[length]:
            for name in {"left", "span"} & saved.keys():
                merged[name] = min(merged[name], merged[length], key=float)  # It may be "inf".
                self.said.pop((f"{path}.{name}", "kept"), None)
        return merged

    def entities(self, saved: Any, old: Any, new: Any, path: str) -> Any:
        """Those that the game starts with are set against their twins, and the rest against E{}."""
        twins: list[dict[tuple[int, int], Any]] = [{}, {}]
        is_counted = self.is_steady(path + ".lives") and path + ".alive" not in self.by_chance
        if is_entity_type(old) and is_entity_type(new) and is_counted:
            count, old_count = len(new["alive"]), len(old["alive"])
            if by_handle(old).keys() == by_handle(new).keys():
                twins = [by_handle(old), by_handle(new)]
            elif saved == old:
                self.say(path, "taken", f"starts again, with {count} in place of {old_count}")
                return new
            else:
                self.say(path, "kept", f"now starts with {count} in place of {old_count}, but "
                                       "stays as play has left it")
        alive = [self.value(entity, twins[0].get(handle, ABSENT), twins[1].get(handle, ABSENT),
                            path + ".alive[]") for handle, entity in by_handle(saved).items()]
        return {**saved, "alive": alive}


def drop_refused(game: Any, error: str) -> str | None:
    """Takes out the field that an error of `medley::load` names, from each entity, and says so."""
    steps: list[str | None] = []  # None is any item.
    value, rest = game, "." + error
    while not rest.startswith(":"):
        if isinstance(value, list) and (index := re.match(r"\[(\d+)\]", rest)):
            steps.append(None)
            value, rest = value[int(index[1])], rest[index.end():]
            continue
        # An error has only the start of a long name.
        spellings = {"." + (name if len(name) <= 60 else name[:60] + "..."): name
                     for name in (value if isinstance(value, dict) else [])}
        found = [each for each in spellings if re.match(re.escape(each) + r"[.\[:]", rest)]
        if not found:
            return None
        spelling = max(found, key=len)
        steps.append(spellings[spelling])
        value, rest = value[spellings[spelling]], rest[len(spelling):]

    # If an enum has lost one name, the others are still good.
    only = value if isinstance(value, str) and steps[-1] and "wrong type" not in rest else ABSENT
    while steps[-1] is None:
        steps.pop()
    owners = [game]
    for step in steps[:-1]:
        owners = ([item for each in owners if isinstance(each, list) for item in each]
                  if step is None else
                  [each[step] for each in owners if isinstance(each, dict) and step in each])
    for owner in owners:
        if isinstance(owner, dict) and (only is ABSENT or owner.get(steps[-1]) == only):
            owner.pop(steps[-1], None)
    path = "".join("[]" if step is None else "." + step for step in steps)
    return f"{named(path)} has its default, since what was saved no longer fits{rest}"
