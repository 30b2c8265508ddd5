/*
 * Prints a line about every opcode that the library has, through inline queries and the constants,
 * counts and struct sizes of the header that it was compiled with.
 */
#include <intrinsics/intrinsics.h>
#include <stdio.h>
#include <string.h>

static const char *classify(intr_image_dim_t dim)
{
    switch (dim) {
    case INTR_IMAGE_DIM_1D:
        return "1d";
    default:
        return intr_name_of_image_dim(dim) ? intr_name_of_image_dim(dim) : "none";
    }
}

static void fill(intr_operand *operands, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        operands[i] = (intr_operand){.components = 1, .bit_size = 32};
}

static void describe(intr_op op)
{
    int64_t context[INTR_NUM_CONTEXT] = INTR_DEFAULT_CONTEXT;
    context[INTR_CONTEXT_STAGE] = INTR_STAGE_FRAGMENT;
    uint32_t words[INTR_MAX_INDEX_WORDS] = {0};
    intr_default_indices(op, words, INTR_MAX_INDEX_WORDS);
    intr_set_access(op, words, INTR_MAX_INDEX_WORDS, INTR_ACCESS_CAN_REORDER);

    intr_operand operands[INTR_MAX_SRCS];
    fill(operands, INTR_MAX_SRCS);
    intr_call call = {
        .op = op,
        .width = 1,
        .srcs = operands,
        .num_srcs = intr_num_srcs(op),
        .dests = operands,
        .num_dests = intr_num_dests(op),
        .indices = words,
        .num_indices = INTR_MAX_INDEX_WORDS,
        .context = context,
        .num_context = INTR_NUM_CONTEXT,
    };
    const char *name = intr_name(op);
    printf("%s id=%u found=%d flags=%x srcs=%u access_slot=%d offset_src=%d", name, (unsigned)op,
           intr_lookup(name, strlen(name)) == op, (unsigned)intr_flags(op), intr_num_srcs(op),
           intr_index_slot(op, INTR_INDEX_ACCESS), intr_src_position(op, INTR_ROLE_OFFSET));
    printf(" reorder=%d divergent=%d writes=%d schedule=%d faults=%zu dim=%s\n",
           intr_call_can_reorder(&call), intr_call_divergent(&call),
           intr_op_writes_external_memory(op, true), (int)intr_call_schedule(&call),
           intr_validate(&call, NULL, 0),
           classify((intr_image_dim_t)intr_read_index(op, words, INTR_MAX_INDEX_WORDS,
                                                      INTR_INDEX_IMAGE_DIM)));
}

int main(void)
{
    for (unsigned op = 1; op < intr_opcode_limit(); op++)
        if (intr_name((intr_op)op))
            describe((intr_op)op);
    printf("dim100 %s\n", classify((intr_image_dim_t)100));
    return 0;
}
