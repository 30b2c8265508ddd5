"""The HTML target: one file that shows a database in a browser, and needs no network.

The file is `page/page.html`, with the style, the scripts and the data put in. The scripts share one
scope, and write users' text only as text nodes.
"""

from __future__ import annotations

import json
from collections import Counter
from pathlib import Path

from ...model.database import Database
from ...model.spelling import Spelt, dependence, plain_expression, show
from ..common.shape_words import shape_words, written_order
from ..json import Object, export

_FOLDER = Path(__file__).with_name("page")
_SCRIPTS = ("database.js", "pages.js", "picture.js", "navigation.js")


def render(database: Database) -> dict[str, str]:
    """Give the page's file."""
    exported = export(database)
    # With every `<` escaped, no text can end the element that holds the data.
    data = json.dumps(_page_data(exported), separators=(",", ":")).replace("<", "\\u003c")
    text = _read("page.html").format(
        name=database.name,
        fingerprint=exported["fingerprint"],
        style=_read("page.css"),
        script="\n".join(map(_read, _SCRIPTS)),
        data=data,
    )
    return {f"{database.prefix}_intrinsics.html": text}


def _read(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")


def _page_data(data: Object) -> Object:
    """Turn values into text, and the answers into one short column for each table."""
    entries = sorted(data["intrinsics"], key=lambda entry: entry["name"])
    tables = [_table(*table) | _column(table[0], entries) for table in data["tables"].items()]
    return {
        **{key: data[key] for key in ("name", "flags", "facts", "checks", "reasons")},
        "indices": {name: _index(index) for name, index in data["indices"].items()},
        "valueTypes": {
            name: (each["allowed"], each["doc"])
            for name, each in data.get("value_types", {}).items()
        },
        "families": sorted(data["families"]),
        "tables": tables,
        "privateTables": [_table(*table) for table in data["private_tables"].items()],
        "intrinsics": [_intrinsic(entry) for entry in entries],
    }


def _index(index: Object) -> Object:
    count = f"[{index['count']}]" if "count" in index else ""
    return {
        "type": index["type"] + count + ", positional" * ("positional" in index),
        "doc": index["doc"],
    }


def _table(name: str, table: Object) -> Object:
    rules = [
        rule | {key: plain_expression(rule[key] or "") for key in ("when", "then")}
        for rule in table["rules"]
    ]
    safe = show(table["safe"]) if "safe" in table else None
    return table | {"name": name, "rules": rules, "safe": safe}


def _column(table: str, entries: list[Object]) -> Object:
    """`answers` are the distinct ones, commonest first; `cells` and `why` go by intrinsic."""
    answers = [_answer(entry["tables"][table]) for entry in entries]
    positions = {answer: n for n, (answer, _) in enumerate(Counter(answers).most_common())}
    return {
        "answers": [answer and {"text": answer[0], "depends": answer[1]} for answer in positions],
        "cells": [positions[answer] for answer in answers],
        "why": [entry["why"][table] for entry in entries],
    }


def _answer(cell: Spelt | None) -> tuple[str, bool] | None:
    condition = dependence(cell)
    return None if cell is None else (condition or show(cell), bool(condition))


def _intrinsic(entry: Object) -> Object:
    kept = ("name", "id", "spelling", "aliases", "doc", "where", "indices", "flags", "checks")
    family = entry["family"]
    further = {
        "defaults": {name: show(value) for name, value in entry.get("defaults", {}).items()},
        "order": "order" in entry and written_order(entry),
        "require": {name: check["require"] for name, check in entry.get("require", {}).items()},
        # The page finds the siblings itself: listing them under each is quadratic.
        "family": family and {key: family[key] for key in ("name", "member", "variant")},
    }
    return {
        **{key: entry[key] for key in (*kept, "waived", "defined") if key in entry},
        **{key: value for key, value in further.items() if value},
        **{side: list(map(_operand, entry[side])) for side in ("srcs", "dests")},
        "facts": {name: show(value) for name, value in entry["facts"].items()},
    }


def _operand(operand: Object) -> list[str]:
    return [operand["name"], shape_words(operand), *([operand["doc"]] if "doc" in operand else [])]
