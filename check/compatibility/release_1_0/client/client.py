"""The Python twin of client.c."""

import sys

import p_intrinsics as p

numbers = map(int, sys.stdin.read().split())


def put(*values):
    for value in values:
        if isinstance(value, int):
            value = (int(value) + 2**63) % 2**64 - 2**63
        print("", "-" if value is None else "?" if value is p.DEPENDS else value, end="")


def put_op(op):
    print(op, end="")
    put(p.lookup(str(op)), p.lookup(str(op)[:-1]), op.flags)
    for shape in op.srcs + op.dests:
        put(shape.name, {"vec": 0, "any": -1}.get(shape.components, shape.components))
        put(-1 if shape.bit_size_of is None else shape.bit_size_of, shape.optional, shape.repeated)
        put(
            *shape.bit_sizes,
            shape.facts.signed,
            shape.facts.tied_to,
        )
    put(*map(op.slots.get, p.INDICES), *map(op.src_position, p.Role))
    put(f"{op.family or ''}/{op.variant or ''}", *map(op.sibling, ["far", "heap"]))
    put(
        op.tables.cost,
        op.tables.key,
        op.tables.model,
        op.tables.needs,
        op.tables.speed,
    )
    put(
        op.facts.far_form,
        op.facts.key,
        op.facts.like,
        op.facts.model_of,
        op.facts.reads,
    )
    print()


def put_call(call):
    print(call.op, end="")
    put(
        call.tables.cost,
        call.tables.key,
        call.tables.model,
        call.tables.needs,
        call.tables.speed,
    )
    put(
        call.facts.safe,
    )
    copy = p.Call(call.op, indices=call.op.default_indices())
    if (value := call.index.access) is not None:
        put(value)
        copy.index.access = value
        put(True)
    if (value := call.index.io) is not None:
        put(value)
        copy.index.io = copy.index.io.replace(slot=value.slot)
        put(value.slot, True)
        copy.index.io = copy.index.io.replace(order=value.order)
        put(value.order, True)
    put(*copy.indices)
    print("", *call.validate(), sep="\n  ")


def read_context(kind, names):
    return kind(**{name: next(numbers) for name in names}) if next(numbers) else kind()


def read_operands():
    names = [
        "known",
    ]
    return [
        p.Operand(next(numbers), next(numbers), read_context(p.OperandContext, names))
        for _ in range(next(numbers))
    ]


print(p.FINGERPRINT)
for op in p.Op:
    put_op(op)
for number in numbers:
    call = p.Call(p.Op(number), width=next(numbers), srcs=read_operands(), dests=read_operands())
    call.indices = [next(numbers) for _ in range(next(numbers))]
    call.context = read_context(
        p.Context,
        [
            "limit",
        ],
    )
    put_call(call)
