/*
 * Sweeps until nothing changes. A component starts as poison, which stands for "no value yet", then
 * takes a constant, and becomes varying when it meets another.
 */
#include "interp/constants.h"

#include "alu/eval.h"
#include "interp/call.h"

/* Each carries a fact once round a loop or into a callee. After these, everything may vary. */
#define MAX_SWEEPS 16
#define MAX_OUTER_IFS 32

typedef struct finder {
    program *program;
    bool changed, gave_up;
} finder;

typedef struct component {
    scalar value;
    bool varies;
} component;

static const component varying = {.varies = true};

static component component_of(const finder *f, const ir_instr *def, unsigned i)
{
    const step *s = program_step(f->program, def);
    return (component){s->value[i], s->varying >> i & 1};
}

static component source_of(const finder *f, const ir_instr *alu, unsigned n, unsigned i)
{
    return component_of(f, alu->srcs[n].def, ir_swizzle_get(alu->srcs[n].swizzle, i));
}

static bool is_constant(component c)
{
    return !c.varies && !c.value.poison;
}

static void merge(finder *f, const ir_instr *instr, unsigned i, component met)
{
    step *s = program_step(f->program, instr);
    if (s->varying >> i & 1 || (!met.varies && met.value.poison))
        return;
    if (met.varies || (!s->value[i].poison && s->value[i].bits != met.value.bits)) {
        s->varying |= (uint16_t)(1U << i);
        f->changed = true;
    } else if (s->value[i].poison) {
        s->value[i] = met.value;
        f->changed = true;
    }
}

static void allow(finder *f, bool *can)
{
    f->changed |= !*can;
    *can = true;
}

/* ---- Values ---- */

/* A 0 decides an `and`, and all ones an `or`. */
static bool decides(const ir_instr *alu, component source)
{
    return is_constant(source) && (alu->op == ALU_OP_IAND || alu->op == ALU_OP_IOR) &&
           source.value.bits == (alu->op == ALU_OP_IOR ? ir_bit_mask(alu->bit_size) : 0);
}

static component evaluate(const finder *f, const ir_instr *alu, unsigned i)
{
    bool alone = alu_op_per_component(alu->op, false);
    ir_alu_value srcs[ALU_MAX_SRCS];
    component unknown = {0};
    for (unsigned n = 0; n < alu->num_srcs; n++) {
        srcs[n].num_components = alone ? 1 : ir_alu_src_components(alu, n);
        srcs[n].bit_size = alu->srcs[n].def->bit_size;
        for (unsigned k = 0; k < srcs[n].num_components; k++) {
            component source = source_of(f, alu, n, alone ? i : k);
            if (decides(alu, source))
                return source;
            srcs[n].bits[k] = source.value.bits;
            unknown.varies |= source.varies;
            unknown.value.poison |= source.value.poison;
        }
    }
    if (!is_constant(unknown))
        return unknown;
    ir_alu_value result = {alone ? 1 : alu->num_components, alu->bit_size, {0}};
    if (!ir_alu_eval(alu->op, srcs, alu->num_srcs, &result, NULL))
        return varying;
    return (component){defined(result.bits[alone ? 0 : i]), false};
}

/* The most that an index can be, where that is plain to see. Otherwise UINT64_MAX. */
static uint64_t upper_bound(const finder *f, const ir_instr *def, unsigned i)
{
    const ir_shader *shader = f->program->shader;
    if (def->kind == IR_INTRINSIC && def->op == INTR_OP_LOAD_INVOCATION_ID &&
        shader->stage == IR_STAGE_TESS_CTRL)
        return ir_property_number(shader, "tcs_vertices_out", 0) - 1;
    if (def->kind != IR_ALU)
        return UINT64_MAX;
    if (def->op == ALU_OP_B2I32)
        return 1;
    bool is_remainder = def->op == ALU_OP_UMOD;
    for (unsigned n = is_remainder;
         n < 2 && (is_remainder || def->op == ALU_OP_IAND || def->op == ALU_OP_UMIN); n++) {
        component limit = source_of(f, def, n, i);
        if (is_constant(limit))
            return limit.value.bits - is_remainder;
    }
    return UINT64_MAX;
}

static bool is_same_source(const ir_src *a, const ir_src *b)
{
    return a->def == b->def && a->swizzle == b->swizzle;
}

/*
 * Lowering a dynamic index asks whether it is below each element's, even where a mask or an outer
 * if has settled that.
 */
static component compare_with_bounds(const finder *f, const ir_instr *less)
{
    const ir_src *index = &less->srcs[0];
    component limit = source_of(f, less, 1, 0);
    if (!is_constant(limit))
        return evaluate(f, less, 0);
    uint64_t asked = limit.value.bits;
    if (upper_bound(f, index->def, ir_swizzle_get(index->swizzle, 0)) < asked)
        return (component){defined(1), false};
    const ir_list *arm = less->block->node.list;
    for (unsigned depth = 0; arm->owner && depth < MAX_OUTER_IFS; arm = arm->owner->list, depth++) {
        const ir_if *outer = ir_as_if(arm->owner);
        const ir_instr *test = outer ? outer->condition.def : NULL;
        if (!test || test->kind != IR_ALU || test->op != ALU_OP_ULT ||
            !is_same_source(&test->srcs[0], index) || !is_constant(source_of(f, test, 1, 0)))
            continue;
        uint64_t settled = source_of(f, test, 1, 0).value.bits;
        bool is_below = arm == &outer->then_list;
        if (is_below ? settled <= asked : settled >= asked)
            return (component){defined(is_below), false};
    }
    return evaluate(f, less, 0);
}

static void visit_alu(finder *f, const ir_instr *alu, unsigned i)
{
    if (alu_op_is_vec(alu->op, false)) {
        merge(f, alu, i, source_of(f, alu, i, 0));
    } else if ((alu_flags(alu->op) & ALU_FLAG_SELECTION) &&
               alu_src_fact_input_type(alu->op, 0) == ALU_BASE_TYPE_BOOL) {
        component condition = source_of(f, alu, 0, i);
        for (unsigned n = 1; n <= 2; n++) {
            if (!is_constant(condition) || (condition.value.bits != 0) == (n == 1))
                merge(f, alu, i, source_of(f, alu, n, i));
        }
    } else if (alu->op == ALU_OP_ULT && alu->num_components == 1) {
        merge(f, alu, i, compare_with_bounds(f, alu));
    } else {
        merge(f, alu, i, evaluate(f, alu, i));
    }
}

static void visit_value(finder *f, const ir_instr *instr, unsigned i)
{
    if (f->gave_up || (instr->kind != IR_ALU && instr->kind != IR_PHI)) {
        merge(f, instr, i, varying);
    } else if (instr->kind == IR_ALU) {
        visit_alu(f, instr, i);
    } else {
        for (unsigned n = 0; n < instr->num_srcs; n++) {
            if (program_block(f->program, ir_phi_pred(instr, n))->can_end)
                merge(f, instr, i, component_of(f, instr->srcs[n].def, i));
        }
    }
}

/* ---- Control ---- */

static bool always_ends_lanes(const finder *f, const ir_instr *instr)
{
    const step *s = program_step(f->program, instr);
    int manner = kill_manner(s);
    if (manner < 0 || (manner & KILL_LEAVES_HELPER))
        return false;
    if (!(manner & KILL_IS_CONDITIONAL))
        return true;
    component condition = component_of(f, instr->srcs[s->src_position[0]].def, 0);
    return is_constant(condition) && condition.value.bits;
}

static void allow_function(finder *f, const ir_function *function)
{
    if (function && function->body.first)
        allow(f, &program_block(f->program, ir_first_block(&function->body))->can_run);
}

static void visit_block(finder *f, const ir_block *block)
{
    ir_foreach_instr (instr, block) {
        step *s = program_step(f->program, instr);
        s->can_run = true;
        for (unsigned i = 0; i < instr->num_components; i++) {
            if (instr->kind != IR_CONST && instr->kind != IR_UNDEF && !(s->varying >> i & 1))
                visit_value(f, instr, i);
        }
        if (instr->kind == IR_CALL)
            allow_function(f, instr->callee);
        if (always_ends_lanes(f, instr))
            return;
    }
    allow(f, &program_block(f->program, block)->can_end);
    const ir_if *branch = block->succs[1] ? ir_as_if(block->node.next) : NULL;
    component condition = branch ? component_of(f, branch->condition.def, 0) : varying;
    for (unsigned n = 0; n < 2 && block->succs[n]; n++) {
        if (!is_constant(condition) || (condition.value.bits != 0) == (n == 0))
            allow(f, &program_block(f->program, block->succs[n])->can_run);
    }
}

static void start(finder *f, const ir_function *function)
{
    program *p = f->program;
    foreach_instr_of (instr, function) {
        step *s = program_step(p, instr);
        for (unsigned i = 0; s->lane_stride > 0 && i < instr->num_components; i++)
            s->value[i] = poison(instr->bit_size);
    }
    /* Another shader may call any function of a library. */
    bool is_exported = function->attributes && strstr(function->attributes, "exported");
    if (function == p->entry || function == p->entry->preamble || !p->entry->is_entrypoint ||
        is_exported)
        allow_function(f, function);
}

void constants_find(program *p)
{
    finder f = {p, .changed = true};
    ir_foreach_function (function, p->shader)
        start(&f, function);
    for (unsigned sweep = 0; f.changed; sweep++) {
        f.gave_up = sweep >= MAX_SWEEPS;
        f.changed = false;
        ir_foreach_function (function, p->shader) {
            ir_foreach_block (block, function) {
                if (program_block(p, block)->can_run || f.gave_up)
                    visit_block(&f, block);
            }
        }
    }
}
