/* A pass knows an intrinsic only through tables, so it acts where one of its tables says something.
 */
#include "tools/info/affects.h"

#include <stdlib.h>

#include "tools/info/print.h"
#include "tools/info/value.h"

/* A new object, from each pass to those of its tables' answers that say something. */
static json_t *answers_by_pass(struct database *database, json_t *entry)
{
    json_t *passes = json_object(), *table, *pass;
    const char *name;
    size_t position;
    json_object_foreach (database_section(database, "tables"), name, table) {
        json_t *answer = json_object_get(json_object_get(entry, "tables"), name);
        json_array_foreach (json_object_get(table, "used_by"), position, pass) {
            if (!json_object_get(passes, text_of(pass)))
                json_object_set_new(passes, text_of(pass), json_object());
            if (answer && !json_is_null(answer) && !value_is_nothing(answer))
                json_object_set(json_object_get(passes, text_of(pass)), name, answer);
        }
    }
    return passes;
}

static void print_pass(const char *pass, json_t *answers, size_t width)
{
    const char *table, *separator = "";
    json_t *answer;
    print_text(STYLE_NAME, pass);
    print_at(width + GUTTER);
    json_object_foreach (answers, table, answer) {
        print_text(STYLE_PLAIN, separator);
        print_text(STYLE_PLAIN, table);
        print_text(STYLE_QUIET, "=");
        if (json_object_get(answer, "depends"))
            print_text(STYLE_DEPENDS, "depends");
        else
            print_answer(answer);
        separator = ", ";
    }
    print_line_end();
}

bool affects_print(struct database *database, json_t *entry)
{
    json_t *passes = answers_by_pass(database, entry);
    const char **names = sorted_keys(passes);
    size_t count = json_object_size(passes), shown = 0;
    for (size_t i = 0; i < count; i++) {
        json_t *answers = json_object_get(passes, names[i]);
        shown += json_object_size(answers);
        if (json_object_size(answers))
            print_pass(names[i], answers, width_of_names(passes));
    }
    if (!count) {
        tool_error("no table of this database has a 'used_by' to say which passes ask it");
    } else if (!shown) {
        print_text(STYLE_QUIET, "No table that a pass asks says anything about it.");
        print_line_end();
    }
    free(names);
    json_decref(passes);
    return count;
}
