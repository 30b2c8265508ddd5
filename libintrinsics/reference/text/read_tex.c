/* Reads texture instructions: "(float32)txl %1 (texture_deref), %7 (coord), sparse, 2D". */
#include "text/reader.h"

static uint8_t read_result_type(reader *r)
{
    span name = take_identifier(r);
    for (size_t base = IR_BASE_FLOAT; base < COUNT_OF(base_type_words); base++) {
        span rest = name;
        uint32_t bit_size = 32;
        if (!span_take(&rest, base_type_words[base]))
            continue;
        span_take_number(&rest, &bit_size);
        if (rest.length > 0)
            continue;
        if (bit_size != r->result.bit_size)
            reader_fail(r, name.text, "the result has bit size %u, so it cannot be a %.*s",
                        r->result.bit_size, SPAN_ARGS(name));
        expect_char(r, ')');
        return (uint8_t)base;
    }
    r->at = name.text;
    reader_expected(r, "a type such as float32");
}

static ir_tex_op read_op(reader *r)
{
    if (accept_text(r, ir_tex_ops[IR_TEX_PREFETCH].name))
        return IR_TEX_PREFETCH;
    span name = take_identifier(r);
    for (ir_tex_op op = 0; op < IR_NUM_TEX_OPS; op++) {
        if (span_is(name, ir_tex_ops[op].name))
            return op;
    }
    if (reader_keeps(r, "texture operation", name))
        return IR_TEX_TEX;
    struct suggestions near = suggestions_for(name.text, name.length);
    for (ir_tex_op op = 0; op < IR_NUM_TEX_OPS; op++)
        suggestions_offer(&near, ir_tex_ops[op].name);
    reader_unknown(r, "texture operation", &near);
}

static ir_tex_role read_role(reader *r)
{
    expect_char(r, '(');
    span name = take_identifier(r);
    for (ir_tex_role role = 0; role < IR_NUM_TEX_ROLES; role++) {
        if (span_is(name, ir_tex_roles[role].name)) {
            expect_char(r, ')');
            return role;
        }
    }
    if (reader_keeps(r, "texture source", name)) {
        expect_char(r, ')');
        return IR_TEX_SRC_BACKEND1;
    }
    struct suggestions near = suggestions_for(name.text, name.length);
    for (ir_tex_role role = 0; role < IR_NUM_TEX_ROLES; role++)
        suggestions_offer(&near, ir_tex_roles[role].name);
    reader_unknown(r, "texture source", &near);
}

/* After the "{" of "{ (0, 0), (1, 0), (-1, 2), (3, 3) } (offsets)". */
static void read_gather_offsets(reader *r, ir_tex *tex)
{
    for (unsigned i = 0; i < 4; i++) {
        if (i > 0)
            expect_char(r, ',');
        for (unsigned axis = 0; axis < 2; axis++) {
            expect_char(r, axis ? ',' : '(');
            tex->gather_offsets[i][axis] = (int8_t)ir_sign_extend(read_bits(r, 8, "an offset"), 8);
        }
        expect_char(r, ')');
    }
    expect_char(r, '}');
    expect_text(r, "(offsets)");
}

/* "2 (gather_component)". False if there is no such thing, as before the "2D" at the end. */
static bool read_labelled_number(reader *r, ir_tex_op op, ir_tex *tex)
{
    const char *start = r->at;
    if (!is_digit(*start))
        return false;
    uint32_t number = read_decimal(r, "a number");
    if (accept_text(r, "(texture)")) {
        tex->texture_index = number;
    } else if (accept_text(r, "(sampler)")) {
        tex->sampler_index = number;
        tex->flags |= ir_tex_ops[op].needs_sampler ? 0 : IR_TEX_IDLE_SAMPLER;
    } else if (accept_text(r, "(gather_component)")) {
        if (number > 3)
            reader_fail(r, start, "the gather component must be 0 to 3");
        tex->gather_component = (uint8_t)number;
    } else {
        r->at = start;
        return false;
    }
    return true;
}

/* The dimension, unless it is something newer. */
static void read_last_item(reader *r, ir_tex *tex)
{
    span line = rest_of_line(r);
    span word = take_spelling(r);
    int64_t dim = IR_DIM_EXTERNAL;
    /* For a while Mesa had no name for that dimension, and printed a null pointer. */
    if (span_is(word, "(null)") ||
        member_spelt(r, intr_index_type(INTR_INDEX_IMAGE_DIM), word, &dim)) {
        tex->dim = (uint8_t)dim;
        return;
    }
    span item = span_split(&line, ',');
    r->at = item.text;
    if (!reader_keeps_value(r, "texture property", item))
        reader_expected(r, "a texture source, a property or a dimension such as 2D");
    r->at = span_end(item);
}

static void read_item(reader *r, ir_tex_op op, ir_tex *tex)
{
    if (peek(r) == '%' || is_value_name(r->at)) {
        ir_src *src = read_src(r);
        src->role = read_role(r);
        return;
    }
    int flag = accept_one_of(r, tex_flag_words, COUNT_OF(tex_flag_words));
    if (flag >= 0)
        tex->flags |= (uint8_t)(1U << flag);
    else if (accept_char(r, '{'))
        read_gather_offsets(r, tex);
    else if (accept_text(r, "backend_flags="))
        tex->backend_flags = (uint32_t)read_bits(r, 32, "backend_flags");
    else if (!read_labelled_number(r, op, tex))
        read_last_item(r, tex);
}

ir_instr *read_tex(reader *r)
{
    ir_tex tex = {.base = read_result_type(r), .dim = IR_DIM_UNKNOWN};
    ir_tex_op op = read_op(r);
    /* Mesa prints this comma even when no source comes before it. */
    accept_char(r, ',');
    for (bool more = !at_line_end(r); more; more = accept_char(r, ','))
        read_item(r, op, &tex);
    ir_instr *instr = new_instr_with_srcs(r, IR_TEX, op);
    *instr->tex = tex;
    return instr;
}
