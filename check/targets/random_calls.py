"""Seeded calls, valid and invalid, as the numbers that the drivers read.

A call is: opcode, width, the sources, the results, the index words, and the context. A list starts
with its length. An operand is its components, its bit size, its class if the database has classes,
and its context. A context is 0, for the defaults, or 1 and then every value. The call's ends with
each set, as a list of members' numbers.
"""

import random

from intrinsic_gen.model.floats import bits_of
from intrinsic_gen.model.value_types import PARTS
from intrinsic_gen.model.values import set_members

EDGES = (0, 1, -1, 2, -2, 3, 7, -7, 63, 64, -64, 2**31 - 1, -(2**31), 2**32, 2**63 - 1, -(2**63))


def wrap(value, width=64, signed=True):
    value %= 2**width
    return value - 2**width if signed and value >> width - 1 else value


def awkward_float(type_, chooser):
    """The bits of a float, often one whose shortest text is hard to find or to lay out."""
    mantissa = 23 if type_.width == 32 else 52
    exponent = chooser.getrandbits(type_.width - 1 - mantissa) << mantissa
    infinity = bits_of(type_, float("inf"))
    magnitudes = (
        chooser.getrandbits(type_.width - 1),
        exponent,  # Below a power of two, floats lie twice as close.
        max(0, exponent - 1),
        chooser.choice((0, 1, infinity - 1, infinity, infinity + 1, infinity | 1 << mantissa - 1)),
        bits_of(type_, chooser.choice((1, 1.5, 25)) * 10.0 ** chooser.randint(-8, 23)),
        bits_of(type_, 2 ** (mantissa - 2) + chooser.randrange(64) / 4),  # Its last digit is a tie.
    )
    return chooser.choice(magnitudes) | chooser.getrandbits(1) << type_.width - 1


class Calls:
    def __init__(self, database, seed):
        self.database, self.random = database, random.Random(seed)
        self.care, self.variables = 1, {}

    def text(self, count):
        ops = self.database.intrinsics
        calls = (self.call(ops[n % len(ops)]) for n in range(count if ops else 0))
        return "".join(" ".join(map(str, call)) + "\n" for call in calls)

    def slip(self, right, *wrong):
        return right if self.random.random() < self.care else self.random.choice(wrong)

    def call(self, op):
        self.care = self.random.choice((1, 1, 0.9, 0.6))
        width, size = self.slip(self.random.randint(1, 4), 0, 70000), self.random.choice((16, 32))
        self.variables = {}
        types = [use.definition.type for use in op.indices for _ in use.defaults]
        words = [word for type_ in types for word in self.words(type_)]
        words = self.slip(words, words[:-1], [], [*words, 9])
        srcs, dests = (self.operands(side, width, size) for side in (op.srcs, op.dests))
        return [op.number, width, *srcs, *dests, len(words), *words, *self.context(False)]

    def operands(self, shapes, width, size):
        shapes = [s for s in shapes for _ in range(self.random.randint(0, 3) if s.repeated else 1)]
        shapes = self.slip(shapes, shapes[:-1], shapes + shapes[-1:])
        return [len(shapes), *(n for shape in shapes for n in self.operand(shape, width, size))]

    def operand(self, shape, width, size):
        components = {"vec": width % 65536, "any": 3}.get(shape.components, shape.components)
        if shape.bit_sizes and size not in shape.bit_sizes:
            size = self.random.choice(shape.bit_sizes)
        class_, components, size = self.typed(shape.typing, components, size)
        if self.database.is_scalar:
            components = self.random.randint(0 if class_ else 1, 1)
        if shape.optional and self.random.random() < 0.4:
            class_ = components = 0
        classes = [self.slip(class_, 0, 1, 2, 9, 65537)] if self.database.classes else []
        sizes = self.slip(components, 0, 1, 5), self.slip(size, 0, 1, 24, 64)
        return *sizes, *classes, *self.context(True)

    def typed(self, typing, components, size):
        """Make the parts of an operand fit its type, and the earlier operands of its variable."""
        if not self.database.is_typed:
            return 0, components, size
        parts = (self.random.randint(1, 2) if self.database.classes else 0, components, size)
        if not typing:
            return parts
        pattern = self.random.choice(typing.patterns)
        parts = dict(zip(PARTS, map(lambda a, b: a or b, pattern, parts), strict=True))
        bound = self.variables.setdefault(typing.variable, {})
        parts.update({part: bound.setdefault(part, parts[part]) for part in typing.shares})
        return parts.values()

    def words(self, type_):
        value = self.slip(self.value(type_), *EDGES, self.random.getrandbits(64))
        return [wrap(value >> 32 * n, 32, signed=False) for n in range(type_.words)]

    def context(self, of_source):
        if self.random.random() < 0.2:
            return [0]
        values = [value for value in self.database.context if value.of_source == of_source]
        numbers = [1, *(wrap(self.value(value.type)) for value in values)]
        for value in () if of_source else self.database.set_context:
            members = [n for n in set_members(value.type) if self.random.random() < 0.6]
            numbers += [len(members), *members]
        return numbers

    def value(self, type_):
        value = 0
        if type_.kind == "enum":
            return self.random.choice(type_.members).value
        if type_.kind == "float":
            return awkward_float(type_, self.random)
        for member in type_.members:
            value |= member.value if self.random.random() < 2 / (len(type_.members) + 2) else 0
        for field in type_.fields:
            value |= wrap(self.value(field.type), field.width, signed=False) << field.offset
        return value if type_.place else wrap(self.random.choice(EDGES), type_.width, type_.signed)
