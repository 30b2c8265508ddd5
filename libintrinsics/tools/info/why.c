/*
 * The explanation of one answer. The generator has recorded which rules could decide it and what
 * they read; nothing is evaluated here. Where a rule read another table, that answer is explained
 * in turn, so the account always ends at facts.
 */
#include "tools/info/why.h"

#include <ctype.h>
#include <string.h>

#include "tools/info/print.h"
#include "tools/info/terms.h"

enum {
    BODY = 2 * INDENT,
    /* Where the text after "when", "then", "read" or "because" starts. */
    CLAUSE = BODY + sizeof "because" - 1 + GUTTER,
};

static json_t *reason_for(struct database *database, json_t *entry, const char *table)
{
    json_t *position = json_object_get(json_object_get(entry, "why"), table);
    if (!json_is_integer(position))
        return NULL;
    return json_array_get(database_section(database, "reasons"),
                          (size_t)json_integer_value(position));
}

static json_t *rule_at(json_t *definition, json_t *position)
{
    return json_array_get(json_object_get(definition, "rules"),
                          (size_t)json_integer_value(position));
}

static void print_line(enum style style, const char *text)
{
    print_at(INDENT);
    print_text(style, text);
    print_line_end();
}

static void print_clause(const char *keyword, enum style style, json_t *text)
{
    if (!text || json_is_null(text))
        return;
    print_at(BODY);
    print_text(STYLE_QUIET, keyword);
    print_at(CLAUSE);
    print_value(style, text);
    print_line_end();
}

/* `number` counts from 1; 0 is for what is not one of a table's rules. */
static void print_decider(const char *what, size_t number, json_t *decider)
{
    print_at(INDENT);
    print_text(STYLE_PLAIN, what);
    if (number)
        print_number(STYLE_PLAIN, (long long)number);
    print_text(STYLE_PLAIN, " at ");
    if (!print_place(decider))
        print_text(STYLE_QUIET, "an unknown place");
    print_line_end();
    print_clause("for", STYLE_PLAIN, json_object_get(decider, "for"));
    print_clause("when", STYLE_PLAIN, json_object_get(decider, "when"));
    print_clause("then", STYLE_VALUE, json_object_get(decider, "then"));
    print_clause("because", STYLE_PLAIN, json_object_get(decider, "because"));
    if (number) {
        print_clause("because", STYLE_PLAIN, json_object_get(decider, "doc"));
        print_clause("warning", STYLE_DEPENDS, json_object_get(decider, "warning"));
    }
}

static void print_deciders(json_t *definition, json_t *reason)
{
    json_t *positions = json_object_get(reason, "rules"), *position;
    json_t *override = json_object_get(reason, "override");
    size_t i, count = json_array_size(positions);
    if (override)
        print_decider("Decided by an override", 0, override);
    else if (count == 0)
        print_decider("It is outside the table, which is defined", 0, definition);

    json_array_foreach (positions, i, position) {
        size_t number = (size_t)json_integer_value(position);
        const char *what = count == 1      ? "Decided by rule "
                           : i == 0        ? "Some calls are decided by rule "
                           : i + 1 < count ? "Others by rule "
                                           : "The rest by rule ";
        print_decider(what, number + 1, rule_at(definition, position));
    }
}

/* The rules before the last decider that are not deciders themselves. */
static void print_passed_over(json_t *definition, json_t *reason)
{
    json_t *deciders = json_object_get(reason, "rules"), *rule;
    size_t position, next = 0, shown = 0;
    json_array_foreach (json_object_get(definition, "rules"), position, rule) {
        if (next >= json_array_size(deciders))
            break;
        if ((size_t)json_integer_value(json_array_get(deciders, next)) == position) {
            next++;
            continue;
        }
        if (!shown++) {
            print_line_end();
            print_line(STYLE_PLAIN, "Earlier rules that do not decide it");
        }
        print_at(BODY);
        print_text(STYLE_QUIET, "rule ");
        print_number(STYLE_QUIET, (long long)position + 1);
        print_at(CLAUSE);
        print_value(STYLE_QUIET, json_object_get(rule, "when"));
        print_line_end();
    }
}

static void print_reads(json_t *reads)
{
    if (!json_object_size(reads))
        return;
    print_line(STYLE_PLAIN, "What the rules read");

    const char *expression;
    json_t *value;
    size_t width = width_of_names(reads);
    json_object_foreach (reads, expression, value) {
        print_at(BODY);
        print_text(STYLE_NAME, expression);
        print_at(BODY + width + GUTTER);
        print_answer(value);
        print_line_end();
    }
}

/* The name after `prefix` in `text`, as a new string, or NULL. Moves `text` past it. */
static json_t *next_mention(const char **text, const char *prefix)
{
    const char *name = strstr(*text, prefix);
    if (!name)
        return NULL;
    for (*text = name += strlen(prefix); **text == '_' || isalnum((unsigned char)**text);)
        ++*text;
    return json_stringn(name, (size_t)(*text - name));
}

/* Adds the per-call tables and the condition facts that an expression names. */
static void add_per_call_reads(struct database *database, json_t *entry, json_t *expression,
                               json_t *reads)
{
    static const char *const sections[] = {"tables", "facts"}, *const prefixes[] = {"tables.",
                                                                                    "facts."};
    for (size_t i = 0; i < 2; i++) {
        const char *text = text_of(expression);
        for (json_t *name; (name = next_mention(&text, prefixes[i])); json_decref(name)) {
            json_t *value = json_object_get(json_object_get(entry, sections[i]), text_of(name));
            json_t *type =
                json_object_get(database_describe(database, sections[i], text_of(name)), "type");
            json_t *key = json_sprintf("%s%s", prefixes[i], text_of(name));
            if (json_object_get(value, "depends") || strcmp(text_of(type), "condition") == 0)
                json_object_set(reads, text_of(key), value);
            json_decref(key);
        }
    }
}

/* The export has no answers of a private table, so where a rule names one, its rules are shown. */
static void queue_private_tables(struct database *database, json_t *rule, json_t *queue)
{
    static const char *const clauses[] = {"when", "then"};
    for (size_t i = 0; i < 2; i++) {
        const char *text = text_at(rule, clauses[i]);
        for (json_t *name; (name = next_mention(&text, "tables.")); json_decref(name))
            if (database_describe(database, "private_tables", text_of(name)))
                json_object_set_new(queue, text_of(name), json_true());
    }
}

/* A new object. The export records only the constants read; the deciding rules' text has the rest.
 */
static json_t *all_reads(struct database *database, json_t *entry, json_t *definition,
                         json_t *reason)
{
    json_t *reads = json_object(), *position;
    json_object_update(reads, json_object_get(reason, "reads"));
    add_per_call_reads(database, entry,
                       json_object_get(json_object_get(reason, "override"), "then"), reads);
    size_t i;
    json_array_foreach (json_object_get(reason, "rules"), i, position) {
        json_t *rule = rule_at(definition, position);
        add_per_call_reads(database, entry, json_object_get(rule, "when"), reads);
        add_per_call_reads(database, entry, json_object_get(rule, "then"), reads);
    }
    return reads;
}

static void print_question(json_t *entry, const char *table)
{
    print_text(STYLE_TITLE, table);
    print_text(STYLE_PLAIN, " of ");
    print_value(STYLE_TITLE, json_object_get(entry, "name"));
    print_text(STYLE_PLAIN, ":");
    json_t *answer = json_object_get(json_object_get(entry, "tables"), table);
    json_t *depends = json_object_get(answer, "depends");
    if (depends) {
        print_text(STYLE_DEPENDS, " depends on the call");
        print_line_end();
        print_at(BODY);
        print_value(STYLE_PLAIN, depends);
    } else {
        print_text(STYLE_PLAIN, " ");
        print_answer(answer);
    }
    print_line_end();
}

static void queue_tables_read(json_t *entry, json_t *reads, json_t *queue)
{
    static const char prefix[] = "tables.";
    const char *expression;
    json_t *value;
    json_object_foreach (reads, expression, value)
        if (strncmp(expression, prefix, strlen(prefix)) == 0 &&
            json_object_get(json_object_get(entry, "tables"), expression + strlen(prefix)))
            json_object_set_new(queue, expression + strlen(prefix), json_true());
}

static void print_uses(json_t *definition)
{
    print_clause("safe", STYLE_VALUE, json_object_get(definition, "safe"));
    print_clause("used by", STYLE_PLAIN, json_object_get(definition, "used_by"));
}

static void explain_private(struct database *database, json_t *entry, const char *table,
                            json_t *queue)
{
    json_t *definition = database_describe(database, "private_tables", table), *rule;
    print_text(STYLE_TITLE, table);
    print_text(STYLE_PLAIN, " is private: only other rules read it");
    print_line_end();
    if (*text_at(definition, "doc"))
        print_line(STYLE_QUIET, text_at(definition, "doc"));

    json_t *reads = json_object();
    size_t position;
    json_array_foreach (json_object_get(definition, "rules"), position, rule) {
        print_decider("Rule ", position + 1, rule);
        queue_private_tables(database, rule, queue);
        add_per_call_reads(database, entry, json_object_get(rule, "when"), reads);
        add_per_call_reads(database, entry, json_object_get(rule, "then"), reads);
    }
    queue_tables_read(entry, reads, queue);
    json_decref(reads);
}

static void explain_check(json_t *entry, const char *name, json_t *check)
{
    json_t *open = json_object_get(json_object_get(entry, "checks"), name);
    json_t *waiver = json_object_get(json_object_get(entry, "waived"), name);
    print_text(STYLE_TITLE, name);
    print_text(STYLE_PLAIN, " of ");
    print_value(STYLE_TITLE, json_object_get(entry, "name"));
    print_text(STYLE_PLAIN, ": ");
    print_text(STYLE_DEPENDS, waiver ? "waived: " : open ? "each call must meet " : "");
    print_text(STYLE_PLAIN, waiver || open ? text_of(waiver ? waiver : open)
                                           : "nothing is left to check on a call");
    print_line_end();
    if (*text_at(check, "doc"))
        print_line(STYLE_QUIET, text_at(check, "doc"));
    print_line_end();
    print_decider("The check is defined", 0, check);
    print_clause("require", STYLE_PLAIN, json_object_get(check, "require"));
    print_clause("message", STYLE_PLAIN, json_object_get(check, "message"));
    print_clause("gives a", STYLE_DEPENDS, json_object_get(check, "severity"));
}

/*
 * `queue` is an ordered set of tables, to which this adds the ones that `table` read. The first was
 * asked for, and gets its doc and the rules passed over; the others are brief.
 */
static void explain(struct database *database, json_t *entry, const char *table, json_t *queue)
{
    bool in_full = json_object_size(queue) == 1;
    json_t *definition = database_describe(database, "tables", table);
    json_t *reason = reason_for(database, entry, table), *doc = json_object_get(definition, "doc");
    if (!in_full)
        print_line_end();
    if (database_describe(database, "private_tables", table)) {
        explain_private(database, entry, table, queue);
        return;
    }
    print_question(entry, table);
    if (in_full && *text_of(doc))
        print_line(STYLE_QUIET, text_of(doc));
    if (in_full) {
        print_uses(definition);
        print_line_end();
    }
    if (!json_is_object(reason)) {
        print_line(STYLE_PLAIN,
                   "This export does not record the rules behind its answers. One from "
                   "'intrinsic-gen generate --target json' does.");
        return;
    }

    json_t *reads = all_reads(database, entry, definition, reason);
    print_deciders(definition, reason);
    if (in_full)
        print_passed_over(definition, reason);
    if (in_full && json_object_size(reads))
        print_line_end();
    print_reads(reads);
    queue_tables_read(entry, reads, queue);
    json_decref(reads);

    size_t i;
    json_t *position;
    queue_private_tables(database, json_object_get(reason, "override"), queue);
    json_array_foreach (json_object_get(reason, "rules"), i, position)
        queue_private_tables(database, rule_at(definition, position), queue);
}

bool why_print(struct database *database, json_t *entry, const char *table)
{
    if (!json_object_get(json_object_get(entry, "tables"), table) &&
        !database_describe(database, "private_tables", table)) {
        json_t *check = json_object_get(json_object_get(entry, "require"), table);
        check = check ? check : database_describe(database, "checks", table);
        if (check)
            explain_check(entry, table, check);
        else if (terms_require(database, TERM_TABLE, table))
            tool_error("the export does not say what table '%s' answers for it", table);
        return check;
    }

    json_t *queue = json_object(), *unused;
    json_object_set_new(queue, table, json_true());
    const char *next;
    json_object_foreach (queue, next, unused)
        explain(database, entry, next, queue);
    json_decref(queue);
    return true;
}
