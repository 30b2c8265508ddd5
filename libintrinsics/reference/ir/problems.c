/* Collects messages about a shader. */
#include "ir/problems.h"

void ir_problems_add(ir_problems *problems, ir_problem place, const char *format, va_list arguments)
{
    if (problems->total++ >= IR_MAX_PROBLEMS)
        return;
    place.message = arena_vprintf(&problems->arena, format, arguments);
    place.word = arena_strdup(&problems->arena, place.word);
    VECTOR_PUSH(&problems->arena, problems->kept, place);
}

void ir_problems_free(ir_problems *problems)
{
    arena_free(&problems->arena);
    *problems = (ir_problems){0};
}
