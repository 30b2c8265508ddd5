/*
 * Divergence analysis, in one sweep over the control-flow tree.
 *
 * A value is divergent for one of four reasons:
 *
 * - It is so by nature, like an interpolated input. For an intrinsic the table decides.
 * - A source is.
 * - It is a phi, and lanes reach it along different edges.
 * - It comes out of a loop that lanes leave in different iterations, and changes between them.
 *
 * In a loop the answer may hang on a value that the sweep has yet to reach, so the sweep deals in
 * verdicts (verdict.h), and marks the IR once they are closed.
 */
#include "analysis/divergence.h"

#include <stdlib.h>

#include "analysis/divergence_origins.h"
#include "analysis/divergence_sweep.h"
#include "base/tool.h"

/* ---- Instructions ---- */

/* An intrinsic, with the verdicts on its sources as it sees them. */
typedef struct call_facts {
    const ir_instr *instr;
    verdict *srcs[];
} call_facts;

static size_t size_of_call_facts(unsigned num_srcs)
{
    return sizeof(call_facts) + num_srcs * sizeof(verdict *);
}

static bool judge_call(const void *subject)
{
    const call_facts *facts = subject;
    ir_call *call = ir_call_of(facts->instr);
    for (unsigned i = 0; i < facts->instr->num_srcs; i++)
        call->src_context[i][INTR_SRC_CONTEXT_DIVERGENT] = verdict_is_divergent(facts->srcs[i]);
    return intr_call_divergent(&call->view);
}

/* Once values have findings, the flags of a call's sources may not tell all. */
static verdict *visit_call_with_findings(sweep *s, const ir_instr *intrinsic)
{
    call_facts *facts = s->call;
    bool any_open = false;
    facts->instr = intrinsic;
    for (unsigned i = 0; i < intrinsic->num_srcs; i++) {
        facts->srcs[i] = seen(s, intrinsic->srcs[i].def);
        any_open |= verdict_is_open(facts->srcs[i]);
    }
    if (judge_call(facts))
        return &s->all.divergent;
    if (!any_open)
        return NULL;

    /* Only the table knows which sources matter, so it is asked again as each one turns. */
    verdict *v = verdict_open(&s->all);
    v->subject = arena_copy(s->all.scratch, facts, size_of_call_facts(intrinsic->num_srcs));
    for (unsigned i = 0; i < intrinsic->num_srcs; i++)
        verdict_depend(&s->all, v, facts->srcs[i]);
    return v;
}

static inline verdict *visit_intrinsic(sweep *s, const ir_instr *intrinsic)
{
    if (intr_answer_divergent(intrinsic->op) == INTR_ANSWER_FIXED)
        return divergent_if(s, intr_op_divergent(intrinsic->op, true));
    if (s->latest)
        return visit_call_with_findings(s, intrinsic);
    return divergent_if(s, intr_call_divergent(&ir_call_as_marked(intrinsic)->view));
}

static verdict *visit_tex(sweep *s, const ir_instr *tex)
{
    verdict *v = divergent_if(s, tex->tex->flags & IR_TEX_SKIP_HELPERS);
    ir_foreach_src (src, tex) {
        if (divergence_tex_src_counts(tex, (ir_tex_role)src->role))
            v = either(s, v, seen(s, src->def));
    }
    return v;
}

/* A deref stands for what is found there, so that of a private variable is divergent. */
static verdict *visit_deref(sweep *s, const ir_instr *deref)
{
    if (deref->op == IR_DEREF_VAR)
        return divergent_if(s, divergence_variable_varies(s->shader, deref->deref->var));
    if (deref->op == IR_DEREF_CAST &&
        !(s->options.follow_casts && divergence_modes_are_shared(deref->deref->modes)))
        return &s->all.divergent;
    return any_src(s, deref);
}

static inline verdict *visit_value(sweep *s, const ir_instr *instr)
{
    if (instr->kind == IR_ALU)
        return any_src(s, instr);
    if (instr->kind == IR_INTRINSIC)
        return visit_intrinsic(s, instr);
    if (instr->kind == IR_DEREF)
        return visit_deref(s, instr);
    return instr->kind == IR_TEX ? visit_tex(s, instr) : NULL;
}

static bool gives_invariant(const sweep *s, const ir_instr *instr)
{
    return s->scope->runs_once || (srcs_are_invariant(s, instr) &&
                                   (instr->kind != IR_INTRINSIC || IR_ASK(can_reorder, instr)));
}

/* ---- Control flow. `split`: whether some lanes that are still in the loop are elsewhere. ---- */

static void visit_jump(sweep *s, const ir_instr *jump, verdict *split)
{
    /* Lanes that return or halt never meet the others again. */
    if (jump->op == IR_JUMP_BREAK)
        s->scope->breaks = either(s, s->scope->breaks, split);
    else if (jump->op == IR_JUMP_CONTINUE)
        s->scope->continues = either(s, s->scope->continues, split);
}

/* An ALU instruction has at least one. */
static inline bool has_divergent_src(const ir_instr *alu)
{
    const ir_src *src = alu->srcs;
    for (unsigned left = alu->num_srcs; !(src->def->flags & IR_DIVERGENT); src++) {
        if (--left == 0)
            return false;
    }
    return true;
}

/* Until the first loop nothing has to wait and no value has a finding, so the flags say all. */
static void visit_before_loops(sweep *s, ir_instr *instr)
{
    for (; instr; instr = instr->next) {
        instr->flags &= (uint16_t)~IR_DIVERGENT;
        if (instr->kind == IR_CONST)
            continue;
        if (instr->kind == IR_ALU ? has_divergent_src(instr)
                                  : ir_has_result(instr) && visit_value(s, instr))
            instr->flags |= IR_DIVERGENT;
    }
}

static void visit_block(sweep *s, ir_block *block, verdict *split)
{
    sweep_mark_node(s, &block->divergent, s->scope ? either(s, split, s->scope->thinned) : split);
    ir_instr *first = ir_block_start(block).before;
    if (s->num_loops == 0) {
        visit_before_loops(s, first);
        return;
    }
    for (ir_instr *instr = first; instr; instr = instr->next) {
        if (instr->kind == IR_CONST)
            mark_value(s, instr, NULL, true);
        else if (ir_has_result(instr))
            mark_value(s, instr, visit_value(s, instr), s->scope && gives_invariant(s, instr));
    }
    if (s->scope && ir_block_jump(block))
        visit_jump(s, block->last, split);
}

/* Whether the phi has two different sources, from `first` on. */
static bool has_a_choice(const ir_instr *phi, unsigned first)
{
    for (unsigned i = first + 1; i < phi->num_srcs; i++) {
        if (phi->srcs[i].def != phi->srcs[first].def)
            return true;
    }
    return false;
}

/* The phis of a block where lanes arrive together, unless `apart` holds. */
static void visit_phis(sweep *s, ir_block *block, verdict *apart)
{
    ir_foreach_phi (phi, block)
        mark_value(s, phi, either(s, any_src(s, phi), has_a_choice(phi, 0) ? apart : NULL), false);
}

static void visit_list(sweep *s, const ir_list *list, verdict *split);

/* Under its option, a phi of one value and undefs counts as that value. */
static bool ignores_condition(const sweep *s, const ir_instr *phi)
{
    if (!(s->options.hardware & INTR_DIVERGENCE_OPTION_IGNORE_UNDEF_IF_PHI_SRCS))
        return false;
    unsigned defined = 0;
    ir_foreach_src (src, phi)
        defined += src->def->kind != IR_UNDEF;
    return defined <= 1 && phi->bit_size != 1;
}

static void visit_if(sweep *s, const ir_if *branch, verdict *split)
{
    verdict *condition = seen(s, branch->condition.def);
    verdict *in_arm = either(s, split, condition);
    visit_phis(s, ir_first_block(&branch->then_list), NULL);
    visit_list(s, &branch->then_list, in_arm);
    visit_phis(s, ir_first_block(&branch->else_list), NULL);
    visit_list(s, &branch->else_list, in_arm);

    bool same_way = s->scope && is_invariant(s, branch->condition.def);
    ir_foreach_phi (phi, ir_block_after(&branch->node)) {
        verdict *chosen = ignores_condition(s, phi) ? NULL : condition;
        mark_value(s, phi, either(s, any_src(s, phi), chosen),
                   same_way && srcs_are_invariant(s, phi));
    }
}

/* The block before the loop is first in the text, so its source is the phi's first. */
static void open_header_phi(sweep *s, ir_instr *phi)
{
    verdict *initial = phi->num_srcs > 0 ? seen(s, phi->srcs[0].def) : NULL;
    mark_value(s, phi, verdict_is_divergent(initial) ? initial : verdict_open(&s->all), false);
}

static void close_header_phi(sweep *s, const ir_instr *phi)
{
    verdict *open = s->findings[phi->id].verdict;
    verdict_depend(&s->all, open, any_src(s, phi));
    if (has_a_choice(phi, 1))
        verdict_depend(&s->all, open, s->scope->continues);
}

static void visit_exit_phi(sweep *s, ir_instr *phi)
{
    bool time_matters = has_a_choice(phi, 0) || !srcs_are_invariant(s, phi);
    mark_value(s, phi, either(s, any_src(s, phi), time_matters ? s->scope->breaks : NULL), false);
    s->findings[phi->id].scope = s->scope->outer;
}

/* Few loops end in a jump, so the graph is seldom needed. */
static bool runs_once(const ir_loop *loop)
{
    const ir_block *header = ir_first_block(&loop->body);
    if (!ir_block_jump(ir_last_block(&loop->body)))
        return false;
    ir_require_cfg(header->function);
    return header->num_preds == 1;
}

static void visit_loop(sweep *s, ir_loop *loop, verdict *split)
{
    ir_block *header = ir_first_block(&loop->body);
    if (s->num_loops == 0) {
        s->findings = xmalloc(header->function->num_ids * sizeof(finding));
        s->call = arena_alloc(s->all.scratch, size_of_call_facts(IR_MAX_CALL_SRCS));
    }
    scope *inner = ARENA_NEW(s->all.scratch, scope);
    inner->outer = inner->beyond = s->scope;
    inner->serial = s->num_loops++;
    inner->runs_once = runs_once(loop);
    inner->thinned = verdict_open(&s->all);
    verdict_depend(&s->all, inner->thinned, s->scope ? either(s, split, s->scope->thinned) : split);
    s->scope = inner;

    ir_foreach_phi (phi, header)
        open_header_phi(s, phi);
    visit_list(s, &loop->body, NULL);
    sweep_mark_node(s, &loop->divergent_continue, inner->continues);
    if (loop->continue_list.first) {
        /* Lanes that continued meet the others here, and not at the header. */
        visit_phis(s, ir_first_block(&loop->continue_list), inner->continues);
        inner->continues = NULL;
        visit_list(s, &loop->continue_list, NULL);
    }
    sweep_mark_node(s, &loop->divergent_break, inner->breaks);
    verdict_depend(&s->all, inner->thinned, inner->breaks);
    ir_foreach_phi (phi, header)
        close_header_phi(s, phi);
    ir_foreach_phi (phi, ir_block_after(&loop->node))
        visit_exit_phi(s, phi);

    inner->exits = inner->breaks;
    inner->ended = true;
    s->scope = inner->outer;
}

static void visit_list(sweep *s, const ir_list *list, verdict *split)
{
    ir_foreach_node (node, list) {
        if (node->kind == IR_NODE_BLOCK) {
            visit_block(s, ir_as_block(node), split);
        } else if (node->kind == IR_NODE_LOOP) {
            visit_loop(s, ir_as_loop(node), split);
        } else {
            visit_if(s, ir_as_if(node), split);
            /* Lanes that continued miss the rest. Those that broke are no longer in the loop. */
            split = s->scope ? either(s, split, s->scope->continues) : split;
        }
    }
}

static void analyse_function(ir_function *function, divergence_options options)
{
    arena scratch = {0};
    sweep s = {
        .options = options,
        .shader = function->shader,
        .all = {&scratch, {.divergent = true}},
    };
    visit_list(&s, &function->body, NULL);
    /* Only a loop leaves a verdict open, or takes memory. */
    if (s.num_loops > 0) {
        verdicts_close(&s.all, judge_call);
        sweep_finish(&s);
        free(s.findings);
        arena_free(&scratch);
    }
    function->divergence_known = true;
}

void divergence_analyse(ir_shader *shader, divergence_options options)
{
    int64_t *context = shader->call->context;
    context[INTR_CONTEXT_DIVERGENCE_OPTIONS] = options.hardware;
    context[INTR_CONTEXT_ASSUME_NO_DATA_RACES] =
        ir_property_number(shader, "assume_no_data_races", 0) != 0;
    ir_foreach_function (function, shader) {
        if (!function->unstructured)
            analyse_function(function, options);
    }
    ir_reset_call(shader);
}
