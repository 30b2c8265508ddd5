/* Validates what has a type: declarations and derefs. */
#include "ir/validator.h"

/* ---- Declarations ---- */

#define IN_PROGRESS UINT32_MAX

/* How deep the type nests, or more than the limit. `depths` is by id, and 0 until known. */
static uint32_t type_depth(const ir_type *type, uint32_t *depths, unsigned level)
{
    /* Mesa 25.0 gives different structs one name, so an undeclared one may seem to hold itself. */
    if (depths[type->id] == IN_PROGRESS && !ir_type_without_arrays(type)->declared)
        return 0;
    if (depths[type->id] == IN_PROGRESS || level > IR_MAX_TYPE_DEPTH)
        return IR_MAX_TYPE_DEPTH + 1;
    if (depths[type->id] == 0) {
        depths[type->id] = IN_PROGRESS;
        uint32_t deepest =
            type->kind == IR_TYPE_ARRAY ? type_depth(type->element, depths, level + 1) : 0;
        for (size_t i = 0; i < type->members.count; i++) {
            uint32_t depth = type_depth(type->members.items[i]->type, depths, level + 1);
            deepest = depth > deepest ? depth : deepest;
        }
        depths[type->id] = deepest + 1;
    }
    return depths[type->id];
}

void validate_types(validator *v)
{
    uint32_t *depths = ARENA_ARRAY(&v->scratch, uint32_t, v->shader->types.count);
    for (size_t i = 0; i < v->shader->types.count; i++) {
        const ir_type *type = v->shader->types.items[i];
        if (type_depth(type, depths, 1) > IR_MAX_TYPE_DEPTH) {
            invalid(v, type->line, NULL,
                    "type '%s' contains itself, or nests deeper than the limit of %d", type->name,
                    IR_MAX_TYPE_DEPTH);
            return;
        }
    }
}

static uint32_t modes_foreign_to(ir_stage stage)
{
    bool sees_hit = stage == IR_STAGE_ANY_HIT || stage == IR_STAGE_CLOSEST_HIT ||
                    stage == IR_STAGE_INTERSECTION;
    bool is_called = sees_hit || stage == IR_STAGE_MISS || stage == IR_STAGE_CALLABLE;
    return (is_called ? 0 : IR_MODE_SHADER_CALL_DATA) | (sees_hit ? 0 : IR_MODE_RAY_HIT_ATTRIB) |
           (stage == IR_STAGE_TASK || stage == IR_STAGE_MESH ? 0 : IR_MODE_TASK_PAYLOAD) |
           (stage == IR_STAGE_COMPUTE ? 0 : IR_MODE_NODE_PAYLOAD | IR_MODE_NODE_PAYLOAD_IN);
}

void validate_variables(validator *v, const ir_variable_list *list)
{
    ir_foreach_variable (var, *list) {
        const ir_type *type = var->type;
        if (!ir_mode_name(var->mode) ||
            (var->mode == IR_MODE_FUNCTION_TEMP) != (var->function != NULL))
            invalid(v, var->line, NULL, "variable '%s' has a mode that it cannot have here",
                    var->name);
        else if (!type)
            invalid(v, var->line, NULL, "variable '%s' has no type", var->name);
        else if (var->qualifiers & IR_VAR_COMPACT &&
                 (type->kind != IR_TYPE_ARRAY || !ir_type_is_scalar(ir_type_without_arrays(type))))
            invalid(v, var->line, NULL, "'%s' is compact, so it must be an array of scalars",
                    var->name);
        else if (var->mode & modes_foreign_to(v->shader->stage))
            invalid(v, var->line, NULL, "variable '%s' has the mode %s, which this stage lacks",
                    var->name, ir_mode_name(var->mode));
        else if (var->qualifiers & IR_VAR_PER_VIEW && type->kind != IR_TYPE_ARRAY)
            invalid(v, var->line, NULL, "'%s' is per_view, so it must be an array", var->name);
        else if (var->qualifiers & IR_VAR_PER_VERTEX && v->shader->stage != IR_STAGE_FRAGMENT)
            invalid(v, var->line, NULL, "'%s' is per_vertex, which needs a fragment shader",
                    var->name);
        else if (var->component >= IR_MAX_COMPONENTS)
            invalid(v, var->line, NULL, "variable '%s' starts past its location", var->name);
    }
}

/* ---- Derefs ---- */

/* The text tells layouts apart only by a number, so those are not compared. */
static void expect_type(validator *v, const ir_instr *instr, const ir_type *expected)
{
    if (instr->deref->type->bare != expected->bare)
        invalid(v, instr->line, NULL, "the type of this deref must be '%s', not '%s'",
                expected->name, instr->deref->type->name);
}

static void validate_var_deref(validator *v, const ir_instr *instr)
{
    const ir_variable *var = instr->deref->var;
    if (var->removed || (var->function && var->function != v->function))
        invalid(v, instr->line, NULL, "variable '%s' is not declared in this function", var->name);
    else if (instr->deref->modes != var->mode)
        invalid(v, instr->line, NULL, "the mode of this deref must be %s, as that of variable '%s'",
                ir_mode_name(var->mode), var->name);
    else if (var->type)
        expect_type(v, instr, var->type);
}

static void validate_cast_modes(validator *v, const ir_instr *instr)
{
    const ir_instr *parent = ir_deref_parent(instr);
    uint32_t modes = instr->deref->modes;
    uint32_t from = parent ? parent->deref->modes : modes;
    /* A descriptor in a heap is cast to what it describes. */
    uint32_t convertible = IR_MODE_RESOURCE_HEAP | IR_MODE_SAMPLER_HEAP | IR_MODE_UNKNOWN;
    if (modes & (modes - 1) && modes & ~(uint32_t)(IR_MODES_GENERIC | IR_MODE_UNKNOWN))
        invalid(v, instr->line, NULL,
                "a cast has one mode, unless all are those of a generic pointer");
    else if (!(from & (modes | convertible)) && !(modes & IR_MODE_UNKNOWN))
        invalid(v, instr->line, parent, "a cast must keep one of the modes of its parent");
}

static void validate_cast(validator *v, const ir_instr *instr)
{
    validate_cast_modes(v, instr);
    uint32_t mul = instr->deref->cast.align_mul;
    uint32_t offset = instr->deref->cast.align_offset;
    if ((mul & (mul - 1)) != 0 || (offset != 0 && offset >= mul))
        invalid(v, instr->line, NULL,
                "align_mul must be zero or a power of two, and greater than an align_offset");
}

static void validate_index(validator *v, const ir_instr *instr)
{
    const ir_instr *index = instr->srcs[1].def;
    if (index->num_components != 1 || index->bit_size != instr->bit_size)
        invalid(v, instr->line, index,
                "the index %%%u is %s, but must be 1 component of bit size %u", index->number,
                shape_of(v, index), instr->bit_size);
}

static void validate_step_type(validator *v, const ir_instr *instr, const ir_instr *parent)
{
    const ir_type *from = parent->deref->type;
    const ir_member *member = instr->deref->member;
    if (instr->op == IR_DEREF_PTR_AS_ARRAY) {
        if (parent->op != IR_DEREF_CAST && parent->op != IR_DEREF_ARRAY && parent->op != instr->op)
            invalid(v, instr->line, parent, "%%%u is neither a cast nor an element",
                    parent->number);
        expect_type(v, instr, from);
    } else if (instr->op != IR_DEREF_STRUCT) {
        if (from->element)
            expect_type(v, instr, from->element);
        else if (from->kind != IR_TYPE_OPAQUE)
            invalid(v, instr->line, parent, "%%%u has type '%s', which cannot be indexed",
                    parent->number, from->name);
    } else if (from->kind == IR_TYPE_STRUCT) {
        expect_type(v, instr, member->type);
    } else {
        invalid(v, instr->line, parent, "%%%u has type '%s', which has no members", parent->number,
                from->name);
    }
}

static void validate_step(validator *v, const ir_instr *instr)
{
    const ir_instr *parent = instr->srcs[0].def;
    if (parent->kind != IR_DEREF || !parent->deref->type) {
        invalid(v, instr->line, parent, "%%%u is not a deref", parent->number);
        return;
    }
    v->path_lengths[instr->id] = v->path_lengths[parent->id] + 1;
    if (v->path_lengths[instr->id] == IR_MAX_TYPE_DEPTH + 1)
        invalid(v, instr->line, NULL, "this path is longer than the limit of %d steps",
                IR_MAX_TYPE_DEPTH);
    if (!ir_same_shape(instr, parent))
        invalid(v, instr->line, parent, "this deref is %s, but must be %s like its parent",
                shape_of(v, instr), shape_of(v, parent));
    else if (instr->num_srcs > 1)
        validate_index(v, instr);
    if (instr->deref->modes != parent->deref->modes)
        invalid(v, instr->line, parent, "the mode of this deref must be that of its parent");
    validate_step_type(v, instr, parent);
}

void validate_deref(validator *v, const ir_instr *instr)
{
    if (!instr->deref->type || !instr->deref->modes)
        invalid(v, instr->line, NULL, "this deref lacks a type or a mode");
    else if (instr->op == IR_DEREF_VAR)
        validate_var_deref(v, instr);
    else if (instr->op == IR_DEREF_CAST)
        validate_cast(v, instr);
    else
        validate_step(v, instr);
}
