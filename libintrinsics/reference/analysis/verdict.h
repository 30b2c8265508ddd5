/*
 * Verdicts: answers to "is it divergent?" that may have to wait.
 *
 * A sweep through a loop meets the phis of its header before their sources. Each such phi gets an
 * open verdict, and what is computed from it gets one that depends on it. When the sweep is over,
 * verdicts_close() spreads "divergent" along the dependencies, and what it does not reach is
 * uniform. So no loop is visited twice, however deep it lies or far its values travel.
 */
#ifndef ANALYSIS_VERDICT_H
#define ANALYSIS_VERDICT_H

#include <stdbool.h>

#include "base/arena.h"

/* A NULL pointer is the verdict "uniform", and `verdicts.divergent` the opposite. */
typedef struct verdict {
    bool divergent; /* so far */
    struct dependent *dependents;
    const void *subject; /* if not NULL, a divergent cause is only a reason to ask the judge */
} verdict;

/* Whether the subject is divergent, given the verdicts so far. */
typedef bool verdict_judge(const void *subject);

typedef struct verdicts {
    arena *scratch;
    verdict divergent; /* start it as {.divergent = true} */
} verdicts;

static inline bool verdict_is_divergent(const verdict *v)
{
    return v && v->divergent;
}

static inline bool verdict_is_open(const verdict *v)
{
    return v && !v->divergent;
}

/* Uniform, unless something that it comes to depend on is not. */
verdict *verdict_open(verdicts *all);
void verdict_depend(verdicts *all, verdict *open, verdict *cause);

verdict *verdict_join(verdicts *all, verdict *a, verdict *b);

/* Divergent if one of the two is. */
static inline verdict *verdict_either(verdicts *all, verdict *a, verdict *b)
{
    if (!a)
        return b;
    return !b || a == b ? a : verdict_join(all, a, b);
}

/* Makes every verdict final. */
void verdicts_close(verdicts *all, verdict_judge *judge);

#endif
