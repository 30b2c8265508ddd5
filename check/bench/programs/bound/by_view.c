/* The tables of defs.yaml asked through the library, with a view that is filled for each query. */
#include "bench_intrinsics.h"
#include "ir.h"

struct view {
    bench_call call;
    bench_operand srcs[BENCH_MAX_SRCS];
    int64_t src_context[BENCH_MAX_SRCS][BENCH_NUM_SRC_CONTEXT];
    uint32_t words[BENCH_MAX_INDEX_WORDS];
};

/* One function serves every table, as in a compiler, so it fills more than any one table reads. */
static const bench_call *fill(struct view *view, const struct instr *i)
{
    bench_op op = (bench_op)(i->op + 1); /* Both are numbered by name, and ours from 1. */
    unsigned num_srcs = bench_num_srcs(op);
    for (unsigned n = 0; n < num_srcs; n++) {
        view->src_context[n][BENCH_SRC_CONTEXT_DIVERGENT] = i->args[n]->divergent;
        view->srcs[n] = (bench_operand){1, 32, BENCH_NUM_SRC_CONTEXT, view->src_context[n]};
    }
    view->words[0] = (i->access & ACCESS_VOLATILE ? BENCH_ACCESS_VOLATILE : 0) |
                     (i->access & ACCESS_INVARIANT ? BENCH_ACCESS_INVARIANT : 0);
    view->call = (bench_call){.op = op, .srcs = view->srcs, .num_srcs = num_srcs};
    view->call.indices = view->words;
    view->call.num_indices = BENCH_MAX_INDEX_WORDS;
    return &view->call;
}

bool view_can_reorder(const struct instr *i)
{
    struct view view;
    return bench_call_can_reorder(fill(&view, i));
}

bool view_divergent(const struct instr *i)
{
    struct view view;
    return bench_call_divergent(fill(&view, i));
}

int view_address_src(const struct instr *i)
{
    struct view view;
    return bench_call_address_src(fill(&view, i));
}
