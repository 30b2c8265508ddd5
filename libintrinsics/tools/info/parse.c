/* Jansson does the parsing; this file words its errors and recovers the places that it forgets. */
#include "tools/info/parse.h"

#include <string.h>

static const char *skip_blanks(const char *at)
{
    return at + strspn(at, " \t\n");
}

void parse_refuse_definitions(const struct source *source, const char *at)
{
    source_error(source, at,
                 "this is a definition file, but --db takes its JSON export; run "
                 "\"intrinsic-gen generate '%s' --target json -o DIR\" and give --db the file "
                 "that it writes",
                 source->name);
}

/* Jansson gives the end of the offending token and, if it is short, quotes it in the message. */
static const char *start_of_fault(const struct source *source, const json_error_t *error)
{
    size_t end = (size_t)error->position;
    if (end == 0 || end > source->length ||
        json_error_code(error) == json_error_premature_end_of_input)
        return source->text + source->length;

    const char *quote = strstr(error->text, " near '");
    const char *token = quote ? quote + strlen(" near '") : "";
    size_t length = *token ? strlen(token) - 1 : 0;
    if (length && length <= end && memcmp(source->text + end - length, token, length) == 0)
        return source->text + end - length;

    const char *at = source->text + end - 1;
    while ((*at & 0xc0) == 0x80)
        at--;
    return at;
}

static const char *explain_fault(const struct source *source, const char *at)
{
    if (!*skip_blanks(source->text))
        return "the file is empty";
    if (!*at)
        return "the file ends in the middle of the JSON; was it cut short?";
    if (*at == '/' || *at == '#')
        return "JSON does not allow comments";
    return source_explain_stray(at);
}

json_t *parse_export(const struct source *source)
{
    json_error_t error;
    json_t *root = json_loadb(source->text, source->length,
                              JSON_DECODE_ANY | JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, &error);
    if (root)
        return root;

    const char *at = start_of_fault(source, &error);
    const char *cause = explain_fault(source, at);
    source_error(source, at,
                 "%s%s (--db takes what 'intrinsic-gen generate DEFS --target json -o DIR' writes, "
                 "not YAML definitions)",
                 cause ? "" : "this is not valid JSON: ", cause ? cause : error.text);
    return NULL;
}

/* Parses the key or value at `*at`, and moves past it and the ':' or ',' that follows. */
static json_t *take(const struct source *source, const char **at)
{
    json_error_t end;
    json_t *value = json_loadb(*at, source->length - (size_t)(*at - source->text),
                               JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL, &end);
    *at = skip_blanks(skip_blanks(*at + end.position) + 1);
    return value;
}

static bool take_key(const struct source *source, const char **at, const char *wanted)
{
    json_t *key = take(source, at);
    bool found = strcmp(json_string_value(key), wanted) == 0;
    json_decref(key);
    return found;
}

const char *parse_locate(const struct source *source, const struct json_path *path)
{
    if (!path)
        return skip_blanks(source->text);
    const char *at = skip_blanks(parse_locate(source, path->parent) + 1);
    for (size_t i = 0; path->key ? !take_key(source, &at, path->key) : i < path->position; i++)
        json_decref(take(source, &at));
    return at;
}
