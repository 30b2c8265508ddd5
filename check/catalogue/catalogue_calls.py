"""Asks the catalogue about one call, straight from the generator's model and without any C."""

import operator
from functools import reduce

from intrinsic_gen.model import residual
from intrinsic_gen.model.database import Context

OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": lambda value, by: value << by if 0 <= by < 64 else 0,
    ">>": lambda value, by: value >> by if 0 <= by < 64 else 0,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
UNARY_OPERATORS = {"not": operator.not_, "-": operator.neg, "~": operator.invert}


def encode(type_, value):
    """The number for a value that is spelt as in the definitions."""
    if isinstance(value, str):
        return next(member.value for member in type_.members if member.name == value)
    if isinstance(value, dict):
        fields = {field.name: field for field in type_.fields}
        return sum(encode(fields[k].type, v) << fields[k].offset for k, v in value.items())
    if isinstance(value, list | tuple):
        return reduce(operator.or_, (encode(type_, name) for name in value), 0)
    return value


def decode(type_, value):
    """A member's name, a set of single bits' names, a boolean or a number."""
    if type_.kind == "enum":
        return next(member.name for member in type_.members if member.value == value)
    if type_.kind == "bits":
        return {m.name for m in type_.members if m.value & value and m.value.bit_count() == 1}
    return bool(value) if type_.kind == "bool" else value


class Call:
    """A call of an intrinsic. Whatever is not given has its default.

    Keywords name indices (ACCESS=["volatile"]), context values (stage="fragment") and operands
    (deref={"modes": "ssbo"}, dest={"bit_size": 16}). An operand defaults to 32 bits and, where
    its width is free, to one component.
    """

    def __init__(self, intrinsic, **given):
        self.intrinsic, self.given = intrinsic, given

    def ask(self, table):
        """The table's answer, or None outside its `for`."""
        answer = self.intrinsic.answers[table].value
        if answer is None:
            return None
        if answer.type.kind == "intrinsic":
            return answer.label
        return decode(answer.type, self.evaluate(answer))

    def failed_checks(self):
        return [check.name for check, holds in self.intrinsic.checks if not self.evaluate(holds)]

    def evaluate(self, node):
        value = self.evaluate
        match node:
            case residual.Const():
                return node.value
            case residual.IndexValue(index=item) | residual.ContextValue(context=item):
                return encode(item.type, self.given.get(item.name, item.default))
            case residual.FieldValue(field=field):
                return value(node.packed) >> field.offset & (1 << field.width) - 1
            case residual.OperandRef():
                return node.position
            case residual.OperandValue():
                return self._operand_value(node.operand, node.what)
            case residual.Unary():
                return UNARY_OPERATORS[node.operator](value(node.operand))
            case residual.Binary():
                return OPERATORS[node.operator](value(node.left), value(node.right))
            case residual.Logical():
                return {"and": all, "or": any}[node.operator](map(value, node.operands))
            case residual.Choice():
                return value(node.then if value(node.condition) else node.otherwise)
            case residual.OneOf():
                return value(node.value) in [choice.value for choice in node.choices]
            case residual.HasBits():
                return value(node.value) & node.mask.value == node.mask.value
        raise NotImplementedError(node)

    def _operand_value(self, reference, what):
        operands = self.intrinsic.srcs if reference.side == "src" else self.intrinsic.dests
        operand = operands[reference.position]
        given = self.given.get(operand.name, {})
        if isinstance(what, Context):
            return encode(what.type, given.get(what.name, what.default))
        return given.get(what, {"components": 1, "bit_size": 32, "present": False}[what])


def fact(intrinsic, catalogue, name):
    """A fact as the definitions spell it, or None if the intrinsic lacks it."""
    if name not in intrinsic.facts:
        return None
    type_ = next(item.type for item in catalogue.facts if item.name == name)
    if type_.kind == "intrinsic":
        return next(op.name for op in catalogue.intrinsics if op.number == intrinsic.facts[name])
    return decode(type_, intrinsic.facts[name])


def index_names(intrinsic):
    return [use.definition.name for use in intrinsic.indices]
