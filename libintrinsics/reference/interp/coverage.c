/* Keeps the goals of a check. */
#include "interp/coverage.h"

#include "interp/call.h"
#include "interp/constants.h"

static void add(coverage *c, goal wanted)
{
    c->num_counted += (wanted.flags & GOAL_IS_COUNTED) != 0;
    VECTOR_PUSH(&c->arena, c->goals, wanted);
}

void coverage_watch(coverage *c, program *p, const ir_instr *instr, unsigned flags)
{
    add(c, (goal){p, instr->block, instr, &program_step(p, instr)->last_run, instr->line,
                  GOAL_INSTR, (uint8_t)flags, false});
    if (instr->kind != IR_PHI || !(flags & GOAL_IS_REQUIRED))
        return;
    for (unsigned n = 0; n < instr->num_srcs; n++) {
        const ir_block *pred = ir_phi_pred(instr, n);
        add(c, (goal){p, pred, NULL, &program_block(p, pred)->last_run, instr->line, GOAL_EDGE,
                      GOAL_IS_REQUIRED, false});
    }
}

void coverage_watch_all(coverage *c, program *p)
{
    ir_foreach_function (function, p->shader) {
        foreach_instr_of (instr, function)
            coverage_watch(c, p, instr, GOAL_IS_COUNTED);
    }
}

static const ir_instr *own_condition(const program *p, const ir_instr *kill)
{
    const step *s = program_step(p, kill);
    return kill_manner(s) & KILL_IS_CONDITIONAL ? kill->srcs[s->src_position[0]].def : NULL;
}

void coverage_watch_kills(coverage *c, program *p)
{
    /* A second kill on one condition may find that its lanes, or all the others, are gone. */
    map conditions = {0};
    ir_foreach_function (function, p->shader) {
        foreach_instr_of (instr, function) {
            const step *s = program_step(p, instr);
            if (kill_manner(s) < 0)
                continue;
            const ir_if *branch = ir_as_if(instr->block->node.list->owner);
            const ir_instr *condition = own_condition(p, instr);
            if (!condition)
                condition = branch ? branch->condition.def : instr;
            void **seen = map_slot_number(&c->arena, &conditions, (uintptr_t)condition);
            if (!*seen)
                add(c, (goal){p, instr->block, instr, &s->last_split, instr->line, GOAL_SPLIT,
                              GOAL_IS_REQUIRED, false});
            *seen = c;
        }
    }
}

const ir_instr *coverage_kill_condition(const goal *split, bool *kills_if_true)
{
    const ir_instr *own = own_condition(split->program, split->instr);
    *kills_if_true = true;
    if (own && is_varying(split->program, own))
        return own;
    for (const ir_list *list = split->block->node.list; list->owner; list = list->owner->list) {
        const ir_if *branch = ir_as_if(list->owner);
        *kills_if_true = branch && list == &branch->then_list;
        if (branch && is_varying(split->program, branch->condition.def))
            return branch->condition.def;
    }
    return NULL;
}

void coverage_credit(coverage *c, bool was_steered)
{
    size_t kept = 0;
    for (size_t i = 0; i < c->goals.count; i++) {
        goal *wanted = &c->goals.items[i];
        bool is_met = *wanted->last_run >= wanted->program->first_credited_run;
        wanted->was_forced |= is_met;
        if (!is_met || was_steered)
            c->goals.items[kept++] = *wanted;
    }
    c->goals.count = kept;
}

void coverage_distrust_steering(coverage *c)
{
    for (size_t i = 0; i < c->goals.count; i++)
        c->goals.items[i].was_forced = false;
}

static bool is_possible(const goal *wanted)
{
    const program *p = wanted->program;
    if (wanted->kind == GOAL_EDGE)
        return program_block(p, wanted->block)->can_end;
    if (wanted->kind == GOAL_INSTR || !program_step(p, wanted->instr)->can_run)
        return program_step(p, wanted->instr)->can_run;
    const ir_instr *own = own_condition(p, wanted->instr);
    bool never_kills = own && !is_varying(p, own) && !program_step(p, own)->value->bits;
    bool unused;
    return !never_kills && coverage_kill_condition(wanted, &unused);
}

void coverage_drop_impossible(coverage *c)
{
    size_t kept = 0;
    for (size_t i = 0; i < c->goals.count; i++) {
        const goal *wanted = &c->goals.items[i];
        if (is_possible(wanted))
            c->goals.items[kept++] = *wanted;
        else
            c->num_impossible += (wanted->flags & GOAL_IS_COUNTED) != 0;
    }
    c->goals.count = kept;
}

size_t coverage_count(const coverage *c, unsigned flags, bool was_forced)
{
    size_t count = 0;
    for (size_t i = 0; i < c->goals.count; i++)
        count += (c->goals.items[i].flags & flags) == flags &&
                 c->goals.items[i].was_forced == was_forced;
    return count;
}

const goal *coverage_first_lack(const coverage *c)
{
    for (size_t i = 0; i < c->goals.count; i++) {
        if ((c->goals.items[i].flags & GOAL_IS_REQUIRED) && !c->goals.items[i].was_forced)
            return &c->goals.items[i];
    }
    return NULL;
}

void coverage_free(coverage *c)
{
    arena_free(&c->arena);
}
