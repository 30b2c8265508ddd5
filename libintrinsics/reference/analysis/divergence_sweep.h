/*
 * The book-keeping of divergence.c, and private to it: what is known about each value so far,
 * and how it looks from the place that the sweep has got to.
 */
#ifndef ANALYSIS_DIVERGENCE_SWEEP_H
#define ANALYSIS_DIVERGENCE_SWEEP_H

#include "analysis/divergence.h"
#include "analysis/verdict.h"

/* What the sweep knows about a loop. */
typedef struct scope {
    struct scope *outer;
    uint32_t serial;             /* loops are numbered as they begin */
    bool runs_once;              /* nothing leads back to its header */
    bool ended;                  /* the sweep has left it */
    verdict *breaks, *continues; /* whether only some of its lanes take one, of those met so far */
    verdict *thinned;            /* whether some lanes never enter it, or leave it early */

    /* Once ended: `breaks` for this and each loop around it, up to but without `beyond`. */
    verdict *exits;
    struct scope *beyond;
} scope;

/*
 * What IR_DIVERGENT cannot say: an open verdict, or that leaving a loop may make a difference. A
 * value has IR_MARK while it has a finding.
 */
typedef struct finding {
    ir_instr *previous; /* the last value to get one before this */
    verdict *verdict;
    scope *scope;   /* the innermost loop around it, or NULL */
    bool invariant; /* the same in every iteration of that */
} finding;

/* The mark of a block or loop, to set when its verdict is final. */
typedef struct open_mark {
    const verdict *verdict;
    bool *mark;
} open_mark;

typedef struct sweep {
    divergence_options options;
    ir_shader *shader;
    verdicts all;
    finding *findings; /* by id, from the first loop on; set only where there is IR_MARK */
    ir_instr *latest;
    VECTOR(open_mark) open_marks;
    scope *scope; /* NULL outside all loops */
    uint32_t num_loops;
    struct call_facts *call; /* room for any, from the first loop on */
} sweep;

/* ---- Recording ---- */

static inline verdict *either(sweep *s, verdict *a, verdict *b)
{
    return verdict_either(&s->all, a, b);
}

static inline verdict *divergent_if(sweep *s, bool condition)
{
    return condition ? &s->all.divergent : NULL;
}

/* Sets the mark of a block or loop, now or when the verdict is final. */
void sweep_mark_node(sweep *s, bool *mark, const verdict *v);

static inline void mark_value(sweep *s, ir_instr *value, verdict *v, bool invariant)
{
    value->flags &= (uint16_t)~IR_DIVERGENT;
    if (verdict_is_divergent(v))
        value->flags |= IR_DIVERGENT;
    /* An invariant of an outermost loop might as well have been made before it. */
    if (verdict_is_open(v) || (s->scope && (!invariant || s->scope->outer))) {
        s->findings[value->id] = (finding){s->latest, v, s->scope, invariant};
        s->latest = value;
        value->flags |= IR_MARK;
    }
}

/* Sets the marks that waited for verdicts_close(), and takes IR_MARK off again. */
void sweep_finish(const sweep *s);

/* ---- Looking up ---- */

/* Whether lanes left at different times this loop, or any around it that has ended too. */
verdict *sweep_exits_from(sweep *s, scope *loop);

/* The verdict on a value as it is seen where the sweep now is. */
static inline verdict *seen(sweep *s, const ir_instr *value)
{
    if (value->flags & IR_DIVERGENT)
        return &s->all.divergent;
    if (!(value->flags & IR_MARK))
        return NULL;
    const finding *f = &s->findings[value->id];
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): no value has IR_MARK before a loop */
    if (!f->scope || !f->scope->ended)
        return f->verdict;
    return either(s, f->verdict, sweep_exits_from(s, f->invariant ? f->scope->outer : f->scope));
}

verdict *sweep_join_srcs(sweep *s, const ir_instr *instr);

/* Divergent if a source is. The flags alone usually tell. */
static inline verdict *any_src(sweep *s, const ir_instr *instr)
{
    unsigned flags = 0;
    for (unsigned i = 0; i < instr->num_srcs; i++) {
        flags |= instr->srcs[i].def->flags;
        if (flags & IR_DIVERGENT)
            return &s->all.divergent;
    }
    return flags & IR_MARK ? sweep_join_srcs(s, instr) : NULL;
}

/* Whether the value is the same in every iteration of the loop that the sweep is in. */
static inline bool is_invariant(const sweep *s, const ir_instr *value)
{
    const finding *f = value->flags & IR_MARK ? &s->findings[value->id] : NULL;
    if (!f || !f->scope || f->scope->serial < s->scope->serial)
        return true;
    return f->scope == s->scope && f->invariant;
}

static inline bool srcs_are_invariant(const sweep *s, const ir_instr *instr)
{
    ir_foreach_src (src, instr) {
        if (!is_invariant(s, src->def))
            return false;
    }
    return true;
}

#endif
