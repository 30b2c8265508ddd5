/* Works back from a goal to the tests that decide it, and overrules those when they run. */
#include "interp/steering.h"

#include "interp/constants.h"
#include "interp/stand_in.h"

/* One lane of each quad, and not the one that may start as a helper. */
#define SPLITTING_LANES UINT32_C(0x44444444)
#define ALL_LANES UINT32_MAX

/* Phis and calls can lead round in circles. A step back from a value costs 1. */
enum {
    FUEL = 256,
    PATH_COST = 16,
};

typedef struct planner {
    const program *program;
    uint64_t random;
    unsigned fuel;
} planner;

/* The lanes in which a boolean is wanted false, and those in which it is wanted true. */
typedef struct wish {
    lane_mask of[2];
} wish;

static wish wish_for(bool truth, lane_mask lanes)
{
    return truth ? (wish){{0, lanes}} : (wish){{lanes, 0}};
}

static unsigned choose(planner *p, unsigned count)
{
    p->random = scramble(p->random, 0);
    return (unsigned)(p->random % count);
}

/* These only combine booleans. Passes make more of them, so they must not lie. */
static bool is_logic(const ir_instr *alu)
{
    return alu->op == ALU_OP_INOT || alu->op == ALU_OP_IAND || alu->op == ALU_OP_IOR ||
           alu_op_only_moves_bits(alu->op, false) ||
           alu_src_fact_input_type(alu->op, 0) == ALU_BASE_TYPE_BOOL;
}

/* Drivers widen booleans, so any call may be one. What variables and registers hold is not. */
static bool is_test(const ir_instr *instr)
{
    if (instr->kind == IR_ALU)
        return (instr->bit_size == 1 || alu_fact_output_type(instr->op) == ALU_BASE_TYPE_BOOL) &&
               !is_logic(instr);
    return instr->kind == IR_INTRINSIC && instr->num_components == 1 &&
           !ir_src_with_role(instr, INTR_ROLE_REGISTER) &&
           (instr->bit_size == 1 || !ir_src_with_role(instr, INTR_ROLE_DEREF));
}

static void lead_to(planner *p, const ir_block *block, const ir_instr *instr, lane_mask lanes);
static void steer(planner *p, const ir_instr *def, unsigned component, wish w);

static void steer_source(planner *p, const ir_instr *alu, unsigned n, unsigned component, wish w)
{
    steer(p, alu->srcs[n].def, ir_swizzle_get(alu->srcs[n].swizzle, component), w);
}

static void steer_logic(planner *p, const ir_instr *alu, unsigned component, wish w)
{
    if (alu->op == ALU_OP_INOT) {
        steer_source(p, alu, 0, component, (wish){{w.of[1], w.of[0]}});
    } else if (alu->op == ALU_OP_IAND || alu->op == ALU_OP_IOR) {
        /* One source is enough to make an `and` false, or an `or` true. */
        unsigned n = choose(p, 2);
        steer_source(p, alu, n, component, w);
        w.of[alu->op == ALU_OP_IOR] = 0;
        steer_source(p, alu, 1 - n, component, w);
    } else if (alu_flags(alu->op) & ALU_FLAG_SELECTION) {
        unsigned n = 1 + choose(p, 2);
        steer_source(p, alu, 0, component, wish_for(n == 1, w.of[0] | w.of[1]));
        steer_source(p, alu, n, component, w);
    } else if (alu_op_is_vec(alu->op, false)) {
        steer_source(p, alu, component, 0, w);
    } else if (alu_op_per_component(alu->op, false)) {
        steer_source(p, alu, 0, component, w);
    }
}

static bool can_be(const ir_instr *def, unsigned component, bool truth)
{
    return def->kind != IR_UNDEF &&
           (def->kind != IR_CONST || (def->values[component] != 0) == truth);
}

static void steer_phi(planner *p, const ir_instr *phi, unsigned component, bool truth,
                      lane_mask lanes)
{
    unsigned first = choose(p, phi->num_srcs);
    for (unsigned k = 0; k < phi->num_srcs; k++) {
        unsigned n = (first + k) % phi->num_srcs;
        if (can_be(phi->srcs[n].def, component, truth)) {
            lead_to(p, ir_phi_pred(phi, n), NULL, lanes);
            steer(p, phi->srcs[n].def, component, wish_for(truth, lanes));
            return;
        }
    }
}

/* A register is to its stores as a phi is to its sources. */
static void steer_register(planner *p, const ir_instr *load, unsigned component, bool truth,
                           lane_mask lanes)
{
    const ir_instr *chosen = NULL;
    unsigned num_stores = 0;
    foreach_instr_of (instr, load->block->function) {
        const ir_instr *value =
            instr->kind == IR_INTRINSIC ? ir_src_with_role(instr, INTR_ROLE_VALUE) : NULL;
        if (value && component < value->num_components &&
            ir_src_with_role(instr, INTR_ROLE_REGISTER) ==
                ir_src_with_role(load, INTR_ROLE_REGISTER) &&
            can_be(value, component, truth) && choose(p, ++num_stores) == 0)
            chosen = instr;
    }
    if (!chosen)
        return;
    lead_to(p, chosen->block, chosen, lanes);
    steer(p, ir_src_with_role(chosen, INTR_ROLE_VALUE), component, wish_for(truth, lanes));
}

static void steer(planner *p, const ir_instr *def, unsigned component, wish w)
{
    if (p->fuel == 0 || !is_varying(p->program, def) || !(w.of[0] | w.of[1]))
        return;
    p->fuel--;
    step *s = program_step(p->program, def);
    lane_mask undecided = ~(s->wants[0] | s->wants[1]);
    if (def->kind == IR_ALU && is_logic(def))
        steer_logic(p, def, component, w);
    for (unsigned truth = 0; truth < 2; truth++) {
        if (is_test(def))
            s->wants[truth] |= w.of[truth] & undecided;
        else if (def->kind == IR_PHI && w.of[truth])
            steer_phi(p, def, component, truth, w.of[truth]);
        else if (def->kind == IR_INTRINSIC && w.of[truth] && p->fuel > PATH_COST &&
                 ir_src_with_role(def, INTR_ROLE_REGISTER))
            steer_register(p, def, component, truth, w.of[truth]);
    }
}

/* ---- Paths ---- */

static bool is_left_early(const planner *p, const ir_list *arm)
{
    const ir_block *last = ir_last_block(arm);
    return ir_block_jump(last) || !program_block(p->program, last)->can_end;
}

/* Keeps the lanes from leaving in a block, up to `end`, or in an if. */
static void pass_through(planner *p, const ir_node *node, const ir_instr *end, lane_mask lanes)
{
    const ir_if *branch = ir_as_if(node);
    if (branch && is_left_early(p, &branch->then_list) != is_left_early(p, &branch->else_list))
        steer(p, branch->condition.def, 0, wish_for(is_left_early(p, &branch->else_list), lanes));
    const ir_block *block = ir_as_block(node);
    for (const ir_instr *instr = block ? block->first : NULL; instr && instr != end;
         instr = instr->next) {
        const step *s = program_step(p->program, instr);
        if (kill_manner(s) == KILL_IS_CONDITIONAL)
            steer(p, instr->srcs[s->src_position[0]].def, 0, wish_for(false, lanes));
    }
}

static void lead_to_function(planner *p, const ir_function *callee, lane_mask lanes)
{
    const ir_instr *site = NULL;
    unsigned num_sites = 0;
    ir_foreach_function (function, p->program->shader) {
        foreach_instr_of (instr, function) {
            if (instr->kind == IR_CALL && instr->callee == callee && choose(p, ++num_sites) == 0)
                site = instr;
        }
    }
    if (site)
        lead_to(p, site->block, site, lanes);
}

/* To `instr`, or if that is NULL to the end of the block. */
static void lead_to(planner *p, const ir_block *block, const ir_instr *instr, lane_mask lanes)
{
    if (p->fuel < PATH_COST)
        return;
    p->fuel -= PATH_COST;
    const ir_function *function = block->function;
    pass_through(p, &block->node, instr, lanes);
    for (const ir_node *node = &block->node; node; node = node->list->owner) {
        const ir_if *branch = ir_as_if(node->list->owner);
        if (branch)
            steer(p, branch->condition.def, 0, wish_for(node->list == &branch->then_list, lanes));
        for (const ir_node *earlier = node->prev; earlier; earlier = earlier->prev)
            pass_through(p, earlier, NULL, lanes);
    }
    if (function != p->program->entry)
        lead_to_function(p, function, lanes);
}

void steering_aim(const goal *wanted, uint64_t seed)
{
    planner p = {wanted->program, seed, FUEL};
    if (wanted->kind == GOAL_SPLIT) {
        bool kills_if_true;
        const ir_instr *condition = coverage_kill_condition(wanted, &kills_if_true);
        steer(&p, condition, 0, wish_for(kills_if_true, SPLITTING_LANES));
        steer(&p, condition, 0, wish_for(!kills_if_true, ~SPLITTING_LANES));
    }
    lead_to(&p, wanted->block, wanted->instr, ALL_LANES);
}

void steering_leave(const machine *m, const ir_loop *loop)
{
    planner p = {m->program, m->steps_taken, PATH_COST};
    ir_foreach_node (node, &loop->body) {
        const ir_if *branch = ir_as_if(node);
        for (unsigned truth = 0; branch && truth < 2; truth++) {
            const ir_instr *jump =
                ir_block_jump(ir_last_block(truth ? &branch->then_list : &branch->else_list));
            if (jump && jump->op == IR_JUMP_BREAK)
                steer(&p, branch->condition.def, 0, wish_for(truth, m->active));
        }
    }
}

void steering_forget(const program *p)
{
    ir_foreach_function (function, p->shader) {
        foreach_instr_of (instr, function)
            memset(program_step(p, instr)->wants, 0, sizeof(wish));
    }
}

/* ---- Lying ---- */

static uint64_t question_of(const machine *m, const ir_instr *test, unsigned lane,
                            unsigned component)
{
    if (test->kind == IR_ALU)
        return machine_hash_operands(m, test, lane, component);
    digest operands = {scramble(test->op, hash_indices(test, NULL, 0)), false};
    digest_add(&operands, value_of(m, test, lane), 1);
    ir_foreach_src (src, test)
        digest_add(&operands, value_of(m, src->def, lane), src->def->num_components);
    return operands.hash;
}

void steering_apply(machine *m, const ir_instr *instr, step *s)
{
    static bool lies[] = {false, true};
    if (!s->varying || !is_test(instr))
        return;
    s->alike = 0;
    foreach_lane (lane, m->active) {
        for (unsigned i = 0; i < instr->num_components; i++) {
            scalar *result = &step_value(s, lane)[i];
            if (result->poison)
                continue;
            bool holds = result->bits != 0;
            uint64_t key = scramble(question_of(m, instr, lane, i), 2 * lane + holds);
            void **decided = map_slot_number(&m->world->arena, &m->world->tests, key);
            if (!*decided || ((s->wants[0] | s->wants[1]) & lane_bit(lane)))
                *decided = &lies[s->wants[!holds] >> lane & 1];
            if (*(bool *)*decided)
                result->bits = holds ? 0 : ir_bit_mask(instr->bit_size);
        }
    }
    /* Only the first time round, so that a loop still ends. */
    s->wants[0] &= ~m->active;
    s->wants[1] &= ~m->active;
}
