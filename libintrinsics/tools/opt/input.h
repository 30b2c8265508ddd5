/* A shader with the text that it came from, so that messages can point into it. */
#ifndef TOOLS_OPT_INPUT_H
#define TOOLS_OPT_INPUT_H

#include "tools/opt/log.h"

typedef struct input {
    log_file *log;
    ir_dump *dump;
    ir_shader *shader; /* NULL until it is loaded */
    bool changed;      /* by a pass */
} input;

/*
 * Reads and validates the shader with that number, from 1. Prints every mistake, and returns
 * whether there was none.
 */
bool input_load(input *in, log_file *log, size_t number, bool allow_unknown);
void input_free(input *in);

/* Prints and empties `problems`, by line, as "SEVERITY: PREFIXmessage" or as warnings. */
void input_report(const input *in, ir_problems *problems, const char *severity, const char *prefix);

#endif
