"""Takes out of a save what a new build refuses to load."""

from __future__ import annotations

import re
from collections.abc import Container
from typing import Any

from values import is_map, named


def items_of(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []


def path_of(steps: list[str | None]) -> str:
    return "".join("[]" if step is None else "." + step for step in steps)


def shape(value: Any) -> Any:
    return type(value), frozenset(map(shape, items_of(value)))


def drop_refused(game: Any, error: str, blanks: Container[str] = ()) -> str | None:
    """Takes out the field that an error of `medley::load` names, from each entity, and says so."""
    steps: list[str | None] = []  # None is any item.
    field = value = game
    rest, fate = "." + error, ""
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
        value, rest = value[spellings[spelling]], rest[len(spelling):]
        # A key that a map lacks has no default, so the whole map goes, unless the key is at fault.
        is_key = is_map(path_of(steps), blanks)
        if is_key and not rest.startswith(": wrong name"):
            steps.append(None)
        else:
            steps.append(spellings[spelling])
            field, fate = value, "was dropped" if is_key else "has its default"

    # If an enum has lost one name, the others are still good.
    is_one_name = isinstance(field, str) and "wrong type" not in rest
    while steps and steps[-1] is None:
        steps.pop()
    if not steps:
        return None
    owners = [game]
    for step in steps[:-1]:
        owners = ([item for each in owners for item in items_of(each)]
                  if step is None else
                  [each[step] for each in owners if isinstance(each, dict) and step in each])
    for owner in owners:
        if isinstance(owner, dict) and steps[-1] in owner:
            other = owner[steps[-1]]  # It may have taken the new build's value already.
            if other == field if is_one_name else shape(other) == shape(field):
                del owner[steps[-1]]
    return f"{named(path_of(steps))} {fate} where what was saved no longer fits{rest}"
