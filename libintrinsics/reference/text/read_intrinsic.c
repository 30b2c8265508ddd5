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
        const ir_variable *var = r->has_unknown_qualifiers ? ir_deref_variable(def) : NULL;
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

static bool has_components(int declared, unsigned found)
{
    return declared <= 0 || (unsigned)declared == found;
}

static bool operands_fit(const reader *r, intr_op op)
{
    size_t count = r->body.srcs.count;
    if (has_too_many_srcs(r, op) ||
        (count < intr_num_srcs(op) && !intr_src_shape(op, (unsigned)count).optional))
        return false;
    for (unsigned i = 0; i < count; i++) {
        if (!has_components(intr_src_components(op, i), r->body.srcs.items[i].def->num_components))
            return false;
    }
    return !intr_has_dest(op) ||
           has_components(intr_dest_components(op, 0), r->result.num_components);
}

/* Where releases give one name different operands, the database has an intrinsic for each. */
static intr_op choose_signature(const reader *r, intr_op op)
{
    intr_op other = intr_op_other_signature(op, INTR_OP_INVALID);
    return other != INTR_OP_INVALID && !operands_fit(r, op) && operands_fit(r, other) ? other : op;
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
    op = choose_signature(r, op);
    r->met_unknown = reaches_unknown_memory(r);
    if (has_too_many_srcs(r, op) && !reader_keeps(r, "last source of", name))
        reader_fail(r, name.text, "%s takes at most %u sources, but is given %zu", intr_name(op),
                    intr_num_srcs(op), r->body.srcs.count);
    ir_instr *instr = new_instr_with_srcs(r, IR_INTRINSIC, op);
    read_indices(r, instr);
    return instr;
}
