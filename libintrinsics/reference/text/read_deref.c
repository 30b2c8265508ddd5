/*
 * Reads derefs. Besides the step, each line gives the modes and the type of its result, and that is
 * how the reader learns the members of a struct that the dump does not declare.
 */
#include "text/reader.h"

/* The end of a name, which may hold blanks: the "(" of the modes that follow it. */
static span take_name(reader *r)
{
    span line = span_between(r->at, r->at + strcspn(r->at, "\n"));
    const char *first = NULL;
    for (const char *at = line.text; at < span_end(line); at++) {
        if (*at != '(' || (at > line.text && !is_blank_char(at[-1])))
            continue;
        first = first ? first : at;
        if (mode_named((span){at + 1, strcspn(at + 1, "| \t\n")})) {
            first = at;
            break;
        }
    }
    if (!first)
        return take_word(r);
    r->at = first;
    return span_trim(span_between(line.text, first));
}

/* Up to the `end` that is outside the name's own parentheses. */
static const ir_type *read_type_until(reader *r, const char *end)
{
    const char *start = r->at;
    for (unsigned depth = 0; depth > 0 || strncmp(r->at, end, strlen(end)) != 0; r->at++) {
        if (*r->at == '\n' || *r->at == '\0' || (*r->at == ')' && depth == 0))
            expect_text(r, end);
        depth += (unsigned)((*r->at == '(') - (*r->at == ')'));
    }
    const ir_type *type = type_spelt(r, span_trim(span_between(start, r->at)));
    r->at += strlen(end);
    return type;
}

/* "(ssbo|global highp vec4)" */
static void read_modes_and_type(reader *r, ir_deref *deref)
{
    expect_char(r, '(');
    const char *start = r->at;
    do {
        span word = take_identifier(r);
        ir_mode mode = mode_named(word);
        if (!mode && !reader_keeps(r, "variable mode", word)) {
            r->at = word.text;
            reader_expected(r, "a variable mode");
        }
        deref->modes |= mode ? mode : IR_MODE_UNKNOWN;
    } while (accept_char(r, '|'));
    r->body.modes = span_trim(span_between(start, r->at));
    accept_one_of(r, precision_words, COUNT_OF(precision_words));
    deref->type = read_type_until(r, ")");
}

static _Noreturn void unknown_variable(reader *r, span name)
{
    /* Its declaration may be the line that was dropped. */
    if (r->partial)
        longjmp(r->next_line, 1);
    struct suggestions near = suggestions_for(name.text, name.length);
    ir_foreach_variable (var, r->shader->variables)
        suggestions_offer(&near, var->name);
    ir_foreach_variable (var, r->body.function->locals)
        suggestions_offer(&near, var->name);
    reader_unknown(r, "variable", &near);
}

/* Mesa declares only one of the inputs, or outputs, that share a location and a component. */
static ir_variable *undeclared_variable(reader *r, span name, const ir_deref *deref)
{
    if (name.length == 0 ||
        (deref->modes != IR_MODE_SHADER_IN && deref->modes != IR_MODE_SHADER_OUT))
        unknown_variable(r, name);
    ir_variable *var = ir_variable_create(r->shader, NULL, deref->modes, deref->type,
                                          arena_strndup(&r->scratch, name.text, name.length));
    var->qualifiers = IR_VAR_UNDECLARED;
    var->line = r->line;
    return var;
}

/* "&name" */
static void read_var_step(reader *r, ir_deref *deref)
{
    span name = take_name(r);
    read_modes_and_type(r, deref);
    deref->var = find_variable(r, name, deref);
    if (!deref->var)
        deref->var = undeclared_variable(r, name, deref);
}

static const ir_type *read_parent(reader *r)
{
    peek(r);
    const char *start = r->at;
    const ir_instr *parent = read_src(r)->def;
    if (parent->kind != IR_DEREF)
        reader_fail(r, start, "%%%u is not a deref; cast it first", parent->number);
    return parent->deref->type;
}

static _Noreturn void unknown_member(reader *r, const ir_type *owner, span name)
{
    struct suggestions near = suggestions_for(name.text, name.length);
    for (size_t i = 0; i < owner->members.count; i++)
        suggestions_offer(&near, owner->members.items[i]->name);
    reader_fail(r, name.text, "'%s' has no member '%.*s'%s", owner->name, SPAN_ARGS(name),
                suggestions_phrase(&near));
}

/* "&%4->name" */
static void read_struct_step(reader *r, ir_deref *deref)
{
    const ir_type *owner = read_parent(r);
    expect_text(r, "->");
    span name = take_name(r);
    read_modes_and_type(r, deref);
    deref->member = ir_type_member(owner, name.text, name.length, deref->type);
    /* Another type means another member of the same name. */
    if (deref->member && (owner->declared || deref->member->type->bare == deref->type->bare))
        return;
    if (owner->kind != IR_TYPE_STRUCT || owner->declared)
        unknown_member(r, owner, name);
    deref->member = ir_type_add_member(r->shader, owner, name.text, name.length, deref->type);
}

/* "(T *)%3" */
static void read_cast_step(reader *r, ir_deref *deref)
{
    expect_char(r, '(');
    const char *start = r->at;
    const ir_type *type = read_type_until(r, "*)");
    read_src(r);
    read_modes_and_type(r, deref);
    if (type != deref->type)
        reader_fail(r, start, "the cast is to '%s', but its result is '%s'", type->name,
                    deref->type->name);
    if (!accept_text(r, "(ptr_stride="))
        return;
    deref->cast.ptr_stride = read_decimal(r, "a stride");
    expect_char(r, ',');
    expect_text(r, "align_mul=");
    deref->cast.align_mul = read_decimal(r, "an alignment");
    expect_char(r, ',');
    expect_text(r, "align_offset=");
    deref->cast.align_offset = read_decimal(r, "an alignment");
    expect_char(r, ')');
}

/* "&(*%7)[%0]", "[3]" or "[*]" */
static ir_instr *read_array(reader *r, ir_deref_kind kind)
{
    body_reader *body = &r->body;
    expect_text(r, "(*");
    read_parent(r);
    expect_text(r, ")[");
    uint64_t *constant = NULL;
    if (kind == IR_DEREF_ARRAY && accept_char(r, '*')) {
        kind = IR_DEREF_WILDCARD;
    } else if (peek(r) == '%' || is_value_name(r->at)) {
        read_src(r);
    } else {
        constant = ARENA_NEW(&body->scratch, uint64_t);
        *constant = read_bits(r, r->result.bit_size, "an index");
        /* The parent stands in, until attach_constant_indices() finds the constant. */
        ir_src parent = body->srcs.items[0];
        VECTOR_PUSH(&body->scratch, body->srcs, parent);
    }
    expect_char(r, ']');
    ir_instr *instr = new_instr_with_srcs(r, IR_DEREF, kind);
    read_modes_and_type(r, instr->deref);
    instr->deref->in_bounds = kind != IR_DEREF_WILDCARD && accept_text(r, "(in bounds)");
    if (constant)
        *map_slot_number(&body->scratch, &body->constant_indices, instr->id) = constant;
    return instr;
}

static ir_instr *read_other_step(reader *r, ir_deref_kind kind)
{
    ir_deref deref;
    memset(&deref, 0, sizeof(deref));
    if (kind == IR_DEREF_VAR)
        read_var_step(r, &deref);
    else if (kind == IR_DEREF_STRUCT)
        read_struct_step(r, &deref);
    else
        read_cast_step(r, &deref);
    ir_instr *instr = new_instr_with_srcs(r, IR_DEREF, kind);
    memcpy(instr->deref, &deref, sizeof(deref));
    return instr;
}

ir_instr *read_deref(reader *r, ir_deref_kind kind)
{
    if (kind != IR_DEREF_CAST)
        expect_char(r, '&');
    bool is_array = kind == IR_DEREF_ARRAY || kind == IR_DEREF_PTR_AS_ARRAY;
    ir_instr *instr = is_array ? read_array(r, kind) : read_other_step(r, kind);
    if (instr->deref->modes & IR_MODE_UNKNOWN)
        wording_of(r, instr)->detail =
            arena_strndup(&r->shader->arena, r->body.modes.text, r->body.modes.length);
    return instr;
}
