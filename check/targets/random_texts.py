"""Seeded names, numbers and text, sound and mangled, as requests that follow the drivers' calls.

A request is 0, which is no opcode, then its kind and its numbers. Text is a length and bytes.

    0 1 TEXT                        look it up in each way; it is valid UTF-8
    0 2 TEXT                        parse it; it is any bytes
    0 3 VALUE                       decode it by each key; it is a signed 64-bit number
    0 4 COMPONENTS BIT_SIZE CLASS   describe this operand
"""

import random
from decimal import Decimal, localcontext

from random_calls import EDGES, awkward_float, wrap

from intrinsic_gen.model.floats import number_of
from intrinsic_gen.targets.common.lookups import key_tables, outside_names

LOOK_UP, PARSE, DECODE, DESCRIBE = range(1, 5)
# fmt: off
NUMBERS = (
    "0", "-0", "+1", "-1", "007", "0x", "0X1f", "-0x80", "0x80", "0xff", "127", "-129", "255",
    "256", "-32768", "65535", "65536", "0xffffffff", "4294967296", "-2147483649",
    "9223372036854775808", "-9223372036854775808", "-9223372036854775809", "18446744073709551615",
    "18446744073709551616", "0x10000000000000000", "0" * 70 + "1", "9" * 70, "9" * 70 + "x", "1_0",
    "--1", "+", "0x-1", "1e2", "\N{ARABIC-INDIC DIGIT ONE}", "true", "false", "True",
)
FLOATS = (
    "1.", ".5", ".", "1e", "e1", "1e+", "1E+2", "+.1e-1", "1,5", "1.5f", "0x1p3", "inf", "-inf",
    "+inf", "Inf", "infinity", "nan", "-nan", "NaN", "nan:", "nan:0x", "nan:0x0", "nan:1",
    "-nan:0X1F", "nan(1)", "nan:0x400000", "nan:0x7fffff", "nan:0x800000", "nan:0xfffffffffffff",
    "nan:0x10000000000000", "nan:0x" + "0" * 30 + "1", "nan:0x1" + "0" * 30, "1e38", "3.4028235e38",
    "3.4028236e38", "1e308", "1.7976931348623158e308", "1.7976931348623159e308", "1e-45", "7e-46",
    "7.1e-46", "2.4e-324", "2.5e-324", "1e-999", "1e99999999999999999999", "0e99999999999999999999",
    "1e-99999999999999999999", "1e4294967296", "0.00001", "0.000001", "1e20", "1e21", "1e23",
    "0." + "3" * 126, "0." + "3" * 127, "0." + "0" * 100 + "1e101", "1" + "0" * 100 + "e-100",
    "2.2250738585072011e-308",
)
SCRAPS = (
    b" ", b"\t", b"\r\n", b"\v", b"\f", b"\0", b"=", b"|", b",", b"{", b"}", b"{}", b"-", b"0x",
    b".", b"\xff", b"\xc3", b"\xc2\xa0", b"\xc2\x85", b"\x1c", b"\xef\xbb\xbf", b"%s%n", b" 1",
    b" x=1",
)
# fmt: on


class Texts:
    def __init__(self, database, seed):
        self.database, self.random = database, random.Random(seed)

    def text(self, count):
        return "".join(f"0 {' '.join(map(str, request))}\n" for request in self.requests(count))

    def requests(self, count):
        keys = [value for table in key_tables(self.database) for value, _ in table.rows]
        for value in (*keys, *EDGES) if key_tables(self.database) else ():
            for offset in (0, 1, 1 << 8, 1 << 16, 1 << 32):
                yield DECODE, wrap(value + offset)
        for number in range(60 if self.database.is_typed else 0):
            yield DESCRIBE, (0, 1, 2, 4)[number % 4], (0, 16, 32)[number % 3], number % 5
        if self.database.has_full_interface:
            yield from ((LOOK_UP, len(data), *data) for data in map(str.encode, self.names(count)))
            yield from ((PARSE, len(data), *data) for data in self.operations(count))

    def names(self, count):
        names = [name.text for name in outside_names(self.database)]
        names += [op.name for op in self.database.intrinsics]
        yield ""
        for name in self.random.sample(names, min(len(names), count // 8)):
            yield from (name, name[:-1], name.upper())
            yield from (name + end for end in (".i32", "_x", "2", "é", "." * 300))

    def operations(self, count):
        yield from (b"", b" \n", b"=", b"{" * 999)
        ops = self.database.intrinsics
        ops = [op for op in ops if op.indices] * 4 + list(ops)
        for _ in range(count if ops else 0):
            data = self.operation(self.random.choice(ops)).encode()
            for _ in range(self.random.choice((0, 0, 0, 1, 1, 3))):
                start = self.random.randint(0, len(data))
                end = start + self.random.choice((0, 0, 1, 3, 999))
                data = data[:start] + self.random.choice((b"", *SCRAPS)) + data[end:]
            yield data
        for op in self.database.intrinsics:
            for index in (use.definition for use in op.indices):
                if index.type.kind == "float":
                    numbers = (*FLOATS, *(self.near_tie(index.type) for _ in range(count // 20)))
                    yield from (f"{op.name} {index.name}={each}".encode() for each in numbers)

    def operation(self, op):
        indices = [use.definition for use in op.indices]
        indices = [each for each in indices if self.chance(0.95 if each.is_positional else 0.6)]
        indices += indices[:1] if self.chance(0.05) else []
        if self.chance(0.3):
            self.random.shuffle(indices)
        pieces = [self.random.choice((op.spelling, op.name, *op.aliases))]
        for index in indices:
            key = "" if index.is_positional and self.chance(0.8) else f"{self.token(index)}="
            pieces.append(key + " ".join(self.value(index.type) for _ in index.defaults))
        return " ".join(pieces)

    def value(self, type_):
        if self.chance(0.04 if type_.width == 8 else 0.2):
            return self.random.choice(FLOATS if type_.kind == "float" else NUMBERS)
        if type_.kind == "float":
            return repr(number_of(type_, awkward_float(type_, self.random)))
        if type_.kind == "fields":
            fields = [field for field in type_.fields * 2 if self.chance(0.3)]
            return "{" + ",".join(f"{self.token(f)}={self.value(f.type)}" for f in fields) + "}"
        if type_.members:
            count = self.random.randint(1, 3) if type_.kind == "bits" else 1
            return "|".join(map(self.token, self.random.choices(type_.members, k=count)))
        return str(self.random.randint(-4 * type_.signed, min(type_.width, 9)))

    def near_tie(self, type_):
        """A number halfway between two floats, or so near it that rounding twice goes wrong."""
        bits = awkward_float(type_, self.random) % (1 << type_.width - 1)
        with localcontext(prec=100, traps=[]):
            tie = (Decimal(number_of(type_, bits)) + Decimal(number_of(type_, bits + 1))) / 2
            return str(tie * (1 + Decimal("1e-60") * self.random.choice((-1, 0, 1))))

    def token(self, item):
        return self.random.choice((item.name, item.spelling))

    def chance(self, probability):
        return self.random.random() < probability
