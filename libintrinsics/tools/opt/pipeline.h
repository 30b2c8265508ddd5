/* Runs the passes of a command, and the checks that it asks for. */
#ifndef TOOLS_OPT_PIPELINE_H
#define TOOLS_OPT_PIPELINE_H

#include "tools/opt/command.h"
#include "tools/opt/input.h"

/* The `shader` of `next` and of `against` is NULL without their option. */
typedef struct inputs {
    input first, next, against;
    bool skipped; /* `first` is valid, but nothing could be run on it */
} inputs;

/* Prints why and returns false if a result is invalid or fails a check. */
bool pipeline_run(const command *c, inputs *in);

#endif
