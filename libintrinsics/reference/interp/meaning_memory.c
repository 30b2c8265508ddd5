/* The intrinsics that reach variables, buffers and other plain memory. */
#include "interp/claims.h"

/* ---- Locators ---- */

static place locate_deref(const call *c, unsigned *position)
{
    return place_of_deref(c->m, source_def(c, (*position)++), c->lane, 0);
}

place locate_offset(const call *c, unsigned *position)
{
    const call_claims *claims = c->step->claims;
    uint64_t mask = ir_bit_mask(source_def(c, *position)->bit_size == 64 ? 64 : 32);
    scalar offset = *source(c, (*position)++);
    uint64_t bytes = (offset.bits << claims->offset_shift) + (uint64_t)claims->offset_base;
    place p = place_in((space)c->step->meaning->detail, 0, bytes & mask);
    place_require(&p, !offset.poison, PLACE_UNDEFINED);
    return p;
}

digest buffer_of(const call *c, const ir_instr *def)
{
    digest named = resource_of(c, def);
    named.hash = place_buffer_object(c->m, (space)c->step->meaning->detail, named.hash);
    return named;
}

static place locate_buffer(const call *c, unsigned *position)
{
    digest named = buffer_of(c, source_def(c, (*position)++));
    place p = locate_offset(c, position);
    p.at.object = named.hash;
    place_require(&p, !named.is_poison, PLACE_UNDEFINED);
    return p;
}

static place locate_buffer_vec4(const call *c, unsigned *position)
{
    place p = locate_buffer(c, position);
    uint64_t component = (uint64_t)index_of(c, INTR_INDEX_COMPONENT);
    p.at.offset = p.at.offset * 16 + component * c->instr->bit_size / 8;
    return p;
}

static place locate_global_sum(const call *c, scalar base, scalar offset)
{
    place p = place_in((space)c->step->meaning->detail, 0, base.bits + offset.bits);
    place_require(&p, !base.poison && !offset.poison, PLACE_UNDEFINED);
    return p;
}

static place locate_global_words(const call *c, unsigned *position)
{
    const scalar *words = source(c, (*position)++);
    return locate_global_sum(c, (scalar){words[1].bits << 32, words[1].poison}, words[0]);
}

static place locate_global_offset(const call *c, unsigned *position)
{
    *position += 2;
    return locate_global_sum(c, *source(c, *position - 2), *source(c, *position - 1));
}

static place locate_register(const call *c, unsigned *position)
{
    const ir_instr *declaration = source_def(c, (*position)++);
    bool is_indirect = *position < intr_num_srcs(c->step->meaning->op);
    scalar index = is_indirect ? *source(c, (*position)++) : defined(0);
    uint64_t element = index.bits + (uint64_t)c->step->claims->offset_base;
    place p = place_in(SPACE_PRIVATE, scramble(c->m->frame->function->id, declaration->id),
                       element * IR_MAX_COMPONENTS * sizeof(uint64_t));
    place_require(&p, !index.poison, PLACE_UNDEFINED);
    return p;
}

/* ---- Variables ---- */

static void store_deref(const call *c)
{
    place p = place_of_deref(c->m, source_def(c, 0), c->lane, 0);
    store_source(c, &p, 1);
}

/* An opaque thing is copied as a handle, and so are the members that the text never mentions. */
static void copy_leaf(const call *c, const place *to, const place *from)
{
    bool is_vector = from->type->kind == IR_TYPE_VECTOR;
    vector_access how = {
        .lane = c->lane,
        .num_components = is_vector ? from->type->components : 1,
        .bit_size = is_vector ? from->type->bit_size : 64,
        .write_mask = UINT32_MAX,
        .flags = c->step->claims->read_access,
        /* Where the copy is used is not known, and small integers do no harm anywhere. */
        .usages = usage_everywhere(USED_AS_INDEX),
        .call = c,
    };
    scalar value[IR_MAX_COMPONENTS];
    place_load(c->m, from, &how, value);
    how.flags = c->step->claims->write_access;
    place_store(c->m, to, &how, value);
}

static void copy_place(const call *c, const place *to, const place *from)
{
    uint32_t count = place_num_parts(from);
    if (count != place_num_parts(to) || (from->type->kind == IR_TYPE_ARRAY && count == 0))
        machine_stop(c->m, RUN_UNSUPPORTED, "copies between types of unknown layout");
    for (uint32_t n = 0; n < count && machine_spend(c->m, 1); n++) {
        place to_part = place_part(c->m, to, n);
        place from_part = place_part(c->m, from, n);
        copy_place(c, &to_part, &from_part);
    }
    if (count == 0)
        copy_leaf(c, to, from);
}

static uint64_t count_wildcard_choices(const ir_instr *deref)
{
    uint64_t count = 1;
    for (; deref && deref->kind == IR_DEREF; deref = ir_deref_parent(deref)) {
        if (deref->op == IR_DEREF_WILDCARD && count <= UINT32_MAX)
            count *= ir_deref_parent(deref)->deref->type->length;
    }
    return count;
}

static void copy_deref(const call *c)
{
    uint64_t count = count_wildcard_choices(source_def(c, 0));
    for (uint64_t n = 0; n < count; n++) {
        place to = place_of_deref(c->m, source_def(c, 0), c->lane, n);
        place from = place_of_deref(c->m, source_def(c, 1), c->lane, n);
        if (!machine_spend(c->m, 1))
            return;
        copy_place(c, &to, &from);
    }
}

/* ---- Buffers ---- */

enum {
    SET_SHIFT = 12,
    ELEMENT_SHIFT = 18,
};

static void give_buffer_index(const call *c, scalar first, scalar element)
{
    give_everywhere(c, defined(0));
    give(c, 0,
         first.poison || element.poison ? poison(64)
                                        : defined(first.bits + (element.bits << ELEMENT_SHIFT)));
}

static void index_resource(const call *c)
{
    uint64_t set = (uint64_t)index_of(c, INTR_INDEX_DESC_SET);
    uint64_t binding = (uint64_t)index_of(c, INTR_INDEX_BINDING);
    give_buffer_index(c, defined(binding + (set << SET_SHIFT)), *source(c, 0));
}

static void reindex_resource(const call *c)
{
    give_buffer_index(c, *source(c, 0), *source(c, 1));
}

static void pass_on(const call *c)
{
    give_source(c, 0, c->lane);
}

/* Enough for most bounds checks to pass, yet few to loop over. No access is held to it. */
static scalar buffer_length(const call *c, uint64_t key, unsigned unit)
{
    return defined((uint64_t)(world_fraction(c->m->world, key) * 24) * unit);
}

static void buffer_size(const call *c)
{
    digest named = buffer_of(c, source_def(c, 0));
    bool is_known = !named.is_poison && claims_kept_by_call(c, named, 0);
    give(c, 0, is_known ? buffer_length(c, named.hash, 32) : poison(64));
}

static void array_length(const call *c)
{
    place p = place_of_deref(c->m, source_def(c, 0), c->lane, 0);
    give(c, 0, p.validity == PLACE_VALID ? buffer_length(c, address_key(&p.at, 0), 1) : poison(64));
}

/* ---- Registers and parameters ---- */

static void declare_register(const call *c)
{
    give_everywhere(c, defined(0));
}

static void modify(const call *c, intr_index flag, alu_op op, scalar *value, const ir_instr *shape)
{
    for (unsigned i = index_of(c, flag) ? shape->num_components : 0; i-- > 0;)
        value[i] = scalar_apply(op, value[i], value[i], shape->bit_size);
}

static void load_register(const call *c)
{
    run_load(c);
    modify(c, INTR_INDEX_LEGACY_FABS, ALU_OP_FABS, step_value(c->step, c->lane), c->instr);
    modify(c, INTR_INDEX_LEGACY_FNEG, ALU_OP_FNEG, step_value(c->step, c->lane), c->instr);
}

static void store_register(const call *c)
{
    unsigned position = 1;
    place p = locate_register(c, &position);
    const ir_instr *def = source_def(c, 0);
    vector_access how = {c->lane, def->num_components, def->bit_size,
                         .write_mask = c->step->claims->write_mask};
    scalar value[IR_MAX_COMPONENTS];
    copy_scalars(value, source(c, 0), def->num_components);
    modify(c, INTR_INDEX_LEGACY_FSAT, ALU_OP_FSAT, value, def);
    place_store(c->m, &p, &how, value);
}

static void load_parameter(const call *c)
{
    const frame *f = c->m->frame;
    uint64_t n = (uint64_t)index_of(c, INTR_INDEX_PARAM_IDX);
    if (f->call && n < f->call->num_srcs && ir_same_shape(f->call->srcs[n].def, c->instr))
        give_vector(c, step_value(&f->caller->steps[f->call->srcs[n].def->id], c->lane));
    else
        give_function_of(c, (digest){scramble(INTR_OP_LOAD_PARAM, n), false}, USED_AS_INDEX);
}

const meaning memory_meanings[] = {
    {INTR_OP_LOAD_DEREF, run_load, SPACE_PRIVATE, locate_deref},
    {INTR_OP_STORE_DEREF, store_deref, 0, NULL},
    {INTR_OP_COPY_DEREF, copy_deref, 0, NULL},
    {INTR_OP_DEREF_ATOMIC, run_atomic, SPACE_PRIVATE, locate_deref},
    {INTR_OP_DEREF_ATOMIC_SWAP, run_atomic, SPACE_PRIVATE, locate_deref},
    {INTR_OP_DEREF_BUFFER_ARRAY_LENGTH, array_length, 0, NULL},

    {INTR_OP_VULKAN_RESOURCE_INDEX, index_resource, 0, NULL},
    {INTR_OP_VULKAN_RESOURCE_REINDEX, reindex_resource, 0, NULL},
    {INTR_OP_LOAD_VULKAN_DESCRIPTOR, pass_on, 0, NULL},
    {INTR_OP_LOAD_UBO, run_load, SPACE_UBO, locate_buffer},
    {INTR_OP_LOAD_UBO_VEC4, run_load, SPACE_UBO, locate_buffer_vec4},
    {INTR_OP_GET_UBO_SIZE, buffer_size, SPACE_UBO, NULL},
    {INTR_OP_LOAD_SSBO, run_load, SPACE_SSBO, locate_buffer},
    {INTR_OP_STORE_SSBO, run_store, SPACE_SSBO, locate_buffer},
    {INTR_OP_SSBO_ATOMIC, run_atomic, SPACE_SSBO, locate_buffer},
    {INTR_OP_SSBO_ATOMIC_SWAP, run_atomic, SPACE_SSBO, locate_buffer},
    {INTR_OP_GET_SSBO_SIZE, buffer_size, SPACE_SSBO, NULL},

    {INTR_OP_LOAD_PUSH_CONSTANT, run_load, SPACE_PUSH_CONST, locate_offset},
    {INTR_OP_LOAD_UNIFORM, run_load, SPACE_UNIFORM, locate_offset},
    {INTR_OP_LOAD_KERNEL_INPUT, run_load, SPACE_UNIFORM, locate_offset},
    {INTR_OP_LOAD_CONSTANT, run_load, SPACE_CONSTANT, locate_offset},
    {INTR_OP_LOAD_SCRATCH, run_load, SPACE_PRIVATE, locate_offset},
    {INTR_OP_STORE_SCRATCH, run_store, SPACE_PRIVATE, locate_offset},
    {INTR_OP_LOAD_SHARED, run_load, SPACE_SHARED, locate_offset},
    {INTR_OP_STORE_SHARED, run_store, SPACE_SHARED, locate_offset},
    {INTR_OP_SHARED_ATOMIC, run_atomic, SPACE_SHARED, locate_offset},
    {INTR_OP_SHARED_ATOMIC_SWAP, run_atomic, SPACE_SHARED, locate_offset},
    {INTR_OP_LOAD_TASK_PAYLOAD, run_load, SPACE_TASK_PAYLOAD, locate_offset},
    {INTR_OP_STORE_TASK_PAYLOAD, run_store, SPACE_TASK_PAYLOAD, locate_offset},
    {INTR_OP_TASK_PAYLOAD_ATOMIC, run_atomic, SPACE_TASK_PAYLOAD, locate_offset},
    {INTR_OP_TASK_PAYLOAD_ATOMIC_SWAP, run_atomic, SPACE_TASK_PAYLOAD, locate_offset},

    {INTR_OP_LOAD_GLOBAL, run_load, SPACE_GLOBAL, locate_offset},
    {INTR_OP_STORE_GLOBAL, run_store, SPACE_GLOBAL, locate_offset},
    {INTR_OP_GLOBAL_ATOMIC, run_atomic, SPACE_GLOBAL, locate_offset},
    {INTR_OP_GLOBAL_ATOMIC_SWAP, run_atomic, SPACE_GLOBAL, locate_offset},
    {INTR_OP_LOAD_GLOBAL_2X32, run_load, SPACE_GLOBAL, locate_global_words},
    {INTR_OP_STORE_GLOBAL_2X32, run_store, SPACE_GLOBAL, locate_global_words},
    {INTR_OP_GLOBAL_ATOMIC_2X32, run_atomic, SPACE_GLOBAL, locate_global_words},
    {INTR_OP_GLOBAL_ATOMIC_SWAP_2X32, run_atomic, SPACE_GLOBAL, locate_global_words},
    /* Nothing writes what these read, so made-up addresses must not meet a store's. */
    {INTR_OP_LOAD_GLOBAL_CONSTANT, run_load, SPACE_CONSTANT, locate_offset},
    {INTR_OP_LOAD_GLOBAL_CONSTANT_OFFSET, run_load, SPACE_CONSTANT, locate_global_offset},

    {INTR_OP_DECL_REG, declare_register, 0, NULL},
    {INTR_OP_LOAD_REG, load_register, SPACE_PRIVATE, locate_register},
    {INTR_OP_LOAD_REG_INDIRECT, load_register, SPACE_PRIVATE, locate_register},
    {INTR_OP_STORE_REG, store_register, 0, NULL},
    {INTR_OP_STORE_REG_INDIRECT, store_register, 0, NULL},
    {INTR_OP_LOAD_PARAM, load_parameter, 0, NULL},
    {0},
};
