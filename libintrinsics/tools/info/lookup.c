/* What is exact is tried before what is only the start of the text. */
#include "tools/info/lookup.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/suggest.h"
#include "tools/info/terms.h"
#include "tools/info/value.h"

enum {
    LONGEST_SPELLING = 255
};

PRINTF_LIKE(1, 2) static void note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: note: ", tool_name);
    tool_print_message(format, arguments);
    va_end(arguments);
}

static bool is_pattern(const char *text)
{
    return strpbrk(text, "*?[");
}

static json_t *find_by_name(struct database *database, const char *text, size_t length)
{
    for (size_t i = 0; i < database->count; i++) {
        const char *name = database->intrinsics[i].name;
        if (strncmp(name, text, length) == 0 && !name[length])
            return database_entry(database, i);
    }
    return NULL;
}

static json_t *find_by_key(struct database *database, const char *key, const char *text)
{
    json_t *fact = database_describe(database, "facts", key);
    struct type type = type_named(database, text_at(fact, "type"));
    int64_t wanted;
    if (!json_is_true(json_object_get(fact, "key"))) {
        tool_error("fact '%s' is no key; to search by it, write --list --fact %s=%s", key, key,
                   text);
        return NULL;
    }
    if (!value_parse(type, key, text, &wanted))
        return NULL;
    for (size_t i = 0; i < database->count; i++) {
        json_t *entry = database_entry(database, i);
        json_t *value = json_object_get(json_object_get(entry, "facts"), key);
        if (value && value_number(database, type, value) == wanted)
            return entry;
    }
    tool_error("no intrinsic has %s=%s", key, text);
    return NULL;
}

/* A name is its own spelling, but one that goes on with '_' is more likely another, mistyped. */
static json_t *find_spelt(struct database *database, const char *text, size_t length)
{
    char *start = copy_of_start(text, length);
    json_t *entry = json_object_get(database_outside_names(database), start);
    free(start);
    if (entry || text[length] == '_' || !database_section(database, "interface"))
        return entry;
    entry = find_by_name(database, text, length);
    return json_object_get(entry, "spelling") ? NULL : entry;
}

static json_t *find_by_prefix(struct database *database, const char *text)
{
    for (size_t length = strnlen(text, LONGEST_SPELLING); length; length--) {
        json_t *entry =
            isalnum((unsigned char)text[length]) ? NULL : find_spelt(database, text, length);
        if (entry) {
            note("taking '%s' for a mangled form of '%.*s'", text, (int)length, text);
            return entry;
        }
    }
    return NULL;
}

static void refuse(struct database *database, const char *text)
{
    struct suggestions near = suggestions_for(text, strlen(text));
    const char *outside_name;
    json_t *unused;
    for (size_t i = 0; i < database->count; i++)
        suggestions_offer(&near, database->intrinsics[i].name);
    json_object_foreach (database_outside_names(database), outside_name, unused)
        suggestions_offer(&near, outside_name);
    tool_error("no intrinsic is named '%s'%s", text,
               is_pattern(text) ? "; to search with a pattern, add --list"
                                : suggestions_phrase(&near));
}

json_t *lookup_intrinsic(struct database *database, const char *text)
{
    json_t *entry = find_by_name(database, text, strlen(text));
    if (entry || (entry = json_object_get(database_outside_names(database), text)))
        return entry;

    size_t length = strcspn(text, "=");
    char *fact = copy_of_start(text, length);
    if (text[length] && database_describe(database, "facts", fact))
        entry = find_by_key(database, fact, text + length + 1);
    else if (text[length] && length && fact[strspn(fact, NAME_CHARACTERS)] == '\0')
        terms_require(database, TERM_FACT, fact);
    else if (is_pattern(text) || !(entry = find_by_prefix(database, text)))
        refuse(database, text);
    free(fact);
    return entry;
}
