"""Compares what two databases declare: everything but their intrinsics."""

from __future__ import annotations

from collections.abc import Iterator

from ..model.spelling import plain_expression
from ..targets.json import Object
from .changes import Change, Finding, Pair, breaking, breaking_unless, compatible
from .values import BUILT_IN, Values, is_widened

_NOUNS = {
    "flags": "flag",
    "indices": "index",
    "roles": "role",
    "context": "context value",
    "types": "type",
    "facts": "fact",
    "families": "family",
    "tables": "table",
    "checks": "check",
}


def vocabulary_changes(databases: Pair) -> Iterator[Change]:
    if databases.has_outline:
        yield from _comings_and_goings("indices", databases.part("indices"))
        yield from _outlined_indices(databases.part("indices"))
        return
    yield from (Change("database", databases.new["name"], each) for each in _header(databases))
    values = Values(databases)
    for section, noun in _NOUNS.items():
        declared = databases.part(section)
        yield from _comings_and_goings(section, declared)
        for name, pair in declared.changed():
            for finding in _declaration(section, name, pair, values):
                yield Change(noun, name, finding)


def renumbered(pair: Pair) -> Finding:
    """The text is the same for all, as one name out of place can move hundreds."""
    return breaking("number moved, which 'intrinsic-gen lock' prevents", pair.move("id"))


def changed_notes(holder: Pair, is_outline: bool) -> Iterator[Finding]:
    notes = Pair(*(side.get("notes", {}) for side in holder))
    for name in notes.kept() if is_outline else notes.old | notes.new:
        if notes.old.get(name) != notes.new.get(name):
            yield compatible(f"note {name} edited")._replace(detail=notes.move(name))


def _header(databases: Pair) -> Iterator[Finding]:
    if databases.differs("prefix"):
        yield breaking(f"prefix: {databases.move('prefix')}")
    if databases.differs("name"):
        yield compatible(f"name: {databases.move('name')}")


def _comings_and_goings(section: str, declared: Pair) -> Iterator[Change]:
    # No client names a check, and the calls that a new one refuses are found with the intrinsics.
    noun, removal = _NOUNS[section], breaking_unless(section == "checks", "removed")
    yield from (Change(noun, name, removal) for name in declared.removed())
    yield from (Change(noun, name, compatible("added")) for name in declared.added())


def _outlined_indices(indices: Pair) -> Iterator[Change]:
    """An outline's declared types are stand-ins, so only built-in ones can be told apart."""
    for name, pair in indices.changed():
        if pair.differs("type") and all(side["type"] in BUILT_IN for side in pair):
            yield Change("index", name, _retyped("indices", pair))
        else:
            yield from (Change("index", name, each) for each in changed_notes(pair, True))


def _retyped(section: str, pair: Pair) -> Finding:
    # A client gives indices and context, but would truncate a wider fact or answer.
    is_given = section in ("indices", "context")
    is_harmless = is_given and is_widened(pair.old["type"], pair.new["type"])
    return breaking_unless(is_harmless, f"type: {pair.move('type')}")


def _declaration(section: str, name: str, pair: Pair, values: Values) -> Iterator[Finding]:
    if pair.differs("id"):
        yield renumbered(pair)
    if pair.differs("type"):
        yield _retyped(section, pair)
    if pair.differs("of_source"):
        yield breaking(f"{'now' if pair.new['of_source'] else 'no longer'} 'of: source'")
    if pair.states("default") and values.moved(section, name, *(s["default"] for s in pair)):
        yield breaking(f"default: {pair.move('default')}")
    if section == "types":
        yield from _type(pair)
    if pair.states("variants"):
        variants = Pair(*(dict.fromkeys(side["variants"]) for side in pair))
        yield from _parts("variant", variants)
    if _rule_texts(pair.old) != _rule_texts(pair.new):
        yield compatible("rules edited" if section == "tables" else "condition edited")
    for key in ("safe", "used_by", "severity"):
        if pair.old.get(key) != pair.new.get(key):
            # The safest answer is also what an unknown opcode gets.
            is_risky = key == "safe" and pair.differs("safest")
            yield compatible(f"{key}: {pair.move(key)}")._replace(may_be_bolder=is_risky)
    yield from changed_notes(pair, is_outline=False)
    yield from _prose(pair)


def _rule_texts(declared: Object) -> list[str]:
    texts = [declared.get("for"), declared.get("require"), declared.get("required")]
    texts += [rule[key] for rule in declared.get("rules", ()) for key in ("when", "then")]
    return [plain_expression(text or "") for text in texts]


def _prose(pair: Pair, owner: str = "") -> Iterator[Finding]:
    if pair.differs("spelling"):
        yield compatible(f"{owner}spelling: {pair.move('spelling')}")
    for key in ("doc", "message"):
        if pair.differs(key):
            yield compatible(f"{owner}{key} edited")


def _parts(noun: str, parts: Pair) -> Iterator[Finding]:
    yield from (breaking(f"{noun} '{name}' removed") for name in parts.removed())
    yield from (compatible(f"{noun} '{name}' added") for name in parts.added())


def _type(pair: Pair) -> Iterator[Finding]:
    for key in ("kind", "width"):
        if pair.differs(key):
            yield breaking(f"{key}: {pair.move(key)}")
    for noun in ("member", "field"):
        parts = pair.by_name(f"{noun}s")
        yield from _parts(noun, parts)
        for name, part in parts.changed():
            yield from _member_or_field(f"{noun} '{name}' ", part)


def _member_or_field(owner: str, pair: Pair) -> Iterator[Finding]:
    for key in ("value", "offset", "type"):
        if pair.differs(key):
            yield breaking(f"{owner}{key}: {pair.move(key)}")
    if pair.differs("width"):
        # A wider signed field would read an old negative value as positive.
        is_unsigned = pair.new["type"].startswith("uint")
        is_harmless = pair.new["width"] > pair.old["width"] and is_unsigned
        yield breaking_unless(is_harmless, f"{owner}width: {pair.move('width')}")
    yield from _prose(pair, owner)
