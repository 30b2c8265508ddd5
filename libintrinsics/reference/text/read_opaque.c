/*
 * Reads an instruction that the database cannot describe. Its text is kept with a gap for each
 * value, so that it prints back as it was, whatever becomes of those values.
 */
#include "text/reader.h"

static ir_instr_kind take_kind(reader *r)
{
    if (accept_char(r, '@'))
        return IR_INTRINSIC;
    if (!accept_char(r, '('))
        return r->result.named ? IR_ALU : IR_CALL;
    skip_to_closing(r);
    return IR_TEX;
}

ir_instr *read_opaque(reader *r)
{
    span line = rest_of_line(r);
    ir_instr_kind kind = take_kind(r);
    span name = take_identifier(r);

    r->body.srcs.count = 0;
    buffer *text = &r->text;
    text->length = 0;
    for (r->at = line.text; r->at < span_end(line);) {
        const char *value = find_value_name(span_between(r->at, span_end(line)));
        buffer_add(text, r->at, (size_t)(value - r->at));
        r->at = value;
        if (value == span_end(line))
            break;
        ir_src src = {.def = read_value_name(r)};
        VECTOR_PUSH(&r->body.scratch, r->body.srcs, src);
        buffer_putc(text, '\n');
    }
    /* Mesa says some things in comments, such as what a float operation must preserve. */
    const char *end = r->at;
    if (peek(r) == '/') {
        r->at += strcspn(r->at, "\n");
        buffer_add(text, end, (size_t)(span_end(span_trim(span_between(end, r->at))) - end));
    }

    ir_instr *instr = new_instr_with_srcs(r, IR_INTRINSIC, INTR_OP_INVALID);
    ir_wording *wording = wording_of(r, instr);
    wording->text = arena_strdup(&r->shader->arena, buffer_text(text));
    wording->name = arena_strndup(&r->shader->arena, name.text, name.length);
    wording->kind = kind;
    return instr;
}
