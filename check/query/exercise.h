/* Drives the query library from arbitrary bytes, for the tests and the fuzzer. */
#ifndef CHECK_QUERY_EXERCISE_H
#define CHECK_QUERY_EXERCISE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Reads a call from the bytes, however malformed, and puts it to every kind of query. Gives false
 * if two answers contradict each other. */
bool exercise_queries(const uint8_t *bytes, size_t size);

/* Parses text, or prints index words, as the first byte chooses. Gives false if printing, parsing
 * and the validator contradict each other. It serves any database that has the prefix `intr`. */
bool exercise_text(const uint8_t *bytes, size_t size);

#endif
