/* Counts the elements of resource variables, and gives images numbers that tell them apart. */
#include "passes/lower/resources.h"

#include <stdlib.h>

#include "passes/lower/lowering.h"
#include "passes/lower/steps.h"

uint64_t resource_count(const ir_variable *var)
{
    uint64_t count = 1;
    for (const ir_type *type = var->type; type->kind == IR_TYPE_ARRAY; type = type->element)
        count = capped_product(count, type->length);
    return count;
}

bool resource_is_in_struct(ir_instr *deref)
{
    foreach_step(step, deref)
    {
        if (step->op == IR_DEREF_STRUCT)
            return true;
    }
    return false;
}

/* The numbers that one variable's images take. An unsized array takes all from its first. */
typedef struct range {
    uint64_t first, end;
} range;

static range range_from(uint64_t first, const ir_variable *var)
{
    uint64_t count = resource_count(var);
    return (range){first, count == 0 ? NO_IMAGE_NUMBER : first + count};
}

static int compare_ranges(const void *a, const void *b)
{
    const range *x = a;
    const range *y = b;
    return (x->first > y->first) - (x->first < y->first);
}

static bool tell_apart(arena *scratch, const ir_shader *shader, const uint32_t *numbers)
{
    range *ranges = ARENA_ARRAY(scratch, range, shader->num_variable_ids);
    size_t count = 0;
    ir_foreach_variable (var, shader->variables) {
        if (holds_images(var) && numbers[var->id] != NO_IMAGE_NUMBER)
            ranges[count++] = range_from(numbers[var->id], var);
    }
    qsort(ranges, count, sizeof(range), compare_ranges);
    for (size_t i = 0; i < count; i++) {
        if (ranges[i].end > (i + 1 < count ? ranges[i + 1].first : NO_IMAGE_NUMBER))
            return false;
    }
    return true;
}

/* Numbers either the unsized arrays or the rest, from `next`. Returns the first number left. */
static uint64_t number_in_order(const ir_shader *shader, uint32_t *numbers, bool unsized,
                                uint64_t next)
{
    ir_foreach_variable (var, shader->variables) {
        if (!holds_images(var) || (resource_count(var) == 0) != unsized)
            continue;
        range taken = range_from(next, var);
        bool fits = taken.end <= NO_IMAGE_NUMBER;
        numbers[var->id] = fits ? (uint32_t)next : NO_IMAGE_NUMBER;
        next = fits ? taken.end : next;
    }
    return next;
}

uint32_t *resource_number_images(arena *scratch, const ir_shader *shader, bool may_invent)
{
    uint32_t *numbers = ARENA_ARRAY(scratch, uint32_t, shader->num_variable_ids);
    for (int by_binding = 0; by_binding < 2; by_binding++) {
        ir_foreach_variable (var, shader->variables)
            numbers[var->id] = by_binding ? var->binding : var->driver_location;
        if (tell_apart(scratch, shader, numbers))
            return numbers;
    }
    if (!may_invent)
        return NULL;
    number_in_order(shader, numbers, true, number_in_order(shader, numbers, false, 0));
    return numbers;
}
