/* Reads an instruction, from after its "=". Derefs and textures have files of their own. */
#include "text/reader.h"

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

/* ---- Constants ---- */

static uint64_t read_component(reader *r, unsigned bit_size)
{
    if (accept_text(r, "true"))
        return ir_bit_mask(bit_size);
    if (accept_text(r, "false"))
        return 0;
    uint64_t bits = read_bits(r, bit_size, "a constant");
    if (*r->at == '.')
        reader_fail(r, r->at, "a constant starts with its bits, as in (0x3f800000 = 1.000000)");
    return bits;
}

/* The first spelling is the bits. The others, after an "=", are guesses at what they mean. */
static ir_instr *read_const(reader *r)
{
    ir_instr *instr = new_instr(r, IR_CONST, 0, 0);
    expect_char(r, '(');
    const char *start = r->at;
    size_t count = 0;
    do {
        uint64_t bits = read_component(r, instr->bit_size);
        if (count < instr->num_components)
            instr->values[count] = bits;
        count++;
    } while (accept_char(r, ','));
    if (accept_char(r, '='))
        skip_to_closing(r);
    else
        expect_char(r, ')');
    while (accept_char(r, '=')) {
        expect_char(r, '(');
        skip_to_closing(r);
    }
    if (count != instr->num_components)
        reader_fail(r, start, "the constant has %zu component%s, but its result has %u", count,
                    plural(count), instr->num_components);
    return instr;
}

/* ---- Phis ---- */

static ir_instr *read_phi(reader *r)
{
    /* Every source has one colon, and the instruction must exist before its sources can wait. */
    unsigned count = 0;
    for (const char *at = r->at; *at && *at != '\n' && *at != '/'; at++)
        count += at[0] == ':' && is_digit(at[-1]);
    ir_instr *phi = new_instr(r, IR_PHI, 0, count);
    for (unsigned i = 0; i < count; i++) {
        if (i > 0)
            expect_char(r, ',');
        read_block_reference(r, &phi->srcs[i].pred);
        expect_char(r, ':');
        peek(r);
        reference value = {.place = reader_place(r, r->at), .value = &phi->srcs[i].def};
        value.number = read_value_number(r);
        /* The debug name of a value that is defined further down. */
        if (*r->at == '.')
            take_spelling(r);
        VECTOR_PUSH(&r->body.scratch, r->body.references, value);
    }
    return phi;
}

/* ---- ALU ---- */

static ir_swizzle read_swizzle(reader *r, const ir_instr *alu, unsigned i, const char *start)
{
    const ir_instr *def = alu->srcs[i].def;
    unsigned count = ir_alu_src_components(alu, i);
    bool swizzled = *r->at == '.';
    r->at += swizzled;
    span letters = swizzled ? take_identifier(r) : (span){r->at, def->num_components};
    if (letters.length != count)
        reader_fail(r, start, "%s reads %u component%s of this source, but is given %zu",
                    alu_name(alu->op), count, plural(count), letters.length);
    if (!swizzled)
        return ir_swizzle_identity(count);

    const char *all = channel_letters(def->num_components);
    ir_swizzle swizzle = 0;
    for (unsigned n = 0; n < count; n++) {
        unsigned channel = 0;
        while (channel < def->num_components && all[channel] != letters.text[n])
            channel++;
        if (channel == def->num_components)
            reader_fail(r, letters.text + n, "%%%u has no component '%c', only '%.*s'", def->number,
                        letters.text[n], def->num_components, all);
        swizzle = ir_swizzle_set(swizzle, n, channel);
    }
    return swizzle;
}

static void read_alu_flags(reader *r, ir_instr *alu)
{
    if (*r->at == '!' && accept_char(r, '!'))
        alu->flags |= IR_EXACT;
    while (*r->at == '.') {
        if (accept_text(r, ".nsw"))
            alu->flags |= IR_NO_SIGNED_WRAP;
        else if (accept_text(r, ".nuw"))
            alu->flags |= IR_NO_UNSIGNED_WRAP;
        else
            reader_expected(r, "'.nsw' or '.nuw'");
    }
}

static ir_instr *read_alu(reader *r, alu_op op)
{
    ir_instr *alu = new_instr(r, IR_ALU, op, alu_num_srcs(op));
    read_alu_flags(r, alu);
    for (unsigned i = 0; i < alu->num_srcs; i++) {
        if (i > 0 && !accept_char(r, ',')) {
            expect_line_end(r);
            reader_fail(r, r->at, "%s takes %u sources, but is given %u", alu_name(op),
                        alu->num_srcs, i);
        }
        peek(r);
        const char *start = r->at;
        alu->srcs[i].def = read_value(r);
        alu->srcs[i].swizzle = read_swizzle(r, alu, i, start);
    }
    if (peek(r) == ',')
        reader_fail(r, r->at, "%s takes only %u source%s", alu_name(op), alu->num_srcs,
                    plural(alu->num_srcs));
    return alu;
}

/* ---- Intrinsics ---- */

static intr_op read_intrinsic_name(reader *r)
{
    span name = take_identifier(r);
    intr_op op = intr_lookup(name.text, name.length);
    if (op != INTR_OP_INVALID)
        return op;
    if (alu_lookup(name.text, name.length) != ALU_OP_INVALID)
        reader_fail(r, name.text, "'%.*s' is an ALU operation, not an intrinsic, and takes no '@'",
                    SPAN_ARGS(name));
    struct suggestions near = suggestions_for(name.text, name.length);
    for (unsigned other = 0; other < intr_opcode_limit(); other++) {
        if (intr_name(other))
            suggestions_offer(&near, intr_name(other));
    }
    reader_unknown(r, "intrinsic", &near);
}

static ir_instr *read_intrinsic(reader *r)
{
    intr_op op = read_intrinsic_name(r);
    if (intr_num_dests(op) > 1)
        reader_fail(r, r->at, "%s has several results, which is unsupported in this IR",
                    intr_name(op));
    bool open = accept_char(r, '(');
    if (open && (peek(r) == '%' || *r->at == ')')) {
        for (bool more = *r->at == '%'; more; more = accept_char(r, ','))
            read_src(r);
        expect_char(r, ')');
        open = accept_char(r, '(');
    }
    ir_instr *instr = new_instr_with_srcs(r, IR_INTRINSIC, op);
    intr_default_indices(op, instr->indices, intr_num_index_words(op));
    /* A store that is written without its mask means all of its value, not none of it. */
    if (ir_has_index(instr, INTR_INDEX_WRITE_MASK)) {
        const ir_instr *value = ir_src_with_role(instr, INTR_ROLE_VALUE);
        if (value)
            intr_set_write_mask(op, instr->indices, INTR_MAX_INDEX_WORDS,
                                (uint32_t)ir_bit_mask(value->num_components));
    }
    if (open)
        read_indices(r, instr);
    return instr;
}

static void refuse_bare_intrinsic(reader *r, span name)
{
    if (intr_lookup(name.text, name.length) != INTR_OP_INVALID)
        reader_fail(r, name.text, "'%.*s' is an intrinsic, and needs an '@' before it",
                    SPAN_ARGS(name));
}

/* ---- Jumps and calls ---- */

static ir_instr *read_goto(reader *r)
{
    ir_instr *jump = new_instr(r, IR_JUMP, IR_JUMP_GOTO_IF, 1);
    r->body.function->unstructured = true;
    read_block_reference(r, &jump->targets[0]);
    if (accept_text(r, "if")) {
        jump->srcs[0].def = read_value(r);
        expect_text(r, "else");
        read_block_reference(r, &jump->targets[1]);
    } else {
        jump->op = IR_JUMP_GOTO;
        jump->num_srcs = 0;
    }
    return jump;
}

static ir_instr *read_call(reader *r)
{
    const char *callee = r->at;
    take_word(r);
    if (accept_text(r, "(indirect"))
        reader_fail(r, callee, "indirect calls are valid NIR, but unsupported here");
    for (bool more = !at_line_end(r); more; more = accept_char(r, ',')) {
        /* The name of the parameter. */
        if (peek(r) != '%')
            take_spelling(r);
        read_src(r);
    }
    const char *end = r->at;
    ir_instr *call = new_instr_with_srcs(r, IR_CALL, 0);
    r->at = callee;
    read_function_reference(r, &call->callee);
    r->at = end;
    return call;
}

static ir_instr *read_statement(reader *r)
{
    if (accept_text(r, "call"))
        return read_call(r);
    if (strncmp(r->at, "cmat_call_", strlen("cmat_call_")) == 0)
        reader_fail(r, r->at, "calls on cooperative matrices are valid NIR, but unsupported here");
    int kind = accept_one_of(r, jump_words, COUNT_OF(jump_words));
    if (kind < 0) {
        r->lost = line_has(r, "{}:");
        span name = take_identifier(r);
        r->at = name.text;
        refuse_bare_intrinsic(r, name);
        reader_expected(r, "an instruction, 'block', 'if', 'loop' or '}'");
    }
    return kind == IR_JUMP_GOTO ? read_goto(r) : new_instr(r, IR_JUMP, (unsigned)kind, 0);
}

/* ---- Any ---- */

static _Noreturn void unknown_operation(reader *r, span name)
{
    refuse_bare_intrinsic(r, name);
    struct suggestions near = suggestions_for(name.text, name.length);
    for (unsigned op = 0; op < alu_opcode_limit(); op++) {
        if (alu_name(op))
            suggestions_offer(&near, alu_name(op));
    }
    for (size_t i = 0; i < COUNT_OF(deref_words); i++) {
        if (i != IR_DEREF_WILDCARD)
            suggestions_offer(&near, deref_words[i]);
    }
    suggestions_offer(&near, "load_const");
    suggestions_offer(&near, "undefined");
    suggestions_offer(&near, "phi");
    reader_unknown(r, "operation", &near);
}

ir_instr *read_instr(reader *r)
{
    if (accept_char(r, '@'))
        return read_intrinsic(r);
    if (!r->result.named)
        return read_statement(r);
    if (accept_char(r, '('))
        return read_tex(r);

    span name = take_identifier(r);
    if (span_is(name, "load_const"))
        return read_const(r);
    alu_op op = alu_lookup(name.text, name.length);
    if (op != ALU_OP_INVALID)
        return read_alu(r, op);
    if (span_is(name, "phi"))
        return read_phi(r);
    if (span_is(name, "undefined"))
        return new_instr(r, IR_UNDEF, 0, 0);
    int kind = span_find(name, deref_words, COUNT_OF(deref_words));
    if (kind < 0)
        unknown_operation(r, name);
    return read_deref(r, (ir_deref_kind)kind);
}
