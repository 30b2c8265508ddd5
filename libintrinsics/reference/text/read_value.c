/* Reads the definitions and uses of values, and keeps track of their numbers. */
#include "ir/edit.h"
#include "text/reader.h"

ir_instr *value_numbered(const reader *r, uint32_t number)
{
    const body_reader *body = &r->body;
    if (number < body->value_capacity && body->values[number])
        return body->values[number];
    return map_find_number(&body->far_values, number);
}

/* Numbers are dense in what Mesa prints. The map keeps a stray large one from costing memory. */
static void define(body_reader *body, ir_instr *instr)
{
    uint32_t number = instr->number;
    while (number >= body->value_capacity && number < 2 * (size_t)body->function->num_ids + 256)
        body->values =
            arena_grow(&body->scratch, body->values, &body->value_capacity, sizeof(ir_instr *));
    if (number < body->value_capacity)
        body->values[number] = instr;
    else
        *map_slot_number(&body->scratch, &body->far_values, number) = instr;
}

void read_shape(reader *r, uint8_t *num_components, uint8_t *bit_size)
{
    peek(r);
    const char *start = r->at;
    uint32_t bits = read_decimal(r, "a bit size");
    uint32_t components = 1;
    if (*r->at == 'x') {
        r->at++;
        components = read_decimal(r, "a number of components");
    }
    if (!ir_is_valid_bit_size(bits))
        reader_fail(r, start, "the bit size must be 1, 8, 16, 32 or 64, not %u", bits);
    if (!ir_is_valid_width(components))
        reader_fail(r, start, "a value must have 1 to 5, 8 or 16 components, not %u", components);
    *num_components = (uint8_t)components;
    *bit_size = (uint8_t)bits;
}

static uint32_t read_percent_number(reader *r)
{
    if (peek(r) != '%' && !is_value_name(r->at))
        reader_expected(r, "a value such as %1");
    r->at += *r->at == '%' ? 1 : strlen("ssa_");
    const char *start = r->at;
    uint32_t number = read_decimal(r, "the number of a value");
    /* New values are numbered from above the highest. */
    if (number > INT32_MAX)
        reader_fail(r, start, "this number is too large for the number of a value");
    return number;
}

const char *find_value_name(span text)
{
    const char *at = text.text;
    while (at < span_end(text) && !(is_value_name(at) && (*at == '%' || strchr(" \t(*[", at[-1]))))
        at++;
    return at;
}

void read_result(reader *r)
{
    /* The number comes first, so that a wrong shape does not leave the value undefined as well. */
    const char *shape = r->at;
    r->at += strcspn(r->at, "%s=\n");
    const char *name = r->at;
    uint32_t number = read_percent_number(r);
    const char *after = r->at;
    const ir_instr *earlier = value_numbered(r, number);
    if (earlier)
        reader_fail(r, name, "%%%u is already defined on line %u", number, earlier->line);
    r->result.number = number;
    r->result.named = true;
    r->at = shape;
    read_shape(r, &r->result.num_components, &r->result.bit_size);
    peek(r);
    if (r->at != name)
        reader_expected(r, "a value such as %1");

    r->at = after;
    /* With debug information, Mesa writes the variable's name after the number everywhere. */
    if (*r->at == '.') {
        const char *equals = span_search((span){r->at, strcspn(r->at, "\n")}, " = ");
        r->result.debug_name = equals ? span_trim(span_between(r->at, equals)) : take_word(r);
        r->at = span_end(r->result.debug_name);
    }
    expect_char(r, '=');
}

ir_instr *new_instr(reader *r, ir_instr_kind kind, unsigned op, unsigned num_srcs)
{
    ir_instr *instr = ir_instr_create(r->body.function, kind, op, num_srcs,
                                      r->result.num_components, r->result.bit_size);
    instr->number = r->result.number;
    instr->line = r->line;
    return instr;
}

ir_instr *new_instr_with_srcs(reader *r, ir_instr_kind kind, unsigned op)
{
    ir_instr *instr = new_instr(r, kind, op, (unsigned)r->body.srcs.count);
    for (unsigned i = 0; i < instr->num_srcs; i++)
        instr->srcs[i] = r->body.srcs.items[i];
    return instr;
}

ir_wording *wording_of(reader *r, ir_instr *instr)
{
    if (!instr->wording)
        instr->wording = ARENA_NEW(&r->shader->arena, ir_wording);
    return (ir_wording *)instr->wording;
}

void add_instr(reader *r, ir_instr *instr)
{
    span name = r->result.debug_name;
    if (name.length > 0)
        wording_of(r, instr)->debug_name = arena_strndup(&r->shader->arena, name.text, name.length);
    uint16_t flags = instr->flags | (r->result.divergent ? IR_DIVERGENT : 0);
    ir_insert((ir_cursor){ir_last_block(r->body.list), NULL}, instr);
    instr->flags = flags;
    if (!ir_has_result(instr))
        return;
    define(&r->body, instr);
    if (instr->number >= r->body.next_number)
        r->body.next_number = instr->number + 1;
}

/* Only the definition of a constant is exact, so what is shown at a use is passed over. */
static void skip_shown_constant(reader *r)
{
    static const char *const words[] = {"true", "false", "inf", "nan"};
    const char *start = r->at;
    if (accept_char(r, '(') &&
        (is_digit(*r->at) || *r->at == '-' || accept_one_of(r, words, COUNT_OF(words)) >= 0)) {
        skip_to_closing(r);
    } else {
        r->at = start;
    }
}

static uint32_t read_number_and_debug_name(reader *r)
{
    uint32_t number = read_percent_number(r);
    const ir_instr *value = *r->at == '.' ? value_numbered(r, number) : NULL;
    if (value && value->wording && value->wording->debug_name)
        accept_text(r, value->wording->debug_name);
    return number;
}

uint32_t read_value_number(reader *r)
{
    uint32_t number = read_number_and_debug_name(r);
    skip_shown_constant(r);
    return number;
}

void report_undefined(reader *r, ir_problem place, uint32_t number, const char *where)
{
    /* One message is enough however often it is used, and none if its line may have had one. */
    void **reported = map_slot_number(&r->body.scratch, &r->body.undefined, number);
    if (!*reported && !r->body.lost_a_definition && !report_cut(r))
        reader_report(r, place, "%%%u is not defined %s", number, where);
    *reported = r;
}

ir_instr *read_value_name(reader *r)
{
    peek(r);
    const char *start = r->at;
    uint32_t number = read_number_and_debug_name(r);
    ir_instr *value = value_numbered(r, number);
    if (!value)
        report_undefined(r, reader_place(r, start), number, "before this use");
    if (!value || value->flags & IR_BROKEN)
        longjmp(r->next_line, 1);
    return value;
}

ir_instr *read_value(reader *r)
{
    ir_instr *value = read_value_name(r);
    skip_shown_constant(r);
    return value;
}

ir_src *read_src(reader *r)
{
    ir_src src = {.def = read_value(r)};
    VECTOR_PUSH(&r->body.scratch, r->body.srcs, src);
    return &r->body.srcs.items[r->body.srcs.count - 1];
}
