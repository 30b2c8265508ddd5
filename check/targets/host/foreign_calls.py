"""Seeded calls, valid and not, each as numbers for the library and then for a foreign host."""

import random

from foreign_host import NONE

from intrinsic_gen.model.floats import bits_of
from intrinsic_gen.model.values import wrap

EDGES = (0, 1, -1, 2, 3, 7, 16, 63, 64, -64, 2**31 - 1, -(2**31), 2**32, 2**63 - 1, -(2**63))
FLOATS = ("0", "-0", "0.5", "-1", "-1.001", "2499.9", "2500", "1e30", "inf", "-inf", "nan", "-nan")
MOST_ELEMENTS = 16
SET_BITS = 15
"""The place in the context of the bits from which both sides make their sets."""


def in_range(value, type_):
    value %= 1 << type_.width
    return wrap(value - (1 << type_.width) if type_.signed and value >> type_.width - 1 else value)


class Calls:
    def __init__(self, host):
        self.host, self.database = host, host.database
        self.random, self.care = random.Random(1), 1
        self.types = {name: host.value_types[name] for name in host.own_types}

    def take(self, count):
        ops = self.database.intrinsics
        for n in range(count):
            self.care = self.random.choice((1, 1, 1, 0.8))
            op = ops[n % len(ops)]
            width, size = self.slip(self.random.randint(1, 4), 0), self.random.choice((16, 32))
            bound = {}
            sides = [self.operands(shapes, width, size, bound) for shapes in (op.srcs, op.dests)]
            indices = [
                (use.definition, element, self.given(use.definition, default, may_slip=True))
                for use in op.indices
                for element, default in enumerate(use.defaults)
            ]
            parts = (width, sides, indices, self.context(False), self.random.getrandbits(63))
            ours, theirs = (
                self.record(*parts, lambda _, v: v),
                self.record(*parts, self.host.encode),
            )
            yield op, [op.number, *ours, self.host.opcodes[op.number], *theirs]

    def record(self, width, sides, indices, context, set_bits, encode):
        def values(pairs, *more):
            pairs = [*((k.number, encode(k.type, v)) for k, v in pairs), *more]
            return [len(pairs), *(n for pair in pairs for n in pair)]

        numbers = [width]
        for operands in sides:
            numbers.append(len(operands))
            for parts, own in operands:
                kind = encode(self.database.classes, parts[0]) if self.database.classes else 0
                is_present = int(any(parts[:2]))
                numbers += [is_present, self.type_number(parts), kind, *parts[1:], *values(own)]
        words = [encode(i.type, v) >> 32 * n for i, _, v in indices for n in range(i.type.words)]
        elements = [(i.number * MOST_ELEMENTS + n, encode(i.type, v)) for i, n, v in indices]
        numbers += [len(words), *(word % 2**32 for word in words), *values([], *elements)]
        return numbers + values(context, (SET_BITS, set_bits))

    def type_number(self, parts):
        """Of two names for one type, the host may use either."""
        parts = (parts[0], 1, parts[2]) if "components" in self.host.keys else parts
        names = [name for name, each in self.types.items() if each == parts]
        return self.host.own_types[self.random.choice(names)] if names else NONE

    def slip(self, right, *wrong):
        return right if self.random.random() < self.care else self.random.choice(wrong)

    def operands(self, shapes, width, size, bound):
        shapes = [s for s in shapes for _ in range(self.random.randint(0, 3) if s.repeated else 1)]
        if shapes and shapes[-1].optional and self.random.random() < 0.3:
            shapes.pop()
        operands = []
        for shape in self.slip(shapes, shapes[:-1], shapes + shapes[-1:]):
            kind, components, bits = self.parts(shape, width, size, bound)
            bits = self.slip(bits, 1, 24, 64)
            parts = self.slip(kind, 0, 1, 2), self.slip(components, 0, 1, 5), bits
            if shape.optional and self.random.random() > 0.6:
                parts = 0, 0, bits
            operands.append((self.as_host_has_it(*parts), self.context(of_source=True)))
        return operands

    def parts(self, shape, width, size, bound):
        """Gives a class, components and a bit size that the shape allows."""
        widths = {"vec": width, "any": self.random.choice((1, 4))}
        size = size if size in (shape.bit_sizes or [size]) else shape.bit_sizes[0]
        typing, free = shape.typing, (1, widths.get(shape.components, shape.components), size)
        if not typing:
            return free
        if "type" in self.host.keys:
            kind, _, size = self.random.choice(list(self.types.values()))
            free = kind, free[1], size
        elif not shape.bit_sizes:
            free = (*free[:2], self.random.choice((16, 32, 64)))
        parts = [a or b for a, b in zip(self.random.choice(typing.patterns), free, strict=True)]
        for n, part in enumerate(("class", "components", "bit_size")):
            if part in typing.shares and self.random.random() < 0.95:
                parts[n] = bound.setdefault((typing.variable, part), parts[n])
        return parts

    def as_host_has_it(self, kind, components, size):
        keys = self.host.keys
        if not self.database.classes:
            return 0, components, size
        if "type" not in keys:
            return kind, components * ("components" in keys), size
        if not kind:
            return 0, 0, 0
        wanted = kind, 1 if "components" in keys else components, size
        own = max(
            self.types.values(), key=lambda t: sum(a == b for a, b in zip(t, wanted, strict=True))
        )
        return (own[0], components, own[2]) if "components" in keys else own

    def context(self, of_source):
        values = (each for each in self.database.context if each.of_source == of_source)
        return [(each, self.given(each, each.default)) for each in values]

    def given(self, definition, default, may_slip=False):
        if definition.name in self.host.defaults:
            return default
        type_, is_raw = definition.type, self.host.style == "words"
        if may_slip and self.random.random() > self.care ** (1 / len(definition.defaults)):
            if type_.kind in ("enum", "bits"):
                return 1 << 30 | 1 << 29
            if is_raw and type_.width < 32:
                return self.random.choice((1 << type_.width, 1 << type_.width - 1, -129, -32769))
        is_long = may_slip and len(definition.defaults) > 8
        return self.value(type_) % 32 if is_long else self.value(type_)  # Or none would be valid.

    def value(self, type_):
        if type_.kind == "enum":
            return self.random.choice(self.host.members(type_)).value
        if type_.kind == "float":
            return bits_of(type_, float(self.random.choice(FLOATS)))
        value = 0
        for member in self.random.choices(type_.members or [0], k=self.random.randint(0, 3)):
            value |= member and member.value & ~self.host.lacking_bits(type_)
        for field in type_.fields:
            value |= self.value(field.type) % (1 << field.width) << field.offset
        return wrap(value) if type_.place else in_range(self.random.choice(EDGES), type_)
