/* Keeps, compares and prints observations. */
#include "interp/observation.h"

#include <inttypes.h>
#include <math.h>

#include "alu/eval.h"

static uint64_t key_of(const observation *seen)
{
    uint64_t key = seen->has_address ? address_key(&seen->at, 0) : 0;
    if (seen->action)
        key = hash_name(key, seen->action);
    return scramble(key, (uint64_t)seen->sequence << 32 | seen->part << 8 | seen->invocation << 2 |
                             seen->kind);
}

void observations_add(arena *a, observations *all, const observation *seen)
{
    uint64_t key = key_of(seen);
    void **slot = map_slot_number(a, &all->by_key, key);
    observation *kept = *slot;
    if (kept) {
        kept->value = word_overlay(kept->value, seen->value);
        kept->reach = seen->reach;
        return;
    }
    *slot = kept = arena_copy(a, seen, sizeof *seen);
    kept->key = key;
    VECTOR_PUSH(a, all->in_order, kept);
}

void word_print(buffer *out, word value)
{
    uint32_t defined = value.mask & ~value.poison;
    if (defined == 0) {
        buffer_puts(out, "undefined");
        return;
    }
    uint32_t bits = value.bits & defined;
    double as_float = ir_float_value(bits, 32);
    buffer_printf(out, "0x%08" PRIx32, bits);
    /* Words have no type, so give the likelier reading. */
    if (defined != UINT32_MAX)
        buffer_printf(out, " (only bits 0x%08" PRIx32 ")", defined);
    else if (fabs(as_float) > 1e-12 && fabs(as_float) < 1e12)
        buffer_printf(out, " (%.9g)", as_float);
    else
        buffer_printf(out, " (%" PRId64 ")", (int64_t)(bits ^ 0x80000000U) - 0x80000000);
}

static void print_subject(buffer *out, const observation *seen, ir_stage stage)
{
    buffer_printf(out, "invocation %u: ", seen->invocation);
    if (seen->kind == OBSERVED_KILL)
        buffer_puts(out, "killed");
    else if (seen->kind == OBSERVED_EVENT)
        buffer_printf(out, "event %u: %s%s", seen->sequence, seen->action,
                      seen->has_address ? " of " : "");
    else if (seen->kind == OBSERVED_OUTPUT && stage == IR_STAGE_GEOMETRY)
        buffer_printf(out, "vertex %u: ", seen->sequence);
    else if (seen->sequence > 0)
        buffer_printf(out, "after release %u: ", seen->sequence);
    if (seen->has_address)
        address_print(out, &seen->at, stage);
    if (seen->part == 1)
        buffer_puts(out, ", its surroundings");
    else if (seen->part > 1)
        buffer_printf(out, ", word %u", seen->part - 2);
}

void observations_print(buffer *out, const observations *all)
{
    for (size_t i = 0; i < all->in_order.count; i++) {
        const observation *seen = all->in_order.items[i];
        print_subject(out, seen, all->stage);
        if (seen->value.mask) {
            buffer_puts(out, " = ");
            word_print(out, seen->value);
        }
        buffer_putc(out, '\n');
    }
}

/* Either may be NULL, for something that only the other run did. */
static bool allows(const observation *before, const observation *after)
{
    if (!before)
        return after->kind == OBSERVED_OUTPUT;
    uint32_t defined = before->value.mask & ~before->value.poison;
    if (!after)
        return defined == 0 && (before->kind == OBSERVED_OUTPUT || before->kind == OBSERVED_STORE);
    if (before->kind == OBSERVED_STORE && (after->value.mask & ~before->value.mask))
        return false;
    if (defined && after->reach < before->reach)
        return false;
    uint32_t differing =
        (before->value.bits ^ after->value.bits) | after->value.poison | ~after->value.mask;
    return (differing & defined) == 0;
}

static void print_side(buffer *out, const observation *seen)
{
    if (seen && seen->value.mask)
        word_print(out, seen->value);
    else
        buffer_puts(out, seen ? "present" : "absent");
}

static bool check(const observation *before, const observation *after, ir_stage stage, buffer *out)
{
    if (allows(before, after))
        return true;
    print_subject(out, before ? before : after, stage);
    buffer_puts(out, ": was ");
    print_side(out, before);
    buffer_puts(out, ", is ");
    print_side(out, after);
    if (before && after && after->reach < before->reach)
        buffer_puts(out, ", behind a weaker barrier");
    return false;
}

bool observations_allow(const observations *before, const observations *after, buffer *difference)
{
    for (size_t i = 0; i < before->in_order.count; i++) {
        const observation *seen = before->in_order.items[i];
        if (!check(seen, map_find_number(&after->by_key, seen->key), before->stage, difference))
            return false;
    }
    for (size_t i = 0; i < after->in_order.count; i++) {
        const observation *seen = after->in_order.items[i];
        if (!map_find_number(&before->by_key, seen->key) &&
            !check(NULL, seen, after->stage, difference))
            return false;
    }
    return true;
}
