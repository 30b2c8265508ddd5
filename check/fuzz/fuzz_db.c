/*
 * Fuzzes `intrinsic-info --db`: loads the input as an export and, if it is one, asks every kind of
 * question. Mutating bytes seldom leaves JSON valid, so half of the mutations swap its values
 * about.
 */
#include <stdint.h>
#include <stdlib.h>

#include "tools/info/affects.h"
#include "tools/info/compare.h"
#include "tools/info/evaluate.h"
#include "tools/info/given.h"
#include "tools/info/list.h"
#include "tools/info/lookup.h"
#include "tools/info/page.h"
#include "tools/info/print.h"
#include "tools/info/why.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);

static void ask_about_terms(struct database *database, enum term_kind kind)
{
    json_t *terms = terms_collect(database, kind, NULL);
    void *first = json_object_iter(terms);
    const char *name = first ? json_object_iter_key(first) : "missing";
    struct filter filter = {kind, name, term_kinds[kind].has_values ? "true" : NULL};
    list_terms(database, kind, name);
    if (kind <= TERM_TABLE)
        list_intrinsics(database, &(struct search){"*", &filter, 1}, kind == TERM_FLAG);
    json_decref(terms);
}

static void ask_about_a_call(struct database *database, json_t *entry)
{
    struct call call = call_start(database, entry);
    static const char *const assignments[] = {
        "index.ACCESS=volatile,2", "index.LIMIT=-1", "index.LANES=1,2",   "index.SCALE=1e-3",
        "context.enabled=simd,9",  "src.a=i32",      "src.b.class=float", "len(srcs)=3",
    };
    for (size_t i = 0; i < sizeof assignments / sizeof *assignments; i++)
        given_apply(&call, assignments[i]);
    json_t *answers = evaluate_tables(&call);
    if (answers)
        page_print_call(&call, answers, false);
    json_decref(answers);
    call_free(&call);
}

static void ask_everything(struct database *database)
{
    lookup_intrinsic(database, "load");
    lookup_intrinsic(database, "int.add.i32");
    lookup_intrinsic(database, "code=0x6a");
    for (size_t i = 0; i < database->count; i++) {
        json_t *entry = database_entry(database, i), *tables = json_object_get(entry, "tables");
        page_print(database, entry, i % 2);
        ask_about_a_call(database, entry);
        affects_print(database, entry);
        compare_print(entry, database_entry(database, 0));
        why_print(database, entry, "aligned");
        why_print(database, entry, "require");
        for (void *at = json_object_iter(tables); at; at = json_object_iter_next(tables, at))
            why_print(database, entry, json_object_iter_key(at));
    }
    if (database->count)
        compare_print_nearest(database, database_entry(database, 0));
    for (enum term_kind kind = 0; kind < NUM_TERM_KINDS; kind++)
        ask_about_terms(database, kind);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct source source;
    struct database database;
    print_setup_for(size % 2 ? 40 : 0, size % 2);
    if (source_from_bytes(&source, "input", data, size) && database_load(&database, &source)) {
        ask_everything(&database);
        database_free(&database);
    }
    source_free(&source);
    return 0;
}

/* Replaces a random value inside `parent` with `replacement`, if there is one, and returns it. */
static json_t *pick(json_t *parent, json_t *replacement, unsigned *seed)
{
    size_t count = json_array_size(parent) + json_object_size(parent);
    if (!count)
        return NULL;
    size_t position = (size_t)rand_r(seed) % count;
    void *member = json_object_iter(parent);
    for (size_t i = 0; member && i < position; i++)
        member = json_object_iter_next(parent, member);

    json_t *child = member ? json_object_iter_value(member) : json_array_get(parent, position);
    json_t *deeper = rand_r(seed) % 8 ? pick(child, replacement, seed) : NULL;
    if (deeper || !replacement)
        return deeper ? deeper : child;
    if (member)
        json_object_iter_set(parent, member, replacement);
    else
        json_array_set(parent, position, replacement);
    return replacement;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    json_t *root = seed % 2 ? json_loadb((const char *)data, size, JSON_ALLOW_NUL, NULL) : NULL;
    json_t *copy = json_deep_copy(pick(root, NULL, &seed));
    size_t length = copy && pick(root, copy, &seed) ? json_dumpb(root, NULL, 0, JSON_COMPACT) : 0;
    bool fits = length && length <= max_size;
    if (fits)
        json_dumpb(root, (char *)data, max_size, JSON_COMPACT);
    json_decref(copy);
    json_decref(root);
    return fits ? length : LLVMFuzzerMutate(data, size, max_size);
}
