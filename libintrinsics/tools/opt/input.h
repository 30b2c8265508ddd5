/* A shader with the text that it came from, so that messages can point into it. */
#ifndef TOOLS_OPT_INPUT_H
#define TOOLS_OPT_INPUT_H

#include "base/source.h"
#include "ir/ir.h"
#include "ir/problems.h"

typedef struct input {
    struct source source;
    ir_shader *shader; /* NULL until it is loaded */
    bool changed;      /* by a pass */
} input;

/* Reads and validates. Prints every mistake, and returns whether there was none. */
bool input_load(input *in, const char *path);
void input_free(input *in);

/* Prints and empties `problems`, by line, as "SEVERITY: PREFIXmessage". */
void input_report(const input *in, ir_problems *problems, const char *severity, const char *prefix);

#endif
