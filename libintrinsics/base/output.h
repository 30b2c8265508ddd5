/*
 * Checked output. Write to `stream` freely, without testing each call; output_close says whether
 * all of it arrived. A file is written aside and renamed into place, so a failure or an
 * interruption leaves its old contents, and it is safe to name an input.
 */
#ifndef BASE_OUTPUT_H
#define BASE_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

struct output {
    FILE *stream;
    const char *name;    /* as the user gave it; not owned */
    char *destination;   /* `name` with links followed; NULL when writing directly */
    char *aside;         /* the temporary file */
    struct output *next; /* among those to remove if the program ends early */
};

/* NULL or "-" is standard output. Prints why and returns false if it cannot be opened. */
bool output_open(struct output *output, const char *path);

/* Flushes, so that several outputs can all be checked before any replaces its file. */
bool output_flush(struct output *output);

/* Flushes and puts the file in place. Prints why and returns false if anything was lost. */
bool output_close(struct output *output);

/* Closes without touching the file. */
void output_discard(struct output *output);

/* For `return output_finish(status)` in main: checks standard output. A closed pipe is quiet. */
int output_finish(int status);

#endif
