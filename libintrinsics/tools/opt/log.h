/* An input file: any number of dumps, with whatever a driver printed around them. */
#ifndef TOOLS_OPT_LOG_H
#define TOOLS_OPT_LOG_H

#include "base/source.h"
#include "text/text.h"

typedef struct log_file {
    const char *path; /* NULL if the command names none */
    struct source source;
    VECTOR(ir_dump) dumps;
    map said; /* the messages that are not repeated for each shader */
    arena arena;
} log_file;

/* Finds the dumps, but does not read them. Prints why and returns false if there are none. */
bool log_load(log_file *log, const char *path);
void log_free(log_file *log);

/* Prints each shader's number, line, stage and name. */
void log_list(const log_file *log);

/* Whether `path` names this file, and it holds more than one shader's text. */
bool log_is_at_stake(const log_file *log, const char *path);

/* A copy of a log, being made from the front, in which some shaders are replaced. */
typedef struct log_copy {
    const log_file *log;
    buffer *out;
    const char *copied_to;
} log_copy;

void log_copy_replace(log_copy *copy, const ir_dump *dump, ir_shader *shader);
void log_copy_finish(log_copy *copy);

#endif
