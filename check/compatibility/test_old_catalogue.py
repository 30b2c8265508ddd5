"""What release 1.0 offered of the shipped database is still there, with the same numbers."""

import json
import re
import shutil

import pytest
from in_process import gen
from release import CATALOGUE, code_of, records

# For each kind of record of c_interface.txt, C that compiles only if one of its words still holds.
C_CLAIMS = {
    "macro": "#ifndef {0}\n#error {0} is gone\n#endif",
    "constant": '_Static_assert({0} == {1}, "{0} was {1}");',
    "bound": '_Static_assert({0} >= {1}, "{0} was {1}");',
    "size": '_Static_assert(sizeof({0}) == {1} || sizeof(void *) != 8, "{0} had {1} bytes");',
    "members": '_Static_assert(offsetof({of}, {0}) == {1} || sizeof(void *) != 8, "{0} moved");',
    "symbol": '_Static_assert(__builtin_types_compatible_p(__typeof__({0}), {of}), "{0} changed");',
}


def c_interface():
    for heading, words in records(CATALOGUE / "c_interface.txt"):
        kind, _, of = heading.partition(" ")
        yield from ((kind, of, word.split("=")) for word in words)


def test_the_header_has_every_name_number_type_and_layout(require, build_dir, tmp_path):
    claims = [C_CLAIMS[kind].format(*parts, of=of) for kind, of, parts in c_interface()]
    for name, (number, *_) in records(CATALOGUE / "signatures.txt"):
        claims.append(C_CLAIMS["constant"].format(f"INTR_OP_{name.upper()}", number))
    assert len(claims) > 3000
    (tmp_path / "old.c").write_text("\n".join(["#include <intrinsics/intrinsics.h>", *claims, ""]))
    require("cc")("-std=c11", "-fsyntax-only", f"-I{build_dir}/generated", tmp_path / "old.c")


def test_every_symbol_is_still_exported(source_dir):
    """`make check-exports` holds the library to this list."""
    exported = (source_dir / "libintrinsics/query/exports.txt").read_text().split()
    old = {f"{parts[0]}@@LIBINTRINSICS_1" for kind, _, parts in c_interface() if kind == "symbol"}
    assert len(old) == 694
    assert old - set(exported) == set()


def test_no_operand_or_slot_has_moved(intrinsic_info):
    entries = {op["name"]: op for op in json.loads(intrinsic_info("--json", "--list").stdout)}
    for name, (number, srcs, dests, *indices) in records(CATALOGUE / "signatures.txt"):
        op = entries[name]
        assert (op["id"], len(op["dests"])) == (int(number), int(dests)), name
        # An old call still fits if the sources that it lacks are optional.
        assert len(op["srcs"]) >= int(srcs), name
        assert all(added.get("optional") for added in op["srcs"][int(srcs) :]), name
        assert op["indices"][: len(indices)] == indices, name


def pinned(lock):
    return set(re.findall(r"^ +\S+: \S+$", lock.read_text(), re.MULTILINE))


@pytest.mark.slow
def test_a_file_that_extends_the_catalogue_keeps_its_meaning_and_numbers(tmp_path):
    for name in ("driver.yaml", "driver.lock"):
        shutil.copyfile(CATALOGUE / name, tmp_path / name)
    outcome = gen("generate", tmp_path / "driver.yaml", "--target", "c,json", "-o", tmp_path)
    assert outcome.status == 0, outcome.err

    export = json.loads((tmp_path / "driver_intrinsics.json").read_text())
    ops = {op["name"]: op for op in export["intrinsics"]}
    opcodes = (CATALOGUE / "driver.lock").read_text().split("opcodes:")[1].split("\nindices:")[0]
    numbers = {name: int(number) for name, number in re.findall(r"(\w+): (\d+)", opcodes)}
    assert numbers["our_parity"] > numbers["load_ssbo"]
    assert {name: ops[name]["id"] for name in numbers} == numbers
    assert ops["our_parity"]["tables"]["our_cost"] == 2
    assert ops["our_store"]["tables"]["writes_external_memory"] is True
    assert ops["our_abandon"]["facts"]["conditional_form"] == "our_abandon_if"
    assert ops["load_ssbo"]["slots"]["OUR_HINT"] == 4
    assert "driver_get_our_hint" in code_of(tmp_path / "driver_intrinsics.h")

    assert gen("lock", tmp_path / "driver.yaml").status == 0
    assert pinned(CATALOGUE / "driver.lock") <= pinned(tmp_path / "driver.lock")
