/* From the text of a --db file to JSON values, and from a value back to its place in the text. */
#ifndef INFO_PARSE_H
#define INFO_PARSE_H

#include <jansson.h>

#include "base/source.h"

/* The way to a value: a key of its parent or, if `key` is NULL, a position. NULL is the root. */
struct json_path {
    const struct json_path *parent;
    const char *key;
    size_t position;
};

/* Returns a new reference. If the text is not JSON, prints the likely cause and returns NULL. */
json_t *parse_export(const struct source *source);

/* Where a value starts. The text must have parsed, and the path must exist in it. */
const char *parse_locate(const struct source *source, const struct json_path *path);

/* Tells someone who gave --db a definition file what to run. */
void parse_refuse_definitions(const struct source *source, const char *at);

#endif
