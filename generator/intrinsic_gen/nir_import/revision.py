"""Makes a root that includes a catalogue and revises it to have exactly one tree's signatures."""

from __future__ import annotations

from ..model.database import SCALAR_TYPES
from ..reading.diagnostics import listed, quoted
from .signatures import (
    Data,
    flags_of,
    given,
    index_notes,
    index_type,
    numbered_sources,
    opaque_types,
    signature,
)

_BUILT_IN = {type_.name for type_ in SCALAR_TYPES}
# The catalogue's conventions for what differs between releases: the ending of a type's two-word
# form, and the fact that names an entry with another release's sources.
_PAIR = "_pair"
_OTHER_SIGNATURE = "other_signature"
_ELIMINATE = "CAN_ELIMINATE"


class Revision:
    """`catalogue` is an export. `root` is the result, and `warnings` what it leaves to a person."""

    def __init__(self, tables: Data, catalogue: Data) -> None:
        self._tables, self._catalogue = tables, catalogue
        self._entries = {entry["name"]: entry for entry in catalogue["intrinsics"]}
        self.warnings: list[str] = []
        tree = {intrinsic["name"]: intrinsic for intrinsic in tables["intrinsics"]}
        self.stubs = [name for name in tree if name not in self._entries]
        new_indices, revised_indices = self._indices()
        types = {index.get("type") for index in (new_indices | revised_indices).values()}
        removals = {
            "intrinsics": sorted(self._entries.keys() - tree.keys()),
            "indices": sorted(catalogue["indices"].keys() - tables["indices"].keys()),
        }
        revised = {name: self._differences(tree[name]) for name in tree if name in self._entries}
        self.root: Data = {
            "format": 1,
            "name": catalogue["name"],
            "prefix": catalogue["prefix"],
            "include": [],
            "flags": {k: v for k, v in flags_of(tables).items() if k not in catalogue["flags"]},
            "types": opaque_types(types - catalogue["types"].keys()),
            "indices": new_indices,
            "intrinsics": {name: _stub(tree[name]) for name in self.stubs},
            "revise": given(
                {
                    "remove": given(removals),
                    "intrinsics": given(revised),
                    "indices": revised_indices,
                }
            ),
        }
        if self.stubs:
            names = listed(map(quoted, self.stubs))
            self.warnings.append(
                f"the catalogue lacks {names}; each is a stub that needs its facts"
            )

    def _indices(self) -> tuple[Data, Data]:
        new, revised, notes = {}, {}, index_notes(self._tables)
        for name, index in self._tables["indices"].items():
            if known := self._catalogue["indices"].get(name):
                revised[name] = given({"type": self._retyped(known, index), "notes": notes[name]})
            else:
                new[name] = given({"type": index_type(index), "notes": notes[name]})
        return new, given(revised)

    def _retyped(self, known: Data, index: Data) -> str | None:
        """The catalogue's type stays if it can, since rules read its members and fields."""
        own = index_type(index)
        if known["slots"] == index["words"]:
            return own if own != known["type"] and {own, known["type"]} <= _BUILT_IN else None
        pair = known["type"] + _PAIR
        return pair if index["words"] == 2 and pair in self._catalogue["types"] else own

    def _differences(self, intrinsic: Data) -> Data:
        entry = self._entries[intrinsic["name"]]
        sources = self._sources(intrinsic, entry)
        wanted = signature(intrinsic, [source["name"] for source in sources])
        wanted["srcs"] = [
            {name: _shape({"components": components, "facts": source.get("facts")})}
            for item, source in zip(wanted["srcs"], sources, strict=True)
            for name, components in item.items()
        ]
        known = {
            "srcs": [{source["name"]: _shape(source)} for source in entry["srcs"]],
            "dest": entry["dest"] and _shape(entry["dest"]),
            "indices": entry["indices"],
            "flags": sorted(entry["flags"]),
            "notes": {},
        }
        changed = {key: value for key, value in wanted.items() if value != known[key]}
        if "dest" in changed and changed["dest"] is None:
            del changed["dest"]
            changed["dests"] = []
        if _has_no_reason_to_stay(entry) and _ELIMINATE not in intrinsic["flags"]:
            changed["facts"] = {"effect": "none"}
        return changed

    def _sources(self, intrinsic: Data, entry: Data) -> list[Data]:
        """Find the catalogue's sources that the tree's are. Mesa gives them no names."""
        count = len(intrinsic["srcs"])
        for candidate in (entry, self._entries.get(entry["facts"].get(_OTHER_SIGNATURE))):
            sources: list[Data] = candidate["srcs"] if candidate else []
            if count <= len(sources) and all(each.get("optional") for each in sources[count:]):
                return sources[:count]
        # A guess could give a role to the wrong source.
        self.warnings.append(
            f"the sources of '{entry['name']}' are not the catalogue's, so they are only numbered; "
            "name them under 'revise', or tables will not find them"
        )
        return [{"name": name} for name in numbered_sources(intrinsic)]


def _has_no_reason_to_stay(entry: Data) -> bool:
    """The catalogue asks why an intrinsic is kept. For one that it would drop, there is no why."""
    return _ELIMINATE in entry["flags"] and "side_effect" in entry["tables"]


def _shape(operand: Data) -> object:
    """Write an exported shape as definitions do."""
    shape = given({key: value for key, value in operand.items() if key != "name"})
    return shape if len(shape) > 1 else shape["components"]


def _stub(intrinsic: Data) -> Data:
    return given(signature(intrinsic, numbered_sources(intrinsic)))
