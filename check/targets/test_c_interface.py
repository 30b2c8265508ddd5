"""What the C target has and the other languages lack. test_bindings_agree.py has the rest."""

import re
from pathlib import Path

import pytest
from in_process import gen

HERE = Path(__file__).parent
STRICT = ("-Wall", "-Wextra", "-pedantic", "-Wshadow", "-Wmissing-prototypes", "-Werror")
SANITIZE = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")

SET = "types: {e: {enum: [a]}, s: {set_of: e}}\n"
# Each uses one feature, as little as it can, which is when code is left unused or an array empty.
FEATURES = {
    "full": "interface: full",
    "classes": "classes: {int: An integer.}",
    "value_types": "value_types: {small: {bit_sizes: [8, 16]}}",
    "where": "intrinsics: {x: {where: {T: any}, srcs: [a: T], dest: T}}",
    "spelling": "intrinsics: {x: {spelling: x.y}}",
    "alias": "intrinsics: {x: {aliases: [y]}}",
    "key": "facts: {code: {type: uint8, key: true}}",
    "set": SET,
    "set_fact": SET + "facts: {f: {type: s}}",
    "set_context": SET + "context: {c: {type: s, default: []}}",
    "single": "indices: {F: {type: float32}}",
    "narrow": "indices: {N: {type: int8}}\nintrinsics: {x: {indices: [N]}}",
    "own_default": "indices: {N: {type: uint64}}\nintrinsics: {x: {indices: [N: {default: 2}]}}",
    "array": "types: {p: {fields: {a: {offset: 0, width: 3, type: uint8}}}}\n"
    "indices: {A: {type: p, count: 1}}",
    "order": "indices: {N: {type: bool}}\n"
    "intrinsics: {x: {srcs: [a: 1], indices: [N], order: [N, a]}}",
}


def generate(folder, name, definitions):
    (folder / f"{name}.yaml").write_text(f"name: {name}\n{definitions}\n")
    result = gen("generate", folder / f"{name}.yaml", "--target=c", "-o", folder)
    assert result.status == 0, result
    return (folder / f"{name}_intrinsics.h").read_text()


@pytest.fixture(scope="module")
def client(tmp_path_factory, require, tool_at):
    folder = tmp_path_factory.mktemp("typed")
    definitions = HERE.parent / "generator/typed.yaml"
    assert gen("generate", definitions, "--target=core", "--prefix=p", "-o", folder).status == 0
    sources = (HERE / "drivers/typed_client.c", *folder.glob("*.c"))
    require("gcc")("-std=c11", *STRICT, *SANITIZE, "-I.", *sources, "-o", "client", cwd=folder)
    return tool_at(folder / "client")


def test_a_client_of_typed_operations(client):
    assert client(env={"LC_ALL": "C"}).stdout == "0.5\n"


def test_a_client_whose_decimal_point_is_a_comma(client, require, tmp_path):
    (tmp_path / "map").write_text("CHARMAP\n<U002C> \\x2c\n<U002E> \\x2e\nEND CHARMAP\n")
    numeric = 'decimal_point "<U002C>"\nthousands_sep "<U002E>"\ngrouping 3'
    (tmp_path / "source").write_text(f"LC_NUMERIC\n{numeric}\nEND LC_NUMERIC\n")
    # It complains of all that this locale leaves out, and writes the rest.
    require("localedef")("-c", "-f", "./map", "-i", "./source", "./xx", cwd=tmp_path, status=None)
    environment = {"LOCPATH": tmp_path, "LC_ALL": "xx", "ASAN_OPTIONS": "detect_leaks=0"}
    assert client(env=environment).stdout == "0,5\n"


@pytest.mark.slow
def test_each_feature_alone_compiles_cleanly(tmp_path, require):
    for name, definitions in FEATURES.items():
        generate(tmp_path, name, definitions)
    sources = sorted(tmp_path.glob("*.c"))
    require("gcc")("-std=c11", *STRICT, "-S", *sources, cwd=tmp_path)
    require("clang")("-std=c11", *STRICT, "-fsyntax-only", *sources)
    (tmp_path / "all.cpp").write_text("".join(f'#include "{c.stem}.h"\n' for c in sources))
    require("clang++")("-std=c++11", *STRICT, "-fsyntax-only", tmp_path / "all.cpp")


def test_a_further_name_never_displaces_another(tmp_path):
    definitions = """
intrinsics: {LoadWord: {}, load_word: {}, StoreWord: {aliases: [invalid, put]}}
tables: {isPure: {type: bool, rules: [then: true]}}
"""
    header = generate(tmp_path, "t", definitions)
    assert dict(re.findall(r"(?m)^#define (\w+) ([tT]_\w+)$", header)) == {
        "T_OP_PUT": "T_OP_STOREWORD",
        "T_OP_STORE_WORD": "T_OP_STOREWORD",
        "t_answer_is_pure": "t_answer_ispure",
        "t_op_is_pure": "t_op_ispure",
        "t_call_is_pure": "t_call_ispure",
        "T_CASES_IS_PURE_TRUE": "T_CASES_ISPURE_TRUE",
    }
