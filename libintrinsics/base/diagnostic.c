/* Diagnostics that point into a source: the place, the message, the line and a caret. */
#include <string.h>

#include "base/source.h"
#include "base/unicode.h"

/* How much of a long line is shown on each side of the caret, in bytes. */
enum {
    SHOWN_BEFORE = 100,
    SHOWN_AFTER = 80
};

static bool continues_character(char byte)
{
    return (byte & 0xc0) == 0x80;
}

struct place {
    size_t line, column;
    const char *line_start;
};

static struct place locate(const struct source *source, const char *at)
{
    struct place place = {1, 1, source->text};
    const char *newline;
    while ((newline = memchr(place.line_start, '\n', (size_t)(at - place.line_start)))) {
        place.line++;
        place.line_start = newline + 1;
    }
    for (const char *byte = place.line_start; byte < at; byte++)
        place.column += !continues_character(*byte);
    return place;
}

/* A tab is shown as one space, which keeps the caret in step. Returns the columns taken. */
static size_t print_span(const char *from, const char *to)
{
    size_t columns = 0;
    const char *tab;
    while ((tab = memchr(from, '\t', (size_t)(to - from)))) {
        columns += print_escaped(stderr, from, (size_t)(tab - from)) + 1;
        fputc(' ', stderr);
        from = tab + 1;
    }
    return columns + print_escaped(stderr, from, (size_t)(to - from));
}

static void print_line_and_caret(const struct source *source, struct place place, const char *at)
{
    const char *end = source->text + source->length;
    const char *from = at - place.line_start > SHOWN_BEFORE ? at - SHOWN_BEFORE : place.line_start;
    while (from > place.line_start && from < at && continues_character(*from))
        from++;
    const char *to = at;
    while (to < end && *to != '\n' && to - at < SHOWN_AFTER)
        to++;
    while (to > at && continues_character(*to))
        to--;

    const char *elision = from > place.line_start ? "..." : "";
    int margin = fprintf(stderr, "%5zu", place.line);
    fprintf(stderr, " | %s", elision);
    size_t columns = strlen(elision) + print_span(from, at);
    print_span(at, to);
    fputs(to < end && *to != '\n' ? "...\n" : "\n", stderr);
    fprintf(stderr, "%*s | %*s^\n", margin, "", (int)columns, "");
}

void source_report(const struct source *source, const char *at, const char *severity,
                   const char *format, va_list arguments)
{
    struct place place = locate(source, at);
    print_escaped(stderr, source->name, strlen(source->name));
    fprintf(stderr, ":%zu:%zu: %s: ", place.line, place.column, severity);
    tool_print_message(format, arguments);
    print_line_and_caret(source, place, at);
}

void source_error(const struct source *source, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    source_report(source, at, "error", format, arguments);
    va_end(arguments);
}

void source_note(const struct source *source, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    source_report(source, at, "note", format, arguments);
    va_end(arguments);
}

const char *source_explain_stray(const char *at)
{
    if (strncmp(at, "```", 3) == 0 || strncmp(at, "~~~", 3) == 0)
        return "this is a Markdown code fence; remove it";

    uint32_t c;
    if (!utf8_decode(at, strnlen(at, 4), &c))
        return NULL;
    if (c == 0x1b)
        return "this is a terminal escape code; save the text without colour";
    if (c == 0xa0 || c == 0x2007 || c == 0x202f)
        return "this is a no-break space; replace it with a plain space";
    if ((c >= 0x2000 && c <= 0x200a) || c == 0x3000)
        return "this is a typographic space; replace it with a plain space";
    if ((c >= 0x200b && c <= 0x200f) || c == 0x2060 || c == 0xad)
        return "this is an invisible character; remove it";
    if (c >= 0x2018 && c <= 0x201f)
        return "this is a curly quote; replace it with a straight one";
    if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212)
        return "this is a typographic dash; replace it with '-'";
    if (c == 0xfeff)
        return "this is a byte-order mark in the middle of the file; remove it";
    return NULL;
}
