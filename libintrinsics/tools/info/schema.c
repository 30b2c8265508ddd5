/* The fixed keys of an export, as a table, and the walk that holds a document to it. */
#include "tools/info/schema.h"

#include <string.h>

#include "tools/info/parse.h"

enum {
    FORMAT = 1,

    STRING = 1 << JSON_STRING,
    INTEGER = 1 << JSON_INTEGER,
    LIST = 1 << JSON_ARRAY,
    OBJECT = 1 << JSON_OBJECT,
    NOTHING = 1 << JSON_NULL,
};

struct expectation {
    const char *key; /* NULL ends a list of them */
    unsigned types;
    const char *wording;
    const struct expectation *item;    /* if the value is a list, what each item must be */
    const struct expectation *members; /* if it is an object, the keys that it must have */
};

static const struct expectation bit_size = {"bit size", INTEGER, "a whole number", NULL, NULL};
static const struct expectation name = {"name", STRING, "a string", NULL, NULL};

/* A result has the same keys as a source, less the first. */
static const struct expectation source_keys[] = {
    {"name", STRING, "a string", NULL, NULL},
    {"components", INTEGER | STRING, "a count, \"vec\" or \"any\"", NULL, NULL},
    {"bit_sizes", LIST, "a list", &bit_size, NULL},
    {0},
};
static const struct expectation one_source = {"source", OBJECT, "an object", NULL, source_keys};

static const struct expectation entry_keys[] = {
    {"name", STRING, "a string", NULL, NULL},
    {"id", INTEGER, "a whole number", NULL, NULL},
    {"doc", STRING | NOTHING, "a string", NULL, NULL},
    {"srcs", LIST, "a list", &one_source, NULL},
    {"dest", OBJECT | NOTHING, "an object or null", NULL, source_keys + 1},
    {"indices", LIST, "a list", &name, NULL},
    {"flags", LIST, "a list", &name, NULL},
    {"facts", OBJECT, "an object", NULL, NULL},
    {"tables", OBJECT, "an object", NULL, NULL},
    {0},
};
static const struct expectation one_entry = {"intrinsic", OBJECT, "an object", NULL, entry_keys};

static const struct expectation root_keys[] = {
    {"format", INTEGER, "a whole number", NULL, NULL},
    {"name", STRING, "a string", NULL, NULL},
    {"intrinsics", LIST, "a list", &one_entry, NULL},
    {0},
};
static const struct expectation export = {"export", OBJECT, "an object", NULL, root_keys};

static const char *describe_type(const json_t *value)
{
    static const char *const wordings[] = {
        [JSON_OBJECT] = "an object", [JSON_ARRAY] = "a list",    [JSON_STRING] = "a string",
        [JSON_INTEGER] = "a number", [JSON_REAL] = "a fraction", [JSON_TRUE] = "true",
        [JSON_FALSE] = "false",      [JSON_NULL] = "null",
    };
    return wordings[json_typeof(value)];
}

static bool check_value(const struct source *source, json_t *value, const struct json_path *path,
                        const struct expectation *expected)
{
    if (!(expected->types & 1u << json_typeof(value))) {
        source_error(source, parse_locate(source, path),
                     path && path->key ? "\"%s\" must be %s, not %s" : "the %s must be %s, not %s",
                     expected->key, expected->wording, describe_type(value));
        return false;
    }

    for (size_t i = 0; expected->item && i < json_array_size(value); i++)
        if (!check_value(source, json_array_get(value, i), &(struct json_path){path, NULL, i},
                         expected->item))
            return false;

    const struct expectation *member = json_is_object(value) ? expected->members : NULL;
    for (; member && member->key; member++) {
        json_t *item = json_object_get(value, member->key);
        if (!item) {
            source_error(source, parse_locate(source, path),
                         "this %s lacks \"%s\", which 'intrinsic-gen generate --target json' "
                         "always writes",
                         expected->key, member->key);
            return false;
        }
        if (!check_value(source, item, &(struct json_path){path, member->key, 0}, member))
            return false;
    }
    return true;
}

static const struct json_path entries_path = {NULL, "intrinsics", 0};

static const char *locate_name(const struct source *source, size_t position)
{
    const struct json_path entry = {&entries_path, NULL, position};
    return parse_locate(source, &(struct json_path){&entry, "name", 0});
}

/* `seen` maps each name so far to its position. */
static bool check_name(const struct source *source, json_t *entry, size_t position, json_t *seen)
{
    json_t *value = json_object_get(entry, "name");
    const char *text = json_string_value(value);
    if (!*text || strlen(text) != json_string_length(value)) {
        source_error(source, locate_name(source, position), "a name cannot be empty or hold a NUL");
        return false;
    }
    json_t *first = json_object_get(seen, text);
    if (first) {
        source_error(source, locate_name(source, position), "two intrinsics are named '%s'", text);
        source_note(source, locate_name(source, (size_t)json_integer_value(first)),
                    "the first is here");
        return false;
    }
    json_object_set_new(seen, text, json_integer((json_int_t)position));
    return true;
}

/* Documents of another kind get a message of their own, not one about some key. */
static bool check_kind(const struct source *source, json_t *root)
{
    json_t *format = json_object_get(root, "format");
    if (json_is_integer(format) && json_integer_value(format) != FORMAT)
        source_error(source, parse_locate(source, &(struct json_path){NULL, "format", 0}),
                     "this export has format %" JSON_INTEGER_FORMAT
                     ", but this release reads only format %d",
                     json_integer_value(format), FORMAT);
    else if (json_is_object(json_object_get(root, "intrinsics")))
        parse_refuse_definitions(source, parse_locate(source, &entries_path));
    else if (json_is_array(root))
        source_error(source, parse_locate(source, NULL),
                     "this is a list, such as --json prints; --db takes a whole export, from "
                     "'intrinsic-gen generate --target json'");
    else
        return true;
    return false;
}

bool schema_check(const struct source *source, json_t *root)
{
    bool valid = check_kind(source, root) && check_value(source, root, NULL, &export);
    json_t *entries = json_object_get(root, "intrinsics"), *seen = json_object();
    for (size_t i = 0; valid && i < json_array_size(entries); i++)
        valid = check_name(source, json_array_get(entries, i), i, seen);
    json_decref(seen);
    return valid;
}
