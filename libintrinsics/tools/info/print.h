/*
 * Laying text out on standard output. Everything from a database goes through here, which is what
 * keeps its escape codes off the terminal.
 *
 * A line is a row of cells: print_at moves to a column, and text that wraps comes back to it.
 * Colour and wrapping are for terminals only, so that a pipe gets whole, plain lines to search.
 */
#ifndef INFO_PRINT_H
#define INFO_PRINT_H

#include <jansson.h>
#include <stdbool.h>

enum style {
    STYLE_PLAIN,
    STYLE_TITLE,
    STYLE_NAME,
    STYLE_VALUE,
    STYLE_DEPENDS,
    STYLE_QUIET,
};

enum {
    INDENT = 2,
    GUTTER = 2,
};

/* Looks at standard output and the environment. Without it, output is as for a pipe. */
void print_setup(void);
void print_setup_for(size_t terminal_columns, bool has_colour);
bool print_is_for_terminal(void);

/* Moves on to `column`, or by a gutter if the line is past it. Returns where it is now. */
size_t print_at(size_t column);
void print_line_end(void);
void print_heading(const char *text);

/* Starts a row with a name in a column `width` wide. Moves to the next cell, and returns where. */
size_t print_row_name(const char *name, size_t width);

void print_text(enum style style, const char *text);
void print_number(enum style style, long long number);

/* As YAML would spell it: `heap`, `[a, b]`, `{x: 1}`. Nothing for NULL. */
void print_value(enum style style, json_t *value);

/* What a table answers: a value, the text of a per-call answer, or that there is none. */
void print_answer(json_t *answer);

/* "FILE:LINE" from an object's "defined". Returns false if it has none. */
bool print_place(json_t *owner);

/* As much of a doc's first line as fits on this one. */
void print_summary(json_t *doc);

/* The larger of `width` and what `text` needs, within reason: one long name must not push all out.
 */
size_t widen(size_t width, const char *text);

/* The width for a column of an object's keys, or of a list's strings. */
size_t width_of_names(json_t *names);

/* The text of a string, a number or a boolean, or "null". NULL for anything else. */
struct scalar_buffer {
    char digits[32];
};
const char *scalar_text(const json_t *value, struct scalar_buffer *buffer);

#endif
