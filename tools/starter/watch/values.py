"""The values in a save, as JSON gives them.

A path names a value, as in `.entities.Coin.alive[].Body.radius`. `[]` stands for any item.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Container, Iterator
from typing import Any

ABSENT: Any = object()
LONGEST_SHOWN = 40


def is_id(value: Any) -> bool:
    return isinstance(value, list) and [type(each) for each in value] == [str, int, int]


def is_entity_type(value: Any) -> bool:
    return isinstance(value, dict) and list(value)[:3] == ["lives", "next", "alive"]


def by_handle(entities: Any) -> dict[tuple[int, int], Any]:
    return {(each["#"], entities["lives"][each["#"]]): each for each in entities["alive"]}


def is_map(path: str, blanks: Container[str]) -> bool:
    """Whether the object there is a map, and not a struct."""
    return path + "[]" in blanks


def is_within(path: str, outer: str) -> bool:
    return path == outer or path.startswith((outer + ".", outer + "["))


def leaves(value: Any, path: str, blanks: Container[str] = (),
           keys: tuple[Any, ...] = ()) -> Iterator[tuple[Any, ...]]:
    """The path of each number, string or the like, the key for each `[]` in that, and itself."""
    if isinstance(value, dict) and not is_map(path, blanks):
        for name, member in value.items():
            yield from leaves(member, f"{path}.{name}", blanks, keys)
    elif isinstance(value, (dict, list)):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, path + "[]", blanks, (*keys, key))
    else:
        yield path, keys, value


def named(path: str) -> str:
    return re.sub(r"\.(systems|entities|alive\[\])(?=\.|$)", "", path).lstrip(".") or "the game"


def shown(*values: Any) -> list[str]:
    """Long ones are cut to where they start to differ."""
    texts = [json.dumps(value, ensure_ascii=False).removesuffix(".0") for value in values]
    if (alike := len(os.path.commonprefix(texts))) > LONGEST_SHOWN - 10:
        texts = ["..." + text[alike - 10:] for text in texts]
    return [text if len(text) <= LONGEST_SHOWN else text[:LONGEST_SHOWN - 3] + "..."
            for text in texts]
