"""What is particular to the Python target: views, `repr` and errors."""

import sys
import types
from pathlib import Path

import pytest

from intrinsic_gen.reading.diagnostics import Report
from intrinsic_gen.resolve import resolve
from intrinsic_gen.targets import render


def module_of(path):
    (text,) = render("python", resolve([str(path)], [], Report()).database).values()
    module = sys.modules[f"{path.stem}_intrinsics"] = types.ModuleType(f"{path.stem}_intrinsics")
    exec(text, vars(module))
    return module


@pytest.fixture(scope="module")
def edges():
    return module_of(Path(__file__).parent / "databases/edges.yaml")


def test_views_iterate_and_show_what_exists(edges):
    op = edges.lookup("typed")
    assert dict(op.facts) == {"cost": 70000, "level": 300, "twin_of": edges.Op.ARITHMETIC}
    assert (
        repr(op.tables)
        == "OpTables(echo=DEPENDS, fields=DEPENDS, loops=<Loops.PLAIN: 2>, price=70000)"
    )


def test_an_answer_that_depends_on_the_call_is_neither_true_nor_false(edges):
    with pytest.raises(TypeError, match="depends on the call"):
        bool(edges.Op.ARITHMETIC.tables.ordered)


def test_a_packed_value_shows_its_fields(edges):
    packed = edges.Packed().replace(delta=-3, on=True)
    assert repr(packed) == "Packed().replace(count=0, delta=-3, level=<Level.NONE: 0>, on=True)"
    with pytest.raises(ValueError, match="32 does not fit in count"):
        packed.replace(count=32)


def test_a_refused_index_changes_nothing(edges):
    call = edges.Call(edges.Op.TYPED)
    with pytest.raises(ValueError, match="256 does not fit in BYTE"):
        call.index.byte = 256
    with pytest.raises(AttributeError, match="typed has no index SMALL"):
        call.index.small = 1
    assert call.indices == []


def test_a_fault_of_all_names_the_operand_that_fails_and_what_was_expected():
    t = module_of(Path(__file__).parent / "databases/wrong_operand.yaml")
    srcs = [t.Operand(1, 32, t.OperandContext(vt=vt)) for vt in (*[t.Vt.I32] * 3, t.Vt.F32)]
    assert list(map(str, t.Call(t.Op.F, srcs=srcs).validate())) == [
        "f: type mismatch; expected src.d.vt == 'i32' (check types: src.d.vt is f32)"
    ]
