/* Reads types, declarations of structs, and declarations of variables. */
#include <stdlib.h>

#include "alu/eval.h"
#include "ir/location.h"
#include "text/reader.h"

/* ---- Types ---- */

const ir_type *read_type(reader *r)
{
    peek(r);
    const char *start = r->at;
    /* The one kind of name that holds blanks. */
    if (accept_text(r, "coopmat<"))
        r->at += strcspn(r->at, ">\n");
    while ((unsigned char)*r->at > ' ' && *r->at != ')')
        r->at++;
    span name = span_between(start, r->at);
    if (name.length == 0)
        reader_expected(r, "a type");
    size_t num_known = r->shader->types.count;
    const ir_type *type = ir_type_named(r->shader, name.text, name.length);
    while (num_known < r->shader->types.count)
        r->shader->types.items[num_known++]->line = r->line;
    if (!type)
        reader_fail(r, start, "'%.*s' is malformed or too long for a type", SPAN_ARGS(name));
    return type;
}

void read_struct_start(reader *r)
{
    peek(r);
    const char *start = r->at;
    r->lost = true;
    const ir_type *type = read_type(r);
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
    span name = take_word(r);
    if (name.length == 0 || name.text[--name.length] != ';')
        reader_fail(r, name.text, "expected the name of a member and then ';'");
    if (ir_type_member(r->in_struct, name.text, name.length))
        reader_fail(r, name.text, "struct '%s' already has a member '%.*s'", r->in_struct->name,
                    SPAN_ARGS(name));
    expect_line_end(r);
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

static void read_braced_values(reader *r, const ir_type *type, ir_initializer *initializer)
{
    scalars values = {0};
    expect_char(r, '{');
    if (read_values(r, type, &values, 0)) {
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

static const ir_initializer *read_initializer(reader *r, const ir_type *type)
{
    ir_initializer *initializer = ARENA_NEW(&r->shader->arena, ir_initializer);
    peek(r);
    const char *start = r->at;
    if (accept_text(r, "null"))
        initializer->is_null = true;
    else if (accept_char(r, '&'))
        take_word(r);
    else
        read_braced_values(r, type, initializer);
    initializer->text = arena_strndup(&r->shader->arena, start, (size_t)(r->at - start));
    return initializer;
}

/* ---- Variables ---- */

ir_mode mode_named(span word)
{
    for (uint32_t mode = 1; mode <= IR_MODE_GLOBAL && word.length > 0; mode <<= 1) {
        const char *name = ir_mode_name(mode);
        if (name && name[0] == word.text[0] && span_is(word, name))
            return mode;
    }
    return 0;
}

static void read_qualifiers_and_mode(reader *r, ir_variable *var)
{
    for (int bit; (bit = accept_one_of(r, qualifier_words, COUNT_OF(qualifier_words))) >= 0;)
        var->qualifiers |= 1U << bit;
    span word = take_word(r);
    var->mode = mode_named(word);
    span rest = word;
    if (!var->mode && !span_take(&rest, "INTERP_MODE_")) {
        struct suggestions near = suggestions_for(word.text, word.length);
        for (uint32_t mode = 1; mode <= IR_MODE_GLOBAL; mode <<= 1) {
            if (ir_mode_name(mode))
                suggestions_offer(&near, ir_mode_name(mode));
        }
        reader_unknown(r, "variable mode", &near);
    }
    if (!var->mode) {
        r->at = word.text;
        var->mode = r->body.function ? IR_MODE_FUNCTION_TEMP : IR_MODE_SHADER_TEMP;
    }
    if ((var->mode == IR_MODE_FUNCTION_TEMP) != (r->body.function != NULL))
        reader_fail(r, word.text, "a %s variable cannot be declared %s a function",
                    ir_mode_name(var->mode), r->body.function ? "inside" : "outside");
    var->function = r->body.function;
}

/* Takes the next word if it is a member of the index's type, and a type and a name still follow. */
static bool accept_member(reader *r, intr_index index, int64_t *value)
{
    span word = take_word(r);
    const char *after = r->at;
    bool found = member_spelt(r, intr_index_type(index), word, value) && take_word(r).length > 0 &&
                 !at_line_end(r) && *r->at != '(' && *r->at != '=';
    r->at = found ? after : word.text;
    return found;
}

static void read_access_and_format(reader *r, ir_variable *var)
{
    int64_t value;
    if (!accept_text(r, "none")) {
        var->access = (uint32_t)read_member(r, intr_index_type(INTR_INDEX_ACCESS));
        while (accept_member(r, INTR_INDEX_ACCESS, &value))
            var->access |= (uint32_t)value;
    }
    if (accept_member(r, INTR_INDEX_FORMAT, &value))
        var->format = (uint32_t)value;
}

static void read_components(reader *r, ir_variable *var)
{
    span letters = take_identifier(r);
    const char *all = letters.length > 0 && letters.text[0] < 'w' ? "abcdefghijklmnop" : "xyzw";
    const char *first = letters.length > 0 ? strchr(all, letters.text[0]) : NULL;
    if (!first || strncmp(first, letters.text, letters.length) != 0)
        reader_fail(r, letters.text, "expected components that follow each other, such as 'yz'");
    var->component = (uint32_t)(first - all);
}

/* After the "(" of "(VARYING_SLOT_VAR0.xy, 3, 0)". */
static void read_location(reader *r, ir_variable *var)
{
    peek(r);
    span name = {r->at, strcspn(r->at, ".,) \t\n")};
    if (!ir_location_named(r->shader->stage, var->mode, name.text, name.length, &var->location))
        reader_fail(r, r->at, "'%.*s' is not a location of a %s variable in this stage",
                    SPAN_ARGS(name), ir_mode_name(var->mode));
    r->at += name.length;
    if (accept_char(r, '.'))
        read_components(r, var);
    if (accept_char(r, ',')) {
        var->driver_location = read_decimal(r, "a driver location");
        expect_char(r, ',');
        var->binding = read_decimal(r, "a binding");
    }
    expect_char(r, ')');
    if (accept_text(r, "compact"))
        var->qualifiers |= IR_VAR_COMPACT;
    if (accept_text(r, "desc_set=")) {
        var->descriptor_set = (int32_t)read_bits(r, 31, "a descriptor set");
    }
}

void read_variable(reader *r)
{
    ir_variable model = {.line = r->line, .location = IR_UNKNOWN, .descriptor_set = IR_UNKNOWN};
    read_qualifiers_and_mode(r, &model);
    model.interpolation = (ir_interpolation)read_member(r, intr_index_type(INTR_INDEX_INTERP_MODE));
    read_access_and_format(r, &model);
    int precision = accept_one_of(r, precision_words, COUNT_OF(precision_words));
    model.precision = precision < 0 ? IR_PRECISION_NONE : (ir_precision)precision;
    const ir_type *type = read_type(r);

    if (at_line_end(r) || *r->at == '(')
        reader_expected(r, "the name of the variable");
    span name = take_word(r);
    const ir_variable *earlier = ir_variable_named(r->shader, name.text, name.length);
    if (earlier)
        reader_fail(r, name.text, "variable '%.*s' is already declared on line %u", SPAN_ARGS(name),
                    earlier->line);
    if (mode_has_location(model.mode) && accept_char(r, '('))
        read_location(r, &model);
    const ir_initializer *initializer = accept_char(r, '=') ? read_initializer(r, type) : NULL;
    expect_line_end(r);

    const char *text = arena_strndup(&r->scratch, name.text, name.length);
    ir_variable_create_like(r->shader, &model, type, text)->initializer = initializer;
}
