/*
 * peephole-select: runs both arms of a small if, and selects between their results.
 *
 *     if %c { %a = fmul ... } else { @terminate }         %a = fmul ...
 *     %x = phi %a, %b                               ->    @terminate_if (inot %c)
 *                                                         %x = bcsel %c, %a, %b
 *
 * Where only what precedes an inner if is small, the two ifs become one:
 *
 *     if %c { small; if %d { anything } }           ->    small; if (iand %c, %d) { anything }
 *
 * This file decides, from the inside out; flatten.c moves the code, each instruction once.
 */
#include "passes/optimise/optimise.h"

#include "ir/edit.h"
#include "passes/optimise/flatten.h"

const pass_option peephole_options[] = {
    [PEEPHOLE_LIMIT] = {"limit", PASS_NUMBER, 8, "the most ALU instructions to run unasked", 0},
    [PEEPHOLE_INDIRECT_LOADS] = {"indirect_load_ok", PASS_BOOL, true,
                                 "also loads with a source that is not constant", 0},
    [PEEPHOLE_EXPENSIVE_ALU] = {"expensive_alu_ok", PASS_BOOL, true,
                                "also division and transcendental functions", 0},
    [PEEPHOLE_KILLS] = {"discard_ok", PASS_BOOL, true, "also kills, made conditional", 0},
};

/* What running some code for all lanes takes. */
typedef struct burden {
    uint32_t alu; /* instructions that are not free */
    uint32_t traits;
} burden;

enum {
    PINNED = 1 << 0, /* it cannot be done */
    INDIRECT_LOADS = 1 << 1,
    EXPENSIVE_ALU = 1 << 2,
    KILLS = 1 << 3,
    CHEAP_CALLS = 1 << 4,
};

typedef struct chooser {
    arena *scratch;
    const uint32_t *options;
    VECTOR(ir_if *) chosen; /* none inside another */
} chooser;

static burden add(burden a, burden b)
{
    return (burden){a.alu + b.alu, a.traits | b.traits};
}

/* ---- Weighing ---- */

static uint32_t traits_of_call(const ir_instr *call)
{
    switch (IR_ASK(flatten, call)) {
    case INTR_FLATTEN_FREE:
        return CHEAP_CALLS;
    case INTR_FLATTEN_LOAD:
        return IR_ASK(reads_indirectly, call) ? INDIRECT_LOADS : 0;
    case INTR_FLATTEN_KILL:
        return flatten_can_guard(call) ? KILLS : PINNED;
    case INTR_FLATTEN_MASKED:
        return flatten_can_guard(call) ? CHEAP_CALLS : PINNED;
    default:
        return PINNED;
    }
}

static burden weigh_instr(const ir_instr *instr)
{
    switch (instr->kind) {
    case IR_CONST:
    case IR_UNDEF:
    case IR_DEREF:
        return (burden){0};
    case IR_ALU: {
        alu_cost_t cost = alu_op_cost(instr->op, ALU_COST_EXPENSIVE);
        return (burden){cost != ALU_COST_FREE, cost == ALU_COST_EXPENSIVE ? EXPENSIVE_ALU : 0};
    }
    case IR_PHI: /* one after an inner if becomes a bcsel */
        return (burden){1, instr->block->node.prev ? 0 : PINNED};
    case IR_INTRINSIC:
        return (burden){0, traits_of_call(instr)};
    default:
        return (burden){0, PINNED};
    }
}

static burden weigh_block(burden sum, const ir_block *block)
{
    for (const ir_instr *instr = block->first; instr && !(sum.traits & PINNED); instr = instr->next)
        sum = add(sum, weigh_instr(instr));
    return sum;
}

static bool is_bearable(const uint32_t *options, ir_hint hint, burden load)
{
    bool eager = hint == IR_HINT_FLATTEN;
    bool reluctant = hint == IR_HINT_DONT_FLATTEN;
    uint32_t limit = eager ? UINT32_MAX : reluctant ? 0 : options[PEEPHOLE_LIMIT];
    uint32_t allowed = limit > 0 ? CHEAP_CALLS : 0;
    if (eager || (options[PEEPHOLE_INDIRECT_LOADS] && !reluctant))
        allowed |= INDIRECT_LOADS;
    if (eager || options[PEEPHOLE_EXPENSIVE_ALU])
        allowed |= EXPENSIVE_ALU;
    if (options[PEEPHOLE_KILLS])
        allowed |= KILLS;
    return load.alu <= limit && !(load.traits & ~allowed);
}

/* ---- Flattening ---- */

static burden choose_in_list(chooser *c, const ir_list *list, burden sum);

static burden choose_in_if(chooser *c, ir_if *branch)
{
    size_t chosen_before = c->chosen.count;
    burden load = choose_in_list(c, &branch->then_list, (burden){0});
    load = choose_in_list(c, &branch->else_list, load);
    if (!flatten_can_use_condition(branch) || !is_bearable(c->options, branch->hint, load))
        return (burden){0, PINNED};
    c->chosen.count = chosen_before;
    VECTOR_PUSH(c->scratch, c->chosen, branch);
    return load;
}

/* Chooses the ifs to flatten, and adds to `sum` what the list weighs once they are. */
static burden choose_in_list(chooser *c, const ir_list *list, burden sum)
{
    ir_foreach_node (node, list) {
        const ir_loop *loop = ir_as_loop(node);
        if (loop) {
            sum.traits |= PINNED;
            choose_in_list(c, &loop->body, sum);
            choose_in_list(c, &loop->continue_list, sum);
        } else if (node->kind == IR_NODE_IF) {
            sum = add(sum, choose_in_if(c, ir_as_if(node)));
        } else {
            sum = weigh_block(sum, ir_as_block(node));
        }
    }
    return sum;
}

/* ---- Joining an if with the one inside it ---- */

static bool is_empty(const ir_list *list)
{
    return list->first == list->last && !ir_first_block(list)->first;
}

/* The if that is all but the start of `outer`, if neither has an else. */
static ir_if *sole_inner_if(const ir_if *outer)
{
    ir_if *inner = ir_as_if(outer->then_list.first->next);
    const ir_block *end = ir_last_block(&outer->then_list);
    if (!inner || ir_block_after(&inner->node) != end || (end->last && end->last->kind != IR_PHI))
        return NULL;
    bool suits = is_empty(&outer->else_list) && is_empty(&inner->else_list) &&
                 flatten_can_use_condition(outer) && flatten_can_use_condition(inner);
    return suits ? inner : NULL;
}

/* What a phi after `outer` gets when only the inner condition fails. */
static ir_instr *value_if_inner_fails(const ir_instr *phi, const ir_if *outer, const ir_if *inner)
{
    const ir_block *end = ir_last_block(&outer->then_list);
    ir_instr *value = ir_phi_value_from(phi, end);
    return value->block == end ? ir_phi_value_from(value, ir_last_block(&inner->else_list)) : value;
}

static bool joining_pays(const uint32_t *options, const ir_if *outer, const ir_if *inner)
{
    burden load = weigh_block((burden){0}, ir_first_block(&outer->then_list));
    ir_foreach_phi (phi, ir_block_after(&outer->node)) {
        const ir_instr *otherwise = ir_phi_value_from(phi, ir_last_block(&outer->else_list));
        load.alu += value_if_inner_fails(phi, outer, inner) != otherwise;
    }
    /* The limit holds under a hint to flatten too: it bounds how often a deep nest is moved. */
    return is_bearable(options, outer->hint == IR_HINT_FLATTEN ? IR_HINT_NONE : outer->hint, load);
}

static void join_ifs(ir_if *outer, ir_if *inner)
{
    flatten_first_block(outer);
    ir_builder b = ir_builder_at(ir_block_end(ir_block_before(&outer->node)));
    ir_instr *condition = ir_if_condition(outer);
    ir_foreach_phi (phi, ir_block_after(&outer->node)) {
        unsigned from_else = ir_phi_pred(phi, 1) == ir_last_block(&outer->else_list);
        ir_instr *halfway = value_if_inner_fails(phi, outer, inner);
        ir_instr *otherwise = ir_src_def(phi, from_else);
        if (halfway != otherwise)
            ir_set_src(phi, from_else,
                       ir_build_alu3(&b, ALU_OP_BCSEL, condition, halfway, otherwise));
    }
    outer->condition.def = ir_build_alu2(&b, ALU_OP_IAND, condition, ir_if_condition(inner));
    outer->hint = inner->hint;
    ir_inline_arm(inner, &inner->then_list);
}

static bool join_nested_ifs(const uint32_t *options, ir_function *function)
{
    bool progress = false;
    ir_foreach_block (block, function) {
        ir_if *outer = ir_as_if(block->node.prev);
        ir_if *inner = outer && block->reachable ? sole_inner_if(outer) : NULL;
        if (inner && joining_pays(options, outer, inner)) {
            join_ifs(outer, inner);
            progress = true;
        }
    }
    return progress;
}

static bool select_in_function(pass_context *context, ir_function *function)
{
    chooser c = {.scratch = context->scratch, .options = context->options};
    /* For `reachable`, which stays right: where it is false, values need not dominate their uses.
     */
    ir_require_cfg(function);
    choose_in_list(&c, &function->body, (burden){0, PINNED});
    for (size_t i = 0; i < c.chosen.count; i++)
        flatten_if(c.chosen.items[i]);
    return join_nested_ifs(context->options, function) || c.chosen.count > 0;
}

static bool run(pass_context *context)
{
    return pass_each_function(context, select_in_function);
}

const pass pass_peephole_select = {
    .name = "peephole-select",
    .summary = "turn small ifs into selects",
    PASS_OPTIONS(peephole_options),
    .tables = "flatten reads_indirectly condition_src with_condition",
    .run = run,
};
