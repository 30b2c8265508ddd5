"""The shipped catalogue as the generator's model, Mesa's data, and the documented differences."""

import json
import re
from functools import cache

import pytest

from intrinsic_gen.reading.diagnostics import Report
from intrinsic_gen.resolve import resolve


@pytest.fixture(scope="session")
def catalogue(source_dir):
    resolved = resolve([str(source_dir / "defs/nir.yaml")], [], Report())
    assert resolved, "run `intrinsic-gen check defs/nir.yaml`"
    return resolved.database


@pytest.fixture(scope="session")
def ops(catalogue):
    return {op.name: op for op in catalogue.intrinsics}


@pytest.fixture(scope="session")
def types(catalogue):
    return {type_.name: type_ for type_ in catalogue.types}


@pytest.fixture(scope="session")
def mesa(shared_dir):
    """Loads one file of facts about Mesa: `mesa("signatures")`."""
    return cache(lambda name: json.loads((shared_dir / f"mesa/{name}.json").read_text()))


@pytest.fixture(scope="session")
def classes(mesa):
    """For each of Mesa's intrinsics, what the lists in its passes say about it."""
    return mesa("classes")["intrinsics"]


@pytest.fixture(scope="session")
def documented_rows(source_dir):
    """The cells of each table row in the docs that starts with the name of one of our tables."""
    text = (source_dir / "docs/catalogue/mesa-differences.md").read_text()
    rows = re.findall(r"^\| `(\w+)` \|(.*)\|$", text, re.MULTILINE)
    return [(table, [cell.strip() for cell in cells.split("|")]) for table, cells in rows]


@pytest.fixture(scope="session")
def differences(documented_rows):
    """Gives the intrinsics for which the docs explain why a table differs from Mesa."""

    def explained(table):
        cells = [row[0] for name, row in documented_rows if name == table and len(row) == 2]
        return set(re.findall(r"`(\w+)`", " ".join(cells)))

    return explained


@pytest.fixture(scope="session")
def coverage(documented_rows):
    """For each table, the documented counts: in Mesa's list, differing, and ours alone."""
    return {table: tuple(map(int, row[1:4])) for table, row in documented_rows if len(row) == 5}
