/* What the reader, the validator and the passes have to say about a shader, for a tool to print. */
#ifndef IR_PROBLEMS_H
#define IR_PROBLEMS_H

#include <stdarg.h>

#include "base/map.h"

typedef struct ir_problem {
    uint32_t line;   /* from 1; 0 if it has no place */
    uint32_t column; /* in bytes, from 1; 0 if only the line is known */
    const char *message;
    const char *word; /* without a column: text on the line that is at fault, or NULL */
    bool is_warning;
    bool once; /* worth saying only once in a log, however many shaders it concerns */
} ir_problem;

/* No more than this are kept; the rest are only counted. Warnings have a limit of their own. */
#define IR_MAX_PROBLEMS 100
#define IR_MAX_WARNINGS 1000

/* Start with `ir_problems problems = {0}`. */
typedef struct ir_problems {
    arena arena;
    VECTOR(ir_problem) kept;
    size_t total; /* without the warnings */
    map warned;   /* by message */
} ir_problems;

/* `place` gives all but the message. */
void ir_problems_vadd(ir_problems *problems, ir_problem place, const char *format,
                      va_list arguments) PRINTF_LIKE(3, 0);

void ir_problems_add(ir_problems *problems, ir_problem place, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Empties the list, which may be used again. */
void ir_problems_free(ir_problems *problems);

#endif
