/* intrinsic-info: answers questions about a database of intrinsics. This file is its command line.
 */
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "base/option.h"
#include "base/output.h"
#include "tools/info/list.h"
#include "tools/info/page.h"
#include "tools/info/print.h"
#include "tools/info/why.h"

#define MAX_EXPORT_BYTES ((size_t)256 << 20)

static const char help[] =
    "Usage: intrinsic-info [--db FILE] [--json] NAME...\n"
    "       intrinsic-info [--db FILE] [--json] --list [GLOB] [FILTER]...\n"
    "       intrinsic-info [--db FILE] --why TABLE NAME\n"
    "       intrinsic-info [--db FILE] --terms KIND [NAME]\n"
    "Describe intrinsics, search for them, or explain a table's answer.\n"
    "\n"
    "  --list        list the intrinsics that match GLOB and every filter\n"
    "  --why TABLE   show the rule that decides TABLE for NAME, and what it read\n"
    "  --terms KIND  list the flags, indices, facts or tables, or the values of one\n"
    "  --json        print a JSON list of entries\n"
    "  --db FILE     use an export from 'intrinsic-gen generate --target json'\n"
    "                instead of the built-in database\n"
    "  --help        show this help\n"
    "  --version     show the version\n"
    "\n"
    "Filters:\n"
    "  --flag F      has flag F\n"
    "  --index I     has index I\n"
    "  --fact K=V    fact K is V, which may be a glob\n"
    "  --table T=V   table T answers V; 'depends' if the call decides, 'null' if none\n"
    "\n"
    "Examples:\n"
    "  intrinsic-info terminate_if\n"
    "  intrinsic-info --list 'image_*' --table writes_external_memory=true\n"
    "  intrinsic-info --why can_reorder load_ssbo\n"
    "\n"
    "Exit status: 0 success, 1 bad input or nothing matched, 2 bad usage.\n";

enum option_code {
    OPTION_HELP = 'h',
    OPTION_VERSION = 256,
    OPTION_DB,
    OPTION_JSON,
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
    {"list", no_argument, NULL, OPTION_LIST},
    {"why", required_argument, NULL, OPTION_WHY},
    {"terms", required_argument, NULL, OPTION_TERMS},
    {"flag", required_argument, NULL, OPTION_FILTER + TERM_FLAG},
    {"index", required_argument, NULL, OPTION_FILTER + TERM_INDEX},
    {"fact", required_argument, NULL, OPTION_FILTER + TERM_FACT},
    {"table", required_argument, NULL, OPTION_FILTER + TERM_TABLE},
    {0},
};

struct request {
    int mode; /* OPTION_LIST, OPTION_WHY, OPTION_TERMS, or 0 for pages */
    const char *db;
    bool as_json;
    const char *table;
    enum term_kind kind;
    struct search search;
    char **operands; /* ends with NULL */
    int num_operands;
};

static void set_mode(struct request *request, int mode)
{
    if (request->mode)
        tool_usage_error("give only one of --list, --why and --terms, once");
    request->mode = mode;
}

static enum term_kind parse_kind(const char *word)
{
    for (enum term_kind kind = 0; kind < NUM_TERM_KINDS; kind++)
        if (strcmp(word, term_kinds[kind].plural) == 0)
            return kind;
    tool_usage_error("--terms takes flags, indices, facts or tables, not '%s'", word);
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
    if (request->as_json && (mode == OPTION_WHY || mode == OPTION_TERMS))
        tool_usage_error("--json goes with names or --list");
    if (!mode && count == 0)
        tool_usage_error("name an intrinsic, or see them all with --list");
    if (mode == OPTION_LIST && count > 1)
        tool_usage_error("--list takes one pattern; quote it, or the shell expands it");
    if (mode == OPTION_WHY && count != 1)
        tool_usage_error("--why takes a table and one intrinsic");
    if (mode == OPTION_TERMS && count > term_kinds[request->kind].has_values)
        tool_usage_error("after its kind, --terms takes only the name of one fact or table");
}

static bool describe(struct database *database, char **names, bool as_json)
{
    json_t *found = json_array();
    bool found_all = true;
    for (; *names; names++) {
        fflush(stdout); /* an error belongs after the pages before it */
        json_t *entry = database_require(database, *names);
        found_all &= entry != NULL;
        if (entry && !as_json) {
            fputs(json_array_size(found) ? "\n\n" : "", stdout);
            page_print(database, entry);
        }
        json_array_append(found, entry);
    }
    if (as_json)
        list_print_json(found);
    json_decref(found);
    return found_all;
}

static bool answer(struct database *database, const struct request *request)
{
    if (request->mode == OPTION_LIST)
        return list_intrinsics(database, &request->search, request->as_json);
    if (request->mode == OPTION_TERMS)
        return list_terms(database, request->kind, request->operands[0]);
    if (request->mode == OPTION_WHY) {
        json_t *entry = database_require(database, request->operands[0]);
        return entry && why_print(database, entry, request->table);
    }
    return describe(database, request->operands, request->as_json);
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
    return output_finish(succeeded ? TOOL_OK : TOOL_BAD_INPUT);
}
