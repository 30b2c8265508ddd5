/* Validates the calls that `ir_work calls` printed, and counts the valid ones. */
#include <intrinsics/intrinsics.h>

#include "harness.h"

static struct stored_call {
    intr_call view;
    intr_operand operands[INTR_MAX_SRCS + 1];
    uint32_t words[INTR_MAX_INDEX_WORDS];
    int64_t context[INTR_NUM_CONTEXT];
} calls[MOST_ITEMS];

static uint32_t next(char **text)
{
    return (uint32_t)strtoul(*text, text, 10);
}

static void read_call(struct stored_call *call, char *line)
{
    intr_call *view = &call->view;
    *call = (struct stored_call){.context = INTR_DEFAULT_CONTEXT};
    view->op = (intr_op)next(&line);
    view->width = next(&line);
    call->context[INTR_CONTEXT_STAGE] = next(&line);
    view->num_srcs = next(&line);
    view->num_dests = next(&line);
    view->num_indices = next(&line);
    for (uint32_t i = 0; i < view->num_srcs + view->num_dests; i++) {
        call->operands[i].components = (uint16_t)next(&line);
        call->operands[i].bit_size = (uint16_t)next(&line);
    }
    for (uint32_t i = 0; i < view->num_indices; i++)
        call->words[i] = next(&line);
    view->srcs = call->operands;
    view->dests = call->operands + view->num_srcs;
    view->indices = call->words;
    view->context = call->context;
    view->num_context = INTR_NUM_CONTEXT;
}

int main(int argc, char **argv)
{
    size_t count = 0;
    for (char line[512]; count < MOST_ITEMS && fgets(line, sizeof line, stdin); count++)
        read_call(&calls[count], line);
    intr_fault fault;
    MEASURE(argv[argc - 1], count, i, intr_validate(&calls[i].view, &fault, 1) == 0)
    return print_checksum();
}
