/* Finds the instructions in which two programs differ, and makes it a goal that they run. */
#ifndef INTERP_CHANGES_H
#define INTERP_CHANGES_H

#include "interp/coverage.h"

/* `after` is what a pass made of a clone of `before`, so instructions pair up by their ids. */
void changes_by_id(coverage *c, program *before, program *after);

/* The two were read apart, so instructions pair up by what they compute, and where. */
void changes_by_content(coverage *c, program *before, program *after);

#endif
