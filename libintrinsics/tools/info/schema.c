/* Holds a document to the required keys of the table that the generator's `diff` also reads. */
#include "tools/info/schema.h"

#include <string.h>

#include "tools/info/parse.h"

enum {
    FORMAT = 1,

    STRING = 1 << JSON_STRING,
    INTEGER = 1 << JSON_INTEGER,
    ARRAY = 1 << JSON_ARRAY,
    OBJECT = 1 << JSON_OBJECT,
    BOOLEAN = 1 << JSON_TRUE | 1 << JSON_FALSE,
    ANYTHING = 0xff,
};

enum need {
    OPTIONAL,
    REQUIRED,
};

enum form {
    ONE,
    NULLABLE,
    LIST,
    MAP,
};

static const struct row {
    const char *owner; /* a scalar or a record */
    const char *wording;
    const char *key;  /* NULL if the record is like `kind` */
    const char *kind; /* of the key's value */
    unsigned types;
    enum need need;
    enum form form;
} rows[] = {
#define SCALAR(name, json_types, text) {.owner = #name, .wording = (text), .types = (json_types)},
#define KEY(record, name, need, form, kind) {#record, NULL, #name, #kind, 0, need, form},
#define LIKE(record, other) {.owner = #record, .kind = #other, .need = REQUIRED},
#include "../../../generator/intrinsic_gen/targets/json/export_keys.def"
    {0},
};

static const char *describe_type(const json_t *value)
{
    static const char *const wordings[] = {
        [JSON_OBJECT] = "an object", [JSON_ARRAY] = "a list",    [JSON_STRING] = "a string",
        [JSON_INTEGER] = "a number", [JSON_REAL] = "a fraction", [JSON_TRUE] = "true",
        [JSON_FALSE] = "false",      [JSON_NULL] = "null",
    };
    return wordings[json_typeof(value)];
}

struct place {
    const struct source *source;
    const struct json_path *path;
    json_t *value;
};

static bool expect(struct place at, unsigned types, const char *wording)
{
    if (types & 1u << json_typeof(at.value))
        return true;
    const char *key = at.path ? at.path->key : NULL;
    source_error(at.source, parse_locate(at.source, at.path),
                 key ? "\"%s\" must be %s, not %s" : "%s must be %s, not %s",
                 key       ? key
                 : at.path ? "this item"
                           : "the export",
                 wording, describe_type(at.value));
    return false;
}

static bool check_value(struct place at, const char *kind, enum form form);

static bool check_row(struct place at, const struct row *row)
{
    if (!row->key)
        return check_value(at, row->kind, ONE);
    struct json_path path = {at.path, row->key, 0};
    struct place inner = {at.source, &path, json_object_get(at.value, row->key)};
    if (inner.value)
        return check_value(inner, row->kind, row->form);
    source_error(at.source, parse_locate(at.source, at.path),
                 "this %s lacks \"%s\", which 'intrinsic-gen generate --target json' always writes",
                 row->owner, row->key);
    return false;
}

static bool check_items(struct place at, const char *kind)
{
    struct json_path path = {at.path, NULL, 0};
    json_t *item;
    json_array_foreach (at.value, path.position, item)
        if (!check_value((struct place){at.source, &path, item}, kind, ONE))
            return false;
    return true;
}

/* The values of a map are not checked, as the pages can print anything. */
static bool check_value(struct place at, const char *kind, enum form form)
{
    if (form == LIST)
        return expect(at, ARRAY, "a list") && check_items(at, kind);
    if (form == MAP)
        return expect(at, OBJECT, "an object");
    if (form == NULLABLE && json_typeof(at.value) == JSON_NULL)
        return true;
    for (const struct row *row = rows; row->owner; row++) {
        if ((!row->wording && row->need != REQUIRED) || strcmp(row->owner, kind) != 0)
            continue;
        if (row->wording)
            return expect(at, row->types, row->wording);
        if (!expect(at, OBJECT, "an object") || !check_row(at, row))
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
    else if (json_typeof(root) == JSON_ARRAY)
        source_error(source, parse_locate(source, NULL),
                     "this is a list, such as --json prints; --db takes a whole export, from "
                     "'intrinsic-gen generate --target json'");
    else
        return true;
    return false;
}

bool schema_check(const struct source *source, json_t *root)
{
    bool valid =
        check_kind(source, root) && check_value((struct place){source, NULL, root}, "export", ONE);
    json_t *entries = json_object_get(root, "intrinsics"), *seen = json_object();
    for (size_t i = 0; valid && i < json_array_size(entries); i++)
        valid = check_name(source, json_array_get(entries, i), i, seen);
    json_decref(seen);
    return valid;
}
