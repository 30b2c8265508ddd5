/* Prints constants, and guesses as Mesa does whether each is meant as a float or an integer. */
#include <math.h>

#include "alu/eval.h"
#include "text/printer.h"

/* ---- Guessing ---- */

static unsigned reading_of_base(ir_base_type base)
{
    return base == IR_BASE_NONE ? 0 : base == IR_BASE_FLOAT ? READ_AS_FLOAT : READ_AS_INT;
}

static unsigned reading_of_alu_type(intr_alu_type_t type)
{
    return type == INTR_ALU_TYPE_INVALID ? 0
           : type & INTR_ALU_TYPE_FLOAT  ? READ_AS_FLOAT
                                         : READ_AS_INT;
}

static unsigned reading_of_deref(const ir_instr *intrinsic)
{
    const ir_instr *deref = ir_src_with_role(intrinsic, INTR_ROLE_DEREF);
    return deref && deref->kind == IR_DEREF ? reading_of_base(deref->deref->type->base) : 0;
}

static unsigned intrinsic_src_reading(const ir_instr *instr, int i)
{
    if (i == intr_op_offset_src(instr->op, -1))
        return READ_AS_INT;
    if (i != intr_op_value_src(instr->op, -1))
        return 0;
    if (intr_op_variable_access(instr->op, 0) == INTR_VARIABLE_ACCESS_STORE)
        return reading_of_deref(instr);
    if (intr_op_io_access(instr->op, 0) == INTR_IO_ACCESS_STORE_OUTPUT)
        return reading_of_alu_type(IR_GET(src_type, instr));
    return 0;
}

unsigned src_reading(const ir_instr *instr, unsigned i)
{
    switch (instr->kind) {
    case IR_ALU:
        return alu_src_fact_input_type(instr->op, i) == ALU_BASE_TYPE_FLOAT ? READ_AS_FLOAT
                                                                            : READ_AS_INT;
    case IR_INTRINSIC:
        return intrinsic_src_reading(instr, (int)i);
    case IR_TEX:
        return reading_of_base(ir_tex_src_base(instr, i));
    default:
        return 0;
    }
}

static unsigned result_reading(const ir_instr *instr)
{
    if (instr->kind == IR_ALU)
        return alu_fact_output_type(instr->op) == ALU_BASE_TYPE_FLOAT ? READ_AS_FLOAT : READ_AS_INT;
    if (instr->kind == IR_TEX)
        return reading_of_base(instr->tex->base);
    if (instr->kind != IR_INTRINSIC)
        return 0;
    if (intr_op_variable_access(instr->op, 0) == INTR_VARIABLE_ACCESS_LOAD)
        return reading_of_deref(instr);
    if (intr_op_io_access(instr->op, 0) == INTR_IO_ACCESS_LOAD_INPUT)
        return reading_of_alu_type(IR_GET(dest_type, instr));
    return 0;
}

/* From this source on, the instruction only passes values along; or num_srcs. */
static unsigned first_copied_src(const ir_instr *instr)
{
    if (instr->kind != IR_ALU)
        return instr->kind == IR_PHI ? 0 : instr->num_srcs;
    if (alu_op_is_mov(instr->op, false) || alu_op_is_vec(instr->op, false))
        return 0;
    return instr->op == ALU_OP_BCSEL || instr->op == ALU_OP_B32CSEL ? 1 : instr->num_srcs;
}

/* Values that are copies of each other form a set, whose readings are kept at its leader. */
typedef struct guesser {
    uint32_t *leaders; /* by id: the id of the next towards the leader, plus one; or 0 */
    uint8_t *readings;
    VECTOR(const ir_instr *) copies_of_constants;
} guesser;

static uint32_t leader_of(const guesser *g, uint32_t id)
{
    while (g->leaders[id]) {
        uint32_t next = g->leaders[id] - 1;
        if (g->leaders[next])
            g->leaders[id] = g->leaders[next];
        id = next;
    }
    return id;
}

static void unite(guesser *g, const ir_instr *a, const ir_instr *b)
{
    uint32_t from = leader_of(g, a->id);
    uint32_t to = leader_of(g, b->id);
    if (from != to) {
        g->leaders[from] = to + 1;
        g->readings[to] |= g->readings[from];
    }
}

static void observe(arena *scratch, guesser *g, const ir_instr *instr)
{
    unsigned copied = first_copied_src(instr);
    for (unsigned i = 0; i < copied; i++)
        g->readings[leader_of(g, instr->srcs[i].def->id)] |= (uint8_t)src_reading(instr, i);
    if (copied == instr->num_srcs)
        g->readings[leader_of(g, instr->id)] |= (uint8_t)result_reading(instr);

    /* One constant may serve as a float here and an integer there, so it joins no set. */
    bool copies_constant = false;
    for (unsigned i = copied; i < instr->num_srcs; i++) {
        const ir_instr *def = instr->srcs[i].def;
        copies_constant |= def->kind == IR_CONST;
        if (def->kind != IR_CONST && def->kind != IR_UNDEF)
            unite(g, instr, def);
    }
    if (copies_constant)
        VECTOR_PUSH(scratch, g->copies_of_constants, instr);
}

const uint8_t *guess_readings(arena *scratch, ir_function *function)
{
    guesser g = {.leaders = ARENA_ARRAY(scratch, uint32_t, function->num_ids),
                 .readings = ARENA_ARRAY(scratch, uint8_t, function->num_ids)};
    ir_foreach_block (block, function) {
        ir_foreach_instr (instr, block)
            observe(scratch, &g, instr);
    }
    for (size_t n = 0; n < g.copies_of_constants.count; n++) {
        const ir_instr *copy = g.copies_of_constants.items[n];
        for (unsigned i = first_copied_src(copy); i < copy->num_srcs; i++) {
            if (copy->srcs[i].def->kind == IR_CONST)
                g.readings[copy->srcs[i].def->id] |= g.readings[leader_of(&g, copy->id)];
        }
    }
    return g.readings;
}

/* ---- Printing ---- */

typedef enum spelling {
    AS_BOOL,
    AS_HEX,
    AS_PADDED_HEX,
    AS_FLOAT,
    AS_SIGNED,
    AS_UNSIGNED,
} spelling;

static void print_float(buffer *out, uint64_t bits, unsigned bit_size)
{
    double value = ir_float_value(bits, bit_size);
    bool negative = bits >> (bit_size - 1);
    if (negative)
        buffer_putc(out, '-');
    value = fabs(value);
    if (isnan(value)) {
        buffer_puts(out, "nan");
    } else if (value >= 1e6) {
        buffer_printf(out, "%e", value);
    } else if (bit_size == 64) {
        buffer_printf(out, "%f", value);
    } else {
        /* The product is exact in a double, so this rounds just as printf does. */
        uint64_t millionths = (uint64_t)llrint(value * 1e6);
        buffer_unsigned(out, millionths / 1000000);
        buffer_putc(out, '.');
        buffer_decimal(out, millionths, 6);
    }
}

static void print_component(buffer *out, const ir_instr *constant, unsigned i, spelling how)
{
    uint64_t bits = constant->values[i];
    switch (how) {
    case AS_BOOL:
        buffer_puts(out, bits ? "true" : "false");
        break;
    case AS_HEX:
    case AS_PADDED_HEX:
        buffer_hex(out, bits, how == AS_HEX ? 1 : constant->bit_size / 4U);
        break;
    case AS_FLOAT:
        print_float(out, bits, constant->bit_size);
        break;
    case AS_SIGNED:
        if (ir_const_signed(constant, i) >= 0)
            buffer_putc(out, '+');
        buffer_signed(out, ir_const_signed(constant, i));
        break;
    case AS_UNSIGNED:
        buffer_unsigned(out, bits);
        break;
    }
}

static void print_components(buffer *out, const ir_instr *constant, spelling how)
{
    for (unsigned i = 0; i < constant->num_components; i++) {
        if (i > 0)
            buffer_puts(out, ", ");
        print_component(out, constant, i, constant->bit_size == 1 ? AS_BOOL : how);
    }
}

static void print_also(buffer *out, const ir_instr *constant, spelling how)
{
    buffer_puts(out, constant->num_components > 1 ? ") = (" : " = ");
    print_components(out, constant, how);
}

static unsigned guess_for(const printer *p, const ir_instr *constant)
{
    return p->readings ? p->readings[constant->id] : 0;
}

void print_const_value(const printer *p, const ir_instr *constant)
{
    unsigned guess = guess_for(p, constant);
    bool negative = false;
    bool several_digits = false;
    for (unsigned i = 0; i < constant->num_components && constant->bit_size > 1; i++) {
        negative |= ir_const_signed(constant, i) < 0;
        several_digits |= constant->values[i] >= 10;
    }
    buffer_putc(p->out, '(');
    print_components(p->out, constant, AS_PADDED_HEX);
    if (constant->bit_size > 8 && guess != READ_AS_INT)
        print_also(p->out, constant, AS_FLOAT);
    if (negative && guess != READ_AS_FLOAT)
        print_also(p->out, constant, AS_SIGNED);
    if (several_digits && guess != READ_AS_FLOAT)
        print_also(p->out, constant, AS_UNSIGNED);
    buffer_putc(p->out, ')');
}

void print_const_use(const printer *p, const ir_instr *constant, unsigned reading)
{
    bool is_float = (reading ? reading : guess_for(p, constant)) == READ_AS_FLOAT;
    buffer_puts(p->out, " (");
    print_components(p->out, constant, is_float && constant->bit_size > 8 ? AS_FLOAT : AS_HEX);
    buffer_putc(p->out, ')');
}
