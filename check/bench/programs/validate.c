/*
 * Validates the calls that `ir_work calls` printed, and counts the valid ones.
 *
 *     validate fill ROUNDS   fills a view for each, as a compiler with its own IR must
 *     validate keep ROUNDS   has the views ready, as the reference compiler does
 */
#include <intrinsics/intrinsics.h>
#include <string.h>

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

/* Copies the operands' shapes. The index words and the context are used where they lie. */
static bool fill_and_validate(const struct stored_call *call, intr_fault *fault)
{
    intr_operand operands[INTR_MAX_SRCS + 1];
    uint32_t num_srcs = call->view.num_srcs;
    for (uint32_t i = 0; i < num_srcs + call->view.num_dests; i++)
        operands[i] = (intr_operand){.components = call->operands[i].components,
                                     .bit_size = call->operands[i].bit_size};
    intr_call view = {
        .op = call->view.op,
        .width = call->view.width,
        .srcs = operands,
        .num_srcs = num_srcs,
        .dests = operands + num_srcs,
        .num_dests = call->view.num_dests,
        .indices = call->words,
        .num_indices = call->view.num_indices,
        .context = call->context,
        .num_context = INTR_NUM_CONTEXT,
    };
    return intr_validate(&view, fault, 1) == 0;
}

int main(int argc, char **argv)
{
    size_t count = 0;
    for (char line[512]; count < MOST_ITEMS && fgets(line, sizeof line, stdin); count++)
        read_call(&calls[count], line);
    intr_fault fault;
    if (argc == 3 && strcmp(argv[1], "fill") == 0) {
        MEASURE(argv[2], count, i, fill_and_validate(&calls[i], &fault))
    } else if (argc == 3) {
        MEASURE(argv[2], count, i, intr_validate(&calls[i].view, &fault, 1) == 0)
    }
    return print_checksum();
}
