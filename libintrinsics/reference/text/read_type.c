/* Reads types, declarations of structs, and initial values. */
#include <stdlib.h>

#include "alu/eval.h"
#include "text/reader.h"

/* ---- Types ---- */

const ir_type *type_spelt(reader *r, span name)
{
    size_t num_known = r->shader->types.count;
    const ir_type *type = ir_type_named(r->shader, name.text, name.length);
    while (num_known < r->shader->types.count)
        r->shader->types.items[num_known++]->line = r->line;
    if (!type)
        reader_fail(r, name.text, "'%.*s' is malformed or too long for a type", SPAN_ARGS(name));
    return type;
}

const ir_type *read_type(reader *r)
{
    span line = rest_of_line(r);
    span name = take_word(r);
    unsigned depth = 0;
    for (const char *at = line.text; at < span_end(line) && (depth > 0 || !is_blank_char(*at));
         at++) {
        depth += (unsigned)((*at == '<' || *at == '(') - (depth > 0 && (*at == '>' || *at == ')')));
        if (depth == 0 && at >= span_end(name))
            name = span_between(line.text, r->at = at + 1);
    }
    if (line.length == 0)
        reader_expected(r, "a type");
    return type_spelt(r, name);
}

void read_struct_start(reader *r)
{
    span line = rest_of_line(r);
    const char *start = line.text;
    r->lost = true;
    bool opens = line.length > 0 && span_end(line)[-1] == '{';
    span name = opens ? span_trim((span){start, line.length - 1}) : take_word(r);
    const ir_type *type = type_spelt(r, name);
    r->at = span_end(name);
    if (type->kind != IR_TYPE_STRUCT)
        reader_fail(r, start, "'%s' cannot be the name of a struct", type->name);
    if (type->declared || type->members.count > 0)
        reader_fail(r, start, "struct '%s' is already %s", type->name,
                    type->declared ? "declared" : "in use; declare it first");
    expect_char(r, '{');
    expect_line_end(r);
    r->lost = false;
    r->in_struct = type;
}

void read_struct_line(reader *r)
{
    if (accept_char(r, '}')) {
        ir_type_declare(r->shader, r->in_struct);
        r->in_struct = NULL;
        accept_char(r, ';');
        expect_line_end(r);
        return;
    }
    const ir_type *type = read_type(r);
    span name = rest_of_line(r);
    if (name.length == 0 || name.text[--name.length] != ';')
        reader_fail(r, name.text, "expected the name of a member and then ';'");
    ir_type_add_member(r->shader, r->in_struct, name.text, name.length, type);
}

/* ---- Initializers ---- */

typedef VECTOR(uint64_t) scalars;

static uint64_t read_scalar(reader *r, const ir_type *type)
{
    if (type->base == IR_BASE_BOOL) {
        bool value = accept_text(r, "true");
        if (!value)
            expect_text(r, "false");
        return value;
    }
    if (type->base != IR_BASE_FLOAT)
        return read_bits(r, type->bit_size, "an initial value");
    char *end = NULL;
    double value = at_line_end(r) ? 0 : strtod(r->at, &end);
    if (!end || end == r->at || (unsigned char)*r->at <= ' ')
        reader_expected(r, "a floating-point number");
    r->at = end;
    return ir_float_bits(value, type->bit_size);
}

/*
 * The parts of an array or a struct have braces of their own. False where the text does not give
 * all the bits: Mesa prints only one component of a vector of 64-bit integers.
 */
static bool read_values(reader *r, const ir_type *type, scalars *values, unsigned depth)
{
    bool is_struct = type->kind == IR_TYPE_STRUCT;
    bool braces = is_struct || type->kind == IR_TYPE_ARRAY;
    if (!ir_type_is_complete(type) || type->kind > IR_TYPE_STRUCT || depth > IR_MAX_TYPE_DEPTH ||
        (type->bit_size == 64 && type->base != IR_BASE_FLOAT && type->components > 1))
        return false;
    if (ir_type_is_scalar(type)) {
        uint64_t value = read_scalar(r, type);
        VECTOR_PUSH(&r->scratch, *values, value);
    }
    for (size_t i = 0; i < (is_struct ? type->members.count : type->length); i++) {
        if (i > 0)
            expect_char(r, ',');
        if (braces)
            expect_char(r, '{');
        if (!read_values(r, is_struct ? type->members.items[i]->type : type->element, values,
                         depth + 1))
            return false;
        if (braces)
            expect_char(r, '}');
    }
    return true;
}

/* Mesa prints floats in the application's locale. */
static bool has_decimal_comma(span text)
{
    for (const char *at = text.text; at < span_end(text); at++) {
        if (*at == ',' && strspn(at + 1, "0123456789") == 6 && at[7] != '.')
            return true;
    }
    return false;
}

static void read_braced_values(reader *r, const ir_type *type, ir_initializer *initializer)
{
    scalars values = {0};
    expect_char(r, '{');
    if (!has_decimal_comma(rest_of_line(r)) && read_values(r, type, &values, 0)) {
        expect_char(r, '}');
        initializer->count = (uint32_t)values.count;
        initializer->values =
            arena_copy(&r->shader->arena, values.items, values.count * sizeof(uint64_t));
        return;
    }
    r->at += strcspn(r->at, "/\n");
    while (r->at[-1] == ' ' || r->at[-1] == '\t')
        r->at--;
}

const ir_initializer *read_initializer(reader *r, const ir_type *type)
{
    ir_initializer *initializer = ARENA_NEW(&r->shader->arena, ir_initializer);
    peek(r);
    const char *start = r->at;
    if (accept_text(r, "null"))
        initializer->is_null = true;
    else if (accept_char(r, '&'))
        r->at = span_end(rest_of_line(r));
    else
        read_braced_values(r, type, initializer);
    initializer->text = arena_strndup(&r->shader->arena, start, (size_t)(r->at - start));
    return initializer;
}
