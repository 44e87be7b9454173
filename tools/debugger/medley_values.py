"""Prints worlds, entities, proxies and ids as the game thinks of them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Union

import gdb  # type: ignore

from medley_storage import (STAGES, Id, arguments_of, collections_of, entity_types, held_by,
                            name_of, stored_in_columns)

Child = tuple[str, Union[gdb.Value, str]]

ENTITY, WORLD, PROXY, PARTS, PART = (
    f"medley::detail::bases::medley_{name}<"
    for name in ("entity", "world", "proxy_base", "part_set", "part"))
HOLDER, COLLECTIONS = "medley::detail::holder<", "medley::detail::collections<"

# Parts with a page of insides, none of which is the game's.
OPAQUE = re.compile(r"medley::(plugins<|scripted<|\w+::controls$)")


def short(name: str) -> str:
    return name.replace("(anonymous namespace)::", "")


def is_a(of: gdb.Type, start: str | tuple[str, ...]) -> bool:
    """Whether the name of a class, or of one of its bases, starts so."""
    of = of.strip_typedefs()
    name = of.tag or ""
    return name.startswith(start) and name.endswith(">") or any(
        field.is_base_class and is_a(field.type, start) for field in of.fields())


def base_of(of: gdb.Type, start: str) -> gdb.Type:
    """The class that makes `is_a` true."""
    of = of.strip_typedefs()
    if (of.tag or "").startswith(start):
        return of
    return base_of(next(field.type for field in of.fields()
                        if field.is_base_class and is_a(field.type, start)), start)


def stored_fields(of: gdb.Type) -> list[gdb.Field]:
    """Bases and members, but for the static ones."""
    return [field for field in of.strip_typedefs().fields() if hasattr(field, "bitpos")]


def is_empty(of: gdb.Type) -> bool:
    return all(field.is_base_class and is_empty(field.type) for field in stored_fields(of))


def part(stored: gdb.Value) -> Child:
    """A component or a system, given what a host stores for it."""
    if name_of(stored).startswith(PART):
        stored = stored[stored_fields(stored.type)[0]]  # The part is a base, and a holder a member.
    name = name_of(stored)
    name, value = held_by(stored) if name.startswith(HOLDER) else (name, stored)
    if value is None:
        return short(name), "absent"
    return short(name), "{...}" if OPAQUE.match(name) else "{}" if is_empty(value.type) else value


def members(host: gdb.Value) -> Iterator[Child]:
    """An entity's or a world's parts, and its own data."""
    for field in stored_fields(host.type):
        if name_of(host).startswith(PARTS):
            yield part(host[field])
        elif field.name == "medley_state":
            yield from members(host[field]["systems"])
        elif field.name == "medley_bury":
            continue
        elif not field.is_base_class:
            yield field.name or "", host[field]
        elif is_a(field.type, (PARTS, WORLD)):
            yield from members(host[field])
        elif not is_empty(field.type):
            yield short(field.name), host[field]


def label(type_name: str, who: Id) -> str:
    return f"{short(type_name)}(slot {who.slot}, generation {who.generation // STAGES})"


def worlds_in_sight() -> set[str]:
    """The collections of the worlds in the nearest frame that has any."""
    frame = gdb.selected_frame() if gdb.selected_thread() else None
    found: set[str] = set()
    while frame is not None and not found:
        block = frame.block() if frame.function() else None
        while block is not None:
            for symbol in block:
                of = symbol.type.strip_typedefs() if symbol.needs_frame else None
                if of is not None and of.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_PTR):
                    of = of.target().strip_typedefs()
                if of is not None and of.code == gdb.TYPE_CODE_STRUCT and is_a(of, WORLD):
                    world = gdb.Value(0).cast(of.pointer()).dereference()  # It is never read.
                    found.add(name_of(world["medley_state"]["entities"]))
            block = None if block.function else block.superblock
        frame = frame.older()
    return found


@cache
def worlds_in_program() -> set[str]:
    listing = gdb.execute(f"info types -q ^{COLLECTIONS}", to_string=True)
    return set(re.findall(rf"^\d*:?\s+({COLLECTIONS}.*>);?$", listing, re.MULTILINE))


class IdPrinter:
    def __init__(self, value: gdb.Value) -> None:
        self.value = value

    def to_string(self) -> str:
        who = Id.of(self.value)
        if who.generation == 0:
            return "null"
        if name_of(self.value) != "medley::id":
            return label(arguments_of(name_of(self.value))[0], who)
        # An id has only the number of its type, and does not say in which world's list.
        lists = map(entity_types, worlds_in_sight() or worlds_in_program())
        names = {types[who.type] for types in lists if who.type < len(types)}
        return label(" or ".join(sorted(names)) or f"type {who.type}", who)


class HolderPrinter:
    def __init__(self, value: gdb.Value) -> None:
        self.value = value

    def children(self) -> Iterator[Child]:
        yield part(self.value)


class EntityPrinter:
    def __init__(self, value: gdb.Value) -> None:
        self.value = value

    def to_string(self) -> str:
        return short(name_of(self.value))

    def children(self) -> Iterator[Child]:
        return members(self.value)


class ProxyPrinter:
    def __init__(self, value: gdb.Value) -> None:
        self.value = value
        self.entity = gdb.lookup_type(arguments_of(str(base_of(value.type, PROXY).tag))[0])

    def to_string(self) -> str:
        return short(str(self.entity.tag))

    def children(self) -> Iterator[Child]:
        parts = stored_fields(base_of(self.entity, PARTS))
        items = [stored_fields(each.type)[0].type for each in parts]
        return map(part, stored_in_columns(self.value, self.entity, items))


class WorldPrinter:
    def __init__(self, value: gdb.Value) -> None:
        self.value = value
        self.collections = collections_of(value)
        self.is_sound = all(each.is_sound() for each in self.collections)

    def to_string(self) -> str:
        count = sum(each.count for each in self.collections)
        state = f"with {count} {'entity' if count == 1 else 'entities'}"
        return f"{short(name_of(self.value))} {state if self.is_sound else '(not constructed)'}"

    def children(self) -> Iterator[Child]:
        if not self.is_sound:
            return
        yield from members(self.value)
        # An entity is about as long as twenty numbers, so gdb's usual limit of 200 gives ten.
        elements = gdb.parameter("print elements")
        for each in self.collections:
            shown = min(each.count, max(1, elements // 20)) if elements else each.count
            for who, entity in islice(each.living(), shown):
                yield label(each.name, who), entity
            if shown < each.count:
                yield f"{short(each.name)}(...)", f"{each.count - shown} more"


def printer_for(value: gdb.Value) -> object:
    of = value.type.strip_typedefs()
    if of.code != gdb.TYPE_CODE_STRUCT or of.tag is None:
        return None
    if of.tag == "medley::id" or of.tag.startswith("medley::handle<"):
        return None if value.is_optimized_out else IdPrinter(value)
    for base, printer in [(ENTITY, EntityPrinter), (PROXY, ProxyPrinter), (WORLD, WorldPrinter),
                          (HOLDER, HolderPrinter)]:
        if is_a(of, base):
            return None if value.is_optimized_out else printer(value)
    return None


class FindEntity(gdb.Function):  # type: ignore
    """$entity(WORLD, ID) is the entity that an id or a handle names."""

    def invoke(self, world: gdb.Value, handle: gdb.Value) -> gdb.Value:
        who = Id.of(handle)
        for each in collections_of(world)[who.type:who.type + 1]:
            if who.slot < each.slots:
                generation, place = each.look_up(who.slot)
                if generation == who.generation:
                    return each.at(place)
        raise gdb.GdbError("That entity is not alive.")


FindEntity("entity")
gdb.pretty_printers.append(printer_for)
# Each sf::Color would otherwise list all the named colours.
gdb.execute("set print static-members off")
gdb.events.new_objfile.connect(lambda event: worlds_in_program.cache_clear())
