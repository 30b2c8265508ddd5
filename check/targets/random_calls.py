"""Seeded calls, valid and invalid, as the numbers that the drivers read.

A call is: opcode, width, the sources, the results, the index words, and the context. A list starts
with its length. An operand is its components, bit size and context. A context is 0, for the
defaults, or 1 and then every value.
"""

import random

EDGES = (0, 1, -1, 2, -2, 3, 7, -7, 63, 64, -64, 2**31 - 1, -(2**31), 2**32, 2**63 - 1, -(2**63))


def wrap(value, width=64, signed=True):
    value %= 2**width
    return value - 2**width if signed and value >> width - 1 else value


class Calls:
    def __init__(self, database, seed):
        self.database, self.random = database, random.Random(seed)
        self.care = 1

    def text(self, count):
        ops = self.database.intrinsics
        calls = (self.call(ops[n % len(ops)]) for n in range(count if ops else 0))
        return "".join(" ".join(map(str, call)) + "\n" for call in calls)

    def slip(self, right, *wrong):
        return right if self.random.random() < self.care else self.random.choice(wrong)

    def call(self, op):
        self.care = self.random.choice((1, 1, 0.9, 0.6))
        width, size = self.slip(self.random.randint(1, 4), 0, 70000), self.random.choice((16, 32))
        words = [word for use in op.indices for word in self.words(use.definition.type)]
        words = self.slip(words, words[:-1], [], [*words, 9])
        srcs, dests = (self.operands(side, width, size) for side in (op.srcs, op.dests))
        return [op.number, width, *srcs, *dests, len(words), *words, *self.context(False)]

    def operands(self, shapes, width, size):
        shapes = [s for s in shapes for _ in range(self.random.randint(0, 3) if s.repeated else 1)]
        shapes = self.slip(shapes, shapes[:-1], shapes + shapes[-1:])
        return [len(shapes), *(n for shape in shapes for n in self.operand(shape, width, size))]

    def operand(self, shape, width, size):
        components = {"vec": width % 65536, "any": 3}.get(shape.components, shape.components)
        if shape.optional and self.random.random() < 0.4:
            components = 0
        if shape.bit_sizes and size not in shape.bit_sizes:
            size = self.random.choice(shape.bit_sizes)
        return self.slip(components, 0, 1, 5), self.slip(size, 0, 1, 24, 64), *self.context(True)

    def words(self, type_):
        value = self.slip(self.value(type_), *EDGES, self.random.getrandbits(64))
        return [wrap(value >> 32 * n, 32, signed=False) for n in range(type_.words)]

    def context(self, of_source):
        if self.random.random() < 0.2:
            return [0]
        values = [value for value in self.database.context if value.of_source == of_source]
        return [1, *(wrap(self.value(value.type)) for value in values)]

    def value(self, type_):
        value = 0
        if type_.kind == "enum":
            return self.random.choice(type_.members).value
        for member in type_.members:
            value |= member.value if self.random.random() < 2 / (len(type_.members) + 2) else 0
        for field in type_.fields:
            value |= wrap(self.value(field.type), field.width, signed=False) << field.offset
        return value if type_.place else wrap(self.random.choice(EDGES), type_.width, type_.signed)
