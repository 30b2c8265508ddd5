/* Collects messages about a shader. */
#include "ir/problems.h"

void ir_problems_vadd(ir_problems *problems, ir_problem place, const char *format,
                      va_list arguments)
{
    if (place.is_warning ? problems->warned.count >= IR_MAX_WARNINGS
                         : problems->total++ >= IR_MAX_PROBLEMS)
        return;
    place.message = arena_vprintf(&problems->arena, format, arguments);
    place.word = arena_strdup(&problems->arena, place.word);
    if (place.is_warning && !map_add(&problems->arena, &problems->warned, place.message))
        return;
    VECTOR_PUSH(&problems->arena, problems->kept, place);
}

void ir_problems_add(ir_problems *problems, ir_problem place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    ir_problems_vadd(problems, place, format, arguments);
    va_end(arguments);
}

void ir_problems_free(ir_problems *problems)
{
    arena_free(&problems->arena);
    *problems = (ir_problems){0};
}
