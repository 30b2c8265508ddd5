/* Takes the lanes through blocks, ifs, loops and calls. */
#include "interp/stand_in.h"
#include "interp/steering.h"

/* Calls multiply the nesting that a valid function may have, and the C stack must hold it. */
#define MAX_NESTING (4 * IR_MAX_DEPTH)

/* The lanes that have jumped, and wait for the rest of the innermost loop's. */
typedef struct loop_exits {
    lane_mask broke, continued;
} loop_exits;

static void run_list(machine *m, const ir_list *list, loop_exits *exits);

/* Finds out whether the active lanes agree, which lets the ALU compute once for them all. */
static void compare_lanes(const machine *m, step *s, const ir_instr *instr)
{
    const scalar *first = step_value(s, first_lane(m->active));
    s->alike = 0;
    foreach_lane (lane, m->active & (m->active - 1)) {
        if (memcmp(first, step_value(s, lane), instr->num_components * sizeof *first) != 0)
            return;
    }
    s->alike = m->active;
}

static void stage_phi_values(machine *m, const ir_instr *phi)
{
    const ir_block *pred = NULL;
    const ir_instr *chosen = NULL;
    foreach_lane (lane, m->active) {
        if (!chosen || pred != m->came_from[lane]) {
            pred = m->came_from[lane];
            chosen = ir_phi_value_from(phi, pred);
        }
        for (unsigned i = 0; i < phi->num_components; i++)
            VECTOR_PUSH(&m->arena, m->phi_values, value_of(m, chosen, lane)[i]);
    }
}

/* Phis read before any of them writes, since one may take another's old value. */
static void run_phis(machine *m, const ir_block *block)
{
    m->phi_values.count = 0;
    ir_foreach_phi (phi, block)
        stage_phi_values(m, phi);
    const scalar *staged = m->phi_values.items;
    ir_foreach_phi (phi, block) {
        foreach_lane (lane, m->active) {
            copy_scalars(value_of(m, phi, lane), staged, phi->num_components);
            staged += phi->num_components;
        }
    }
}

static void run_jump(machine *m, const ir_instr *jump, loop_exits *exits)
{
    if (jump->op == IR_JUMP_BREAK)
        exits->broke |= m->active;
    else if (jump->op == IR_JUMP_CONTINUE)
        exits->continued |= m->active;
    else if (jump->op == IR_JUMP_HALT)
        m->running &= ~m->active;
    m->active = 0;
}

static void run_in_each_lane(machine *m, const ir_instr *instr, const step *s,
                             void (*run)(const call *))
{
    call c = {.m = m, .instr = instr, .step = s};
    foreach_lane (lane, m->active) {
        c.lane = lane;
        if (m->outcome == RUN_FINISHED)
            run(&c);
    }
    m->active &= m->running;
}

static lane_mask lanes_with_alike_sources(const machine *m, const ir_instr *instr)
{
    lane_mask alike = m->active;
    ir_foreach_src (src, instr)
        alike &= m->steps[src->def->id].alike;
    return alike;
}

/* All lanes often read one uniform, which needs doing only once. */
static void run_intrinsic(machine *m, const ir_instr *instr, const step *s)
{
    if (!s->claims->reads_constants || lanes_with_alike_sources(m, instr) != m->active) {
        run_in_each_lane(m, instr, s, s->meaning->run);
        return;
    }
    unsigned first = first_lane(m->active);
    s->meaning->run(&(call){m, instr, s, first});
    foreach_lane (lane, m->active & ~lane_bit(first))
        copy_scalars(step_value(s, lane), step_value(s, first), instr->num_components);
}

static void run_instr(machine *m, const ir_instr *instr, step *s)
{
    switch (instr->kind) {
    case IR_ALU:
        s->alike = lanes_with_alike_sources(m, instr);
        machine_run_alu(m, instr);
        break;
    case IR_TEX:
        run_in_each_lane(m, instr, s, run_texture);
        break;
    case IR_CALL:
        if (instr->callee->body.first)
            machine_run_function(m, instr->callee, instr);
        else
            run_in_each_lane(m, instr, s, stand_in_for_unknown);
        break;
    case IR_DEREF:
        if (s->escapes)
            run_in_each_lane(m, instr, s, run_escaping_deref);
        else
            s->alike = lanes_with_alike_sources(m, instr);
        break;
    case IR_INTRINSIC:
        run_intrinsic(m, instr, s);
        break;
    default:
        break;
    }
}

static void run_block(machine *m, const ir_block *block, loop_exits *exits)
{
    machine_spend(m, 1);
    program_block(m->program, block)->last_run = m->program->num_runs;
    run_phis(m, block);
    lane_mask entered = m->active;
    for (const ir_instr *instr = block->first; instr && m->active; instr = instr->next) {
        step *s = &m->steps[instr->id];
        s->last_run = m->program->num_runs;
        m->line = instr->line;
        m->steps_taken++;
        if (instr->kind == IR_JUMP)
            run_jump(m, instr, exits);
        else
            run_instr(m, instr, s);
        if (s->lane_stride == 0 || !m->active)
            continue;
        if (m->world->is_steered)
            steering_apply(m, instr, s);
        if (instr->kind != IR_ALU)
            compare_lanes(m, s, instr);
        if (m->checks_uniformity)
            machine_check_uniformity(m, instr);
    }
    /* Not earlier, since a call goes through other blocks. */
    foreach_lane (lane, entered)
        m->came_from[lane] = block;
}

static void run_if(machine *m, const ir_if *branch, loop_exits *exits)
{
    lane_mask taken = 0;
    m->line = branch->node.line;
    foreach_lane (lane, m->active) {
        scalar condition = *value_of(m, branch->condition.def, lane);
        if (condition.poison)
            machine_stop(m, RUN_UNDEFINED, "branches on an undefined value");
        taken |= condition.bits ? lane_bit(lane) : 0;
    }
    lane_mask not_taken = m->active & ~taken;
    m->active &= taken;
    run_list(m, &branch->then_list, exits);
    lane_mask after_then = m->active;
    m->active = not_taken & m->running;
    run_list(m, &branch->else_list, exits);
    m->active = (m->active | after_then) & m->running;
}

static void run_loop(machine *m, const ir_loop *loop)
{
    loop_exits exits = {0};
    for (unsigned round = 0; m->active; round++) {
        if (m->max_rounds > 0 && round >= m->max_rounds)
            steering_leave(m, loop);
        exits.continued = 0;
        run_list(m, &loop->body, &exits);
        m->active = (m->active | exits.continued) & m->running;
        run_list(m, &loop->continue_list, &exits);
    }
    m->active = exits.broke & m->running;
}

/* Leaves active the lanes that reach the end. */
static void run_list(machine *m, const ir_list *list, loop_exits *exits)
{
    if (++m->depth > MAX_NESTING)
        machine_stop(m, RUN_UNSUPPORTED, "nests too deeply");
    for (const ir_node *node = list->first; node && m->active; node = node->next) {
        if (node->kind == IR_NODE_BLOCK)
            run_block(m, ir_as_block(node), exits);
        else if (node->kind == IR_NODE_IF)
            run_if(m, ir_as_if(node), exits);
        else
            run_loop(m, ir_as_loop(node));
    }
    m->depth--;
}

static bool can_call(machine *m, const ir_function *function)
{
    if (!function->body.first)
        return false;
    /* Each value has one place, so a function cannot be running twice. */
    for (const frame *f = m->frame; f; f = f->caller) {
        if (f->function == function)
            machine_stop(m, RUN_UNSUPPORTED, "is recursive");
    }
    return m->active != 0;
}

void machine_run_function(machine *m, const ir_function *function, const ir_instr *site)
{
    if (!can_call(m, function))
        return;
    frame callee = {m->frame, function, site, m->program->steps[function->id]};
    lane_mask entered = m->active;
    loop_exits exits = {0};
    m->frame = &callee;
    m->steps = callee.steps;
    place_initialize_variables(m, function->locals);
    run_list(m, &function->body, &exits);
    m->frame = callee.caller;
    m->steps = callee.caller ? callee.caller->steps : NULL;
    m->active = entered & m->running;
}
