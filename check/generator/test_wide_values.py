"""Rules on floats, unsigned 64-bit values and sets mean what Python's own operators do."""

import itertools
import math
import struct

import pytest
from generator_support import load_database, write
from random_database import COMPARISONS

from intrinsic_gen.model import floats, fold
from intrinsic_gen.model import residual as node
from intrinsic_gen.model.database import BOOL
from intrinsic_gen.model.simplify import simplified
from intrinsic_gen.model.spelling import spell
from intrinsic_gen.model.values import wrap


def answers(tmp_path, declarations, rules, type_="bool"):
    """Returns the database, and what each rule comes to for its one intrinsic."""
    tables = "".join(
        f'  t{n}: {{type: {type_}, rules: [then: "{r}"]}}\n' for n, r in enumerate(rules)
    )
    database = load_database(
        write(tmp_path, "t.yaml", f"name: t\n{declarations}\ntables:\n{tables}")
    )
    (op,) = database.intrinsics
    return database, [op.answers[f"t{n}"].value for n in range(len(rules))]


def value_of(expr, call):
    """Folds an expression, given each index's number and each context value's members."""

    def known(part):
        parts = [known(child) for child in part.children()]
        match part:
            case node.IndexValue():
                return node.Const(part.type, wrap(call[part.name]))
            case node.InSet():
                return fold.truth(parts[0].value in call[part.context.name])
            case node.Unary(operator="not"):
                return fold.negate(*parts)
            case node.Unary():
                return fold.unary(part.type, part.operator, *parts)
            case node.Binary():
                return fold.binary(part.type, part.operator, *parts)
            case node.Logical():
                return fold.logical(part.operator, parts)
            case node.Choice():
                return fold.choice(part.type, *parts)
            case node.OneOf():
                return fold.one_of(parts[0], parts[1:])
        return part

    result = known(expr)
    assert known(simplified(expr)).value == result.value
    return bool(result.value) if expr.type is BOOL else result.value % (1 << 64)


@pytest.mark.parametrize(("type_", "form"), [("float32", "<f"), ("float64", "<d")])
def test_floats_compare_as_ieee_754_does(type_, form, tmp_path):
    size = struct.calcsize(form)
    limits = ["0", "-0.0", "1", "-1.5", "0.1", "-0.1", "2.5e3", "1e-45", "-1e-45", "3.4e+38"]
    cases = list(itertools.product(limits, COMPARISONS, (False, True)))
    rules = [f"{n} {test} index.X" if flip else f"index.X {test} {n}" for n, test, flip in cases]
    declarations = f"indices: {{X: {{type: {type_}}}}}\nintrinsics: {{op: {{indices: [X]}}}}"
    _, exprs = answers(tmp_path, declarations, rules)
    numbers = [sign * float(n) for n in (*limits, "inf", "nan") for sign in (1, -1)]
    centres = [int.from_bytes(struct.pack(form, number), "little") for number in numbers]
    samples = {(bits + step) % (1 << 8 * size) for bits in centres for step in (-1, 0, 1)}
    for (text, test, flip), rule, expr in zip(cases, rules, exprs, strict=True):
        (limit,) = struct.unpack(form, struct.pack(form, float(text)))
        for bits in samples:
            (number,) = struct.unpack(form, bits.to_bytes(size, "little"))
            expected = COMPARISONS[test](*((limit, number) if flip else (number, limit)))
            assert value_of(expr, {"X": bits}) == expected, (rule, number)


@pytest.mark.parametrize(
    ("text", "bits", "spelt"),
    [
        ("0.1", 0x3DCCCCCD, 0.1),
        ("-0", 0x80000000, -0.0),
        ("3.4028235e38", 0x7F7FFFFF, 3.4028235e38),
        ("1e-45", 1, 1e-45),
        ("-.inf", 0xFF800000, "-inf"),
        # The nearest double is a tie between two floats, but the text is above or below it.
        ("1.00000005960464477539062500000001", 0x3F800001, 1.0000001),
        ("1.00000017881393432617187499999999", 0x3F800001, 1.0000001),
    ],
)
def test_a_float32_is_rounded_once(text, bits, spelt, tmp_path):
    path = write(tmp_path, "t.yaml", f"name: t\nindices: {{X: {{type: float32, default: {text}}}}}")
    (index,) = load_database(path).indices
    assert (index.default, spell(index.type, index.default)) == (bits, spelt)
    assert math.copysign(1, floats.number_of(index.type, bits)) == math.copysign(1, float(spelt))


UNSIGNED = "indices: {X: {type: uint64}, Y: {type: uint64}}\nintrinsics: {op: {indices: [X, Y]}}"
EDGES = [0, 1, 7, 8, (1 << 63) - 1, 1 << 63, (1 << 63) + 9, (1 << 64) - 1]


def test_uint64_is_ordered_as_unsigned(tmp_path):
    sides = ["index.X", "index.Y", "index.X + 1", "8", "0x8000000000000000", "0xffffffffffffffff"]
    cases = [c for c in itertools.product(sides, COMPARISONS, sides) if "index" in c[0] + c[2]]
    _, exprs = answers(tmp_path, UNSIGNED, [" ".join(case) for case in cases])
    for x, y in itertools.product(EDGES, repeat=2):
        values = dict(
            zip(sides, [x, y, (x + 1) % (1 << 64), 8, 1 << 63, (1 << 64) - 1], strict=True)
        )
        for (left, test, right), expr in zip(cases, exprs, strict=True):
            expected = COMPARISONS[test](values[left], values[right])
            assert value_of(expr, {"X": x, "Y": y}) == expected, (left, test, right, x, y)


def test_uint64_is_shifted_and_divided_as_unsigned(tmp_path):
    rules = ["index.X >> 0", "index.X >> 63", "index.X // 8", "index.X % 8", "~index.X >> 1"]
    rules.append("index.X % 0x8000000000000000")
    _, exprs = answers(tmp_path, UNSIGNED, rules, "uint64")
    for x in EDGES:
        expected = [x, x >> 63, x // 8, x % 8, ((1 << 64) - 1 - x) >> 1, x % (1 << 63)]
        assert [value_of(expr, {"X": x}) for expr in exprs] == expected


def test_sets_of_more_than_64_members(tmp_path):
    members = ", ".join(f"m{n}: {3 * n}" for n in range(100))
    declarations = f"""
types: {{one: {{enum: {{{members}}}}}, many: {{set_of: one}}}}
indices: {{X: {{type: one}}}}
facts: {{needs: {{type: many}}}}
context: {{a: {{type: many}}, b: {{type: many}}}}
intrinsics: {{op: {{indices: [X], facts: {{needs: [m99, m1]}}}}}}"""
    needs = {3, 297}
    meanings = {
        "'m99' in facts.needs and 'm2' not in facts.needs": lambda x, a, b: True,
        "index.X in facts.needs": lambda x, a, b: x in needs,
        "index.X not in context.a": lambda x, a, b: x not in a,
        "facts.needs in context.a": lambda x, a, b: needs <= a,
        "context.a in facts.needs": lambda x, a, b: a <= needs,
        "context.a in context.b": lambda x, a, b: a <= b,
        "context.a != ['m1', 'm99']": lambda x, a, b: a != needs,
        "['m70'] in (context.a if index.X == 'm1' else context.b)": (
            lambda x, a, b: 210 in (a if x == 3 else b)
        ),
        "any(m in context.a for m in facts.needs)": lambda x, a, b: bool(needs & a),
        "all(m >= 'm70' for m in context.b)": lambda x, a, b: all(m >= 210 for m in b),
    }
    _, exprs = answers(tmp_path, declarations, list(meanings))
    sets = [set(), {3}, needs, {210, 297}, {3, 210, 297}]
    for x, a, b in itertools.product((3, 4, 210), sets, sets):
        for (rule, meaning), expr in zip(meanings.items(), exprs, strict=True):
            assert value_of(expr, {"X": x, "a": a, "b": b}) == meaning(x, a, b), (rule, x, a, b)
