"""Reads a world's memory. It calls nothing in the game, so that it works on a core file too."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

import gdb  # type: ignore

# As in world/storage/id.hpp and generations.hpp.
SLOT_BITS = 24
STAGES, LIVING = 4, 1


def arguments_of(name: str) -> list[str]:
    """Of a template's name. gdb's own `template_argument` does not see into a parameter pack."""
    arguments, depth = [""], 0
    for character in name[name.index("<") + 1:name.rindex(">")]:
        depth += (character in "<({") - (character in ">)}")
        if character == "," and depth == 0:
            arguments.append("")
        else:
            arguments[-1] += character
    return [argument.strip() for argument in arguments if argument.strip()]


def name_of(value: gdb.Value) -> str:
    return str(value.type.strip_typedefs().tag)


def entity_types(collections: str) -> list[str]:
    """In the order in which an id numbers them."""
    entries = [arguments_of(collection)[0] for collection in arguments_of(collections)]
    return [re.sub(r"^medley::columns<(.*?) ?>$", r"\1", entry) for entry in entries]


class Id(NamedTuple):
    type: int
    slot: int
    generation: int

    @staticmethod
    def of(handle: gdb.Value) -> Id:
        parts = handle["medley_parts"]
        type_number, slot = divmod(int(parts["type_and_slot"]), 1 << SLOT_BITS)
        return Id(type_number, slot, int(parts["generation"]))


class Collection:
    """The entities of one type. world/storage/pages.hpp describes their pages."""

    def __init__(self, number: int, name: str, table: gdb.Value) -> None:
        self.number, self.name = number, name
        shape = table["own_shape"]
        self.is_in_rows = bool(shape["is_in_rows"])
        self.shift = int(shape["shift"])
        self.entities_at = int(shape["entities_at"])
        self.slots, self.count = int(table["slot_count"]), int(table["live_count"])
        self.places = self.slots if self.is_in_rows else int(table["place_count"])
        self.pages = table["pages"]["pages_"]["items_"]

    def is_sound(self) -> bool:
        """`info locals` also prints a world whose constructor has yet to run."""
        return 6 <= self.shift <= 11 and self.count <= self.places <= self.slots <= 1 << SLOT_BITS

    def page_of(self, index: int) -> int:
        return int(self.pages.cast(self.pages.type.pointer())[index >> self.shift])

    def records(self, index: int) -> memoryview:
        size = (4 if self.is_in_rows else 12) << self.shift
        memory = gdb.selected_inferior().read_memory(self.page_of(index), size)
        return memoryview(bytes(memory)).cast("I")

    def look_up(self, slot: int) -> tuple[int, int]:
        """Its generation and its place."""
        records, index = self.records(slot), slot % (1 << self.shift)
        if self.is_in_rows:
            return records[index], slot
        return records[2 * index], records[2 * index + 1]

    def living(self) -> Iterator[tuple[Id, gdb.Value]]:
        size = 1 << self.shift
        for first in range(0, self.places, size):
            records = self.records(first)
            for index in range(min(size, self.places - first)):
                slot = first + index if self.is_in_rows else records[2 * size + index]
                generation = records[index] if self.is_in_rows else self.look_up(slot)[0]
                if generation % STAGES == LIVING:
                    yield Id(self.number, slot, generation), self.at(first + index)

    def at(self, place: int) -> gdb.Value:
        """The entity, or in columns a proxy."""
        entities, index = self.page_of(place) + self.entities_at, place % (1 << self.shift)
        if self.is_in_rows:
            return gdb.Value(entities).cast(gdb.lookup_type(self.name).pointer())[index]
        gap = " " * self.name.endswith(">")
        proxy = gdb.lookup_type(f"medley::detail::medley_proxy_base<{self.name}{gap}>")
        return gdb.Value(struct.pack("QQ" if proxy.sizeof == 16 else "II", entities, index), proxy)


def collections_of(world: gdb.Value) -> list[Collection]:
    entities = world["medley_state"]["entities"]
    return [Collection(number, name, entities["tables"][number])
            for number, name in enumerate(entity_types(name_of(entities)))]


def held_by(holder: gdb.Value) -> tuple[str, gdb.Value | None]:
    """The part of a `maybe` or `one_of`: its name, and its value unless it is absent."""
    parts, number = arguments_of(name_of(holder)), int(holder["number"])
    if not 1 <= number <= len(parts):
        return " or ".join(parts), None
    part = gdb.lookup_type(parts[number - 1])
    address = holder["away"] if int(holder["away"]) else holder["room_"].address
    return parts[number - 1], address.cast(part.pointer()).dereference()
