/* The parts of the sweep's book-keeping that few values need. */
#include "analysis/divergence_sweep.h"

void sweep_mark_node(sweep *s, bool *mark, const verdict *v)
{
    *mark = verdict_is_divergent(v);
    if (verdict_is_open(v))
        VECTOR_PUSH(s->all.scratch, s->open_marks, ((open_mark){v, mark}));
}

void sweep_finish(const sweep *s)
{
    for (ir_instr *value = s->latest; value; value = s->findings[value->id].previous) {
        value->flags &= (uint16_t)~IR_MARK;
        value->flags |= verdict_is_divergent(s->findings[value->id].verdict) ? IR_DIVERGENT : 0;
    }
    for (size_t i = 0; i < s->open_marks.count; i++)
        *s->open_marks.items[i].mark = s->open_marks.items[i].verdict->divergent;
}

verdict *sweep_exits_from(sweep *s, scope *loop)
{
    if (!loop || !loop->ended)
        return NULL;
    if (loop->beyond && loop->beyond->ended) {
        loop->exits = either(s, loop->exits, sweep_exits_from(s, loop->beyond));
        loop->beyond = loop->beyond->beyond;
    }
    return loop->exits;
}

verdict *sweep_join_srcs(sweep *s, const ir_instr *instr)
{
    verdict *v = NULL;
    ir_foreach_src (src, instr)
        v = either(s, v, seen(s, src->def));
    return v;
}
