"""examples/mesa, against stand-ins for Mesa's header and for its table of intrinsics."""

import runpy
import shutil
from pathlib import Path

import pytest
from in_process import SHIPPED, gen, save

pytestmark = pytest.mark.slow

STAND_IN = Path(__file__).with_name("stand_in")
EXAMPLE = SHIPPED.parent.parent / "examples/mesa"
TEMPLATE = EXAMPLE / "nir_intrinsics.py.j2"

# A few of the catalogue's intrinsics, as a tree of another age might have them.
TREE = """
from types import SimpleNamespace as Row

INTR_INDICES = [
    Row(name=name, c_data_type=c_type, size=1)
    for name, c_type in [("access", "enum qualifier"), ("range", "unsigned"), ("base", "int")]
]
ACCESS, RANGE, BASE = INTR_INDICES
PURE = ["NIR_INTRINSIC_CAN_ELIMINATE", "NIR_INTRINSIC_CAN_REORDER"]
INTR_OPCODES = {
    name: Row(name=name, src_components=srcs, dest_components=dest, bit_sizes=sizes,
              bit_size_src=model, indices=indices, flags=flags)
    for name, srcs, dest, sizes, model, indices, flags in [
        ("load_push_constant", [1], 0, [], -1, [RANGE, BASE], PURE),
        ("load_front_face", [], 1, [1, 32], -1, [], PURE),
        ("sparse_residency_code_and", [1, 1], 1, [], 1, [], PURE),
        ("store_global_2x32", [0, -1], -1, [32, 64], -1, [ACCESS], []),
    ]
}
"""


def test_the_tables_answer_through_the_stand_in_header(tmp_path, require, run):
    outputs = ("--host", EXAMPLE / "host.yaml", "--template", STAND_IN / "nir.h.j2")
    outcome = gen("generate", SHIPPED, EXAMPLE / "sources.yaml", *outputs, "-o", tmp_path)
    assert outcome == (0, "", "")
    shutil.copyfile(STAND_IN / "nir_builder.h", tmp_path / "nir_builder.h")
    flags = ("-std=c11", "-Wall", "-Wextra", "-pedantic", "-Werror", "-I.", f"-I{EXAMPLE}")
    require("gcc")(*flags, STAND_IN / "client.c", "nir_tables.c", cwd=tmp_path)
    run(tmp_path / "a.out")


def test_the_template_gives_back_the_imported_tree(tmp_path):
    original = save(tmp_path / "tree/nir_intrinsics.py", TREE)
    assert gen("import-nir", original, "--against", SHIPPED, "-o", tmp_path).status == 0
    outcome = gen("generate", tmp_path / "database.yaml", "--template", TEMPLATE, "-o", tmp_path)
    assert outcome.status == 0, outcome.err
    theirs, ours = (runpy.run_path(str(p)) for p in (original, tmp_path / "nir_intrinsics.py"))

    def spelt(indices):
        return [(index.name, index.c_data_type, index.size) for index in indices]

    assert spelt(ours["INTR_INDICES"]) == spelt(theirs["INTR_INDICES"])
    assert ours["INTR_OPCODES"].keys() == theirs["INTR_OPCODES"].keys()
    for name, row in theirs["INTR_OPCODES"].items():
        ours_row = ours["INTR_OPCODES"][name]
        assert spelt(ours_row.indices) == spelt(vars(row).pop("indices"))
        assert vars(row).items() <= vars(ours_row).items()
    load, store = (ours["INTR_OPCODES"][n] for n in ("load_push_constant", "store_global_2x32"))
    assert load.indices == [ours["RANGE"], ours["BASE"]]
    assert (load.index_map, load.num_indices, load.num_index_slots) == ([1, 2], 2, 2)
    assert (load.has_dest, store.has_dest, store.num_srcs) == (True, False, 2)


@pytest.mark.parametrize(
    ("intrinsic", "words"),
    [
        ("{indices: [BASE]}", "has the index BASE, which needs notes"),
        ("{dests: [a: 1, b: 1]}", "an operand that NIR cannot hold"),
        ("{srcs: [a: {components: 1, optional: true}]}", "an operand that NIR cannot hold"),
    ],
)
def test_the_template_refuses_what_mesa_cannot_take(tmp_path, intrinsic, words):
    text = f"name: nir\nindices: {{BASE: {{type: int32}}}}\nintrinsics: {{odd: {intrinsic}}}"
    outcome = gen(
        "generate", save(tmp_path / "odd.yaml", text), "--template", TEMPLATE, "-o", tmp_path
    )
    assert outcome.status == 1
    assert words in outcome.err
