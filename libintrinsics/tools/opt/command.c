/* Parses the command line. */
#include "tools/opt/command.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "base/option.h"
#include "base/output.h"
#include "base/tool.h"
#include "tools/opt/pass_list.h"
#include "tools/opt/report.h"

static const char help[] =
    "Usage: intrinsic-opt FILE [-p PASS,PASS:OPTION=VALUE,...] [OPTION...]\n"
    "Read each NIR dump in a log, validate it, run passes and print it. FILE may be '-'.\n"
    "\n"
    "      --list-shaders   show each shader's number, line, stage and name\n"
    "      --shader N       take only that shader\n"
    "      --allow-unknown  keep what a newer Mesa added, and assume the worst of it\n"
    "  -p, --passes LIST    the passes to run, in order; may be repeated\n"
    "      --list-passes    show each pass, its options and the tables it asks\n"
    "  -o, --output FILE    write there, not to standard output; FILE may be the input\n"
    "      --report KIND    print JSON in place of the shader: stats, divergence or info\n"
    "      --run            execute the result, and print what was observed in its place\n"
    "      --verify         after each pass, validate, and compare executions\n"
    "      --against FILE   compare executions of the result and of FILE\n"
    "      --strict         fail when a comparison of executions is inconclusive\n"
    "      --seed N         choose other inputs for executing (default 0)\n"
    "      --next FILE      the shader that consumes this one's outputs\n"
    "      --next-shader N  which one, if that file has several\n"
    "      --next-output FILE  where to write that one\n"
    "  -h, --help           show this\n"
    "      --version        show the version\n"
    "\n"
    "Example: intrinsic-opt shader.nir -p optimize,peephole-select:limit=16 --verify\n"
    "Exit status: 0 success, 1 the input is wrong or a check failed, 2 the call is wrong.\n";

enum {
    LIST_PASSES = 256,
    REPORT,
    RUN,
    VERIFY,
    AGAINST,
    STRICT,
    SEED,
    NEXT,
    NEXT_OUTPUT,
    NEXT_SHADER,
    SHADER,
    LIST_SHADERS,
    ALLOW_UNKNOWN,
    SHOW_VERSION,
};

static const struct option options[] = {
    {"passes", required_argument, NULL, 'p'},
    {"list-passes", no_argument, NULL, LIST_PASSES},
    {"output", required_argument, NULL, 'o'},
    {"report", required_argument, NULL, REPORT},
    {"run", no_argument, NULL, RUN},
    {"verify", no_argument, NULL, VERIFY},
    {"against", required_argument, NULL, AGAINST},
    {"strict", no_argument, NULL, STRICT},
    {"seed", required_argument, NULL, SEED},
    {"next", required_argument, NULL, NEXT},
    {"next-output", required_argument, NULL, NEXT_OUTPUT},
    {"next-shader", required_argument, NULL, NEXT_SHADER},
    {"shader", required_argument, NULL, SHADER},
    {"list-shaders", no_argument, NULL, LIST_SHADERS},
    {"allow-unknown", no_argument, NULL, ALLOW_UNKNOWN},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, SHOW_VERSION},
    {NULL, 0, NULL, 0},
};

static uint64_t parse_number(const char *option, unsigned least)
{
    char *end;
    errno = 0;
    uint64_t number = strtoull(optarg, &end, 10);
    if (*optarg < '0' || *optarg > '9' || *end || errno || number < least)
        tool_usage_error("%s needs a whole number from %u up, not '%s'", option, least, optarg);
    return number;
}

static void set_once(const char **setting, const char *name)
{
    if (*setting)
        tool_usage_error("%s is given twice", name);
    *setting = optarg;
}

static _Noreturn void finish_early(int option)
{
    if (option == LIST_PASSES)
        pass_list_print(stdout);
    else
        fputs(option == 'h' ? help : "intrinsic-opt (" PACKAGE_NAME ") " PACKAGE_VERSION "\n",
              stdout);
    exit(output_finish(TOOL_OK));
}

static void take_option(command *c, int option, char *const *argv)
{
    switch (option) {
    case 1:
        if (c->input)
            tool_usage_error("one FILE at a time: '%s' follows '%s'", optarg, c->input);
        c->input = optarg;
        break;
    case 'p':
        pass_list_parse(&c->arena, &c->calls, optarg);
        break;
    case 'o':
        set_once(&c->output, "-o");
        break;
    case REPORT:
        set_once(&c->report, "--report");
        break;
    case AGAINST:
        set_once(&c->against, "--against");
        break;
    case NEXT:
        set_once(&c->next, "--next");
        break;
    case NEXT_OUTPUT:
        set_once(&c->next_output, "--next-output");
        break;
    case RUN:
        c->run = true;
        break;
    case VERIFY:
        c->verify = true;
        break;
    case STRICT:
        c->strict = true;
        break;
    case SEED:
        c->seed = parse_number("--seed", 0);
        break;
    case SHADER:
        c->shader = parse_number("--shader", 1);
        break;
    case NEXT_SHADER:
        c->next_shader = parse_number("--next-shader", 1);
        break;
    case LIST_SHADERS:
        c->list_shaders = true;
        break;
    case ALLOW_UNKNOWN:
        c->allow_unknown = true;
        break;
    case ':':
    case '?':
        refuse_option(options, argv);
    default:
        finish_early(option);
    }
}

static bool is_standard(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

static void check_pair(const command *c)
{
    for (size_t i = 0; i < c->calls.count; i++) {
        const pass *p = c->calls.items[i].pass;
        if (p->needs_next && !c->next)
            tool_usage_error("%s needs the consuming shader: give --next FILE", p->name);
        /* A producer that was changed to fit is useless without its consumer. */
        if (p->needs_next && !c->next_output && !c->report && !c->run)
            tool_usage_error("%s changes both shaders: give --next-output FILE", p->name);
    }
    if ((c->next_output || c->next_shader) && !c->next)
        tool_usage_error("%s needs --next", c->next_output ? "--next-output" : "--next-shader");
    if (c->next_output && strcmp(c->next_output, c->output ? c->output : "-") == 0)
        tool_usage_error("--next-output must differ from where the first shader is written");
}

static void check(const command *c)
{
    if (!c->input)
        tool_usage_error("no FILE is given; use '-' for standard input");
    if (is_standard(c->input) + is_standard(c->next) + is_standard(c->against) > 1)
        tool_usage_error("only one shader can come from standard input");
    if (c->report && !report_is_known(c->report))
        tool_usage_error("unknown report '%s'; the reports are stats, divergence and info",
                         c->report);
    if (c->report && c->run)
        tool_usage_error("--report and --run both print in place of the shader; give one");
    if (c->strict && !c->verify && !c->against)
        tool_usage_error("--strict judges verdicts, so it needs --verify or --against");
    if (c->list_shaders && (c->output || c->report || c->run || c->verify || c->calls.count > 0))
        tool_usage_error("--list-shaders only lists, on standard output; give FILE alone with it");
    check_pair(c);
}

void command_parse(command *c, int argc, char **argv)
{
    /* The "-" hands over FILE in its turn, wherever it stands; the ":" keeps getopt quiet. */
    for (int option; (option = getopt_long(argc, argv, "-:p:o:h", options, NULL)) != -1;)
        take_option(c, option, argv);
    for (; optind < argc; optind++) {
        optarg = argv[optind];
        take_option(c, 1, argv);
    }
    check(c);
}
