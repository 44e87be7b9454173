"""Takes out of a save what a new build refuses to load."""

from __future__ import annotations

import re
from typing import Any

from values import named


def shape(value: Any) -> Any:
    return frozenset(map(shape, value)) if isinstance(value, list) else type(value)


def drop_refused(game: Any, error: str) -> str | None:
    """Takes out the field that an error of `medley::load` names, from each entity, and says so."""
    steps: list[str | None] = []  # None is any item.
    field = value = game
    rest = "." + error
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
        field = value = value[spellings[spelling]]
        rest = rest[len(spelling):]

    # If an enum has lost one name, the others are still good.
    is_one_name = isinstance(field, str) and "wrong type" not in rest
    while steps[-1] is None:
        steps.pop()
    owners = [game]
    for step in steps[:-1]:
        owners = ([item for each in owners if isinstance(each, list) for item in each]
                  if step is None else
                  [each[step] for each in owners if isinstance(each, dict) and step in each])
    for owner in owners:
        if isinstance(owner, dict) and steps[-1] in owner:
            other = owner[steps[-1]]  # It may have taken the new build's value already.
            if other == field if is_one_name else shape(other) == shape(field):
                del owner[steps[-1]]
    path = "".join("[]" if step is None else "." + step for step in steps)
    return f"{named(path)} has its default where what was saved no longer fits{rest}"
