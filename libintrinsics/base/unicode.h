/* UTF-8, and showing text from users on a terminal without letting it control the terminal. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* Decodes the character at `text` and returns its size, or 0 if the bytes are not valid UTF-8. */
size_t utf8_decode(const char *text, size_t available, uint32_t *character);

/* Writes at most four bytes and returns how many. */
size_t utf8_encode(uint32_t character, char *out);

/* Whether a terminal would act on the character instead of showing it. */
bool unicode_is_control(uint32_t character);

/*
 * Prints `text` with control characters, direction overrides and invalid bytes spelt out (`\x1b`,
 * `\u202e`). Returns the columns that it takes; with a NULL stream it only counts them.
 */
size_t print_escaped(FILE *stream, const char *text, size_t length);

#endif
