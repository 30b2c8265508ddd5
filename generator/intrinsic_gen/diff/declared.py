"""Compares what two databases declare: everything but their intrinsics."""

from __future__ import annotations

from collections.abc import Iterator

from ..model.spelling import plain_expression
from ..targets.json import Object
from .changes import Change, Finding, Pair, breaking, breaking_unless, compatible
from .operand_types import value_type_changes
from .values import Values

_NOUNS = {
    "flags": "flag",
    "indices": "index",
    "roles": "role",
    "context": "context value",
    "types": "type",
    "value_types": "value type",
    "facts": "fact",
    "families": "family",
    "tables": "table",
    "checks": "check",
}


def vocabulary_changes(databases: Pair, values: Values) -> Iterator[Change]:
    if databases.has_outline:
        yield from _comings_and_goings("indices", databases.part("indices"))
        yield from _outlined_indices(databases.part("indices"), values)
        return
    yield from (Change("database", databases.new["name"], each) for each in _header(databases))
    for section, noun in _NOUNS.items():
        is_optional = section == "value_types" and databases.states("types")
        declared = databases.part_or_none(section) if is_optional else databases.part(section)
        yield from _comings_and_goings(section, declared)
        for name in declared.kept():
            for finding in _declaration(section, name, databases, values):
                yield Change(noun, name, finding)


def renumbered(pair: Pair) -> Finding:
    """The text is the same for all, as one name out of place can move hundreds."""
    return breaking("number moved, which 'intrinsic-gen lock' prevents", pair.move("id"))


def changed_notes(holder: Pair, is_outline: bool) -> Iterator[Finding]:
    notes = holder.part_or_none("notes")
    for name in notes.kept() if is_outline else notes.old | notes.new:
        if notes.old.get(name) != notes.new.get(name):
            yield compatible(f"note {name} edited", notes.move(name))


def _header(databases: Pair) -> Iterator[Finding]:
    if databases.differs("prefix"):
        yield breaking(f"prefix: {databases.move('prefix')}")
    if databases.differs("name"):
        yield compatible(f"name: {databases.move('name')}")
    was_full, is_full = ("interface" in side for side in databases)
    if databases.states("types") and is_full and not was_full:
        yield compatible("now has the full interface")
    if databases.states("types") and was_full and not is_full:
        yield breaking("no longer has the full interface, which 'interface: full' would keep")


def _comings_and_goings(section: str, declared: Pair) -> Iterator[Change]:
    # No client names a check, and the calls that a new one refuses are found with the intrinsics.
    noun, removal = _NOUNS[section], breaking_unless(section == "checks", "removed")
    yield from (Change(noun, name, removal) for name in declared.removed())
    yield from (Change(noun, name, compatible("added")) for name in declared.added())


def _outlined_indices(indices: Pair, values: Values) -> Iterator[Change]:
    """An outline's declared types are stand-ins, so only built-in ones can be told apart."""
    for name, pair in indices.changed():
        if pair.differs("type") and all(values.built_in(*(side["type"] for side in pair))):
            yield Change("index", name, _retyped("indices", pair, values))
        else:
            yield from (Change("index", name, each) for each in changed_notes(pair, True))


def _retyped(section: str, pair: Pair, values: Values) -> Finding:
    # A client gives indices and context, but would truncate a wider fact or answer.
    is_given = section in ("indices", "context")
    is_harmless = is_given and values.is_widened(pair.old["type"], pair.new["type"])
    return breaking_unless(is_harmless, f"type: {pair.move('type')}")


def _declaration(section: str, name: str, databases: Pair, values: Values) -> Iterator[Finding]:
    pair = databases.part(section).part(name)
    is_parsed = "interface" in databases.old
    if pair.differs("id"):
        yield renumbered(pair)
    if pair.differs("type"):
        yield _retyped(section, pair, values)
    if pair.differs("of_source"):
        yield breaking(f"{'now' if pair.new['of_source'] else 'no longer'} 'of: source'")
    if pair.states("default") and values.moved(section, name, *(s["default"] for s in pair)):
        yield breaking(f"default: {pair.move('default')}")
    yield from _forms(pair)
    if section == "types":
        yield from _type(pair, is_parsed)
        yield from _set_bits(pair, databases.part("types"))
    if section == "value_types":
        yield from value_type_changes(pair)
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
    yield from _prose(pair, name, is_parsed)


def _forms(pair: Pair) -> Iterator[Finding]:
    if pair.old.get("count") != pair.new.get("count"):
        yield breaking(f"count: {pair.move('count')}")
    for key, word in (("positional", "positional"), ("key", "a key")):
        if pair.old.get(key) and not pair.new.get(key):
            yield breaking(f"no longer {word}")
        elif pair.new.get(key) and not pair.old.get(key):
            yield breaking_unless(key == "key", f"now {word}")


def _rule_texts(declared: Object) -> list[str]:
    texts = [declared.get("for"), declared.get("require"), declared.get("required")]
    texts += [rule[key] for rule in declared.get("rules", ()) for key in ("when", "then")]
    return [plain_expression(text or "") for text in texts]


def _prose(pair: Pair, name: str, is_parsed: bool, owner: str = "") -> Iterator[Finding]:
    """`is_parsed` tells whether clients have text that was printed with the old spelling."""
    if pair.differs("spelling"):
        text = f"{owner}spelling: {pair.move('spelling')}"
        # The parser always reads the name too.
        yield breaking_unless(not is_parsed or pair.old["spelling"] == name, text)
    for key in ("doc", "message"):
        if pair.differs(key):
            yield compatible(f"{owner}{key} edited")


def _parts(noun: str, parts: Pair) -> Iterator[Finding]:
    yield from (breaking(f"{noun} '{name}' removed") for name in parts.removed())
    yield from (compatible(f"{noun} '{name}' added") for name in parts.added())


def _type(pair: Pair, is_parsed: bool) -> Iterator[Finding]:
    for key in ("kind", "width", "element"):
        if pair.differs(key):
            yield breaking(f"{key}: {pair.move(key)}")
    for noun in ("member", "field"):
        parts = pair.by_name(f"{noun}s")
        yield from _parts(noun, parts)
        for name, part in parts.changed():
            owner = f"{noun} '{name}' "
            yield from _member_or_field(owner, part)
            yield from _prose(part, name, is_parsed, owner)


def _set_bits(pair: Pair, types: Pair) -> Iterator[Finding]:
    """A set has a bit for each number in turn, so a new number moves all the greater ones."""
    if not pair.states("element") or pair.differs("element"):
        return
    bits = Pair(*map(_bits_of, types.part(pair.new["element"])))
    if moved := [name for name in bits.kept() if bits.differs(name)]:
        first = min(moved, key=bits.old.__getitem__)
        others = f" and {len(moved) - 1:,} more" if moved[1:] else ""
        yield breaking("members move to other bits", f"{first} {bits.move(first)}{others}")


def _bits_of(enum: Object) -> Object:
    members = enum.get("members", ())
    ranks = {number: n for n, number in enumerate(sorted({each["value"] for each in members}))}
    return {each["name"]: ranks[each["value"]] for each in members}


def _member_or_field(owner: str, pair: Pair) -> Iterator[Finding]:
    for key in ("value", "offset", "type"):
        if pair.differs(key):
            yield breaking(f"{owner}{key}: {pair.move(key)}")
    if pair.differs("width"):
        # A wider signed field would read an old negative value as positive.
        is_unsigned = pair.new["type"].startswith("uint")
        is_harmless = pair.new["width"] > pair.old["width"] and is_unsigned
        yield breaking_unless(is_harmless, f"{owner}width: {pair.move('width')}")
