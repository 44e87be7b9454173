"""What the watch prints about an edit."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from typing import Any, NamedTuple, Union

Steps = tuple[Union[str, int], ...]  # The names and indices that lead to a value in a save.

LONGEST_SHOWN = 40
MOST_SAID = 3  # About one field of one entity type.


class Place(NamedTuple):
    path: Steps = ()
    name: str = ""  # As the programmer knows it: Player.Steering.speed.

    def member(self, name: str) -> Place:
        return Place((*self.path, name), f"{self.name}.{name}" if self.name else name)

    def within(self, *steps: str | int) -> Place:
        """For steps that only the format has."""
        return Place((*self.path, *steps), self.name)


def shown(*values: Any) -> list[str]:
    """Long ones are cut to where they start to differ."""
    texts = [json.dumps(value, ensure_ascii=False).removesuffix(".0") for value in values]
    if (alike := len(os.path.commonprefix(texts))) > LONGEST_SHOWN - 10:
        texts = ["..." + text[alike - 10:] for text in texts]
    return [text if len(text) <= LONGEST_SHOWN else text[:LONGEST_SHOWN - 3] + "..."
            for text in texts]


class Remarks:
    def __init__(self) -> None:
        self.said: dict[tuple[str, str], dict[str, None]] = {}

    def add(self, at: Place, kind: str, words: str) -> None:
        self.said.setdefault((at.name or "The game", kind), {})[words] = None

    def has(self, *kinds: str) -> bool:
        return any(kind in kinds for _, kind in self.said)

    def __iter__(self) -> Iterator[str]:
        for (name, _), all_words in self.said.items():
            for words in list(all_words)[:MOST_SAID]:
                yield f"{name} {words}"
            if len(all_words) > MOST_SAID:
                yield f"{name} has {len(all_words) - MOST_SAID} more like that"
