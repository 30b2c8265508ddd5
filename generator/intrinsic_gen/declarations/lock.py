"""The lock file, which keeps numbers still as a database changes.

A `Lock` starts as what the lock files say, and grows as names are numbered. It never forgets a
number, which is how a deleted name's stays out of use.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from itertools import count

from ..model.database import Member, Type
from ..model.limits import MAX_FLAGS, MAX_NUMBER
from ..reading import expect
from ..reading.diagnostics import Mistake, Report
from ..reading.documents import Documents
from ..reading.expect import Reader
from ..reading.nodes import File, Node, Scalar
from ..reading.yaml_loader import load_file

# The first and last number of each section.
NUMBERED = {
    "opcodes": (1, MAX_NUMBER),
    "indices": (0, MAX_NUMBER),
    "flags": (0, MAX_FLAGS - 1),
    "roles": (0, MAX_NUMBER),
    "context": (0, MAX_NUMBER),
    "source_context": (0, MAX_NUMBER),
    "classes": (1, MAX_NUMBER),
}
_HEADER = f"""\
# Written by `intrinsic-gen lock`. Commit it. A name keeps its number, even once it is deleted.
format: {expect.FORMAT}
"""

Numbers = dict[str, int]


def lock_path(definitions: str) -> str:
    return os.path.splitext(definitions)[0] + ".lock"


class Lock:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._reader = Reader(report)
        self.numbers: dict[str, Numbers] = {section: {} for section in NUMBERED}
        self.members: dict[str, Numbers] = {}  # By type.
        self._member_keys: dict[tuple[str, str], Scalar] = {}
        self._in_root_lock: set[tuple[str, str]] = set()

    def read_all(self, documents: Documents) -> None:
        """Read the root's lock, then fill its gaps from those of the files that it builds on."""
        files = [documents.root_file, *(document.file for document in documents.in_order)]
        for position, path in enumerate(dict.fromkeys(lock_path(file.path) for file in files)):
            if os.path.lexists(path):
                documents.dependencies.append(path)
                with self._report:
                    self._read(File(path))
            if position == 0:
                self._in_root_lock = set(self._entries())

    def _read(self, file: File) -> None:
        top = load_file(file, self._report)
        if top is None:
            raise Mistake(file, "the lock is empty; restore it, or delete it to number afresh")
        expect.check_format(top)
        sections = self._reader.record(top, "lock")
        for section in NUMBERED:
            self._read_numbers(section, sections.get(section))
        for type_key, body in expect.pairs(sections.get("enums")):
            members = self.members.setdefault(expect.name(type_key), {})
            for key, value in expect.pairs(body):
                name = expect.name(key, digit_first=True)
                members.setdefault(name, expect.integer(value, -(1 << 63), (1 << 63) - 1))
                self._member_keys.setdefault((type_key.text, name), key)

    def _read_numbers(self, section: str, node: Node | None) -> None:
        numbers = self.numbers[section]
        taken = set(numbers.values())
        holders: dict[int, Scalar] = {}
        for key, value in expect.pairs(node):
            with self._report:
                name, number = expect.name(key), expect.integer(value, *NUMBERED[section])
                if (first := holders.setdefault(number, key)) is not key:
                    raise Mistake(
                        key,
                        f"'{name}' and '{first.text}' are both pinned to {number}; delete the line "
                        "of the one that was never released, and run 'intrinsic-gen lock'",
                        (first, f"'{first.text}' is pinned here"),
                    )
                if number not in taken:
                    numbers.setdefault(name, number)

    def follow_renames(self, names_by_alias: dict[str, str]) -> None:
        """Hand the opcode that a former name has to the intrinsic's new name, unless it has one."""
        opcodes = self.numbers["opcodes"]
        for alias, name in names_by_alias.items():
            if alias in opcodes and name not in opcodes:
                opcodes[name] = opcodes.pop(alias)

    def assign(self, section: str, keys: dict[str, Node]) -> Numbers:
        """Give each name its number: the pinned one, or the next free one in byte order."""
        numbers = self.numbers[section]
        first, last = NUMBERED[section]
        start = max(numbers.values(), default=first - 1) + 1
        for number, name in enumerate(sorted(keys.keys() - numbers.keys()), start):
            numbers[name] = number
            if number == last + 1:
                message = (
                    f"'{name}' is beyond the limit of {last + 1 - first:,} {section}, "
                    "which counts deleted ones that the lock still pins"
                )
                if section == "flags":
                    message += "; make it a fact of type bool, of which there may be any number"
                self._report.add(Mistake(keys[name], message))
        return numbers

    def keep_extensions(
        self,
        type_name: str,
        members: list[Member],
        extended: set[Member],
        movable: set[Member],
        keys: dict[str, Node],
    ) -> None:
        """Give back their pinned numbers to members that `extend` lists, after the type has grown.

        A new member that took such a number steps aside, unless its number is written out.
        """
        recorded = self.members.get(type_name, {})
        pinned = [member for member in members if member in extended and member.name in recorded]
        for member in pinned:
            member.value = recorded[member.name]
        holders = {member.value: member for member in pinned}
        free = count(max([*recorded.values(), *(member.value for member in members)]) + 1)
        for member in members:
            holder = holders.get(member.value, member)
            if holder is member or (member not in movable and self._is_pinned(type_name, member)):
                continue
            if member not in movable:
                self._warn_of_displacement(holder, member, keys)
                member = holder
            member.value = recorded.get(member.name, member.value)
            if member.value in holders:
                member.value = recorded[member.name] = next(free)
                self._in_root_lock.discard(("enums", f"{type_name}.{member.name}"))
            holders[member.value] = member

    def _warn_of_displacement(self, old: Member, new: Member, keys: dict[str, Node]) -> None:
        message = f"'{old.name}' loses its pinned number, {old.value}, to '{new.name}'"
        advice = "run 'intrinsic-gen lock', and rebuild whatever stored it"
        note = (keys[new.name], f"'{new.name}' is given that number here")
        self._report.warn(keys[old.name], f"{message}; {advice}", note)

    def _is_pinned(self, type_name: str, member: Member) -> bool:
        return ("enums", f"{type_name}.{member.name}") in self._in_root_lock

    def record_members(self, type_: Type, keys: dict[str, Node]) -> None:
        """Note the numbers of an enum or bit set, and refuse any that has moved or been reused."""
        recorded = self.members.setdefault(type_.name, {})
        living = {recorded[name] for name in keys if name in recorded}
        retired = {number: name for name, number in recorded.items() if number not in living}
        moved = [m for m in type_.members if recorded.get(m.name, m.value) != m.value]
        added = [m for m in type_.members if m.name not in recorded]
        reusing = [m for m in added if m.value in retired]
        if moved:
            member, old = moved[0], moved[0].name
            change = f"is {member.value}, but the lock has {recorded[old]}"
            change += f", and {len(moved) - 1} more moved with it" if moved[1:] else ""
        elif reusing:
            member, old = reusing[0], retired[reusing[0].value]
            change = f"is {member.value}, which the lock keeps for the deleted '{old}'"
        else:
            recorded.update((member.name, member.value) for member in added)
            return
        note = "recorded here; if programs built before may break, delete this line"
        self._report.add(
            Mistake(
                keys[member.name],
                f"member '{member.name}' of '{type_.name}' {change}",
                (self._member_keys.get((type_.name, old), keys[member.name]), note),
            )
        )

    def _entries(self) -> Iterator[tuple[str, str]]:
        for section, numbers in self.numbers.items():
            yield from ((section, name) for name in numbers)
        for type_name, members in self.members.items():
            yield from (("enums", f"{type_name}.{name}") for name in members)

    def unpinned(self) -> list[tuple[str, str]]:
        """Return the sections and names that the root's lock file lacks."""
        return [entry for entry in self._entries() if entry not in self._in_root_lock]

    def render(self) -> str:
        lines = []
        for section, numbers in self.numbers.items():
            lines += [f"{section}:", *_lines(numbers, "  ")] if numbers else []
        enums = sorted(name for name, members in self.members.items() if members)
        lines += ["enums:"] if enums else []
        for name in enums:
            lines += [f"  {name}:", *_lines(self.members[name], "    ")]
        return _HEADER + "".join(line + "\n" for line in lines)


def _lines(numbers: Numbers, indentation: str) -> Iterable[str]:
    in_order = sorted((number, name) for name, number in numbers.items())
    return (f"{indentation}{name}: {number}" for number, name in in_order)
