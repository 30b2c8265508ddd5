/* Finds the dumps in a log, and what the logger put before their lines. */
#include "text/text.h"

static const char *start_of_line(const char *limit, const char *at)
{
    while (at > limit && at[-1] != '\n')
        at--;
    return at;
}

static const char *next_line_start(const char *at, const char *end)
{
    const char *newline = memchr(at, '\n', (size_t)(end - at));
    return newline ? newline + 1 : end;
}

/* Any number matches any other, however it is padded, since a prefix often holds the time. */
const char *after_log_prefix(const char *line, span prefix)
{
    const char *at = line;
    prefix = span_trim(prefix);
    for (const char *wanted = prefix.text; wanted < span_end(prefix);) {
        at += strspn(at, " \t");
        wanted += strspn(wanted, " \t");
        size_t found = is_digit(*wanted) ? strspn(at, "0123456789") : *at == *wanted;
        if (found == 0)
            return line;
        at += found;
        wanted += is_digit(*wanted) ? strspn(wanted, "0123456789") : 1;
    }
    return at;
}

static const char *find_stage_line(const char *from, const char *end)
{
    const char *found = span_search(span_between(from, end), "shader: MESA_SHADER_");
    return found ? found : end;
}

/* A message or a comment may name a stage in the same words, but no header or function follows. */
static const char *find_start(const char *from, const char *end)
{
    for (const char *start = find_stage_line(from, end); start < end;) {
        if (span_trim(span_between(start_of_line(from, start), start)).length == 0)
            return start;
        const char *next = find_stage_line(next_line_start(start, end), end);
        span between = span_between(start, next);
        if (span_search(between, "subgroup_size: ") || span_search(between, "decl_function "))
            return start;
        start = next;
    }
    return end;
}

/* The first line may have more before it, such as a title or XML, so a later one is the model. */
static span find_prefix(const ir_dump *dump)
{
    const char *function = span_search(dump->text, "decl_function ");
    if (function) {
        span prefix = span_between(start_of_line(dump->text.text, function), function);
        if (after_log_prefix(dump->text.text, prefix) > dump->text.text ||
            span_trim(prefix).length == 0)
            return prefix;
    }
    return span_between(dump->text.text, dump->start);
}

bool ir_next_dump(span log, ir_dump *dump)
{
    const char *end = span_end(log);
    const char *from = dump->line ? span_end(dump->text) : log.text;
    const char *start = find_start(from, end);
    if (start == end)
        return false;
    const char *first = start_of_line(from, start);
    uint32_t line = dump->line ? dump->line : 1;
    for (const char *at = dump->line ? dump->text.text : from; at < first; line++)
        at = next_line_start(at, end);

    const char *next = find_start(next_line_start(start, end), end);
    span text = span_between(first, next < end ? start_of_line(first, next) : end);
    *dump = (ir_dump){.text = text, .line = line, .start = start, .end = span_end(text)};
    dump->prefix = find_prefix(dump);
    return true;
}

span ir_dump_property(const ir_dump *dump, const char *key)
{
    const char *end = span_end(dump->text);
    for (const char *at = dump->start; at < end;) {
        span line = span_trim((span){at, strcspn(at, "\n")});
        if (span_take(&line, key) && span_take(&line, ":"))
            return span_trim(line);
        at = next_line_start(at, end);
        if (span_take(&line, "decl_") || at == end)
            break;
        at = after_log_prefix(at, dump->prefix);
    }
    return span_of("");
}
