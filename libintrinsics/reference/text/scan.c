/* The reader's words, numbers and messages. */
#include "base/source.h"
#include "text/reader.h"

/* ---- Messages ---- */

ir_problem reader_place(const reader *r, const char *at)
{
    return (ir_problem){.line = r->line, .column = (uint32_t)(at - r->line_start) + 1};
}

/* What an editor slipped into the line explains a mistake better than the grammar does. */
static bool report_stray(reader *r)
{
    for (const char *at = r->line_start; *at && *at != '\n' && strncmp(at, "//", 2) != 0; at++) {
        bool plain = (*at >= ' ' && *at <= '~' && *at != '`') || *at == '\t';
        const char *cause = plain ? NULL : source_explain_stray(at);
        if (cause) {
            reader_report(r, reader_place(r, at), "%s", cause);
            return true;
        }
    }
    return false;
}

bool report_cut(reader *r)
{
    /* A dump ends with a closing brace, so any other last line without its end was cut. */
    if (strchr(r->line_start, '\n') || r->end[-1] == '}')
        return false;
    reader_report(r, reader_place(r, r->end),
                  "the dump ends in the middle of a line; was it cut off?");
    r->lost = true;
    return true;
}

void reader_fail(reader *r, const char *at, const char *format, ...)
{
    if (!report_stray(r) && !report_cut(r)) {
        va_list arguments;
        va_start(arguments, format);
        const char *message = arena_vprintf(&r->scratch, format, arguments);
        va_end(arguments);
        reader_report(
            r, reader_place(r, at), "%s%s", message,
            r->refused_unknown ? " (the dump may be from a newer Mesa; try --allow-unknown)" : "");
    }
    longjmp(r->next_line, 1);
}

void reader_expected(reader *r, const char *what)
{
    if (at_line_end(r))
        reader_fail(r, r->at, "expected %s, but the line ends", what);
    span found = take_word(r);
    reader_fail(r, found.text, "expected %s, found '%.*s'", what, SPAN_ARGS(found));
}

void reader_expected_char(reader *r, char c)
{
    reader_expected(r, (char[]){'\'', c, '\'', '\0'});
}

void reader_unknown(reader *r, const char *what, struct suggestions *near)
{
    span word = {near->word, near->length};
    if (word.length == 0)
        reader_expected(r, arena_printf(&r->scratch, "the %s", what));
    reader_fail(r, word.text, "unknown %s '%.*s'%s", what, SPAN_ARGS(word),
                suggestions_phrase(near));
}

bool reader_keeps(reader *r, const char *what, span word)
{
    if (word.length == 0)
        return false;
    r->met_unknown = r->allow_unknown;
    r->refused_unknown = !r->allow_unknown;
    if (!r->allow_unknown)
        return false;
    /* A word of a declaration may come to light only in a later line. */
    ir_problem place = reader_place(r, word.text < r->line_start ? r->at : word.text);
    place.is_warning = true;
    reader_report(r, place,
                  "unknown %s '%.*s' is kept as written, and passes assume the worst of it", what,
                  SPAN_ARGS(word));
    return true;
}

bool reader_keeps_value(reader *r, const char *what, span word)
{
    static const char *const nameless[] = {"unknown", "UNKNOWN", "???", "(null)"};
    if (span_find(word, nameless, COUNT_OF(nameless)) < 0)
        return reader_keeps(r, what, word);
    r->met_unknown = true;
    return true;
}

/* ---- Words ---- */

static bool is_identifier_char(char c)
{
    return (unsigned)((c | 0x20) - 'a') < 26 || c == '_' || is_digit(c);
}

bool accept_text(reader *r, const char *text)
{
    if (peek(r) != *text)
        return false;
    const char *at = r->at;
    for (; *text; text++, at++) {
        if (*at != *text)
            return false;
    }
    if (is_identifier_char(*at) && is_identifier_char(at[-1]))
        return false;
    r->at = at;
    return true;
}

void expect_text(reader *r, const char *text)
{
    if (!accept_text(r, text))
        reader_expected(r, arena_printf(&r->scratch, "'%s'", text));
}

int accept_one_of(reader *r, const char *const *words, size_t count)
{
    char first = peek(r);
    for (size_t i = 0; i < count; i++) {
        if (words[i] && words[i][0] == first && accept_text(r, words[i]))
            return (int)i;
    }
    return -1;
}

bool line_has(const reader *r, const char *characters)
{
    for (const char *at = r->at; *at && *at != '\n'; at++) {
        if (strchr(characters, *at))
            return true;
    }
    return false;
}

static bool ends_line(const char *at)
{
    return *at == '\n' || *at == '\0' || (*at == '/' && at[1] == '/') ||
           (*at == 'e' && strncmp(at, "error: ", strlen("error: ")) == 0);
}

bool at_line_end(reader *r)
{
    peek(r);
    return ends_line(r->at);
}

span rest_of_line(reader *r)
{
    const char *start = r->at;
    const char *end = start;
    /* Inside a word, "//" is part of a name. */
    while (*end != '\n' && *end && !((end == start || is_blank_char(end[-1])) && ends_line(end)))
        end++;
    return span_trim(span_between(start, end));
}

void expect_line_end(reader *r)
{
    if (!at_line_end(r))
        reader_expected(r, "the end of the line");
}

void skip_to_closing(reader *r)
{
    while (*r->at != ')' && *r->at != '\n' && *r->at)
        r->at++;
    expect_char(r, ')');
}

static span take_until(reader *r, const char *end)
{
    span taken = span_between(r->at, end);
    r->at = end;
    return taken;
}

span take_identifier(reader *r)
{
    peek(r);
    const char *end = r->at;
    while (is_identifier_char(*end))
        end++;
    return take_until(r, end);
}

span take_word(reader *r)
{
    peek(r);
    const char *end = r->at;
    while ((unsigned char)*end > ' ')
        end++;
    return take_until(r, end);
}

span take_spelling(reader *r)
{
    peek(r);
    const char *end = r->at;
    /* What printf makes of a name that Mesa lacks. */
    if (*end == '(' && strncmp(end, "(null)", strlen("(null)")) == 0)
        return take_until(r, end + strlen("(null)"));
    while ((unsigned char)*end > ' ' && *end != ',' && *end != '|' && *end != '(' && *end != ')')
        end++;
    return take_until(r, end);
}

/* ---- Numbers ---- */

static int hex_digit(char c)
{
    if (is_digit(c))
        return c - '0';
    return (unsigned)((c | 0x20) - 'a') < 6 ? (c | 0x20) - 'a' + 10 : -1;
}

static uint64_t read_digits(reader *r, unsigned base, const char *what)
{
    const char *at = r->at;
    uint64_t value = 0;
    for (unsigned digit; (digit = (unsigned)hex_digit(*at)) < base; at++) {
        if (__builtin_mul_overflow(value, base, &value) ||
            __builtin_add_overflow(value, digit, &value))
            reader_fail(r, r->at, "this number is too large for %s", what);
    }
    if (at == r->at)
        reader_expected(r, what);
    r->at = at;
    return value;
}

uint32_t read_decimal(reader *r, const char *what)
{
    peek(r);
    span rest = span_between(r->at, r->end);
    uint32_t value;
    if (span_take_number(&rest, &value)) {
        r->at = rest.text;
        return value;
    }
    if (is_digit(*r->at))
        reader_fail(r, r->at, "this number is too large for %s", what);
    reader_expected(r, what);
}

uint64_t read_integer(reader *r, const char *what)
{
    bool negative = accept_char(r, '-');
    bool hex = r->at[0] == '0' && (r->at[1] | 0x20) == 'x';
    r->at += hex ? 2 : 0;
    uint64_t value = read_digits(r, hex ? 16 : 10, what);
    return negative ? -value : value;
}

uint64_t read_bits(reader *r, unsigned bits, const char *what)
{
    bool negative = peek(r) == '-';
    const char *start = r->at;
    uint64_t value = read_integer(r, what);
    uint64_t mask = ir_bit_mask(bits);
    if (negative ? -value > mask / 2 + 1 : value > mask)
        reader_fail(r, start, "%.*s does not fit the %u bit%s of %s",
                    SPAN_ARGS(span_between(start, r->at)), bits, bits == 1 ? "" : "s", what);
    return value & mask;
}
