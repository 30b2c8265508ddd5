/*
 * Pairs instructions. A clock gives a new value at each call, so this also marks as lost the calls
 * that must not count, for the rest to give the same values in both programs.
 */
#include "interp/changes.h"

#include "interp/stand_in.h"

/* ---- By id ---- */

/* A pass can move a variable without touching the derefs that name it. */
static uint64_t hash_variable(const ir_instr *instr)
{
    if (!ir_is_deref(instr, IR_DEREF_VAR))
        return 0;
    const ir_variable *var = instr->deref->var;
    uint64_t hash = hash_name(hash_name(var->mode, var->name), var->type->name);
    const uint32_t traits[] = {
        (uint32_t)var->location, var->component, var->qualifiers, var->access, var->format,
        var->interpolation,      var->binding};
    for (size_t i = 0; i < COUNT_OF(traits); i++)
        hash = hash_mix(hash, traits[i]);
    return hash;
}

static void pair_by_id(coverage *c, program *before, const ir_function *old_function,
                       program *after, const ir_function *function)
{
    const unsigned flags = GOAL_IS_REQUIRED | GOAL_IS_COUNTED;
    const ir_instr **old = ARENA_ARRAY(&c->arena, const ir_instr *, old_function->num_ids);
    foreach_instr_of (instr, old_function)
        old[instr->id] = instr;
    foreach_instr_of (instr, function) {
        const ir_instr *was = instr->id < old_function->num_ids ? old[instr->id] : NULL;
        if (!was || (instr->flags & IR_CHANGED) || hash_variable(was) != hash_variable(instr))
            coverage_watch(c, after, instr, flags);
        if (was)
            old[instr->id] = NULL;
    }
    for (uint32_t id = 0; id < old_function->num_ids; id++) {
        if (!old[id])
            continue;
        coverage_watch(c, before, old[id], flags);
        program_step(before, old[id])->is_lost = true;
    }
}

void changes_by_id(coverage *c, program *before, program *after)
{
    const ir_function *old = ir_skip_declarations(before->shader->first_function);
    ir_foreach_function (function, after->shader) {
        while (old && old->id < function->id)
            old = ir_skip_declarations(old->next);
        if (old && old->id == function->id)
            pair_by_id(c, before, old, after, function);
    }
}

/* ---- By content ---- */

static uint64_t hash_words(uint64_t hash, const void *words, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t one;
        memcpy(&one, (const char *)words + at, sizeof one);
        hash = scramble(hash, one);
    }
    return hash;
}

static uint64_t hash_payload(const ir_instr *instr)
{
    if (instr->kind == IR_CALL || ir_is_opaque(instr))
        return hash_name(1, ir_is_opaque(instr) ? instr->wording->text : instr->callee->name);
    if (instr->kind != IR_DEREF)
        return hash_words(0, instr->indices, ir_payload_size(instr));
    uint64_t hash = hash_name(hash_variable(instr) + instr->deref->modes, instr->deref->type->name);
    if (instr->op == IR_DEREF_CAST)
        return hash_words(hash, &instr->deref->cast, sizeof instr->deref->cast);
    return instr->op == IR_DEREF_STRUCT ? hash_name(hash, instr->deref->member->name) : hash;
}

/* `values` has the hash of each value so far, by id. */
static uint64_t hash_value(const uint64_t *values, const ir_instr *instr)
{
    uint64_t hash =
        scramble(hash_payload(instr), (uint64_t)instr->op << 32 | (uint32_t)instr->kind << 24 |
                                          (instr->flags & IR_ALU_FLAGS) << 16 |
                                          (uint32_t)instr->num_components << 8 | instr->bit_size);
    const ir_if *joined = instr->kind == IR_PHI ? ir_as_if(instr->block->node.prev) : NULL;
    if (joined)
        hash += values[joined->condition.def->id];
    ir_foreach_src (src, instr)
        hash = scramble(hash, values[src->def->id] + (instr->kind == IR_PHI ? 0 : src->swizzle));
    return hash;
}

/* Where a block is: after what, and in which arm of what. `blocks` has those before it. */
static uint64_t hash_position(const uint64_t *values, const uint64_t *blocks, const ir_block *block)
{
    const ir_node *node = block->node.prev ? block->node.prev : block->node.list->owner;
    if (!node)
        return hash_name(1, block->function->name);
    const ir_if *branch = ir_as_if(node);
    uint64_t arm = block->node.prev ? 0 : branch && block->node.list == &branch->else_list ? 1 : 2;
    return scramble(blocks[ir_block_before(node)->index],
                    arm + (branch ? values[branch->condition.def->id] : 0));
}

typedef struct entry {
    const ir_instr *instr;
    uint64_t hash; /* of what it computes, what comes just before it, and where its block is */
} entry;

typedef VECTOR(entry) entries;

static void list_function(arena *a, entries *all, const ir_function *function)
{
    uint64_t *values = ARENA_ARRAY(a, uint64_t, function->num_ids);
    uint64_t *blocks = ARENA_ARRAY(a, uint64_t, function->num_blocks);
    /* The second sweep gives the phis of loops what they get from below. */
    for (unsigned sweep = 0; sweep < 2; sweep++) {
        foreach_instr_of (instr, function)
            values[instr->id] = hash_value(values, instr);
    }
    ir_foreach_block (block, function) {
        uint64_t position = blocks[block->index] = hash_position(values, blocks, block);
        ir_foreach_instr (instr, block) {
            uint64_t previous = instr->prev ? values[instr->prev->id] : 0;
            VECTOR_PUSH(
                a, *all,
                ((entry){instr, scramble(scramble(position, previous), values[instr->id])}));
        }
    }
}

static bool note_use(bool *is_used, const ir_instr *def)
{
    bool is_news = !is_used[def->id];
    is_used[def->id] = true;
    return is_news;
}

static void lose_unused_clocks(arena *a, const program *p, const ir_function *function)
{
    bool *is_used = ARENA_ARRAY(a, bool, function->num_ids);
    for (bool changed = true; changed;) {
        changed = false;
        ir_foreach_block_reverse (block, function) {
            if (ir_as_if(block->node.next))
                changed |= note_use(is_used, ir_as_if(block->node.next)->condition.def);
            ir_foreach_instr_reverse (instr, block) {
                bool is_kept = instr->kind == IR_INTRINSIC
                                   ? !(intr_flags(instr->op) & INTR_FLAG_CAN_ELIMINATE)
                                   : !ir_has_result(instr);
                program_step(p, instr)->is_lost = !is_kept && !is_used[instr->id];
                for (unsigned n = 0; (is_kept || is_used[instr->id]) && n < instr->num_srcs; n++)
                    changed |= note_use(is_used, instr->srcs[n].def);
            }
        }
    }
}

static entries list_program(arena *a, const program *p)
{
    bool has_clock = false;
    for (size_t i = 0; i < p->stand_ins.count; i++)
        has_clock |= stand_in_ticks(p->stand_ins.items[i]);
    entries all = {0};
    ir_foreach_function (function, p->shader) {
        list_function(a, &all, function);
        if (has_clock)
            lose_unused_clocks(a, p, function);
    }
    return all;
}

static void watch_unpaired(coverage *c, program *p, entries own, entries other)
{
    map counts = {0};
    for (size_t i = 0; i < other.count; i++) {
        void **count = map_slot_number(&c->arena, &counts, other.items[i].hash);
        if (!*count)
            *count = ARENA_NEW(&c->arena, size_t);
        ++*(size_t *)*count;
    }
    for (size_t i = 0; i < own.count; i++) {
        size_t *count = map_find_number(&counts, own.items[i].hash);
        if (count && *count > 0)
            --*count;
        else
            coverage_watch(c, p, own.items[i].instr, GOAL_IS_REQUIRED);
    }
}

void changes_by_content(coverage *c, program *before, program *after)
{
    entries old = list_program(&c->arena, before);
    entries now = list_program(&c->arena, after);
    watch_unpaired(c, after, now, old);
    watch_unpaired(c, before, old, now);
}
