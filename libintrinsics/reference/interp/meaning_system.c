/*
 * System values. Those that place an invocation in its workgroup are worked out; the rest are
 * inputs like any other, and this file says only which invocations share each.
 */
#include "interp/call.h"

static scalar system_input(const call *c, intr_op op, sharing how, unsigned i, word_hint hint)
{
    digest which = {hash_name(1, intr_name(op)), false};
    which.hash += (uint64_t)index_of(c, INTR_INDEX_UCP_ID);
    digest_sources(&which, c, 0);
    address at = {SPACE_SYSTEM, NO_VERTEX, which.hash, UINT64_C(8) * i, intr_name(op)};
    /* A wider number is the same number, whatever size a call asks for. */
    hint.bit_size = hint.bit_size == 64 ? 32 : hint.bit_size;
    uint32_t bits = world_word(c->m->world, &at, machine_owner(c->m, c->lane, how), hint);
    return which.is_poison ? poison(64) : hint.bit_size == 1 ? truth(bits) : defined(bits);
}

static void give_inputs(const call *c, ir_base_type base)
{
    const meaning *it = c->step->meaning;
    for (unsigned i = 0; i < c->instr->num_components; i++) {
        usage use = usage_of(c->step->usages, i);
        use = base == IR_BASE_FLOAT ? usage_of_type(use, base) : usage_join(use, USED_AS_NUMBER);
        give(c, i,
             system_input(c, it->op, (sharing)it->detail, i, (word_hint){use, c->instr->bit_size}));
    }
}

static void give_integers(const call *c)
{
    give_inputs(c, IR_BASE_UINT);
}

static void give_floats(const call *c)
{
    give_inputs(c, IR_BASE_FLOAT);
}

/* Most worlds start at zero, where a shader's bounds checks let it do its work. */
static uint64_t origin(const call *c, intr_op op, unsigned axis)
{
    if (c->m->world->at_origin)
        return 0;
    return system_input(c, op, PER_DISPATCH, axis, (word_hint){USED_AS_INDEX, 32}).bits;
}

static uint64_t local_id(const call *c, unsigned axis)
{
    uint64_t rest = c->m->first_invocation + c->lane;
    for (unsigned i = 0; i < axis; i++)
        rest /= c->m->workgroup_size[i];
    return rest % c->m->workgroup_size[axis];
}

static uint64_t grid_coordinate(const call *c, unsigned axis)
{
    intr_op op = c->step->meaning->op;
    uint64_t size = c->m->workgroup_size[axis];
    switch (op) {
    case INTR_OP_LOAD_WORKGROUP_SIZE:
        return size;
    case INTR_OP_LOAD_LOCAL_INVOCATION_ID:
        return local_id(c, axis);
    case INTR_OP_LOAD_LOCAL_INVOCATION_INDEX:
        return c->m->first_invocation + c->lane;
    case INTR_OP_LOAD_GLOBAL_INVOCATION_INDEX:
        return origin(c, op, 0) * size + c->m->first_invocation + c->lane;
    case INTR_OP_LOAD_GLOBAL_INVOCATION_ID:
        return origin(c, INTR_OP_LOAD_WORKGROUP_ID, axis) * size + local_id(c, axis);
    default:
        return origin(c, op, axis);
    }
}

static void give_grid_position(const call *c)
{
    for (unsigned axis = 0; axis < 3; axis++)
        give(c, axis, defined(grid_coordinate(c, axis)));
}

static void give_invocation_id(const call *c)
{
    if (c->m->stage == IR_STAGE_TESS_CTRL)
        give(c, 0, defined(c->lane));
    else
        give_integers(c);
}

const meaning system_meanings[] = {
    {INTR_OP_LOAD_INVOCATION_ID, give_invocation_id, PER_INVOCATION, NULL},
    {INTR_OP_LOAD_LOCAL_INVOCATION_ID, give_grid_position, 0, NULL},
    {INTR_OP_LOAD_LOCAL_INVOCATION_INDEX, give_grid_position, 0, NULL},
    {INTR_OP_LOAD_GLOBAL_INVOCATION_ID, give_grid_position, 0, NULL},
    {INTR_OP_LOAD_GLOBAL_INVOCATION_INDEX, give_grid_position, 0, NULL},
    {INTR_OP_LOAD_BASE_GLOBAL_INVOCATION_ID, give_grid_position, 0, NULL},
    {INTR_OP_LOAD_WORKGROUP_ID, give_grid_position, 0, NULL},
    {INTR_OP_LOAD_BASE_WORKGROUP_ID, give_grid_position, 0, NULL},
    {INTR_OP_LOAD_WORKGROUP_INDEX, give_grid_position, 0, NULL},
    {INTR_OP_LOAD_WORKGROUP_SIZE, give_grid_position, 0, NULL},

    {INTR_OP_LOAD_DRAW_ID, give_integers, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_FIRST_VERTEX, give_integers, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_BASE_VERTEX, give_integers, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_BASE_INSTANCE, give_integers, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_IS_INDEXED_DRAW, give_integers, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_PATCH_VERTICES_IN, give_integers, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_NUM_VERTICES, give_integers, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_NUM_WORKGROUPS, give_integers, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_WORK_DIM, give_integers, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_GLOBAL_SIZE, give_integers, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_PROVOKING_LAST, give_integers, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_RASTERIZATION_STREAM, give_integers, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_FLAT_MASK, give_integers, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_POLY_LINE_SMOOTH_ENABLED, give_integers, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_RAY_LAUNCH_SIZE, give_integers, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_MESH_VIEW_COUNT, give_integers, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_BLEND_CONST_COLOR_RGBA8888_UNORM, give_integers, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_BLEND_CONST_COLOR_AAAA8888_UNORM, give_integers, PER_DISPATCH, NULL},

    {INTR_OP_LOAD_LINE_WIDTH, give_floats, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_AA_LINE_WIDTH, give_floats, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_USER_CLIP_PLANE, give_floats, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_VIEWPORT_SCALE, give_floats, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_VIEWPORT_OFFSET, give_floats, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_VIEWPORT_X_SCALE, give_floats, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_VIEWPORT_Y_SCALE, give_floats, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_VIEWPORT_Z_SCALE, give_floats, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_VIEWPORT_X_OFFSET, give_floats, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_VIEWPORT_Y_OFFSET, give_floats, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_VIEWPORT_Z_OFFSET, give_floats, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_BLEND_CONST_COLOR_RGBA, give_floats, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_BLEND_CONST_COLOR_R_FLOAT, give_floats, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_BLEND_CONST_COLOR_G_FLOAT, give_floats, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_BLEND_CONST_COLOR_B_FLOAT, give_floats, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_BLEND_CONST_COLOR_A_FLOAT, give_floats, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_TESS_LEVEL_OUTER_DEFAULT, give_floats, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_TESS_LEVEL_INNER_DEFAULT, give_floats, PER_DISPATCH, NULL},
    {INTR_OP_LOAD_SAMPLE_POS_FROM_ID, give_floats, PER_DISPATCH, NULL},

    {INTR_OP_LOAD_INSTANCE_ID, give_integers, PER_PRIMITIVE, NULL},
    {INTR_OP_LOAD_PRIMITIVE_ID, give_integers, PER_PRIMITIVE, NULL},
    {INTR_OP_LOAD_FRONT_FACE, give_integers, PER_PRIMITIVE, NULL},
    {INTR_OP_LOAD_LAYER_ID, give_integers, PER_PRIMITIVE, NULL},
    {INTR_OP_LOAD_VIEW_INDEX, give_integers, PER_PRIMITIVE, NULL},
    {INTR_OP_LOAD_FRAG_SHADING_RATE, give_integers, PER_PRIMITIVE, NULL},

    {INTR_OP_LOAD_TESS_LEVEL_OUTER, give_floats, PER_PRIMITIVE, NULL},
    {INTR_OP_LOAD_TESS_LEVEL_INNER, give_floats, PER_PRIMITIVE, NULL},

    {INTR_OP_LOAD_VERTEX_ID, give_integers, PER_INVOCATION, NULL},
    {INTR_OP_LOAD_VERTEX_ID_ZERO_BASE, give_integers, PER_INVOCATION, NULL},
    {INTR_OP_LOAD_SAMPLE_ID, give_integers, PER_INVOCATION, NULL},
    {INTR_OP_LOAD_SAMPLE_MASK_IN, give_integers, PER_INVOCATION, NULL},
    {INTR_OP_LOAD_PIXEL_COORD, give_integers, PER_INVOCATION, NULL},
    {INTR_OP_LOAD_FULLY_COVERED, give_integers, PER_INVOCATION, NULL},
    {INTR_OP_LOAD_RAY_LAUNCH_ID, give_integers, PER_INVOCATION, NULL},

    {INTR_OP_LOAD_FRAG_COORD, give_floats, PER_INVOCATION, NULL},
    {INTR_OP_LOAD_FRAG_COORD_Z, give_floats, PER_INVOCATION, NULL},
    {INTR_OP_LOAD_FRAG_COORD_W, give_floats, PER_INVOCATION, NULL},
    {INTR_OP_LOAD_POINT_COORD, give_floats, PER_INVOCATION, NULL},
    {INTR_OP_LOAD_LINE_COORD, give_floats, PER_INVOCATION, NULL},
    {INTR_OP_LOAD_SAMPLE_POS, give_floats, PER_INVOCATION, NULL},
    {INTR_OP_LOAD_SAMPLE_POS_OR_CENTER, give_floats, PER_INVOCATION, NULL},
    {INTR_OP_LOAD_TESS_COORD, give_floats, PER_INVOCATION, NULL},
    {INTR_OP_LOAD_TESS_COORD_XY, give_floats, PER_INVOCATION, NULL},
    {INTR_OP_LOAD_COLOR0, give_floats, PER_INVOCATION, NULL},
    {INTR_OP_LOAD_COLOR1, give_floats, PER_INVOCATION, NULL},
    {0},
};
