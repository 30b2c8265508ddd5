/* Showing text from users on a terminal without letting it control the terminal. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* What the C library knows of one character. A byte that is not UTF-8 counts as one. */
struct character {
    uint32_t code;
    size_t size; /* in bytes */
    int columns; /* negative if a terminal would act on it, or cannot show it */
    bool is_letter;
};

struct character character_at(const char *text, size_t available);

/*
 * Prints `text` with control characters, direction overrides and invalid bytes spelt out (`\x1b`,
 * `\u202e`). Returns the columns that it takes; with a NULL stream it only counts them.
 */
size_t print_escaped(FILE *stream, const char *text, size_t length);

#endif
