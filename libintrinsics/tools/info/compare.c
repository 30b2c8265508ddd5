/* An intrinsic is flattened into traits, such as "flag PURE" or "source 0", which then compare. */
#include "tools/info/compare.h"

#include <stdlib.h>
#include <string.h>

#include "tools/info/print.h"
#include "tools/info/signature.h"

enum {
    MOST_RELATIVES = 8,
    MOST_DIFFERENCES_NAMED = 6,
};

/* Takes over `label`. */
static void add_trait(json_t *traits, json_t *label, json_t *value)
{
    json_object_set(traits, text_of(label), value);
    json_decref(label);
}

/* Its doc is no part of how it is called. */
static void add_operand(json_t *traits, json_t *label, json_t *operand)
{
    json_t *shape = json_copy(operand);
    json_object_del(shape, "doc");
    add_trait(traits, label, shape);
    json_decref(shape);
}

/* From a list of operands, a list of names, or an object of values. */
static void add_traits(json_t *traits, const char *noun, json_t *collection)
{
    size_t position;
    const char *name;
    json_t *item;
    json_array_foreach (collection, position, item) {
        if (json_is_object(item))
            add_operand(traits, json_sprintf("%s %zu", noun, position), item);
        else
            add_trait(traits, json_sprintf("%s %s", noun, text_of(item)), json_true());
    }
    json_object_foreach (collection, name, item)
        add_trait(traits, json_sprintf("%s %s", noun, name), item);
}

/* A new object, with what a definition states. */
static json_t *stated_traits(json_t *entry)
{
    json_t *traits = json_object(), *results = signature_results(entry);
    add_traits(traits, "source", json_object_get(entry, "srcs"));
    add_traits(traits, "result", results);
    add_traits(traits, "index", json_object_get(entry, "indices"));
    add_traits(traits, "default of", json_object_get(entry, "defaults"));
    if (json_object_get(entry, "order"))
        json_object_set_new(traits, "order", signature_order(entry));
    add_traits(traits, "flag", json_object_get(entry, "flags"));
    add_traits(traits, "fact", json_object_get(entry, "facts"));
    json_decref(results);
    return traits;
}

/* A new object, with what does not make two definitions more or less alike. */
static json_t *derived_traits(json_t *entry)
{
    json_t *traits = json_object();
    json_object_set(traits, "spelling", json_object_get(entry, "spelling"));
    json_object_set(traits, "aliases", json_object_get(entry, "aliases"));
    add_traits(traits, "slot of", json_object_get(entry, "slots"));
    add_traits(traits, "table", json_object_get(entry, "tables"));
    add_traits(traits, "check", json_object_get(entry, "checks"));
    add_traits(traits, "waiver of", json_object_get(entry, "waived"));
    return traits;
}

/* A new object whose keys are the traits that differ. */
static json_t *differences(json_t *first, json_t *second)
{
    json_t *labels = json_object(), *value;
    const char *label;
    json_object_foreach (first, label, value)
        if (!json_equal(value, json_object_get(second, label)))
            json_object_set(labels, label, value);
    json_object_foreach (second, label, value)
        if (!json_object_get(first, label))
            json_object_set(labels, label, value);
    return labels;
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_usual_if_absent(const char *label)
{
    return starts_with(label, "default of ") || strcmp(label, "order") == 0;
}

static void print_trait(json_t *entry, const char *label, json_t *value, size_t width)
{
    print_at(INDENT);
    print_value(STYLE_PLAIN, json_object_get(entry, "name"));
    print_at(INDENT + width + GUTTER);
    if (!value)
        print_text(STYLE_QUIET, is_usual_if_absent(label) ? "the usual" : "absent");
    else if (starts_with(label, "source ") || starts_with(label, "result "))
        signature_print_operand(value);
    else if (starts_with(label, "index ") || starts_with(label, "flag "))
        print_text(STYLE_VALUE, "present");
    else
        print_answer(value);
    print_line_end();
}

/* Returns how many there are. */
static size_t print_differences(json_t *first, json_t *second, json_t *(*traits_of)(json_t *))
{
    json_t *ours = traits_of(first), *theirs = traits_of(second);
    json_t *labels = differences(ours, theirs), *unused;
    size_t width = widen(widen(0, text_at(first, "name")), text_at(second, "name"));
    size_t count = json_object_size(labels);
    const char *label;
    json_object_foreach (labels, label, unused) {
        /* That only one has an index is said already. */
        bool in_both = json_object_get(ours, label) && json_object_get(theirs, label);
        if (starts_with(label, "slot of ") && !in_both)
            continue;
        print_text(STYLE_NAME, label);
        print_line_end();
        print_trait(first, label, json_object_get(ours, label), width);
        print_trait(second, label, json_object_get(theirs, label), width);
    }
    json_decref(labels);
    json_decref(ours);
    json_decref(theirs);
    return count;
}

void compare_print(json_t *first, json_t *second)
{
    size_t count = print_differences(first, second, stated_traits);
    count += print_differences(first, second, derived_traits);
    if (!count) {
        print_text(STYLE_QUIET, "They have the same signature, flags, facts, answers and checks.");
        print_line_end();
    }
}

struct relative {
    const char *name;
    json_t *differences;
    size_t shared_start; /* of the two names, which settles a tie */
};

static int nearest_first(const void *left, const void *right)
{
    const struct relative *a = left, *b = right;
    if (json_object_size(a->differences) != json_object_size(b->differences))
        return json_object_size(a->differences) < json_object_size(b->differences) ? -1 : 1;
    if (a->shared_start != b->shared_start)
        return a->shared_start > b->shared_start ? -1 : 1;
    return strcmp(a->name, b->name);
}

static size_t shared_start(const char *a, const char *b)
{
    size_t length = 0;
    while (a[length] && a[length] == b[length])
        length++;
    return length;
}

static void print_relative(const struct relative *relative, size_t width)
{
    size_t count = json_object_size(relative->differences), named = 0;
    const char *label;
    json_t *unused;
    print_text(STYLE_NAME, relative->name);
    print_at(width + GUTTER);
    print_text(STYLE_QUIET, count ? "differs in " : "is defined alike");
    json_object_foreach (relative->differences, label, unused) {
        if (named == MOST_DIFFERENCES_NAMED)
            break;
        print_text(STYLE_PLAIN, named++ ? ", " : "");
        print_text(STYLE_PLAIN, label);
    }
    if (count > named) {
        print_text(STYLE_QUIET, " and ");
        print_number(STYLE_QUIET, (long long)(count - named));
        print_text(STYLE_QUIET, " more");
    }
    print_line_end();
}

void compare_print_nearest(struct database *database, json_t *entry)
{
    struct relative *relatives = xcalloc(database->count, sizeof *relatives);
    json_t *ours = stated_traits(entry);
    size_t count = 0, width = 0;
    for (size_t i = 0; i < database->count; i++) {
        const char *name = database->intrinsics[i].name;
        if (database_entry(database, i) == entry)
            continue;
        json_t *theirs = stated_traits(database_entry(database, i));
        relatives[count++] = (struct relative){name, differences(ours, theirs),
                                               shared_start(name, text_at(entry, "name"))};
        json_decref(theirs);
    }
    qsort(relatives, count, sizeof *relatives, nearest_first);

    for (size_t i = 0; i < count && i < MOST_RELATIVES; i++)
        width = widen(width, relatives[i].name);
    for (size_t i = 0; i < count; i++) {
        if (i < MOST_RELATIVES)
            print_relative(&relatives[i], width);
        json_decref(relatives[i].differences);
    }
    json_decref(ours);
    free(relatives);
}
