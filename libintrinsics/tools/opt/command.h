/* The command line of intrinsic-opt. */
#ifndef TOOLS_OPT_COMMAND_H
#define TOOLS_OPT_COMMAND_H

#include "passes/pass.h"

typedef VECTOR(pass_call) pass_calls;

typedef struct command {
    const char *input, *output;
    const char *next, *next_output;
    const char *against;
    const char *report;
    pass_calls calls;
    bool verify, run;
    bool strict; /* an inconclusive verdict is a failure */
    bool allow_unknown, list_shaders;
    size_t shader, next_shader; /* from 1; 0 if none is chosen */
    uint64_t seed;
    arena arena;
} command;

/* Exits after --help, --version or --list-passes, and for a wrong call. */
void command_parse(command *c, int argc, char **argv);

#endif
