"""Follows renamed intrinsics, and compares the other names by which clients find one."""

from __future__ import annotations

from collections.abc import Iterator

from .changes import Finding, Pair, breaking_unless, compatible


def renames(databases: Pair) -> dict[str, str]:
    """Give the new name of each intrinsic that went, if one that came has it as an alias."""
    entries = databases.by_name("intrinsics")
    found = {}
    for name in entries.added():
        new = entries.new[name]
        aliases = new.get("aliases", ())
        gone = [each for each in aliases if each in entries.old and each not in entries.new]
        if gone:  # Where several were merged, at most one kept its number.
            found[max(gone, key=lambda each: entries.old[each]["id"] == new["id"])] = name
    return found


def name_changes(entry: Pair, had_look_ups: bool) -> Iterator[Finding]:
    """`had_look_ups` tells whether the old database's clients could look a spelling up."""
    old, new = entry
    before, after = (side.get("spelling", side["name"]) for side in entry)
    aliases = Pair(*(dict.fromkeys(side.get("aliases", ())) for side in entry))
    if before != after and ("spelling" in old or "spelling" in new):
        is_kept = before in aliases.new
        text = f"spelling: {before} -> {after}" + ", keeping the old one as an alias" * is_kept
        yield breaking_unless(is_kept or not had_look_ups, text)
    for alias in aliases.removed():
        # An alias is found both among the names and among the spellings.
        yield breaking_unless(alias == new["name"] == after, f"alias '{alias}' removed")
    for alias in aliases.added():
        if alias != old["name"] and (alias != before or before == after):
            yield compatible(f"alias '{alias}' added")
