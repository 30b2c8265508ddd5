/* Reads a call of an intrinsic, from after its "@". */
#include "text/reader.h"

/* INTR_OP_INVALID for one that is unknown and kept. */
static intr_op read_name(reader *r)
{
    span name = take_identifier(r);
    intr_op op = intr_lookup(name.text, name.length);
    if (op != INTR_OP_INVALID)
        return op;
    if (alu_lookup(name.text, name.length) != ALU_OP_INVALID)
        reader_fail(r, name.text, "'%.*s' is an ALU operation, not an intrinsic, and takes no '@'",
                    SPAN_ARGS(name));
    if (reader_keeps(r, "intrinsic", name))
        return INTR_OP_INVALID;
    struct suggestions near = suggestions_for(name.text, name.length);
    for (unsigned other = 0; other < intr_opcode_limit(); other++) {
        if (intr_name(other))
            suggestions_offer(&near, intr_name(other));
    }
    reader_unknown(r, "intrinsic", &near);
}

static void read_srcs(reader *r)
{
    const char *start = r->at;
    if (!accept_char(r, '(') || (peek(r) != '%' && *r->at != ')' && !is_value_name(r->at))) {
        r->at = start;
        return;
    }
    for (bool more = *r->at != ')'; more; more = accept_char(r, ','))
        read_src(r);
    expect_char(r, ')');
}

/* The tables know nothing of such a mode or qualifier, so their answers would be guesses. */
static bool reaches_unknown_memory(const reader *r)
{
    for (size_t i = 0; i < r->body.srcs.count; i++) {
        const ir_instr *def = r->body.srcs.items[i].def;
        const ir_variable *var = ir_deref_variable(def);
        if (def->kind == IR_DEREF && (def->deref->modes & IR_MODE_UNKNOWN || (var && var->head)))
            return true;
    }
    return false;
}

static bool has_too_many_srcs(const reader *r, intr_op op)
{
    unsigned declared = intr_num_srcs(op);
    return r->body.srcs.count > declared &&
           !(declared > 0 && intr_src_shape(op, declared - 1).repeated);
}

ir_instr *read_intrinsic(reader *r)
{
    const char *start = r->at;
    intr_op op = read_name(r);
    if (op == INTR_OP_INVALID)
        return NULL;
    span name = span_between(start, r->at);
    if (intr_num_dests(op) > 1)
        reader_fail(r, r->at, "%s has several results, which is unsupported in this IR",
                    intr_name(op));
    read_srcs(r);
    r->met_unknown = reaches_unknown_memory(r);
    if (r->allow_unknown && has_too_many_srcs(r, op))
        reader_keeps(r, "last source of", name);
    ir_instr *instr = new_instr_with_srcs(r, IR_INTRINSIC, op);
    read_indices(r, instr);
    return instr;
}
