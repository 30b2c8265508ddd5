format: 1
name: bound
include: [ir.h]
call: const struct instr *i
tables: {can_reorder: {}, divergent: {}, address_src: {}}
opcode: {value: i->op, member: "OP_{NAME}", others: [NUM_OPCODES]}
index: i->{name}
src: {context: {divergent: "i->args[{n}]->divergent"}}
types: {access: {member: "ACCESS_{NAME}"}}
