/* Every array is allocated at its exact size, so that a sanitizer sees any read beyond it. */
#include "exercise.h"

#include <intrinsics/intrinsics.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ITEMS = 12,

    MOST_FAULTS = 4
};

struct input {
    const uint8_t *bytes;
    size_t left;
};

static void take(struct input *input, void *into, size_t size)
{
    size_t taken = size < input->left ? size : input->left;
    memset(into, 0, size);
    memcpy(into, input->bytes, taken);
    input->bytes += taken;
    input->left -= taken;
}

/* Mostly below `usual`, so that calls get past the first test; sometimes anything. */
static uint32_t take_number(struct input *input, uint32_t usual)
{
    uint8_t kind;
    uint32_t number;
    take(input, &kind, sizeof kind);
    take(input, &number, sizeof number);
    return kind < 240 ? number % usual : number & INT32_MAX;
}

/* Sometimes NULL, whatever the count. */
static void *take_array(struct input *input, uint32_t *count, size_t item_size)
{
    *count = take_number(input, 5) % MOST_ITEMS;
    void *array = *count && take_number(input, 16) != 1 ? malloc(*count * item_size) : NULL;
    if (array)
        take(input, array, *count * item_size);
    return array;
}

static const intr_operand *take_operands(struct input *input, uint32_t *count)
{
    intr_operand *operands = take_array(input, count, sizeof *operands);
    for (uint32_t i = 0; operands && i < *count; i++) {
        operands[i].components = (uint16_t)take_number(input, 5);
        operands[i].bit_size = (uint16_t)(8 * take_number(input, 9));
        operands[i].context = take_array(input, &operands[i].num_context, sizeof(int64_t));
    }
    return operands;
}

static void free_operands(const intr_operand *operands, uint32_t count)
{
    for (uint32_t i = 0; operands && i < count; i++)
        free((void *)operands[i].context);
    free((void *)operands);
}

static bool faults_are_worded(const intr_call *call)
{
    intr_fault faults[MOST_FAULTS];
    size_t count = intr_validate(call, faults, MOST_FAULTS);
    for (size_t i = 0; i < count && i < MOST_FAULTS; i++) {
        char text[40];
        size_t length = intr_describe_fault(&faults[i], text, sizeof text);
        if (length == 0 || strlen(text) != (length < sizeof text ? length : sizeof text - 1))
            return false;
    }
    return count == intr_validate(call, NULL, 0) && (intr_name(call->op) || count == 1);
}

#define AGREES(table, call)                                                                        \
    (intr_op_##table((call)->op, intr_call_##table(call)) == intr_call_##table(call))

static bool tables_agree(const intr_call *call)
{
    return AGREES(can_reorder, call) && AGREES(divergent, call) && AGREES(schedule, call) &&
           AGREES(writes_external_memory, call) && AGREES(read_modes, call) &&
           AGREES(offset_src, call) && AGREES(with_condition, call) && AGREES(flatten, call);
}

static bool signature_holds(intr_op op, uint32_t n)
{
    intr_op sibling = intr_sibling(op, INTR_VARIANT_BINDLESS);
    intr_type type = intr_index_type((intr_index)n);
    return (intr_src_shape(op, n).name != NULL) == (n < intr_num_srcs(op)) &&
           (intr_dest_shape(op, n).name != NULL) == (n < intr_num_dests(op)) &&
           (intr_index_at(op, n) != INTR_UNKNOWN_INDEX) == (n < intr_num_indices(op)) &&
           intr_src_position(op, (intr_role)n) < (int)intr_num_srcs(op) &&
           (!sibling || intr_sibling(sibling, intr_variant(op)) == op) &&
           (intr_member_at(type, n).name != NULL) == (n < intr_describe_type(type).num_members) &&
           (!intr_member_of(n, op).name || intr_member_of(n, op).value == op);
}

static bool index_round_trips(const intr_call *call, uint32_t *words, intr_index index)
{
    int64_t value = intr_read_index(call->op, words, call->num_indices, index) ^ 1;
    return !intr_write_index(call->op, words, call->num_indices, index, value) ||
           intr_read_index(call->op, words, call->num_indices, index) == value;
}

bool exercise_queries(const uint8_t *bytes, size_t size)
{
    struct input input = {.bytes = bytes, .left = size};
    intr_call call = {.op = (intr_op)take_number(&input, intr_opcode_limit() + 2)};
    call.width = take_number(&input, 5);
    call.srcs = take_operands(&input, &call.num_srcs);
    call.dests = take_operands(&input, &call.num_dests);
    uint32_t *words = take_array(&input, &call.num_indices, sizeof *words);
    call.indices = words;
    call.context = take_array(&input, &call.num_context, sizeof *call.context);
    uint32_t n = take_number(&input, 100);

    intr_op named = intr_lookup((const char *)bytes, size);
    bool holds = (!named || intr_name_length(named) == size) && faults_are_worded(&call) &&
                 tables_agree(&call) && signature_holds(call.op, n) &&
                 index_round_trips(&call, words, (intr_index)n);
    free_operands(call.srcs, call.num_srcs);
    free_operands(call.dests, call.num_dests);
    free((void *)call.context);
    free(words);
    return holds;
}
