/*
 * Reads the declarations of functions, and calls. Mesa prints names as they are, so one may be
 * empty, hold blanks, or be another's too: every function of a stripped shader is "(null)".
 */
#include "text/reader.h"

/* Of a function's name and its first parameter's together; the rest are not tried as the first. */
enum {
    MAX_WORDS_OF_NAME = 32
};

/* ---- Declarations ---- */

static bool starts_param(const char *at)
{
    return is_digit(at[strspn(at, " \t")]);
}

/* "()" or "(32x4 ...", but not the workgroup size "(8x8x1)" that may follow. */
static bool opens_params(const char *at)
{
    const char *second = at + 1 + strspn(at + 1, "0123456789");
    bool is_size = *second == 'x' && second[1 + strspn(second + 1, "0123456789")] == 'x';
    return is_blank_char(at[-1]) && (at[1] == ')' || (starts_param(at + 1) && !is_size));
}

/* Up to the last "(" that could be that of the parameters. */
static span take_function_name(reader *r)
{
    span line = rest_of_line(r);
    const char *end = NULL;
    int depth = 0;
    for (const char *at = line.text; at < span_end(line); at++) {
        if (*at == '(' && depth++ <= 0 && opens_params(at))
            end = at;
        depth -= *at == ')';
    }
    if (end) {
        r->at = end;
        return span_trim(span_between(line.text, end));
    }
    span name = take_word(r);
    if (name.length == 0)
        reader_expected(r, "the name of a function");
    return name;
}

static span take_param_name(reader *r)
{
    const char *start = r->at;
    for (unsigned depth = 0; *r->at && *r->at != '\n'; r->at++) {
        if (depth == 0 && (*r->at == ')' || (*r->at == ',' && starts_param(r->at + 1))))
            break;
        depth += (unsigned)((*r->at == '(') - (*r->at == ')'));
    }
    return span_trim(span_between(start, r->at));
}

static void read_params(reader *r, ir_function *function)
{
    arena *memory = &r->shader->arena;
    if (accept_char(r, ')'))
        return;
    do {
        ir_param param = {0};
        read_shape(r, &param.num_components, &param.bit_size);
        span name = take_param_name(r);
        param.name = name.length ? arena_strndup(memory, name.text, name.length) : NULL;
        VECTOR_PUSH(memory, function->params, param);
    } while (accept_char(r, ','));
    expect_char(r, ')');
}

static void read_attributes(reader *r, ir_function *function)
{
    buffer *text = &r->text;
    text->length = 0;
    while (accept_char(r, '(')) {
        span attribute = take_identifier(r);
        expect_char(r, ')');
        function->is_entrypoint |= span_is(attribute, "entrypoint");
        buffer_printf(text, " (%.*s)", SPAN_ARGS(attribute));
    }
    function->attributes = arena_strdup(&r->shader->arena, buffer_text(text));
}

static uint64_t hash_name(span name)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < name.length; i++)
        hash = hash_mix(hash, (unsigned char)name.text[i]);
    return hash;
}

static uint64_t hash_shape(uint64_t hash, unsigned num_components, unsigned bit_size)
{
    return hash_mix(hash, num_components << 16 | bit_size << 8);
}

void read_declaration(reader *r)
{
    span name = take_function_name(r);
    ir_function *function =
        ir_function_create(r->shader, arena_strndup(&r->scratch, name.text, name.length));
    function->line = r->line;
    *map_slot(&r->scratch, &r->functions, name.text, name.length) = function;
    if (accept_char(r, '('))
        read_params(r, function);
    read_attributes(r, function);
    expect_line_end(r);

    uint64_t key = hash_name(name);
    for (size_t i = 0; i < function->params.count; i++)
        key = hash_shape(key, function->params.items[i].num_components,
                         function->params.items[i].bit_size);
    *map_slot_number(&r->scratch, &r->overloads, key) = function;
}

void read_impl(reader *r)
{
    r->lost = true;
    span line = rest_of_line(r);
    bool opens = line.length > 0 && span_end(line)[-1] == '{';
    span name = opens ? span_trim((span){line.text, line.length - 1}) : take_word(r);
    ir_function *function = map_find(&r->functions, name.text, name.length);
    /* Its declaration may be the line that was dropped. */
    if (!function && r->partial)
        longjmp(r->next_line, 1);
    if (!function)
        reader_fail(r, name.text, "function '%.*s' has no decl_function line", SPAN_ARGS(name));
    if (function->body.first)
        reader_fail(r, name.text, "function '%.*s' already has a body", SPAN_ARGS(name));
    r->at = span_end(name);
    expect_char(r, '{');
    expect_line_end(r);
    r->lost = false;
    r->past_a_body = true;
    begin_body(r, function);
}

/* ---- References ---- */

static void refer(reader *r, span words, const ir_instr *call, ir_function **function)
{
    function_reference pending = {words, reader_place(r, words.text), call, function};
    VECTOR_PUSH(&r->scratch, r->function_references, pending);
}

void read_preamble(reader *r)
{
    refer(r, rest_of_line(r), NULL, &r->body.function->preamble);
}

ir_instr *read_call(reader *r)
{
    span line = rest_of_line(r);
    span words = span_trim(span_between(line.text, find_value_name(line)));
    /* The name is only that of the callee's type, so nothing is known of what the call does. */
    if (span_search(words, "(indirect")) {
        r->met_unknown = true;
        return NULL;
    }
    /* What stands between the values is the names of parameters. */
    for (r->at = span_end(words); r->at < span_end(line);) {
        r->at = find_value_name(span_between(r->at, span_end(line)));
        read_src(r);
        if (!at_line_end(r) && strncmp(r->at, "(pass_flags:", strlen("(pass_flags:")) != 0)
            expect_char(r, ',');
        else
            break;
    }
    ir_instr *call = new_instr_with_srcs(r, IR_CALL, 0);
    refer(r, words, call, &call->callee);
    return call;
}

/* Of those with one name, the text does not say which is meant; the arguments narrow it down. */
static ir_function *function_named(const reader *r, span name, const ir_instr *call)
{
    uint64_t key = hash_name(name);
    for (unsigned i = 0; call && i < call->num_srcs; i++)
        key = hash_shape(key, call->srcs[i].def->num_components, call->srcs[i].def->bit_size);
    ir_function *fitting = map_find_number(&r->overloads, key);
    if (fitting && span_is(name, fitting->name))
        return fitting;
    return map_find(&r->functions, name.text, name.length);
}

/* The longest run of words that names a function. */
static ir_function *function_meant(const reader *r, const function_reference *pending)
{
    span name = pending->words;
    ir_function *function = function_named(r, name, pending->call);
    bool may_name_param = pending->call && pending->call->num_srcs > 0;
    for (int i = 0; !function && may_name_param && name.length > 0 && i < MAX_WORDS_OF_NAME; i++) {
        while (name.length > 0 && !is_blank_char(name.text[name.length - 1]))
            name.length--;
        name = span_trim(name);
        function = function_named(r, name, pending->call);
    }
    return function;
}

void resolve_functions(reader *r)
{
    for (size_t i = 0; i < r->function_references.count; i++) {
        const function_reference *pending = &r->function_references.items[i];
        *pending->function = function_meant(r, pending);
        if (*pending->function)
            continue;
        reader_report(r, pending->place, "function '%.*s' is never declared",
                      SPAN_ARGS(pending->words));
        r->partial = true;
    }
}
