/* Validates structure, dominance, phis, jumps and calls, and hands on the other instructions. */
#include "ir/validator.h"

#include <assert.h>

void invalid(validator *v, uint32_t line, const ir_instr *culprit, const char *format, ...)
{
    ir_problem place = {.line = line};
    if (culprit)
        place.word = arena_printf(&v->scratch, "%%%u", culprit->number);
    va_list arguments;
    va_start(arguments, format);
    ir_problems_vadd(v->problems, place, format, arguments);
    va_end(arguments);
}

void doubtful(validator *v, uint32_t line, const char *message)
{
    ir_problems_add(v->problems, (ir_problem){.line = line, .is_warning = true}, "%s", message);
}

const char *shape_text(validator *v, unsigned num_components, unsigned bit_size)
{
    if (num_components == 1)
        return arena_printf(&v->scratch, "%u", bit_size);
    return arena_printf(&v->scratch, "%ux%u", bit_size, num_components);
}

/* ---- Structure ---- */

static void validate_list(validator *v, const ir_list *list)
{
    ir_foreach_node (node, list) {
        const ir_if *branch = ir_as_if(node);
        const ir_loop *loop = ir_as_loop(node);
        if (branch) {
            validate_list(v, &branch->then_list);
            validate_list(v, &branch->else_list);
        } else if (loop) {
            validate_list(v, &loop->body);
            validate_list(v, &loop->continue_list);
        }
        const ir_block *block = ir_as_block(node);
        if (v->function->unstructured && !block)
            invalid(v, node->line, NULL, "a function with a goto cannot have ifs or loops");
        else if (v->function->unstructured && !ir_block_jump(block))
            invalid(v, node->line, NULL, "block b%u must end in a jump, as its function has a goto",
                    block->number);
        else if (!v->function->unstructured && block && ir_as_block(node->prev))
            invalid(v, node->line, NULL,
                    "block b%u follows another with no if or loop between them", block->number);
    }
}

/* Dominance is worked out in text order, which Mesa keeps so that this holds. */
static void validate_block_order(validator *v, const ir_block *block)
{
    for (uint32_t i = 0; !block->reachable && i < block->num_preds; i++) {
        if (block->preds[i]->reachable) {
            invalid(v, block->node.line, NULL, "block b%u is reached only from blocks after it",
                    block->number);
            return;
        }
    }
}

/* ---- Uses ---- */

/* Only a pass can make a source that leads nowhere. */
static bool validate_exists(validator *v, uint32_t line, const ir_instr *def)
{
    if (!def)
        invalid(v, line, NULL, "a source is empty");
    else if (!def->block || def->block->function != v->function || !def->block->node.list)
        invalid(v, line, NULL, "a source is an instruction that is not in this function");
    else if (!ir_has_result(def))
        invalid(v, line, NULL, "a source is an instruction without a result");
    else
        return true;
    return false;
}

static bool validate_far_use(validator *v, uint32_t line, const ir_block *block,
                             const ir_instr *def)
{
    if (!validate_exists(v, line, def))
        return false;
    assert(def);
    if (v->states[def->id] == FAULTY)
        return false;
    if (v->states[def->id] == UNSEEN)
        invalid(v, line, def, "%%%u is used before its definition", def->number);
    else if (!ir_dominates(def->block, block))
        invalid(v, line, def,
                "%%%u is defined in block b%u, which does not dominate this use in b%u",
                def->number, def->block->number, block->number);
    return true;
}

static inline bool validate_use(validator *v, uint32_t line, const ir_block *block,
                                const ir_instr *def)
{
    if (def && def->block == block && v->states[def->id] == SEEN)
        return true;
    return validate_far_use(v, line, block, def);
}

static void validate_condition(validator *v, uint32_t line, const ir_instr *condition)
{
    if (condition->num_components != 1)
        invalid(v, line, condition, "the condition %%%u must have 1 component, not %u",
                condition->number, condition->num_components);
    else if (condition->kind == IR_DEREF)
        invalid(v, line, condition, "the condition %%%u cannot be a deref", condition->number);
}

/* ---- Phis ---- */

static void explain_phi_preds(validator *v, const ir_instr *phi)
{
    const ir_block *block = phi->block;
    bool *has_src = ARENA_ARRAY(&v->scratch, bool, block->num_preds);
    ir_foreach_src (src, phi) {
        int position = src->pred ? ir_pred_position(block, src->pred) : -1;
        if (position < 0 || has_src[position]) {
            invalid(v, phi->line, NULL,
                    position < 0 ? "the phi names b%u, which is not a predecessor of block b%u"
                                 : "the phi names b%u, a predecessor of block b%u, twice",
                    src->pred ? src->pred->number : 0, block->number);
            return;
        }
        has_src[position] = true;
    }
    for (uint32_t i = 0; i < block->num_preds; i++) {
        if (!has_src[i]) {
            invalid(v, phi->line, NULL, "the phi has no source for b%u, a predecessor of block b%u",
                    block->preds[i]->number, block->number);
            return;
        }
    }
    invalid(v, phi->line, NULL, "the phi's sources are not in the order of the predecessors");
}

static void validate_phi_src(validator *v, const ir_instr *phi, const ir_src *src)
{
    const ir_instr *def = src->def;
    if (!validate_exists(v, phi->line, def))
        return;
    if (!ir_same_shape(def, phi))
        invalid(v, phi->line, def, "%%%u is %s, but the phi's components and bit size are %s",
                def->number, shape_of(v, def), shape_of(v, phi));
    if (def->kind == IR_DEREF && def->deref->modes & (IR_MODES_IO | IR_MODE_UNIFORM))
        invalid(v, phi->line, def,
                "a phi cannot take %%%u, the deref of an input, output or uniform", def->number);
    if (!ir_dominates(def->block, src->pred) || def->block->index > src->pred->index)
        invalid(v, phi->line, def,
                "%%%u is defined in block b%u, which does not dominate the predecessor b%u",
                def->number, def->block->number, src->pred->number);
}

static void validate_phi(validator *v, const ir_instr *phi)
{
    const ir_block *block = phi->block;
    /* The mark is on what the reader put in place of a line that failed, which may be a phi's. */
    if (phi->prev && phi->prev->kind != IR_PHI && !(phi->prev->flags & IR_MARK))
        invalid(v, phi->line, NULL, "a phi must come before the other instructions of its block");
    if (block->index == 0)
        invalid(v, phi->line, NULL, "the first block has no predecessor, so it cannot have a phi");

    bool matches = phi->num_srcs == block->num_preds;
    for (unsigned i = 0; matches && i < phi->num_srcs; i++)
        matches = phi->srcs[i].pred == block->preds[i];
    if (!matches) {
        explain_phi_preds(v, phi);
        return;
    }
    ir_foreach_src (src, phi)
        validate_phi_src(v, phi, src);
}

/* ---- Other instructions ---- */

static bool is_in_continue_list(const ir_block *block)
{
    if (!block->loop->continue_list.first)
        return false;
    return block->index >= ir_first_block(&block->loop->continue_list)->index;
}

static void validate_jump(validator *v, const ir_instr *jump)
{
    const ir_block *block = jump->block;
    bool needs_loop = jump->op == IR_JUMP_BREAK || jump->op == IR_JUMP_CONTINUE;
    if (jump->next)
        invalid(v, jump->next->line, NULL, "nothing may follow a jump in its block");
    else if (needs_loop && !block->loop)
        invalid(v, jump->line, NULL, "this %s is not inside a loop",
                jump->op == IR_JUMP_BREAK ? "break" : "continue");
    else if (jump->op == IR_JUMP_CONTINUE && is_in_continue_list(block))
        invalid(v, jump->line, NULL, "a continue cannot be in the continue part of its loop");
    else if (jump->op == IR_JUMP_GOTO_IF)
        validate_condition(v, jump->line, jump->srcs[0].def);
}

static void validate_call(validator *v, const ir_instr *call)
{
    const ir_function *callee = call->callee;
    if (call->num_srcs != callee->params.count) {
        invalid(v, call->line, NULL, "function '%s' has %zu parameters, but is given %u",
                callee->name, callee->params.count, call->num_srcs);
        return;
    }
    for (unsigned i = 0; i < call->num_srcs; i++) {
        const ir_instr *def = call->srcs[i].def;
        const ir_param *param = &callee->params.items[i];
        if (def->num_components != param->num_components || def->bit_size != param->bit_size)
            invalid(v, call->line, def, "%%%u is %s, but parameter %u of '%s' is %s", def->number,
                    shape_of(v, def), i, callee->name,
                    shape_text(v, param->num_components, param->bit_size));
    }
}

static void validate_const(validator *v, const ir_instr *constant)
{
    for (unsigned i = 0; i < constant->num_components; i++) {
        if (constant->values[i] > ir_bit_mask(constant->bit_size))
            invalid(v, constant->line, NULL, "a constant has bits beyond its bit size");
    }
}

static bool validate_operands(validator *v, const ir_block *block, const ir_instr *instr)
{
    if (ir_has_result(instr)
            ? !ir_is_valid_width(instr->num_components) || !ir_is_valid_bit_size(instr->bit_size)
            : instr->kind != IR_INTRINSIC && instr->kind < IR_JUMP) {
        invalid(v, instr->line, NULL, "a result cannot be %s", shape_of(v, instr));
        return false;
    }
    if (instr->kind == IR_PHI)
        return true;
    ir_foreach_src (src, instr) {
        if (!validate_use(v, instr->line, block, src->def))
            return false;
    }
    return true;
}

static void validate_block(validator *v, const ir_block *block)
{
    static void (*const validators[])(validator *, const ir_instr *) = {
        [IR_ALU] = validate_alu,     [IR_INTRINSIC] = validate_intrinsic,
        [IR_CONST] = validate_const, [IR_DEREF] = validate_deref,
        [IR_TEX] = validate_tex,     [IR_PHI] = validate_phi,
        [IR_JUMP] = validate_jump,   [IR_CALL] = validate_call,
    };
    for (const ir_instr *instr = block->first; instr; instr = instr->next) {
        size_t earlier_problems = v->problems->total;
        bool sound = validate_operands(v, block, instr);
        if (sound && validators[instr->kind])
            validators[instr->kind](v, instr);
        bool faulty = instr->kind == IR_DEREF && (!sound || v->problems->total > earlier_problems);
        if (ir_has_result(instr))
            v->states[instr->id] = faulty ? FAULTY : SEEN;
    }
    const ir_if *branch = ir_as_if(block->node.next);
    if (branch && validate_use(v, branch->node.line, block, branch->condition.def))
        validate_condition(v, branch->node.line, branch->condition.def);
    if (v->function->unstructured)
        validate_block_order(v, block);
}

static void validate_function(validator *v, ir_function *function)
{
    v->function = function;
    validate_variables(v, &function->locals);
    size_t earlier_problems = v->problems->total;
    validate_list(v, &function->body);
    if (v->problems->total > earlier_problems)
        return;
    ir_require_cfg(function);
    if (function->blocks[0]->num_preds > 0)
        invalid(v, function->blocks[0]->node.line, NULL, "no goto may lead to the first block");
    v->path_lengths = ARENA_ARRAY(&v->scratch, uint32_t, function->num_ids);
    v->states = ARENA_ARRAY(&v->scratch, uint8_t, function->num_ids);
    for (uint32_t i = 0; i < function->num_blocks; i++)
        validate_block(v, function->blocks[i]);
}

bool ir_validate(ir_shader *shader, ir_problems *problems)
{
    size_t earlier_problems = problems->total;
    validator v = {.shader = shader, .problems = problems};
    validate_types(&v);
    validate_variables(&v, &shader->variables);
    ir_foreach_function (function, shader)
        validate_function(&v, function);
    if (shader->io_rules == IR_IO_RULES_UNDECIDED)
        shader->io_rules = IR_IO_RULES_KEPT;
    arena_free(&v.scratch);
    return problems->total == earlier_problems;
}
