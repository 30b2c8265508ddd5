/* Reads an instruction, from after its "=". Intrinsics, derefs, textures and calls have their own
 * files. */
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

/* The start of the next "b1: %2" in the text, or its end. */
static const char *find_phi_src(span text)
{
    for (const char *at = text.text; at < span_end(text); at++) {
        const char *colon = *at == 'b' ? at + 1 + strspn(at + 1, "0123456789") : at;
        if (colon > at + 1 && *colon == ':')
            return at;
    }
    return span_end(text);
}

static ir_instr *read_phi(reader *r)
{
    /* The instruction must exist before its sources can wait for their values. */
    span line = rest_of_line(r);
    unsigned count = 0;
    for (const char *at = find_phi_src(line); at < span_end(line); count++)
        at = find_phi_src(span_between(at + 1, span_end(line)));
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
        if (*r->at == '.') {
            r->at = span_end(
                span_trim(span_between(r->at, find_phi_src(span_between(r->at, span_end(line))))));
            r->at -= i + 1 < count;
        }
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

static bool skip_unknown_alu_flag(reader *r)
{
    span flag = take_word(r);
    bool kept = reader_keeps(r, "ALU flag", flag);
    r->at = kept ? r->at : flag.text;
    return kept;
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
        else if (!skip_unknown_alu_flag(r))
            reader_expected(r, "'.nsw' or '.nuw'");
    }
}

/* Since Mesa 26.0 a comment says what "!" said, and more. */
static void read_float_controls(reader *r, ir_instr *alu)
{
    const char *start = r->at;
    uint32_t bits;
    if (accept_text(r, "//") && accept_float_controls(r, &bits) &&
        (at_line_end(r) || *r->at == '('))
        alu->flags |= flags_of_float_controls(bits);
    r->at = start;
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
    read_float_controls(r, alu);
    return alu;
}

/* ---- Jumps and calls ---- */

static void refuse_bare_intrinsic(reader *r, span name)
{
    if (intr_lookup(name.text, name.length) != INTR_OP_INVALID)
        reader_fail(r, name.text, "'%.*s' is an intrinsic, and needs an '@' before it",
                    SPAN_ARGS(name));
}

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

static ir_instr *read_statement(reader *r)
{
    if (accept_text(r, "call"))
        return read_call(r);
    /* These apply a function to the elements of a matrix, in ways that the IR does not model. */
    r->met_unknown = strncmp(r->at, "cmat_call_", strlen("cmat_call_")) == 0;
    if (r->met_unknown)
        return NULL;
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
    if (kind >= 0)
        return read_deref(r, (ir_deref_kind)kind);
    refuse_bare_intrinsic(r, name);
    if (!reader_keeps(r, "operation", name))
        unknown_operation(r, name);
    return NULL;
}
