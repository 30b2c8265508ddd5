"""A host for any database, in which every opcode, member, bit and field is numbered differently.

Its numbering is worked out here from the database alone, so it owes nothing to the host target.
"""

import random
from functools import cache

import yaml

from intrinsic_gen.model.values import extract, wrap

NONE = -2
"""The host's number for no member, no class and no type."""
OPERAND_KEYS = {
    "parts": ("class", "components", "bit_size"),
    "scalar": ("class", "bit_size"),
    "whole": ("type",),
    "elements": ("type", "components"),
}


class ForeignHost:
    """`style` is "words", with raw slots and no types named, or "members", with typed accessors.

    The host lacks each member called `lacks`, and has no index or context value in `defaults`.
    `operands` says what it keeps of an operand's type, and `unbuilt` which builders it forgoes.
    """

    def __init__(self, database, style, lacks="", defaults=(), operands="parts", unbuilt=()):
        self.database, self.style, self.lacks, self.defaults = database, style, lacks, defaults
        self.unbuilt = list(unbuilt)
        self.keys = [key for key in OPERAND_KEYS[operands] if key != "class" or database.classes]
        self.random = random.Random(1)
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
        read += [value.type.element for value in database.set_context]
        read += [database.classes] if "class" in self.keys else []
        self.types = [type_ for type_ in database.types if type_ in read]
        self.value_types = {
            each.name: (kind, components or 1, size)
            for each in database.value_types
            for kind, components, size in each.patterns
            if len(each.patterns) == 1 and size and not each.is_vec
        }
        self.absent_types = [
            name
            for name, (_, components, _) in self.value_types.items()
            if name == lacks or (components > 1 and "components" in self.keys)
        ]
        self.type_numbers = self._shuffled(list(range(len(self.value_types))))
        self.own_types = {
            name: self.type_numbers[n]
            for n, name in enumerate(self.value_types)
            if name not in self.absent_types
        }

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
        if type_ is self.database.classes and not value:
            return NONE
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
        src = {key: f"i->srcs[{{n}}].{key.replace('class', 'kind')}" for key in self.keys}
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
        for value in database.set_context:
            test = (
                f"host_has_{value.name}(context, {{member}})"
                if is_typed
                else "context[15] & HOST_IN_{SNAKE_NAME}"
            )
            call_context[value.name] = "default" if value.name in self.defaults else test
        src |= {"count": "i->num_srcs", "context": src_context}
        if is_typed:
            src["present"] = "i->srcs[{n}].is_present"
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
            "builders": {
                "parameters": ["struct instr *blank"],
                "value": "const struct operand *",
                "create": "blank",
                "without": self.unbuilt,
                "src": "host_copy(&i->srcs[{n}], {value})",
                "finish": "host_finish(i)",
                **({"index": "host_set_{name}(i, {element}, {value})"} if is_typed else {}),
            },
            "opcode": opcode | ({"type": "host_op", "none": "HOST_NO_OP"} if is_typed else {}),
            "width": "i->width",
            "index": {
                "value": "host_index_{name}(i, {element})" if is_typed else "i->words[{slot}]",
                "except": {i.name: "default" for i in database.indices if i.name in self.defaults},
            },
            "src": src,
            "dest": yaml.safe_load(yaml.safe_dump(src).replace("srcs", "dests")),
            "context": call_context,
            "types": {type_.name: self._binding(type_) for type_ in self.types},
        }
        description["opcode"]["others"] = ["HOST_NO_OP"]
        if "type" in self.keys:
            binding = {"member": "host_type_{Name}", "absent": self.absent_types, "none": NONE}
            description["value_types"] = binding
        return yaml.safe_dump(description)

    def _binding(self, type_):
        if type_.kind == "fields":
            by_function = f"host_{type_.name}_{{Name}}({{value}})"
            by_member = {"field": "{value}.f_{Name}", "type": f"struct host_{type_.name}"}
            return by_member if self.style == "members" else {"field": by_function}
        binding = {"member": f"HOST_{type_.name}_{{Name}}"}
        binding["absent"] = [member.name for member in type_.members if member.name == self.lacks]
        if type_.kind == "enum":
            binding["none"] = f"({self.c_type(type_)}){NONE}" if self.style == "members" else NONE
        return binding | ({"type": self.c_type(type_)} if self.style == "members" else {})

    def c_type(self, type_):
        if type_.kind == "enum":
            return "int" if all(abs(m.value) < 2**31 for m in type_.members) else "int64_t"
        if type_.kind in ("bool", "float"):
            return {1: "bool", 32: "float", 64: "double"}[type_.width]
        return f"{'' if type_.signed else 'u'}int{type_.width}_t"

    def literal(self, type_, value):
        value = self.encode(type_, value)
        return f"{value % 2**64:#x}u" if type_.kind == "bits" else str(value)
