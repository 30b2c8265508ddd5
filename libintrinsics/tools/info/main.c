/* intrinsic-info: answers questions about a database of intrinsics. This file is its command line.
 */
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "base/option.h"
#include "base/output.h"
#include "tools/info/affects.h"
#include "tools/info/compare.h"
#include "tools/info/evaluate.h"
#include "tools/info/given.h"
#include "tools/info/list.h"
#include "tools/info/lookup.h"
#include "tools/info/page.h"
#include "tools/info/print.h"
#include "tools/info/why.h"

#define MAX_EXPORT_BYTES ((size_t)256 << 20)

static const char help[] =
    "Usage: intrinsic-info [--db FILE] [--json] [--all] [--given INPUT=VALUE]... NAME...\n"
    "       intrinsic-info [--db FILE] [--json] --list [GLOB] [FILTER]...\n"
    "       intrinsic-info [--db FILE] --why TABLE NAME\n"
    "       intrinsic-info [--db FILE] --affects NAME | --like NAME | --compare A B\n"
    "       intrinsic-info [--db FILE] --terms KIND [NAME]\n"
    "Describe intrinsics, search for them, or explain a table's answer.\n"
    "NAME may also be a spelling, an alias, a mangled name, or a key such as code=0x6a.\n"
    "\n"
    "  --all         also show the facts and answers that most intrinsics share\n"
    "  --given I=V   answer for one call, in which I, such as index.BASE, is V\n"
    "  --list        list the intrinsics that match GLOB and every filter\n"
    "  --why TABLE   show the rule that decides TABLE for NAME, and what it read;\n"
    "                TABLE may also be a check\n"
    "  --affects     list the passes whose tables say something about NAME\n"
    "  --like        list the intrinsics that are defined most like NAME\n"
    "  --compare     show only where two intrinsics differ\n"
    "  --terms KIND  list the flags, indices, facts, tables, types, checks, context,\n"
    "                classes, value_types or spellings, or the values of one fact,\n"
    "                table or type\n"
    "  --json        print a JSON list of entries\n"
    "  --db FILE     use an export from 'intrinsic-gen generate --target json'\n"
    "                instead of the built-in database\n"
    "  --help        show this help\n"
    "  --version     show the version\n"
    "\n"
    "Filters:\n"
    "  --flag F      has flag F\n"
    "  --index I     has index I\n"
    "  --class C     has an operand whose type allows class C\n"
    "  --value-type T  has an operand whose type allows value type T\n"
    "  --fact K=V    fact K is V, which may be a glob\n"
    "  --table T=V   table T answers V; 'depends' if the call decides, 'null' if none\n"
    "\n"
    "Examples:\n"
    "  intrinsic-info terminate_if\n"
    "  intrinsic-info --list 'image_*' --table writes_external_memory=true\n"
    "  intrinsic-info --why can_reorder load_ssbo\n"
    "  intrinsic-info load_ssbo --given index.ACCESS=can_reorder\n"
    "\n"
    "Exit status: 0 success, 1 bad input or nothing matched, 2 bad usage.\n";

enum option_code {
    OPTION_HELP = 'h',
    OPTION_VERSION = 256,
    OPTION_DB,
    OPTION_JSON,
    OPTION_ALL,
    OPTION_GIVEN,
    OPTION_AFFECTS,
    OPTION_LIKE,
    OPTION_COMPARE,
    OPTION_LIST,
    OPTION_WHY,
    OPTION_TERMS,
    OPTION_FILTER, /* plus an enum term_kind */
};

static const struct option options[] = {
    {"help", no_argument, NULL, OPTION_HELP},
    {"version", no_argument, NULL, OPTION_VERSION},
    {"db", required_argument, NULL, OPTION_DB},
    {"json", no_argument, NULL, OPTION_JSON},
    {"all", no_argument, NULL, OPTION_ALL},
    {"given", required_argument, NULL, OPTION_GIVEN},
    {"affects", no_argument, NULL, OPTION_AFFECTS},
    {"like", no_argument, NULL, OPTION_LIKE},
    {"compare", no_argument, NULL, OPTION_COMPARE},
    {"list", no_argument, NULL, OPTION_LIST},
    {"why", required_argument, NULL, OPTION_WHY},
    {"terms", required_argument, NULL, OPTION_TERMS},
    {"flag", required_argument, NULL, OPTION_FILTER + TERM_FLAG},
    {"index", required_argument, NULL, OPTION_FILTER + TERM_INDEX},
    {"class", required_argument, NULL, OPTION_FILTER + TERM_CLASS},
    {"value-type", required_argument, NULL, OPTION_FILTER + TERM_VALUE_TYPE},
    {"fact", required_argument, NULL, OPTION_FILTER + TERM_FACT},
    {"table", required_argument, NULL, OPTION_FILTER + TERM_TABLE},
    {0},
};

struct request {
    int mode; /* the option that asks the question, or 0 for pages */
    const char *db;
    bool as_json, in_full;
    const char **given;
    size_t num_given;
    const char *table;
    enum term_kind kind;
    struct search search;
    char **operands; /* ends with NULL */
    int num_operands;
};

static void set_mode(struct request *request, int mode)
{
    if (request->mode)
        tool_usage_error("give only one of --list, --why, --affects, --like, --compare and "
                         "--terms, once");
    request->mode = mode;
}

static enum term_kind parse_kind(const char *word)
{
    for (enum term_kind kind = 0; kind < NUM_TERM_KINDS; kind++)
        if (strcmp(word, term_kinds[kind].plural) == 0)
            return kind;
    tool_usage_error("--terms takes classes, value_types, spellings, types, checks, context, "
                     "flags, indices, facts or tables, not '%s'",
                     word);
}

static void add_filter(struct search *search, struct filter filter)
{
    search->filters = xreallocarray(search->filters, search->num_filters + 1, sizeof filter);
    search->filters[search->num_filters++] = filter;
}

/* Several members, as in `[a, b]` or `a,b`, make a filter each. */
static void parse_filter(struct search *search, enum term_kind kind, char *argument)
{
    if (!term_kinds[kind].has_values) {
        add_filter(search, (struct filter){kind, argument, NULL});
        return;
    }
    char *equals = strchr(argument, '=');
    if (!equals || equals == argument || !equals[1 + strspn(equals + 1, ", ")])
        tool_usage_error("--%s takes NAME=VALUE, not '%s'; the value * matches any",
                         term_kinds[kind].singular, argument);
    *equals = '\0';
    char *value = equals + 1, *last = value + strlen(value) - 1;
    if (*value == '[' && *last == ']' && value[1 + strspn(value + 1, ", ")] != ']') {
        *last = '\0';
        value++;
    }
    const char *separators = strchr(value, ',') ? ", " : ",";
    for (value = strtok(value, separators); value; value = strtok(NULL, separators))
        add_filter(search, (struct filter){kind, argument, value});
}

static void add_given(struct request *request, const char *argument)
{
    if (!strchr(argument, '='))
        tool_usage_error("--given takes INPUT=VALUE, such as index.BASE=4, not '%s'", argument);
    request->given = xreallocarray(request->given, request->num_given + 1, sizeof argument);
    request->given[request->num_given++] = argument;
}

static _Noreturn void print_and_exit(const char *text)
{
    fputs(text, stdout);
    exit(output_finish(TOOL_OK));
}

static void parse_options(struct request *request, int argc, char **argv)
{
    for (int code; (code = getopt_long(argc, argv, ":h", options, NULL)) != -1;) {
        switch (code) {
        case OPTION_HELP:
            print_and_exit(help);
        case OPTION_VERSION:
            print_and_exit("intrinsic-info (" PACKAGE_NAME ") " PACKAGE_VERSION "\n");
        case OPTION_DB:
            request->db = optarg;
            break;
        case OPTION_JSON:
            request->as_json = true;
            break;
        case OPTION_ALL:
            request->in_full = true;
            break;
        case OPTION_GIVEN:
            add_given(request, optarg);
            break;
        case OPTION_AFFECTS:
        case OPTION_LIKE:
        case OPTION_COMPARE:
        case OPTION_LIST:
            set_mode(request, code);
            break;
        case OPTION_WHY:
            set_mode(request, code);
            request->table = optarg;
            break;
        case OPTION_TERMS:
            set_mode(request, code);
            request->kind = parse_kind(optarg);
            break;
        case '?':
        case ':':
            refuse_option(options, argv);
        default:
            parse_filter(&request->search, code - OPTION_FILTER, optarg);
        }
    }
    request->operands = argv + optind;
    request->num_operands = argc - optind;
    request->search.pattern = argv[optind];
}

static void check_usage(const struct request *request)
{
    int mode = request->mode, count = request->num_operands;
    if (request->search.num_filters && mode != OPTION_LIST)
        tool_usage_error("--%s goes with --list",
                         term_kinds[request->search.filters->kind].singular);
    if (request->as_json && mode && mode != OPTION_LIST)
        tool_usage_error("--json goes with names or --list");
    if (mode && (request->in_full || request->num_given))
        tool_usage_error("--%s goes with names alone", request->in_full ? "all" : "given");
    if ((mode == OPTION_AFFECTS || mode == OPTION_LIKE) && count != 1)
        tool_usage_error("--%s takes one intrinsic", mode == OPTION_LIKE ? "like" : "affects");
    if (mode == OPTION_COMPARE && count != 2)
        tool_usage_error("--compare takes two intrinsics");
    if (!mode && count == 0)
        tool_usage_error("name an intrinsic, or see them all with --list");
    if (mode == OPTION_LIST && count > 1)
        tool_usage_error("--list takes one pattern; quote it, or the shell expands it");
    if (mode == OPTION_WHY && count != 1)
        tool_usage_error("--why takes a table and one intrinsic");
    if (mode == OPTION_TERMS && count > term_kinds[request->kind].has_values)
        tool_usage_error("after its kind, --terms takes only the name of one fact, table or type");
}

/* Like `describe_one`, with the answers for the call that --given describes. */
static json_t *describe_call(struct database *database, json_t *entry,
                             const struct request *request)
{
    struct call call = call_start(database, entry);
    bool is_valid = true;
    for (size_t i = 0; i < request->num_given; i++)
        is_valid &= given_apply(&call, request->given[i]);
    json_t *answers = is_valid ? evaluate_tables(&call) : NULL;
    json_t *answered = answers ? json_copy(entry) : NULL;
    if (answers && !request->as_json)
        page_print_call(&call, answers, request->in_full);
    json_object_set_new(answered, "tables", answers);
    call_free(&call);
    return answered;
}

/* Prints a page unless JSON is wanted. Returns a new reference to the entry, or NULL if it fails.
 */
static json_t *describe_one(struct database *database, json_t *entry, const struct request *request)
{
    if (request->num_given)
        return describe_call(database, entry, request);
    if (!request->as_json)
        page_print(database, entry, request->in_full);
    return json_incref(entry);
}

static bool describe(struct database *database, const struct request *request)
{
    json_t *found = json_array();
    for (char **name = request->operands; *name; name++) {
        fflush(stdout); /* an error belongs after the pages before it */
        json_t *entry = lookup_intrinsic(database, *name);
        if (entry) {
            fputs(json_array_size(found) && !request->as_json ? "\n\n" : "", stdout);
            json_array_append_new(found, describe_one(database, entry, request));
        }
    }
    if (request->as_json)
        list_print_json(found);
    bool found_all = json_array_size(found) == (size_t)request->num_operands;
    json_decref(found);
    return found_all;
}

static bool answer_about(struct database *database, json_t *entry, const struct request *request)
{
    if (request->mode == OPTION_WHY)
        return why_print(database, entry, request->table);
    if (request->mode == OPTION_AFFECTS)
        return affects_print(database, entry);
    if (request->mode == OPTION_LIKE) {
        compare_print_nearest(database, entry);
        return true;
    }
    json_t *other = lookup_intrinsic(database, request->operands[1]);
    if (other)
        compare_print(entry, other);
    return other;
}

static bool answer(struct database *database, const struct request *request)
{
    if (!request->mode)
        return describe(database, request);
    if (request->mode == OPTION_LIST)
        return list_intrinsics(database, &request->search, request->as_json);
    if (request->mode == OPTION_TERMS)
        return list_terms(database, request->kind, request->operands[0]);
    json_t *entry = lookup_intrinsic(database, request->operands[0]);
    return entry && answer_about(database, entry, request);
}

static bool open_database(struct database *database, const char *path)
{
    if (!path) {
        database_open_lines(database, shipped_database_lines);
        return true;
    }
    struct source source;
    bool loaded = source_read(&source, path, MAX_EXPORT_BYTES) && database_load(database, &source);
    source_free(&source);
    return loaded;
}

int main(int argc, char **argv)
{
    tool_name = "intrinsic-info";
    /* Static, so that it is still reachable when a usage error exits. */
    static struct request request;
    parse_options(&request, argc, argv);
    check_usage(&request);
    print_setup();

    struct database database;
    bool succeeded = open_database(&database, request.db);
    if (succeeded) {
        succeeded = answer(&database, &request);
        database_free(&database);
    }
    free(request.search.filters);
    free(request.given);
    return output_finish(succeeded ? TOOL_OK : TOOL_BAD_INPUT);
}
