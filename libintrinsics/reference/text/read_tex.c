/* Reads texture instructions: "(float32)txl %1 (texture_deref), %7 (coord), sparse, 2D". */
#include "text/reader.h"

static uint8_t read_result_type(reader *r)
{
    span name = take_identifier(r);
    for (size_t base = IR_BASE_FLOAT; base < COUNT_OF(base_type_words); base++) {
        span rest = name;
        uint32_t bit_size;
        if (!span_take(&rest, base_type_words[base]) || !span_take_number(&rest, &bit_size) ||
            rest.length > 0)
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
static bool read_labelled_number(reader *r, ir_tex *tex)
{
    const char *start = r->at;
    if (!is_digit(*start))
        return false;
    uint32_t number = read_decimal(r, "a number");
    if (accept_text(r, "(texture)")) {
        tex->texture_index = number;
    } else if (accept_text(r, "(sampler)")) {
        tex->sampler_index = number;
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

/* False at the dimension, which comes last. */
static bool read_item(reader *r, ir_tex *tex)
{
    if (peek(r) == '%') {
        ir_src *src = read_src(r);
        src->role = read_role(r);
        return true;
    }
    int flag = accept_one_of(r, tex_flag_words, COUNT_OF(tex_flag_words));
    if (flag >= 0)
        tex->flags |= (uint8_t)(1U << flag);
    else if (accept_char(r, '{'))
        read_gather_offsets(r, tex);
    else if (accept_text(r, "backend_flags="))
        tex->backend_flags = (uint32_t)read_bits(r, 32, "backend_flags");
    else
        return read_labelled_number(r, tex);
    return true;
}

ir_instr *read_tex(reader *r)
{
    ir_tex tex = {.base = read_result_type(r)};
    ir_tex_op op = read_op(r);
    /* Mesa prints this comma even when no source comes before it. */
    accept_char(r, ',');
    while (read_item(r, &tex)) {
        if (at_line_end(r))
            reader_expected(r, "the dimension, such as 2D");
        expect_char(r, ',');
    }
    /* Mesa has no name for the external dimension, and prints a null pointer. */
    tex.dim = accept_text(r, "(null)")
                  ? IR_DIM_EXTERNAL
                  : (uint8_t)read_member(r, intr_index_type(INTR_INDEX_IMAGE_DIM));
    ir_instr *instr = new_instr_with_srcs(r, IR_TEX, op);
    *instr->tex = tex;
    return instr;
}
