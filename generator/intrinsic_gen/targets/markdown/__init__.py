"""The Markdown target: a reference to a database, made from its export."""

from __future__ import annotations

from pathlib import Path
from typing import Any, NamedTuple

from ...model.database import Database
from ...model.spelling import dependence, plain_expression, show
from ..common.shape_words import shape_words, written_order
from ..common.templating import environment
from ..json import Object, export
from . import syntax


class Column(NamedTuple):
    """What the intrinsics say to one table or fact, with each value as Markdown."""

    values: dict[str, str]
    """By intrinsic, less those that have no value or the usual one."""
    classes: dict[str, list[str]]
    """The same intrinsics, by value."""
    usual: str | None
    lacking: list[str]
    """Those without a value, if there is a usual one from which to tell them apart."""


def render(database: Database) -> dict[str, str]:
    """Give the reference's file."""
    data = export(database)
    page = _Page(data)
    templates = environment(Path(__file__).with_name("templates"), database.prefix)
    templates.filters |= {
        "text": syntax.text,
        "paragraphs": syntax.paragraphs,
        "code": syntax.code,
        "link": syntax.link,
        "expression": lambda text: syntax.code(plain_expression(text)),
        "value": lambda value: syntax.code(show(value)),
        "type": page.type_name,
        "written_order": written_order,
    }
    text = templates.get_template("reference.md.j2").render({"value_types": {}} | data, page=page)
    return {f"{database.prefix}_intrinsics.md": text}


class _Page:
    """What the templates need beyond the export."""

    def __init__(self, data: Object) -> None:
        self._data = data
        self.intrinsics = sorted(data["intrinsics"], key=lambda op: op["name"])
        self.tables = {name: self._column("tables", name) for name in data["tables"]}
        self.facts = {name: self._column("facts", name) for name in data["facts"]}
        self.members: dict[str, Object] = {name: {} for name in data["families"]}
        """For each family, the siblings of each member."""
        for family in filter(None, (op["family"] for op in self.intrinsics)):
            self.members[family["name"]][family["member"]] = family["siblings"]

    def type_name(self, name: str) -> str:
        return syntax.link(name, "type") if name in self._data["types"] else syntax.code(name)

    def properties(self, op: Object, section: str) -> list[tuple[str, str]]:
        """List an intrinsic's facts or answers, less the usual ones."""
        columns = self.tables if section == "tables" else self.facts
        listed = ((name, columns[name].values.get(op["name"])) for name in op[section])
        return [(name, value) for name, value in listed if value]

    def overrides(self, op: Object) -> list[tuple[str, str]]:
        reasons = ((table, self._data["reasons"][n]) for table, n in op["why"].items())
        return [(table, why["override"]["because"]) for table, why in reasons if "override" in why]

    def shape(self, operand: Object) -> str:
        doc = syntax.text(operand.get("doc", ""))
        return shape_words(operand, syntax.code) + (f". {doc}" if doc else "")

    def _column(self, section: str, name: str) -> Column:
        type_name = self._data[section][name]["type"]
        classes: dict[str, list[str]] = {}
        lacking = []
        for op in self.intrinsics:
            if (value := op[section].get(name)) is None:
                lacking.append(op["name"])
            else:
                classes.setdefault(_value(type_name, value), []).append(op["name"])
        usual = self._data["usual"][section].get(name)
        usual = None if usual is None else _value(type_name, usual)
        classes = {value: classes[value] for value in sorted(classes) if value != usual}
        values = {op: value for value, names in classes.items() for op in names}
        return Column(values, classes, usual, lacking if usual else [])


def _value(type_name: str, value: Any) -> str:
    if condition := dependence(value):
        return f"depends on the call: {syntax.code(condition)}"
    if type_name == "intrinsic":
        return syntax.link(value, "intrinsic")
    return syntax.code(plain_expression(value) if type_name == "condition" else show(value))
