/*
 * Reads a dump: finds it among other text, and reads the lines that stand outside function bodies.
 * reader.h explains how the reader works.
 */
#include "ir/validate.h"
#include "text/reader.h"

#define START_OF_DUMP "shader: MESA_SHADER_"

enum {
    MAX_HEADER_LINES = 1000
};

/* ---- Lines ---- */

/* Digits match any digits, since a prefix often holds the time. */
static void skip_log_prefix(reader *r)
{
    const char *at = r->at;
    for (size_t i = 0; i < r->log_prefix.length; i++, at++) {
        char wanted = r->log_prefix.text[i];
        if (*at != wanted && !(is_digit(*at) && is_digit(wanted)))
            return;
    }
    r->at = at;
}

static bool next_line(reader *r)
{
    const char *end = *r->at == '\n' ? r->at : memchr(r->at, '\n', (size_t)(r->end - r->at));
    if (!end || end + 1 == r->end) {
        r->at = end ? end : r->end;
        return false;
    }
    r->at = r->line_start = end + 1;
    r->line++;
    skip_log_prefix(r);
    return true;
}

/* ---- The header ---- */

static bool find_start(reader *r)
{
    const char *start = strstr(r->at, START_OF_DUMP);
    if (!start) {
        reader_report(r, reader_place(r, r->at), "%s: expected a line '" START_OF_DUMP "...'",
                      r->at == r->end ? "the file is empty" : "this is not a NIR dump");
        return false;
    }
    while (memchr(r->at, '\n', (size_t)(start - r->at)))
        next_line(r);
    r->log_prefix = span_between(r->line_start, start);
    /* A blank line may have lost the blank that ends the prefix. */
    while (r->log_prefix.length > 0 && r->log_prefix.text[r->log_prefix.length - 1] == ' ')
        r->log_prefix.length--;
    r->at = start + strlen("shader: ");
    return true;
}

static ir_stage read_stage(reader *r)
{
    span name = take_identifier(r);
    struct suggestions near = suggestions_for(name.text, name.length);
    for (ir_stage stage = 0; ir_stage_name(stage); stage++) {
        if (span_is(name, ir_stage_name(stage)))
            return stage;
    }
    for (ir_stage stage = 0; ir_stage_name(stage); stage++)
        suggestions_offer(&near, ir_stage_name(stage));
    reader_unknown(r, "stage", &near);
}

/* Every line is kept, whether or not the IR knows its key. */
static bool read_property(reader *r)
{
    const char *start = r->at;
    while (take_identifier(r).length > 0 && *r->at != ':')
        continue;
    span key = span_between(start, r->at);
    if (key.length == 0 || !accept_char(r, ':')) {
        r->at = start;
        /* Mesa says this in place of the lines that are particular to a stage. */
        return accept_text(r, "Unhandled stage");
    }
    if (r->shader->properties.count == MAX_HEADER_LINES) {
        r->lost = true;
        reader_fail(r, start, "the header is longer than the limit of %d lines", MAX_HEADER_LINES);
    }
    peek(r);
    span value = {r->at, 0};
    while (!at_line_end(r) && take_word(r).length > 0)
        value = span_between(value.text, r->at);
    expect_line_end(r);
    arena *memory = &r->shader->arena;
    ir_property property = {arena_strndup(memory, key.text, key.length),
                            arena_strndup(memory, value.text, value.length)};
    VECTOR_PUSH(memory, r->shader->properties, property);
    return true;
}

/* ---- Functions ---- */

static span read_function_name(reader *r)
{
    span name = take_word(r);
    if (name.length == 0)
        reader_expected(r, "the name of a function");
    return name;
}

void read_function_reference(reader *r, ir_function **function)
{
    span name = read_function_name(r);
    function_reference pending = {name, reader_place(r, name.text), function};
    VECTOR_PUSH(&r->scratch, r->function_references, pending);
}

static void read_params(reader *r, ir_function *function)
{
    arena *memory = &r->shader->arena;
    if (accept_char(r, ')'))
        return;
    do {
        ir_param param = {0};
        read_shape(r, &param.num_components, &param.bit_size);
        span name = take_spelling(r);
        param.name = name.length ? arena_strndup(memory, name.text, name.length) : NULL;
        VECTOR_PUSH(memory, function->params, param);
    } while (accept_char(r, ','));
    expect_char(r, ')');
}

static void read_attributes(reader *r, ir_function *function)
{
    buffer *text = &r->attributes;
    text->length = 0;
    while (accept_char(r, '(')) {
        span attribute = take_identifier(r);
        expect_char(r, ')');
        function->is_entrypoint |= span_is(attribute, "entrypoint");
        buffer_printf(text, " (%.*s)", SPAN_ARGS(attribute));
    }
    function->attributes = arena_strdup(&r->shader->arena, buffer_text(text));
}

static void read_declaration(reader *r)
{
    span name = read_function_name(r);
    void **slot = map_slot(&r->scratch, &r->functions, name.text, name.length);
    const ir_function *earlier = *slot;
    if (earlier)
        reader_fail(r, name.text, "function '%.*s' is already declared on line %u", SPAN_ARGS(name),
                    earlier->line);
    ir_function *function =
        ir_function_create(r->shader, arena_strndup(&r->scratch, name.text, name.length));
    function->line = r->line;
    *slot = function;
    if (accept_char(r, '('))
        read_params(r, function);
    read_attributes(r, function);
    expect_line_end(r);
}

static void read_impl(reader *r)
{
    r->lost = true;
    span name = read_function_name(r);
    ir_function *function = map_find(&r->functions, name.text, name.length);
    /* Its declaration may be the line that was dropped. */
    if (!function && r->partial)
        longjmp(r->next_line, 1);
    if (!function)
        reader_fail(r, name.text, "function '%.*s' has no decl_function line", SPAN_ARGS(name));
    if (function->body.first)
        reader_fail(r, name.text, "function '%.*s' already has a body", SPAN_ARGS(name));
    expect_char(r, '{');
    expect_line_end(r);
    r->lost = false;
    r->past_a_body = true;
    r->in_log = false;
    begin_body(r, function);
}

/* ---- The whole ---- */

/*
 * A log may go on after the dump, but what is plainly IR must not be dropped with it. Further into
 * the log, a brace or a block belongs to something else, such as a driver's own IR.
 */
static void read_trailing_line(reader *r)
{
    const char *start = r->at;
    bool is_ir = accept_text(r, "block") ? peek(r) == 'b' && is_digit(r->at[1])
                                         : accept_char(r, '}') && at_line_end(r);
    r->lost = true;
    if (is_ir && !r->in_log)
        reader_fail(r, start, "this line is outside any function; is there a '}' too many?");
    for (; *r->at && *r->at != '\n'; r->at++) {
        if (strncmp(r->at, START_OF_DUMP, strlen(START_OF_DUMP)) == 0)
            reader_fail(r, r->at,
                        "a second shader starts here; give each shader a file of its own");
    }
    r->in_log = true;
    r->lost = false;
}

static void read_outer_line(reader *r)
{
    static const char *const keywords[] = {"decl_var", "decl_function", "impl", "struct"};
    static void (*const readers[])(reader *) = {read_variable, read_declaration, read_impl,
                                                read_struct_start};
    int keyword = accept_one_of(r, keywords, COUNT_OF(keywords));
    if (keyword >= 0) {
        r->past_header = true;
        readers[keyword](r);
    } else if (r->past_a_body) {
        read_trailing_line(r);
    } else if (r->past_header || !read_property(r)) {
        r->lost = line_has(r, "{");
        reader_expected(r, r->past_header ? "decl_var, decl_function or impl"
                                          : "a 'key: value' line, decl_var or decl_function");
    }
}

static void read_line(reader *r)
{
    if (at_line_end(r))
        return;
    if (r->body.function)
        read_body_line(r);
    else if (r->in_struct)
        read_struct_line(r);
    else
        read_outer_line(r);
}

static void read_lines(reader *r)
{
    if (setjmp(r->next_line) == 0)
        r->shader = ir_shader_create(read_stage(r));
    else if (r->body.function)
        abandon_body_line(r);
    else
        r->partial = true;
    /* Nobody reads past so many messages, and each costs a search for names to suggest. */
    r->lost |= !r->shader || r->problems->total > IR_MAX_PROBLEMS;
    while (!r->lost && next_line(r))
        read_line(r);
}

static void resolve_functions(reader *r)
{
    for (size_t i = 0; i < r->function_references.count; i++) {
        const function_reference *pending = &r->function_references.items[i];
        *pending->function = map_find(&r->functions, pending->name.text, pending->name.length);
        if (*pending->function)
            continue;
        reader_report(r, pending->place, "function '%.*s' is never declared",
                      SPAN_ARGS(pending->name));
        r->partial = true;
    }
}

/* What the dump lacks when it ends, or NULL. */
static const char *missing_at_end(reader *r)
{
    if (r->body.function)
        return arena_printf(&r->scratch, "the '}' that closes function '%s'",
                            r->body.function->name);
    if (r->in_struct)
        return arena_printf(&r->scratch, "the '}' that closes struct '%s'", r->in_struct->name);
    for (const ir_function *f = r->shader->first_function; f; f = f->next) {
        if (f->is_entrypoint && !f->body.first)
            return arena_printf(&r->scratch, "the body of the entry point '%s'", f->name);
    }
    return r->past_a_body ? NULL : "any function body";
}

static void finish(reader *r)
{
    const char *missing = missing_at_end(r);
    if (missing) {
        reader_report(r, reader_place(r, r->at), "the dump ends without %s; was it cut off?",
                      missing);
        r->lost = true;
        return;
    }
    resolve_functions(r);
}

ir_shader *ir_read(const char *text, size_t length, ir_problems *problems)
{
    reader r = {
        .at = text, .line_start = text, .end = text + length, .line = 1, .problems = problems};
    size_t earlier_problems = problems->total;
    if (!find_start(&r))
        return NULL;
    read_lines(&r);
    if (!r.lost)
        finish(&r);
    if (problems->total > earlier_problems) {
        /* What did read may hold other mistakes, which the user may as well hear of now. */
        if (!r.lost && !r.partial)
            ir_validate(r.shader, problems);
        ir_shader_free(r.shader);
        r.shader = NULL;
    }
    buffer_free(&r.attributes);
    arena_free(&r.body.scratch);
    arena_free(&r.scratch);
    return r.shader;
}
