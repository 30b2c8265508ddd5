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
    struct place place = {source->lines_before + 1, 1, source->text};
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
                   const char *format, ...)
{
    struct place place = locate(source, at ? at : source->text);
    print_escaped(stderr, source->name, strlen(source->name));
    if (at)
        fprintf(stderr, ":%zu:%zu", place.line, place.column);
    fprintf(stderr, ": %s: ", severity);
    va_list arguments;
    va_start(arguments, format);
    tool_print_message(format, arguments);
    va_end(arguments);
    if (at)
        print_line_and_caret(source, place, at);
}

const char *source_explain_stray(const char *at)
{
    if (strncmp(at, "```", 3) == 0 || strncmp(at, "~~~", 3) == 0)
        return "this is a Markdown code fence; remove it";
    if (*at == '\x1b')
        return "this is a terminal escape code; save the text without colour";

    /* Letters of any script may be part of a name. */
    struct character c = character_at(at, strnlen(at, 4));
    if (c.size <= 1 || c.is_letter)
        return NULL;
    static char message[160];
    snprintf(message, sizeof message,
             "U+%04X is not ASCII; retype it, as an editor may have put in a look-alike such as a "
             "no-break space or a curly quote",
             (unsigned)c.code);
    return message;
}
