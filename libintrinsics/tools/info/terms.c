/* Walking an entry's flags, indices, facts and table answers as plain names and values. */
#include "tools/info/terms.h"

#include <string.h>

#include "base/suggest.h"
#include "tools/info/print.h"
#include "tools/info/value.h"

const struct term_kind_info term_kinds[NUM_TERM_KINDS] = {
    [TERM_FLAG] = {"flag", "flags", false},
    [TERM_INDEX] = {"index", "indices", false},
    [TERM_CLASS] = {"class", "classes", false},
    [TERM_VALUE_TYPE] = {"value-type", "value_types", false},
    [TERM_FACT] = {"fact", "facts", true},
    [TERM_TABLE] = {"table", "tables", true},
    [TERM_TYPE] = {"type", "types", true},
    [TERM_CHECK] = {"check", "checks", false},
    [TERM_CONTEXT] = {"context value", "context", false},
    [TERM_SPELLING] = {"spelling", "spellings", false},
};

struct walk {
    struct database *database;
    term_visitor *visit;
    void *data;
};

/* `field` is NULL except inside a packed value. */
static bool visit_value(struct walk walk, const char *name, const char *field, json_t *value)
{
    struct scalar_buffer buffer;
    const char *text = scalar_text(value, &buffer), *key;
    if (json_is_array(value) && !json_array_size(value))
        text = "[]";
    if (text) {
        json_t *qualified = field ? json_sprintf("%s:%s", field, text) : NULL;
        bool done = walk.visit(name, field ? text_of(qualified) : text, walk.data);
        json_decref(qualified);
        return done;
    }

    size_t position;
    json_t *part;
    json_array_foreach (value, position, part)
        if (visit_value(walk, name, field, part))
            return true;
    json_object_foreach (value, key, part)
        if (visit_value(walk, name, key, part))
            return true;
    return false;
}

static bool visit_terms(struct walk walk, enum term_kind kind, json_t *owner)
{
    json_t *terms = json_object_get(owner, term_kinds[kind].plural), *term;
    size_t position;
    const char *name;
    json_array_foreach (terms, position, term)
        if (!term_kinds[kind].has_values && walk.visit(text_of(term), NULL, walk.data))
            return true;
    json_object_foreach (terms, name, term) {
        bool depends = kind == TERM_TABLE && json_object_get(term, "depends");
        if (depends ? walk.visit(name, "depends", walk.data) : visit_value(walk, name, NULL, term))
            return true;
    }
    return false;
}

/* Whether one of the patterns allows all that another does. */
static bool allows(json_t *patterns, json_t *wanted)
{
    size_t position;
    const char *part;
    json_t *pattern, *value;
    json_array_foreach (patterns, position, pattern) {
        bool is_met = true;
        json_object_foreach (pattern, part, value)
            is_met &= json_equal(value, json_object_get(wanted, part));
        if (is_met)
            return true;
    }
    return false;
}

static bool allows_value_type(json_t *patterns, json_t *value_type)
{
    size_t position;
    json_t *wanted;
    json_array_foreach (json_object_get(value_type, "patterns"), position, wanted)
        if (!allows(patterns, wanted))
            return false;
    return json_array_size(patterns);
}

static bool allows_class(json_t *patterns, const char *name)
{
    size_t position;
    json_t *pattern;
    json_array_foreach (patterns, position, pattern)
        if (!json_object_get(pattern, "class") || strcmp(text_at(pattern, "class"), name) == 0)
            return true;
    return false;
}

static bool visit_operand(struct walk walk, enum term_kind kind, json_t *operand)
{
    if (kind == TERM_FACT)
        return visit_terms(walk, kind, operand);
    json_t *patterns = json_object_get(json_object_get(operand, "type"), "patterns"), *declared;
    const char *name;
    json_object_foreach (database_section(walk.database, term_kinds[kind].plural), name, declared)
        if ((kind == TERM_CLASS ? allows_class(patterns, name)
                                : allows_value_type(patterns, declared)) &&
            walk.visit(name, NULL, walk.data))
            return true;
    return false;
}

static bool visit_operands(struct walk walk, enum term_kind kind, json_t *operands)
{
    size_t position;
    json_t *operand;
    json_array_foreach (operands, position, operand)
        if (visit_operand(walk, kind, operand))
            return true;
    return false;
}

bool terms_visit(struct database *database, json_t *entry, enum term_kind kind, term_visitor *visit,
                 void *data)
{
    struct walk walk = {database, visit, data};
    bool is_of_operands = kind == TERM_FACT || kind == TERM_CLASS || kind == TERM_VALUE_TYPE;
    return visit_terms(walk, kind, entry) ||
           (is_of_operands && (visit_operands(walk, kind, json_object_get(entry, "srcs")) ||
                               visit_operands(walk, kind, json_object_get(entry, "dests"))));
}

struct collection {
    const char *name;
    json_t *found;
};

static bool collect(const char *name, const char *value, void *data)
{
    struct collection *collection = data;
    if (!collection->name)
        json_object_set_new(collection->found, name, json_null());
    else if (value && strcmp(name, collection->name) == 0)
        json_object_set_new(collection->found, value, json_null());
    return false;
}

static json_t *parts_of_type(json_t *type)
{
    json_t *parts = json_object(), *members = json_object_get(type, "members"), *part;
    json_t *list = json_array_size(members) ? members : json_object_get(type, "fields");
    size_t position;
    json_array_foreach (list, position, part)
        json_object_set(parts, text_at(part, "name"), part);
    return parts;
}

json_t *terms_collect(struct database *database, enum term_kind kind, const char *name)
{
    if (kind == TERM_SPELLING)
        return json_incref(database_outside_names(database));
    if (kind == TERM_TYPE && name) {
        const char *element = type_named(database, name).element;
        return parts_of_type(database_describe(database, "types", element ? element : name));
    }

    /* The export's own section also has the terms that no intrinsic uses, and their docs. */
    json_t *declared = name ? NULL : database_section(database, term_kinds[kind].plural);
    if (json_is_object(declared))
        return json_incref(declared);

    struct collection collection = {name, json_object()};
    for (size_t i = 0; i < database->count; i++)
        terms_visit(database, database_entry(database, i), kind, collect, &collection);
    return collection.found;
}

bool terms_require(struct database *database, enum term_kind kind, const char *name)
{
    json_t *terms = terms_collect(database, kind, NULL), *term;
    bool known = json_object_get(terms, name);
    if (!known) {
        const char *other;
        struct suggestions near = suggestions_for(name, strlen(name));
        json_object_foreach (terms, other, term)
            suggestions_offer(&near, other);
        if (near.count)
            tool_error("no %s is named '%s'%s", term_kinds[kind].singular, name,
                       suggestions_phrase(&near));
        else
            tool_error("no %s is named '%s'; '--terms %s' lists them", term_kinds[kind].singular,
                       name, term_kinds[kind].plural);
    }
    json_decref(terms);
    return known;
}
