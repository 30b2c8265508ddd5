/* Prepares a shader for running. */
#include "interp/program.h"

#include "interp/call.h"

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
        return;
    p->crosses_lanes |= meaning_crosses_lanes(s->meaning);
    call c = {.instr = instr, .step = s};
    /* Which buffer the promise is about shows only at run time, so it is kept for all. */
    int64_t promises = index_of(&c, INTR_INDEX_ACCESS) | index_of(&c, INTR_INDEX_SRC_ACCESS) |
                       index_of(&c, INTR_INDEX_DST_ACCESS);
    if ((promises & (INTR_ACCESS_RESTRICT | INTR_ACCESS_CAN_REORDER)) &&
        may_reach_storage_buffer(s, instr))
        p->restrict_bindings = UINT64_MAX;
}

static bool follows_deref(const step *s, const ir_instr *user, unsigned position)
{
    if (user->kind != IR_INTRINSIC)
        return user->kind == IR_DEREF || user->kind == IR_TEX;
    if (!s->meaning || s->meaning->op == INTR_OP_COPY_DEREF)
        return true;
    return position == s->src_position[0] && meaning_starts_with_deref(s->meaning);
}

static size_t prepare_instr(program *p, step *steps, const ir_instr *instr)
{
    if (instr->kind == IR_INTRINSIC)
        prepare_call(p, &steps[instr->id], instr);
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
        if (var->mode == IR_MODE_SSBO && (var->access & INTR_ACCESS_RESTRICT))
            p->restrict_bindings |= UINT64_C(1) << var->binding % 64;
    }
}

static void prepare_function(program *p, const ir_function *function, size_t *components)
{
    step *steps = p->steps[function->id] = ARENA_ARRAY(&p->arena, step, function->num_ids);
    name_variables(p, function->locals);
    ir_foreach_block (block, function) {
        ir_foreach_instr (instr, block)
            *components += prepare_instr(p, steps, instr);
    }
    if (function->unstructured)
        p->obstacle = "has unstructured control flow";
    if (*components > MAX_COMPONENTS)
        p->obstacle = "is too large to run";
    if (p->obstacle)
        return;

    const usages *found = usage_find(&p->arena, function, &p->landmarks);
    ir_foreach_block (block, function) {
        ir_foreach_instr (instr, block) {
            steps[instr->id].usages = found[instr->id];
            reserve_value(p, &steps[instr->id], instr);
        }
    }
}

void program_prepare(program *p, const ir_shader *shader)
{
    *p = (program){.shader = shader, .entry = ir_entrypoint(shader)};
    p->steps = ARENA_ARRAY(&p->arena, step *, shader->num_functions);
    p->variable_names = ARENA_ARRAY(&p->arena, uint64_t, shader->num_variable_ids);
    name_variables(p, shader->variables);
    if (!p->entry || !p->entry->body.first)
        p->obstacle = "has no entry point";
    size_t components = 0;
    ir_foreach_function (function, shader)
        prepare_function(p, function, &components);
}

void program_free(program *p)
{
    arena_free(&p->arena);
}
