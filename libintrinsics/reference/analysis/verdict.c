/* The graph of verdicts, and the search that closes it. */
#include "analysis/verdict.h"

typedef struct dependent {
    struct dependent *next;
    verdict *verdict;
} dependent;

verdict *verdict_open(verdicts *all)
{
    return ARENA_NEW(all->scratch, verdict);
}

void verdict_depend(verdicts *all, verdict *open, verdict *cause)
{
    if (!cause)
        return;
    dependent *link = ARENA_NEW(all->scratch, dependent);
    *link = (dependent){cause->dependents, open};
    cause->dependents = link;
}

verdict *verdict_join(verdicts *all, verdict *a, verdict *b)
{
    if (a->divergent || b->divergent)
        return &all->divergent;
    verdict *either = verdict_open(all);
    verdict_depend(all, either, a);
    verdict_depend(all, either, b);
    return either;
}

void verdicts_close(verdicts *all, verdict_judge *judge)
{
    VECTOR(verdict *) news = {0};
    VECTOR_PUSH(all->scratch, news, &all->divergent);
    while (news.count > 0) {
        for (const dependent *link = VECTOR_POP(news)->dependents; link; link = link->next) {
            verdict *v = link->verdict;
            if (v->divergent || (v->subject && !judge(v->subject)))
                continue;
            v->divergent = true;
            VECTOR_PUSH(all->scratch, news, v);
        }
    }
}
