# How the generated code reads and makes an instruction of ir.h.
format: 1
name: jit_tables
include: [ir.h]
call: const struct instr *instr
function: jit_{name}

tables:
  removable: {}
validator: {}
builders:
  function: jit_build_{name}
  parameters: [struct block *block, const char *label]
  create: append(block, label)
  src: instr->args[{n}] = {value}
limits: {srcs: 2, dests: 1}

opcode: {value: instr->op, member: "OP_{NAME}"}
width: instr->lanes
index: instr->{name}
src:
  count: instr->num_args
  components: instr->args[{n}]->lanes
  bit_size: instr->args[{n}]->bits
dest: {components: instr->lanes, bit_size: instr->bits}
types:
  access: {member: "ACCESS_{NAME}", type: uint8_t}
