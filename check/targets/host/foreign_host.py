"""A host for any database, in which every opcode, member, bit and field is numbered differently.

Its numbering is worked out here from the database alone, so it owes nothing to the host target.
"""

import random
from functools import cache

import yaml

from intrinsic_gen.model.values import extract, wrap

EDGES = (0, 1, -1, 2, 3, 7, 16, 63, 64, -64, 2**31 - 1, -(2**31), 2**32, 2**63 - 1, -(2**63))


def in_range(value, type_, width=None):
    width = width or type_.width
    value %= 1 << width
    return value - (1 << width) if type_.signed and value >> width - 1 else value


class ForeignHost:
    """`style` is "words", with raw slots and no types named, or "members", with typed accessors.

    The host lacks each member called `lacks`, and has no index or context value in `defaults`.
    """

    def __init__(self, database, style, lacks="", defaults=()):
        self.database, self.style, self.lacks, self.defaults = database, style, lacks, defaults
        self.random, self.care = random.Random(1), 1
        self.opcodes = self._shuffled([op.number for op in database.intrinsics])
        self.numbers = {
            type_: self._shuffled(
                sorted({member.value for member in type_.members})
                if type_.kind == "enum"
                else list(range(type_.width))
            )
            for type_ in database.types
        }
        read = [each.type for each in (*database.indices, *database.context)]
        read += [field.type for type_ in read for field in type_.fields]
        self.types = [type_ for type_ in database.types if type_ in read]

    def _shuffled(self, numbers):
        """Gives a permutation that leaves no number in its place."""
        ring = self.random.sample(numbers, len(numbers))
        return dict(zip(ring, ring[1:] + ring[:1], strict=True))

    def offsets(self, type_):
        """The host packs fields in the opposite order."""
        return {f: sum(g.width for g in type_.fields if g.offset > f.offset) for f in type_.fields}

    @cache  # noqa: B019
    def encode(self, type_, value):
        if type_.kind == "intrinsic":
            return self.opcodes.get(value, -1)
        if type_ not in self.types:
            return value
        if type_.kind == "enum":
            return self.numbers[type_].get(value, value)
        if type_.kind == "bits":
            return wrap(
                sum(1 << new for old, new in self.numbers[type_].items() if value >> old & 1)
            )
        return wrap(
            sum(
                self.encode(field.type, extract(value, field)) % (1 << field.width) << offset
                for field, offset in self.offsets(type_).items()
            )
        )

    def members(self, type_):
        return [member for member in type_.members if member.name != self.lacks]

    def lacking_bits(self, type_):
        return sum(member.value for member in type_.members if member.name == self.lacks)

    def host_file(self):
        database, is_typed = self.database, self.style == "members"
        src = {"components": "i->srcs[{n}].components", "bit_size": "i->srcs[{n}].bit_size"}
        call_context, src_context = (
            {
                value.name: "default"
                if value.name in self.defaults
                else f"({self.c_type(value.type)}){owner}[{value.number}]"
                for value in database.context
                if value.of_source == (owner != "context")
            }
            for owner in ("context", "i->srcs[{n}].context")
        )
        src |= {"count": "i->num_srcs", "context": src_context}
        if is_typed:
            src["present"] = "i->srcs[{n}].components > 0"
        parameters = {"parameters": ["const int64_t *context"]}
        unknown = {
            table: {"unknown": "0"}
            if table.type.kind in ("bool", "integer", "bits") and not table.safe
            else {}
            for table in database.tables
        }
        opcode = {"value": "i->op", "member": "host_op_{Name}"}
        description = {
            "name": "bound",
            "include": ["foreign.h"],
            "call": "const struct instr *i",
            "tables": {table.name: parameters | unknown[table] for table in database.tables},
            "validator": parameters,
            "opcode": opcode | ({"type": "host_op", "none": "HOST_NO_OP"} if is_typed else {}),
            "width": "i->width",
            "index": {
                "value": "host_index_{name}(i)" if is_typed else "i->words[{slot}]",
                "except": {i.name: "default" for i in database.indices if i.name in self.defaults},
            },
            "src": src,
            "dest": yaml.safe_load(yaml.safe_dump(src).replace("srcs", "dests")),
            "context": call_context,
            "types": {type_.name: self._binding(type_) for type_ in self.types},
        }
        description["opcode"]["others"] = ["HOST_NO_OP"]
        return yaml.safe_dump(description)

    def _binding(self, type_):
        if type_.kind == "fields":
            by_function = f"host_{type_.name}_{{Name}}({{value}})"
            return {"field": "{value}.f_{Name}" if self.style == "members" else by_function}
        binding = {"member": f"HOST_{type_.name}_{{Name}}"}
        binding["absent"] = [member.name for member in type_.members if member.name == self.lacks]
        if type_.kind == "enum":
            binding["none"] = f"({self.c_type(type_)})-2" if self.style == "members" else "-2"
        return binding | ({"type": self.c_type(type_)} if self.style == "members" else {})

    def c_type(self, type_):
        if type_.kind == "enum":
            return "int" if all(abs(m.value) < 2**31 for m in type_.members) else "int64_t"
        if type_.kind == "bool":
            return "bool"
        return f"{'' if type_.signed else 'u'}int{type_.width}_t"

    def literal(self, type_, value):
        value = self.encode(type_, value)
        return f"{value % 2**64:#x}u" if type_.kind == "bits" else str(value)

    def calls(self, count):
        """Gives each call twice, as numbers: for the library, and then for the host."""
        ops = self.database.intrinsics
        for n in range(count):
            self.care = self.random.choice((1, 1, 1, 0.8))
            op = ops[n % len(ops)]
            width, size = self.slip(self.random.randint(1, 4), 0), self.random.choice((16, 32))
            sides = [self.operands(shapes, width, size) for shapes in (op.srcs, op.dests)]
            indices = [(index, self.given(index, may_slip=True)) for index, *_ in op.indices]
            parts = (op, width, sides, indices, self.context(of_source=False))
            yield op, [*self.record(*parts, lambda _, v: v), *self.record(*parts, self.encode)]

    def record(self, op, width, sides, indices, context, encode):
        def values(pairs):
            return [len(pairs), *(n for k, v in pairs for n in (k.number, encode(k.type, v)))]

        numbers = [self.opcodes[op.number] if encode == self.encode else op.number, width]
        for operands in sides:
            numbers += [len(operands), *(n for *shape, c in operands for n in (*shape, *values(c)))]
        words = [encode(i.type, v) >> 32 * n for i, v in indices for n in range(i.type.words)]
        words = [len(words), *(word % 2**32 for word in words)]
        return [*numbers, *words, *values(indices), *values(context)]

    def slip(self, right, *wrong):
        return right if self.random.random() < self.care else self.random.choice(wrong)

    def operands(self, shapes, width, size):
        shapes = [s for s in shapes for _ in range(self.random.randint(0, 3) if s.repeated else 1)]
        if shapes and shapes[-1].optional and self.random.random() < 0.3:
            shapes.pop()
        operands = []
        for shape in self.slip(shapes, shapes[:-1], shapes + shapes[-1:]):
            components = {"vec": width, "any": 3}.get(shape.components, shape.components)
            components *= not shape.optional or self.random.random() < 0.6
            bits = size if size in (shape.bit_sizes or [size]) else shape.bit_sizes[0]
            context = self.context(of_source=True)
            operands.append((self.slip(components, 0, 1, 5), self.slip(bits, 1, 24, 64), context))
        return operands

    def context(self, of_source):
        return [(v, self.given(v)) for v in self.database.context if v.of_source == of_source]

    def given(self, definition, may_slip=False):
        if definition.name in self.defaults:
            return definition.default
        type_ = definition.type
        if may_slip and type_.kind in ("enum", "bits") and self.random.random() > self.care:
            return 1 << 30 | 1 << 29
        return self.value(type_)

    def value(self, type_):
        if type_.kind == "enum":
            return self.random.choice(self.members(type_)).value
        value = 0
        for member in self.random.choices(type_.members or [0], k=self.random.randint(0, 3)):
            value |= member and member.value & ~self.lacking_bits(type_)
        for field in type_.fields:
            value |= self.value(field.type) % (1 << field.width) << field.offset
        return wrap(value) if type_.place else in_range(self.random.choice(EDGES), type_)
