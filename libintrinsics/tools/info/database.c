/* Finding sections and intrinsics in an export, whether it was parsed whole or is parsed by line.
 */
#include "tools/info/database.h"

#include <stdlib.h>
#include <string.h>

#include "tools/info/parse.h"
#include "tools/info/schema.h"

static const char entry_start[] = "{\"name\": \"";

/* With this allocator no Jansson call fails for want of memory, so none needs checking for it. */
static void start_jansson(void)
{
    json_set_alloc_funcs(xmalloc, free);
}

bool database_load(struct database *database, const struct source *source)
{
    start_jansson();
    *database = (struct database){.root = parse_export(source)};
    if (!database->root || !schema_check(source, database->root)) {
        json_decref(database->root);
        return false;
    }

    json_t *entries = json_object_get(database->root, "intrinsics"), *entry;
    database->intrinsics = xcalloc(json_array_size(entries), sizeof *database->intrinsics);
    json_array_foreach (entries, database->count, entry)
        database->intrinsics[database->count] = (struct intrinsic){
            .name = xstrdup(text_of(json_object_get(entry, "name"))),
            .entry = json_incref(entry),
        };
    return true;
}

void database_open_lines(struct database *database, const char *const *lines)
{
    start_jansson();
    size_t num_lines = 0;
    while (lines[num_lines])
        num_lines++;
    *database = (struct database){.root = json_object(), .lines = lines};
    database->intrinsics = xcalloc(num_lines, sizeof *database->intrinsics);

    for (; *lines; lines++) {
        if (strncmp(*lines, entry_start, strlen(entry_start)) != 0)
            continue;
        const char *name = *lines + strlen(entry_start);
        struct intrinsic *intrinsic = &database->intrinsics[database->count++];
        intrinsic->name = copy_of_start(name, strcspn(name, "\""));
        intrinsic->line = *lines;
    }
}

void database_free(struct database *database)
{
    for (size_t i = 0; i < database->count; i++) {
        free(database->intrinsics[i].name);
        json_decref(database->intrinsics[i].entry);
    }
    free(database->intrinsics);
    json_decref(database->outside_names);
    json_decref(database->root);
}

/* The value that `text` starts with; a comma may follow it. */
static json_t *parse_part(const char *text)
{
    return json_loads(text, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL, NULL);
}

json_t *database_entry(struct database *database, size_t position)
{
    struct intrinsic *intrinsic = &database->intrinsics[position];
    if (!intrinsic->entry)
        intrinsic->entry = parse_part(intrinsic->line);
    return intrinsic->entry;
}

json_t *database_section(struct database *database, const char *section)
{
    json_t *parsed = json_object_get(database->root, section);
    size_t length = strlen(section);
    for (const char *const *line = database->lines; !parsed && line && *line; line++) {
        const char *text = *line;
        if (text[0] == '"' && strncmp(text + 1, section, length) == 0 && text[length + 1] == '"') {
            parsed = parse_part(strchr(text, ':') + 1);
            json_object_set_new(database->root, section, parsed);
        }
    }
    return parsed;
}

json_t *database_describe(struct database *database, const char *section, const char *name)
{
    return json_object_get(database_section(database, section), name);
}

static void add_outside_name(struct database *database, json_t *name, json_t *entry)
{
    if (*text_of(name))
        json_object_set(database->outside_names, text_of(name), entry);
}

json_t *database_outside_names(struct database *database)
{
    if (database->outside_names)
        return database->outside_names;
    database->outside_names = json_object();
    for (size_t i = 0; i < database->count; i++) {
        const char *line = database->intrinsics[i].line;
        if (line && !strstr(line, "\"spelling\"") && !strstr(line, "\"aliases\""))
            continue; /* not worth parsing */
        json_t *entry = database_entry(database, i), *alias;
        size_t position;
        add_outside_name(database, json_object_get(entry, "spelling"), entry);
        json_array_foreach (json_object_get(entry, "aliases"), position, alias)
            add_outside_name(database, alias, entry);
    }
    return database->outside_names;
}

json_t *database_default(struct database *database, json_t *entry, const char *index)
{
    json_t *own = json_object_get(json_object_get(entry, "defaults"), index);
    return own ? own : json_object_get(database_describe(database, "indices", index), "default");
}

char *copy_of_start(const char *text, size_t length)
{
    return memcpy(xcalloc(length + 1, 1), text, length);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char **sorted_keys(json_t *object)
{
    const char **keys = xcalloc(json_object_size(object), sizeof *keys), *key;
    size_t count = 0;
    json_t *unused;
    json_object_foreach (object, key, unused)
        keys[count++] = key;
    qsort(keys, count, sizeof *keys, compare_names);
    return keys;
}
