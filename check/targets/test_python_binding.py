"""What is particular to the Python target: views, `repr`, errors, and enums that are built late."""

import enum
import pickle
import sys
import textwrap
import types
import typing
from pathlib import Path

import pytest
from in_process import save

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


@pytest.fixture
def large(tmp_path):
    members = ", ".join(f"m{n}" for n in range(300))
    text = f"""
        name: large
        types:
          PixelFormat: {{doc: Many., enum: [{members}, 2D, again: 7]}}
          mode: {{enum: [slow, fast]}}
          packed: {{fields: {{format: {{offset: 0, width: 9, type: PixelFormat}}}}}}
        indices: {{FORMAT: {{type: PixelFormat, default: m7}}, PACKED: {{type: packed}}}}
        context: {{mode: {{type: mode}}}}
        intrinsics: {{load: {{indices: [FORMAT, PACKED]}}}}
    """
    return module_of(save(tmp_path / "large.yaml", textwrap.dedent(text)))


def test_a_large_enum_is_built_when_it_is_first_needed(large):
    call = large.Call(large.Op.LOAD)
    assert call.validate() == []
    assert large._BUILT == {}
    assert call.index.format is large.Pixelformat.M7 is large.PixelFormat.AGAIN
    assert call.index.packed.format is large.PixelFormat.M0
    assert large.INDICES["FORMAT"].type is large.PixelFormat


def test_an_enum_that_is_built_late_is_like_any_other(large):
    assert {"PixelFormat", "INDICES", "Op"} <= set(dir(large))
    imported = {}
    exec("from large_intrinsics import *", imported)
    formats = imported["PixelFormat"]
    assert issubclass(formats, enum.IntEnum)
    assert (len(formats), formats._2D, formats.__doc__, formats(999).name) == (
        301,
        300,
        "Many.",
        "?",
    )
    assert pickle.loads(pickle.dumps(formats.M9)) is formats.M9
    assert typing.get_type_hints(large.Context) == {"mode": large.Mode}
    assert not hasattr(large, "Absent")
