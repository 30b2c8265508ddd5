/* Prepares a shader for running. */
#include "interp/program.h"

#include "interp/claims.h"
#include "interp/stand_in.h"

/* Values take 256 bytes a component, so this is about 1 GiB. */
#define MAX_COMPONENTS ((size_t)1 << 22)

static void reserve_value(program *p, step *s, const ir_instr *instr)
{
    bool is_fixed = instr->kind == IR_CONST || instr->kind == IR_UNDEF ||
                    (instr->kind == IR_DEREF && !s->escapes);
    s->lane_stride = is_fixed ? 0 : instr->num_components;
    s->value = ARENA_ARRAY(&p->arena, scalar, instr->num_components * (is_fixed ? 1 : MAX_LANES));
    if (!is_fixed)
        return;
    s->alike = ~(lane_mask)0;
    for (unsigned i = 0; i < instr->num_components; i++)
        s->value[i] = instr->kind == IR_CONST ? defined(instr->values[i]) : poison(instr->bit_size);
}

static bool may_reach_storage_buffer(const step *s, const ir_instr *instr)
{
    ir_foreach_src (src, instr) {
        if (src->def->kind == IR_DEREF && (src->def->deref->modes & IR_MODE_SSBO))
            return true;
    }
    return s->meaning->locate && s->meaning->detail == SPACE_SSBO;
}

static void prepare_call(program *p, step *s, const ir_instr *instr)
{
    s->meaning = meaning_of(instr, s->src_position);
    if (!s->meaning)
        stand_in_prepare(p, s, instr);
    p->crosses_lanes |= meaning_crosses_lanes(s->meaning);
    call c = {.instr = instr, .step = s};
    s->claims = claims_of_call(&p->arena, &c);
    /* Which buffer the promise is about shows only at run time, so it is kept for all. */
    uint32_t promises = s->claims->read_access | s->claims->write_access;
    p->has_restrict_image |=
        (promises & INTR_ACCESS_RESTRICT) && intr_has_fact_image_form(instr->op);
    if ((promises & (INTR_ACCESS_RESTRICT | INTR_ACCESS_CAN_REORDER)) &&
        may_reach_storage_buffer(s, instr))
        p->restrict_bindings = UINT64_MAX;
}

static bool follows_deref(const step *s, const ir_instr *user, unsigned position)
{
    if (user->kind != IR_INTRINSIC)
        return s->is_stand_in || user->kind == IR_DEREF || user->kind == IR_TEX;
    if (s->is_stand_in || s->meaning->op == INTR_OP_COPY_DEREF)
        return true;
    return position == s->src_position[0] && meaning_starts_with_deref(s->meaning);
}

static size_t prepare_instr(program *p, step *steps, const ir_instr *instr)
{
    if (instr->kind == IR_INTRINSIC)
        prepare_call(p, &steps[instr->id], instr);
    if (instr->kind == IR_CALL && !instr->callee->body.first)
        program_note_stand_in(p, instr);
    if (instr->kind == IR_ALU && (instr->flags & IR_ALU_DEMANDS))
        p->exact_ops |= UINT64_C(1) << instr->op % 64;
    for (unsigned i = 0; i < instr->num_srcs; i++) {
        const ir_instr *def = instr->srcs[i].def;
        if (def->kind == IR_DEREF && !follows_deref(&steps[instr->id], instr, i))
            steps[def->id].escapes = true;
    }
    p->num_instrs++;
    return instr->num_components;
}

static void name_variables(program *p, ir_variable_list list)
{
    /* Taking samplers out of a struct names them so, and they stay the same samplers. */
    static const char lowered[] = "lower@";
    ir_foreach_variable (var, list) {
        bool is_lowered = var->mode != IR_MODE_FUNCTION_TEMP && var->mode != IR_MODE_SHADER_TEMP &&
                          strncmp(var->name, lowered, strlen(lowered)) == 0;
        p->variable_names[var->id] = hash_name(1, var->name + (is_lowered ? strlen(lowered) : 0));
        if (ir_variable_named(p->shader, var->name, strlen(var->name)) != var)
            p->variable_names[var->id] += var->id + UINT64_C(1);
        p->has_restrict_image |= var->mode == IR_MODE_IMAGE && (var->access & INTR_ACCESS_RESTRICT);
        if (var->mode == IR_MODE_SSBO && (var->access & INTR_ACCESS_RESTRICT))
            p->restrict_bindings |= UINT64_C(1) << var->binding % 64;
    }
}

static void prepare_function(program *p, ir_function *function, size_t *components)
{
    ir_require_cfg(function);
    p->blocks[function->id] = ARENA_ARRAY(&p->arena, block_step, function->num_blocks);
    step *steps = p->steps[function->id] = ARENA_ARRAY(&p->arena, step, function->num_ids);
    name_variables(p, function->locals);
    foreach_instr_of (instr, function)
        *components += prepare_instr(p, steps, instr);
    if (function->unstructured)
        p->obstacle = "has unstructured control flow";
    if (*components > MAX_COMPONENTS)
        p->obstacle = "is too large to run";
    if (p->obstacle)
        return;

    const usages *found = usage_find(&p->arena, function, &p->landmarks);
    foreach_instr_of (instr, function) {
        steps[instr->id].usages = found[instr->id];
        reserve_value(p, &steps[instr->id], instr);
    }
}

void program_prepare(program *p, const ir_shader *shader)
{
    *p = (program){.shader = shader, .entry = ir_entrypoint(shader)};
    p->steps = ARENA_ARRAY(&p->arena, step *, shader->num_functions);
    p->blocks = ARENA_ARRAY(&p->arena, block_step *, shader->num_functions);
    p->variable_names = ARENA_ARRAY(&p->arena, uint64_t, shader->num_variable_ids);
    name_variables(p, shader->variables);
    if (!p->entry || !p->entry->body.first)
        p->obstacle = "has no entry point";
    size_t components = 0;
    ir_foreach_function (function, shader)
        prepare_function(p, function, &components);
}

void program_note_stand_in(program *p, const ir_instr *instr)
{
    step *s = program_step(p, instr);
    if (!s->is_stand_in)
        VECTOR_PUSH(&p->arena, p->stand_ins, instr);
    s->is_stand_in = true;
}

void program_free(program *p)
{
    arena_free(&p->arena);
}
