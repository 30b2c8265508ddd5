/* Columns, wrapping and colour. Spaces are owed, not printed, until a word follows them. */
#include "tools/info/print.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/unicode.h"

enum {
    WIDEST_PAGE = 110,
    WIDEST_NAME = 40,
    /* A cell with less room than this is not worth wrapping in place. */
    NARROWEST_CELL = 28,
    /* Punctuation sticks to the word before it, so leave room for some. */
    MARGIN = 2,
};

static const char *const colours[] = {
    [STYLE_PLAIN] = "0",  [STYLE_TITLE] = "1",    [STYLE_NAME] = "36",
    [STYLE_VALUE] = "32", [STYLE_DEPENDS] = "33", [STYLE_QUIET] = "2",
};

static struct {
    size_t width; /* 0: not a terminal */
    bool has_colour;
    enum style style;
    size_t column, owed_spaces, hanging_indent;
} page;

void print_setup_for(size_t columns, bool has_colour)
{
    page.width = columns ? (columns < WIDEST_PAGE ? columns : WIDEST_PAGE) - MARGIN : 0;
    page.has_colour = has_colour;
}

void print_setup(void)
{
    if (!isatty(STDOUT_FILENO))
        return;
    struct winsize window;
    bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > NARROWEST_CELL;
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    print_setup_for(known ? window.ws_col : 80,
                    !(no_colour && *no_colour) && !(terminal && strcmp(terminal, "dumb") == 0));
}

bool print_is_for_terminal(void)
{
    return page.width != 0;
}

static void set_style(enum style style)
{
    if (page.has_colour && style != page.style)
        printf(page.style && style ? "\033[0;%sm" : "\033[%sm", colours[style]);
    page.style = style;
}

void print_line_end(void)
{
    set_style(STYLE_PLAIN);
    putchar('\n');
    page.column = page.owed_spaces = page.hanging_indent = 0;
}

static void wrap(void)
{
    size_t indent = page.hanging_indent;
    print_line_end();
    page.owed_spaces = page.hanging_indent = indent;
}

size_t print_at(size_t column)
{
    if (page.column && column < page.column + GUTTER)
        column = page.column + GUTTER;
    page.owed_spaces = column - page.column;
    bool cramped = page.width && column + NARROWEST_CELL > page.width;
    page.hanging_indent = cramped ? 3 * INDENT : column;
    return column;
}

static void print_word(enum style style, const char *word, size_t length)
{
    size_t end = page.column + page.owed_spaces + print_escaped(NULL, word, length);
    if (page.width && end > page.width && page.owed_spaces && page.column > page.hanging_indent)
        wrap();
    printf("%*s", (int)page.owed_spaces, "");
    set_style(style);
    page.column += page.owed_spaces + print_escaped(stdout, word, length);
    page.owed_spaces = 0;
}

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\n';
}

static size_t word_length(const char *text, const char *end)
{
    const char *at = text;
    while (at < end && !is_blank(*at))
        at++;
    return (size_t)(at - text);
}

static void print_words(enum style style, const char *text, size_t length)
{
    const char *end = text + length;
    while (end > text && end[-1] == '\n')
        end--;
    while (text < end) {
        size_t word = word_length(text, end);
        if (word)
            print_word(style, text, word);
        else if (*text == '\n')
            wrap();
        else
            page.owed_spaces++;
        text += word ? word : 1;
    }
}

void print_text(enum style style, const char *text)
{
    print_words(style, text, strlen(text));
}

void print_heading(const char *text)
{
    print_line_end();
    print_text(STYLE_TITLE, text);
    print_line_end();
}

size_t print_row_name(const char *name, size_t width)
{
    print_at(INDENT);
    print_text(STYLE_NAME, name);
    return print_at(INDENT + width + GUTTER);
}

void print_number(enum style style, long long number)
{
    struct scalar_buffer buffer;
    snprintf(buffer.digits, sizeof buffer.digits, "%lld", number);
    print_text(style, buffer.digits);
}

const char *scalar_text(const json_t *value, struct scalar_buffer *buffer)
{
    if (json_is_integer(value)) {
        snprintf(buffer->digits, sizeof buffer->digits, "%" JSON_INTEGER_FORMAT,
                 json_integer_value(value));
        return buffer->digits;
    }
    if (json_is_real(value)) {
        /* With fewer digits than it needs, a number would stand for another. */
        for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
            snprintf(buffer->digits, sizeof buffer->digits, "%.*g", digits, json_real_value(value));
            if (strtod(buffer->digits, NULL) == json_real_value(value))
                break;
        }
        return buffer->digits;
    }
    if (json_is_boolean(value))
        return json_is_true(value) ? "true" : "false";
    return json_is_null(value) ? "null" : json_string_value(value);
}

static void print_collection(enum style style, json_t *collection)
{
    size_t position;
    const char *key, *separator = "";
    json_t *item;
    print_text(style, json_is_array(collection) ? "[" : "{");
    json_array_foreach (collection, position, item) {
        print_text(style, position ? ", " : "");
        print_value(style, item);
    }
    json_object_foreach (collection, key, item) {
        print_text(style, separator);
        print_text(style, key);
        print_text(style, ": ");
        print_value(style, item);
        separator = ", ";
    }
    print_text(style, json_is_array(collection) ? "]" : "}");
}

void print_value(enum style style, json_t *value)
{
    struct scalar_buffer buffer;
    if (json_is_string(value)) {
        print_words(style, json_string_value(value), json_string_length(value));
    } else if (json_is_array(value) || json_is_object(value)) {
        print_collection(style, value);
    } else if (value) {
        print_text(style, scalar_text(value, &buffer));
    }
}

void print_answer(json_t *answer)
{
    json_t *depends = json_object_get(answer, "depends");
    if (depends) {
        print_text(STYLE_DEPENDS, "depends: ");
        print_value(STYLE_PLAIN, depends);
    } else if (json_is_null(answer)) {
        print_text(STYLE_QUIET, "no answer");
    } else {
        print_value(STYLE_VALUE, answer);
    }
}

bool print_place(json_t *owner)
{
    json_t *place = json_object_get(owner, "defined");
    if (!json_is_string(json_object_get(place, "file")))
        return false;
    print_value(STYLE_QUIET, json_object_get(place, "file"));
    print_text(STYLE_QUIET, ":");
    print_value(STYLE_QUIET, json_object_get(place, "line"));
    return true;
}

void print_summary(json_t *doc)
{
    const char *text = json_is_string(doc) ? json_string_value(doc) : "";
    size_t length = strcspn(text, "\n"), column = page.column + page.owed_spaces;
    if (column + print_escaped(NULL, text, length) <= page.width) {
        print_words(STYLE_PLAIN, text, length);
        return;
    }
    size_t fitting = 0;
    while (fitting < length) {
        size_t next = 1 + word_length(text + fitting + 1, text + length);
        column += print_escaped(NULL, text + fitting, next);
        if (column + strlen("...") > page.width)
            break;
        fitting += next;
    }
    print_words(STYLE_PLAIN, text, fitting);
    print_text(STYLE_QUIET, fitting ? "..." : "");
}

size_t widen(size_t width, const char *text)
{
    size_t needed = print_escaped(NULL, text, strlen(text));
    return needed > width && needed <= WIDEST_NAME ? needed : width;
}

size_t width_of_names(json_t *names)
{
    size_t width = 0, position;
    const char *key;
    json_t *item;
    json_object_foreach (names, key, item)
        width = widen(width, key);
    json_array_foreach (names, position, item)
        width = widen(width, json_is_string(item) ? json_string_value(item) : "");
    return width;
}
