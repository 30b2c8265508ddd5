/* Reads a dump line by line, and its header. reader.h explains how the reader works. */
#include "ir/validate.h"
#include "text/reader.h"

enum {
    MAX_HEADER_LINES = 1000
};

static bool next_line(reader *r)
{
    const char *end = *r->at == '\n' ? r->at : memchr(r->at, '\n', (size_t)(r->end - r->at));
    if (!end || end + 1 == r->end) {
        r->at = end ? end : r->end;
        return false;
    }
    r->line_start = end + 1;
    r->at = after_log_prefix(r->line_start, r->dump->prefix);
    r->line++;
    r->met_unknown = r->refused_unknown = false;
    return true;
}

/* ---- The header ---- */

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

static void add_property(reader *r, span key, span value)
{
    if (r->shader->properties.count == MAX_HEADER_LINES) {
        r->lost = true;
        reader_fail(r, key.text, "the header is longer than the limit of %d lines",
                    MAX_HEADER_LINES);
    }
    arena *memory = &r->shader->arena;
    ir_property property = {arena_strndup(memory, key.text, key.length),
                            arena_strndup(memory, value.text, value.length)};
    VECTOR_PUSH(memory, r->shader->properties, property);
}

/* Every line is kept, whether or not the IR knows its key. */
static bool read_property(reader *r)
{
    span line = rest_of_line(r);
    while (take_identifier(r).length > 0 && *r->at != ':')
        continue;
    span key = span_between(line.text, r->at);
    bool has_key = key.length > 0 && r->at[0] == ':' && !is_blank_char(r->at[-1]);
    bool may_be_text = r->in_free_text && !r->from_mesa;
    if (has_key && !(may_be_text && r->at[1] == '/')) {
        r->at++;
        add_property(r, key, rest_of_line(r));
        r->from_mesa |= span_search(key, "subgroup_size") != NULL;
        r->in_free_text |= span_is(key, "name") || span_is(key, "label");
        return true;
    }
    r->at = line.text;
    span rest = line;
    /* Mesa says this in place of the lines that are particular to a stage. */
    if (!span_take(&rest, "Unhandled stage") && (!may_be_text || span_take(&rest, "decl_")))
        return false;
    add_property(r, (span){line.text, 0}, line);
    return true;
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
    if (is_ir && !r->in_log) {
        r->lost = true;
        reader_fail(r, start, "this line is outside any function; is there a '}' too many?");
    }
    r->in_log = true;
}

static void read_outer_line(reader *r)
{
    static const char *const keywords[] = {"decl_var", "decl_function", "impl", "struct"};
    static void (*const readers[])(reader *) = {read_variable, read_declaration, read_impl,
                                                read_struct_start};
    /* Source code in a log may have the last two words, which never resume a dump. */
    int keyword = accept_one_of(r, keywords, r->in_log ? 2 : COUNT_OF(keywords));
    if (keyword >= 0) {
        r->past_header = true;
        r->in_log = false;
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
    if (!r->in_log)
        r->dump->end = r->at;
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
        reader_report(r, reader_place(r, r->at),
                      *r->end ? "another shader starts before %s; did two threads print at once?"
                              : "the dump ends without %s; was it cut off?",
                      missing);
        r->lost = true;
        return;
    }
    resolve_functions(r);
    r->shader->io_rules = r->from_mesa ? IR_IO_RULES_UNDECIDED : IR_IO_RULES_KEPT;
}

/* Nearly every line of such a dump would draw a message, and none would name the cause. */
static bool refuse_old_syntax(reader *r)
{
    const char *function = span_search(r->dump->text, "decl_function ");
    const char *count =
        function ? span_search((span){function, strcspn(function, "\n")}, " params)") : NULL;
    if (!(count && is_digit(count[-1])) && !span_search(r->dump->text, "block block_0:"))
        return false;
    ir_problem place = reader_place(r, r->dump->start);
    place.once = true;
    reader_report(r, place,
                  "this dump is from an older Mesa, whose syntax ('ssa_1', 'block_1', '0 params') "
                  "is not read; print it with Mesa 25.0 or later");
    return true;
}

ir_shader *ir_read_dump(ir_dump *dump, bool allow_unknown, ir_problems *problems)
{
    reader r = {.at = dump->start + strlen("shader: "),
                .line_start = dump->text.text,
                .end = span_end(dump->text),
                .line = dump->line,
                .dump = dump,
                .allow_unknown = allow_unknown,
                .problems = problems};
    size_t earlier_problems = problems->total;
    if (refuse_old_syntax(&r))
        return NULL;
    read_lines(&r);
    if (!r.lost)
        finish(&r);
    dump->end += strcspn(dump->end, "\n");
    if (problems->total > earlier_problems) {
        /* What did read may hold other mistakes, which the user may as well hear of now. */
        if (!r.lost && !r.partial)
            ir_validate(r.shader, problems);
        ir_shader_free(r.shader);
        r.shader = NULL;
    }
    buffer_free(&r.text);
    arena_free(&r.body.scratch);
    arena_free(&r.scratch);
    return r.shader;
}

ir_shader *ir_read(const char *text, size_t length, ir_problems *problems)
{
    ir_dump dump = {0};
    return ir_next_dump((span){text, length}, &dump) ? ir_read_dump(&dump, false, problems) : NULL;
}
