"""Every option of lower-bitfield, at every size and every legal offset and width.

The operands are constants, so that folding the lowered code shows what it computes. That is
compared with the plain definitions below, which share nothing with the product.
"""

import pytest
from lower_shaders import Shader, operations_in, shape_of, stored_constants

SIZES = (1, 8, 16, 32, 64)
PATTERNS = (0xF0E1D2C3B4A59687, 0x0F1E2D3C4B5A6978, 0xFFFFFFFFFFFFFFFF, 0x8000000080008081)


def ones(count):
    return (1 << count) - 1


def signed(value, size):
    return value - (1 << size) if size and value >> (size - 1) else value


def from_top(place):
    return place if place < 0 else 31 - place


def highest_unlike_sign(x):
    return (~x if x < 0 else x).bit_length() - 1


FIELD_OPERATIONS = {
    "ubitfield_extract": lambda x, _, offset, bits: x >> offset & ones(bits),
    "ibitfield_extract": lambda x, _, offset, bits: signed(x >> offset & ones(bits), bits),
    "bitfield_insert": lambda x, y, offset, bits: (
        x & ~(ones(bits) << offset) | (y & ones(bits)) << offset
    ),
}

# The sizes that each takes, and what it gives.
WORD_OPERATIONS = {
    "bitfield_reverse": (SIZES, lambda x, size: int(f"{x:0{size}b}"[::-1], 2)),
    "bit_count": (SIZES, lambda x, _: x.bit_count()),
    "find_lsb": (SIZES, lambda x, _: (x & -x).bit_length() - 1),
    "ufind_msb": ((32, 64), lambda x, _: x.bit_length() - 1),
    "ufind_msb_rev": ((32, 64), lambda x, _: from_top((x & ones(32)).bit_length() - 1)),
    "ifind_msb": ((32,), lambda x, _: highest_unlike_sign(signed(x, 32))),
    "ifind_msb_rev": ((32,), lambda x, _: from_top(highest_unlike_sign(signed(x, 32)))),
    "uclz": ((32,), lambda x, _: 32 - x.bit_length()),
}


class Cases(Shader):
    """A shader that stores results, four components each, and what they should be."""

    def __init__(self):
        super().__init__()
        self.expected = []

    def expect(self, size, text, values):
        result = self.value(shape_of(size, 4), text)
        if size == 1:  # Memory holds no single bits.
            result = self.value("32x4", f"b2i32 {result}")
        self.observe(result, 4)
        self.expected.append([value & ones(size) for value in values])


def field_cases(operation, size):
    cases = Cases()
    xs = [pattern & ones(size) for pattern in PATTERNS]
    ys = [*xs[1:], 0]
    data = [cases.constant(*xs, bits=size)]
    if operation == "bitfield_insert":
        data.append(cases.constant(*ys, bits=size))
    counts = [cases.constant(count) + ".xxxx" for count in range(size + 1)]
    # All pairs up to 32 bits; at 64, those next to an edge or to the middle.
    edges = range(size + 1) if size < 64 else (0, 1, 31, 32, 33, 63, 64)
    for offset in edges:
        for bits in (bits for bits in edges if offset + bits <= size):
            text = f"{operation} {', '.join([*data, counts[offset], counts[bits]])}"
            model = FIELD_OPERATIONS[operation]
            cases.expect(
                size, text, [model(*pair, offset, bits) for pair in zip(xs, ys, strict=True)]
            )
    return cases


def word_cases(operation):
    cases = Cases()
    sizes, model = WORD_OPERATIONS[operation]
    for size in sizes:
        for place in range(size + 1):
            bit = 1 << place
            xs = [x & ones(size) for x in (bit, bit - 1, -bit, PATTERNS[0] >> place)]
            result_size = size if operation == "bitfield_reverse" else 32
            text = f"{operation} {cases.constant(*xs, bits=size)}"
            cases.expect(result_size, text, [model(x, size) for x in xs])
    return cases


@pytest.fixture
def check(lowered, intrinsic_opt, write):
    """Lowers the cases and checks their values. Gives the operations of the lowered code."""

    def run(cases, options):
        text = lowered(cases, "lower-bitfield" + options)
        folded = intrinsic_opt(write(text), "-p", "optimize").stdout
        assert stored_constants(folded) == cases.expected
        return set(operations_in(text))

    return run


SM5 = {"ubfe", "ibfe", "bfi", "bfm", "bitfield_select"}


@pytest.mark.parametrize(
    ("operation", "options", "uses"),
    [
        ("ubitfield_extract", "", {"ubfe"}),
        ("ibitfield_extract", "", {"ibfe"}),
        ("ubitfield_extract", ":extract=shifts", set()),
        ("ibitfield_extract", ":extract=shifts", set()),
        ("bitfield_insert", "", {"bfi", "bfm"}),
        ("bitfield_insert", ":bfm=true", {"bfi"}),
        ("bitfield_insert", ":insert=select", {"bitfield_select", "bfm"}),
        ("bitfield_insert", ":insert=select:bfm=true", {"bitfield_select"}),
        ("bitfield_insert", ":insert=shifts", set()),
    ],
)
def test_fields_of_a_word(check, operation, options, uses):
    assert check(field_cases(operation, 32), options) & {operation, *SM5} == uses


@pytest.mark.parametrize("size", [1, 8, 16, 64])
@pytest.mark.parametrize("operation", FIELD_OPERATIONS)
def test_fields_of_other_sizes_take_shifts(check, operation, size):
    assert not check(field_cases(operation, size), "") & {operation, *SM5}


def test_bfm_reads_five_bits_of_each_count(check):
    cases = Cases()
    offsets = (0, 5, 31, 33)
    for bits in range(35):
        text = f"bfm {cases.constant(bits)}.xxxx, {cases.constant(*offsets)}"
        cases.expect(32, text, [ones(bits % 32) << offset % 32 for offset in offsets])
    assert "bfm" not in check(cases, ":bfm=true")


@pytest.mark.parametrize(
    ("operation", "options", "uses"),
    [
        *[(operation, "", set()) for operation in WORD_OPERATIONS],
        ("find_lsb", ":find_msb=false", {"ufind_msb"}),
        ("ufind_msb", ":count=false", {"bit_count"}),
    ],
)
def test_whole_words(check, operation, options, uses):
    assert check(word_cases(operation), options) & set(WORD_OPERATIONS) == uses


@pytest.mark.parametrize(
    ("cases", "option"),
    [
        (field_cases("ibitfield_extract", 8), "extract=keep"),
        (field_cases("bitfield_insert", 8), "insert=keep"),
        (word_cases("bitfield_reverse"), "reverse=false"),
        (word_cases("bit_count"), "count=false"),
        (word_cases("ifind_msb"), "find_msb=false"),
        (word_cases("find_lsb"), "find_lsb=false"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_can_be_kept(intrinsic_opt, write, cases, option):
    done = intrinsic_opt(write(cases), "--verify", "-p", f"lower-bitfield:{option}")
    assert "lower-bitfield: unchanged" in done.stderr
