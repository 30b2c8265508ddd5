from intr_intrinsics import Access, Call, Op, Operand

call = Call(Op.LOAD_SSBO, srcs=[Operand(1, 32), Operand(1, 32)], dests=[Operand(4, 32)], width=4)
call.index.access = Access.NON_WRITEABLE | Access.CAN_REORDER
call.index.align_mul = 12

print(f"{call.op} can be reordered: {call.tables.can_reorder}")
for fault in call.validate():
    print(fault)
