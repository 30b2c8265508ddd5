"""The ALU database against Mesa's, and the evaluator against models that share nothing with it.

The constant folder and the interpreter use one evaluator, so --verify cannot find its mistakes.
"""

import itertools
import json
import math
import random
import re

import pytest
from alu_integer_models import signed
from alu_models import Near, model_of
from exact_floats import FLOATS
from shorthand import observations, shader

CASES = 32
NO_EVALUATOR = {
    "f2snorm_16_v3d",
    "f2unorm_16_v3d",
    "snorm2f_16_v3d",
    "unorm2f_16_v3d",
    "pack_2x16_to_snorm_2x8_v3d",
    "pack_2x16_to_unorm_2x8_v3d",
    "pack_2x16_to_unorm_2x10_v3d",
    "pack_2x16_to_unorm_10_2_v3d",
    "pack_32_to_r11g11b10_v3d",
}


@pytest.fixture(scope="module")
def opcodes(intrinsic_gen, source_dir, tmp_path_factory):
    folder = tmp_path_factory.mktemp("alu")
    intrinsic_gen("generate", source_dir / "defs/alu.yaml", "--target", "json", "-o", folder)
    database = json.loads((folder / "alu_intrinsics.json").read_text())
    return {entry["name"]: entry for entry in database["intrinsics"]}


def fixed_size(shape):
    return shape["bit_sizes"][0] if len(shape["bit_sizes"]) == 1 else None


def fixed_width(shape):
    return 0 if shape["components"] == "vec" else shape["components"]


def test_signatures_are_the_snapshots(opcodes, shared_dir):
    def as_mesa_has_it(op):
        flags = ["COMMUTATIVE", "ASSOCIATIVE", "INEXACT_ASSOCIATIVE", "SELECTION"]
        return {
            "input_sizes": [fixed_width(src) for src in op["srcs"]],
            "input_types": [f"{s['facts']['input_type']}{fixed_size(s) or ''}" for s in op["srcs"]],
            "output_size": fixed_width(op["dest"]),
            "output_type": f"{op['facts']['output_type']}{fixed_size(op['dest']) or ''}",
            "is_conversion": op["tables"]["is_conversion"],
            **{flag.lower(): flag in op["flags"] for flag in flags},
        }

    mesa = json.loads((shared_dir / "mesa/alu.json").read_text())["ops"]
    assert {name: as_mesa_has_it(opcodes[name]) for name in mesa} == mesa


def test_numbers_are_locked(intrinsic_gen, source_dir):
    intrinsic_gen("lock", source_dir / "defs/alu.yaml", "--check")


def test_every_evaluated_opcode_has_a_model(opcodes):
    assert {name for name in opcodes if not model_of(name)} == NO_EVALUATOR


def pick(rng, base, size):
    """Bits that are often at an edge."""
    if base == "bool":
        return rng.choice([0, 2**size - 1])
    if base != "float":
        edges = [0, 1, -1, 2 ** (size - 1), 2 ** (size - 1) - 1, size, size - 1]
        return rng.choice([rng.choice(edges), rng.randrange(20), rng.getrandbits(size)]) % 2**size
    to = FLOATS[size]
    edges = [0, 1, to.beyond - 1, to.beyond, to.nan, 1 << to.fraction_bits]
    halfway = (rng.randrange(2048) + 0.5) * 2.0 ** rng.choice([-24, -10, 0, 5])
    values = [rng.randrange(9) / 2, rng.uniform(0, 2), halfway, 2.0 ** rng.choice([7, 15, 31, 63])]
    ordinary = to.encode(rng.choice(values))
    magnitude = rng.choice([rng.choice(edges), rng.randrange(to.beyond), ordinary, ordinary])
    return magnitude + rng.choice([0, to.sign])


def read(bits, base, size):
    if base == "float":
        return FLOATS[size].decode(bits)
    return signed(bits, size) if base == "int" else bits != 0 if base == "bool" else bits


def agrees(expected, bits, base, size):
    if base == "bool":
        return bits == (2**size - 1 if expected else 0)
    if base != "float":
        return bits == expected % 2**size
    to = FLOATS[size]
    if isinstance(expected, float) and math.isnan(expected):
        return math.isnan(to.decode(bits))
    return abs(bits - to.encode(expected)) <= (2 if isinstance(expected, Near) else 0)


class Batch:
    """One shader that computes many cases, and stores each component of each result."""

    def __init__(self):
        self.lines, self.checks = [], []

    def value(self, width, size, text):
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{size}{f'x{width}' if width > 1 else ''} {name} = {text}")
        return name

    def constant(self, size, values):
        texts = [("false", "true")[v] if size == 1 else f"0x{v:0{size // 4}x}" for v in values]
        return self.value(len(values), size, f"load_const ({', '.join(texts)})")

    def store(self, result, width, size, channel):
        letters = "xyzw" if width <= 4 else "abcdefghijklmnop"
        swizzled = f"{result}.{letters[channel]}" if width > 1 else result
        wide = self.value(1, 64, f"u2u64 {swizzled}")
        self.lines.append(
            f"@store_ssbo ({wide}, #0, #{8 * len(self.checks)}) "
            "(wrmask=x, access=none, align_mul=8, align_offset=0, offset_shift=0)"
        )

    def add(self, op, size, operands):
        """`operands` has the bits of each component of each source."""
        sizes = [fixed_size(src) or size for src in op["srcs"]]
        arguments = []
        for src, src_size, bits in zip(op["srcs"], sizes, operands, strict=True):
            numbers = [read(b, src["facts"]["input_type"], src_size) for b in bits]
            arguments.append(numbers if fixed_width(src) else numbers[0])
        expected = model_of(op["name"])(sizes[0], *arguments)
        if expected is None:
            return
        width, result_size = fixed_width(op["dest"]) or 1, fixed_size(op["dest"]) or size
        sources = ", ".join(map(self.constant, sizes, operands))
        result = self.value(width, result_size, f"{op['name']} {sources}")
        # This one selects floats, though its result is declared as bits.
        base = "float" if op["name"] == "b32fcsel_mdg" else op["facts"]["output_type"]
        for channel, value in enumerate(expected if width > 1 else [expected]):
            self.store(result, width, result_size, channel)
            self.checks.append((op["name"], arguments, value, base, result_size))

    def faults(self, intrinsic_opt):
        text = shader("COMPUTE", "\n".join(self.lines), "workgroup_size: 1, 1, 1")
        seen = observations(intrinsic_opt("-", "--run", input=text).stdout)
        assert "finished" in seen
        for n, (name, arguments, expected, base, size) in enumerate(self.checks):
            low, high = (seen[f"invocation 0: ssbo 0+{8 * n + half}"] for half in (0, 4))
            if None in (low, high) or not agrees(expected, high << 32 | low, base, size):
                yield f"{name}{arguments} at {size} bits: {high=} {low=}, not {expected}"


def random_operands(rng, op, size):
    operands = [
        [
            pick(rng, src["facts"]["input_type"], fixed_size(src) or size)
            for _ in range(fixed_width(src) or 1)
        ]
        for src in op["srcs"]
    ]
    # Vectors are hardly ever equal by chance, or different in just one place.
    if "equal" in op["name"] and rng.random() < 0.8:
        operands[1] = list(operands[0])
        operands[1][rng.randrange(len(operands[1]))] ^= rng.randrange(2)
    return operands


@pytest.mark.parametrize("share", range(4))
def test_every_opcode_at_every_bit_size(opcodes, intrinsic_opt, share):
    batch = Batch()
    for name in sorted(opcodes.keys() - NO_EVALUATOR)[share::4]:
        op, rng, before = opcodes[name], random.Random(name), len(batch.checks)
        free = [src["bit_sizes"] for src in op["srcs"] if len(src["bit_sizes"]) > 1]
        cases = max(6, CASES // max(1, fixed_width(op["srcs"][0]), len(op["srcs"]) - 3))
        sizes = [size for size in free[0] if size >= op["facts"]["min_bit_size"]] if free else [32]
        for size, _ in itertools.product(sizes, range(cases)):
            batch.add(op, size, random_operands(rng, op, size))
        assert len(batch.checks) > before, f"no case of {name} was judged"
    assert list(batch.faults(intrinsic_opt))[:20] == []


@pytest.mark.parametrize("name", ["ubfe", "ibfe", "bfm", "ubitfield_extract", "ibitfield_extract"])
def test_bit_fields_at_every_offset_and_width(opcodes, intrinsic_opt, name):
    batch = Batch()
    for offset, width in itertools.product([*range(35), 63, 2**32 - 1], repeat=2):
        base = [] if name == "bfm" else [[0xDEADBEEF]]
        batch.add(opcodes[name], 32, [*base, [offset], [width]])
    assert list(batch.faults(intrinsic_opt))[:20] == []


def test_half_floats_round_once_to_nearest_even(opcodes, intrinsic_opt):
    """Just beside a tie, going from a double by way of a float would round the wrong way."""
    batch, half = Batch(), FLOATS[16]
    for below in [*range(0, half.beyond, 97), 0x3FF, half.beyond - 1]:
        tie = FLOATS[64].encode((half.magnitude(below) + half.magnitude(below + 1)) / 2)
        for name, step in itertools.product(["f2f16", "f2f16_rtz"], [-1, 0, 1]):
            batch.add(opcodes[name], 64, [[tie + step]])
    assert list(batch.faults(intrinsic_opt))[:20] == []


BIG = 2.0**30


@pytest.mark.parametrize(
    ("name", "size", "sources", "expected"),
    [
        # The order of a sum decides whether the 1 is lost.
        ("fdot3", 32, [[1, BIG, -BIG], [1, 1, 1]], 1),
        ("fdot4_replicated", 32, [[-BIG, BIG, 0, 1], [1, 1, 1, 1]], 0),
        ("fsum3", 32, [[1, BIG, -BIG]], 0),
        ("fdph", 32, [[BIG, -BIG, 0], [1, 1, 1, 1]], 1),
        # Each of these has a step that a half float cannot hold.
        ("fmod", 16, [[1000], [0.01]], 0.006408691),
        ("frem", 16, [[-1000], [0.01]], -0.006408691),
        ("flrp", 16, [[60000], [60000], [2]], 60000),
        ("fdot2", 16, [[300, 300], [300, -299]], 300),
        ("fdph", 16, [[300, 300, 0], [300, -300, 0, 1]], 1),
        ("fsum3", 16, [[2048, 1, 1]], 2050),
        # Rounding in one direction.
        ("f2f16_ru", 32, [[-1e6]], -65504),
        ("f2f16_rd", 32, [[-1e6]], -math.inf),
        ("f2f16_ru", 32, [[1e-20]], 2.0**-24),
        ("fmul_rtz", 32, [[2.0**100], [2.0**100]], (2 - 2.0**-23) * 2.0**127),
    ],
)
def test_folded_floats_are_mesas(opcodes, intrinsic_opt, name, size, sources, expected):
    batch, result_size = Batch(), fixed_size(opcodes[name]["dest"]) or size
    operands = [batch.constant(size, list(map(FLOATS[size].encode, each))) for each in sources]
    result = batch.value(1, result_size, f"{name} {', '.join(operands)}")
    text = shader("COMPUTE", "\n".join([*batch.lines, f"@use ({result})"]))
    folded = intrinsic_opt("-", "-p", "constant-fold,dce", input=text).stdout
    (bits,) = re.findall(r"load_const \((0x\w+)", folded)
    assert int(bits, 16) == FLOATS[result_size].encode(expected)


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("ubfe #-1, #0, #32", 0),
        ("ubfe #240, #36, #36", 15),
        ("ibfe #-2147483648, #28, #8", 0xFFFFFFF8),
        ("bfm #32, #0", 0),
        ("bfm #8, #28", 0xF0000000),
        ("ubitfield_extract #-1, #0, #32", 0xFFFFFFFF),
        ("ubitfield_extract #-1, #1, #32", None),
        ("idiv #-2147483648, #-1", 0x80000000),
        ("pack_half_2x16_split #1.0, #65520.0", 0x7C003C00),
    ],
)
def test_values_worked_by_hand(intrinsic_opt, call, expected):
    text = shader("VERTEX", f"32 %x = {call}\noutput %x")
    seen = observations(intrinsic_opt("-", "--run", input=text).stdout)
    assert seen["invocation 0: output VARYING_SLOT_VAR0.x"] == expected
