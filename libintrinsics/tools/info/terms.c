/* Walking an entry's flags, indices, facts and table answers as plain names and values. */
#include "tools/info/terms.h"

#include <string.h>

#include "base/suggest.h"
#include "tools/info/print.h"

const struct term_kind_info term_kinds[NUM_TERM_KINDS] = {
    [TERM_FLAG] = {"flag", "flags", false},
    [TERM_INDEX] = {"index", "indices", false},
    [TERM_FACT] = {"fact", "facts", true},
    [TERM_TABLE] = {"table", "tables", true},
    [TERM_TYPE] = {"type", "types", true},
    [TERM_CHECK] = {"check", "checks", false},
    [TERM_CONTEXT] = {"context value", "context", false},
};

struct walk {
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

static bool visit_operand_facts(struct walk walk, json_t *operands)
{
    size_t position;
    json_t *operand;
    json_array_foreach (operands, position, operand)
        if (visit_terms(walk, TERM_FACT, operand))
            return true;
    return false;
}

bool terms_visit(json_t *entry, enum term_kind kind, term_visitor *visit, void *data)
{
    struct walk walk = {visit, data};
    return visit_terms(walk, kind, entry) ||
           (kind == TERM_FACT && (visit_operand_facts(walk, json_object_get(entry, "srcs")) ||
                                  visit_operand_facts(walk, json_object_get(entry, "dests"))));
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
    if (kind == TERM_TYPE && name)
        return parts_of_type(database_describe(database, "types", name));

    /* The export's own section also has the terms that no intrinsic uses, and their docs. */
    json_t *declared = name ? NULL : database_section(database, term_kinds[kind].plural);
    if (json_is_object(declared))
        return json_incref(declared);

    struct collection collection = {name, json_object()};
    for (size_t i = 0; i < database->count; i++)
        terms_visit(database_entry(database, i), kind, collect, &collection);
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
