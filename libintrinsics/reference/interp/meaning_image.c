/*
 * Storage images. A texel is a small object in memory, named by its image and coordinates, and
 * holds whatever was stored: formats and edges are not modelled. A query is an arbitrary function
 * of the image and its operands.
 */
#include "interp/claims.h"

/* ---- Which image ---- */

digest resource_of(const call *c, const ir_instr *def)
{
    scalar loaded = {0};
    const scalar *handle = value_of(c->m, def, c->lane);
    unsigned count = def->num_components;
    if (def->kind == IR_DEREF) {
        place p = place_of_deref(c->m, def, c->lane, 0);
        vector_access how = {.lane = c->lane, .num_components = 1, .bit_size = 64};
        if (p.var)
            place_load(c->m, &p, &how, &loaded);
        else
            loaded = place_is_readable(c->m, &p) ? defined(p.name) : poison(64);
        handle = &loaded;
        count = 1;
    }
    /* Zeros after the first component change nothing, so a handle may have any width. */
    digest found = {handle->bits, any_poison(handle, count)};
    for (unsigned i = 1; i < count; i++)
        found.hash += handle[i].bits * scramble(0, i);
    return found;
}

/* 0 for an unsized array. */
static uint64_t count_elements(const ir_type *type)
{
    uint64_t count = 1;
    for (; type->kind == IR_TYPE_ARRAY; type = type->element)
        count *= type->length;
    return count;
}

/* The one image variable whose range of indices holds `index`, or NULL. */
static const ir_variable *image_at(machine *m, uint64_t index, bool by_binding)
{
    const ir_variable *found = NULL;
    ir_foreach_variable (var, m->program->shader->variables) {
        uint64_t first = by_binding ? var->binding : var->driver_location;
        uint64_t count = count_elements(var->type);
        if (ir_type_without_arrays(var->type)->kind != IR_TYPE_IMAGE || index < first ||
            (count > 0 && index - first >= count))
            continue;
        if (found)
            return NULL;
        found = var;
    }
    return found;
}

static digest image_by_index(const call *c)
{
    scalar given = *source(c, 0);
    uint64_t index = (uint32_t)(given.bits + (uint64_t)index_of(c, INTR_INDEX_RANGE_BASE));
    digest found = {index, given.poison != 0};
    for (int by_binding = 0; by_binding < 2; by_binding++) {
        const ir_variable *var = image_at(c->m, index, by_binding);
        if (var) {
            found.hash =
                resource_identity(c->m->program->variable_names[var->id],
                                  index - (by_binding ? var->binding : var->driver_location));
            break;
        }
    }
    return found;
}

/* Outside the image family, a call has the form of the intrinsic that it behaves like. */
static bool is_indexed_form(intr_op op)
{
    for (unsigned i = 0; i < MAX_BORROWINGS && op != INTR_OP_INVALID; i++) {
        if (op == intr_sibling(op, INTR_VARIANT_INDEX))
            return true;
        if (op == intr_sibling(op, INTR_VARIANT_BINDLESS))
            return false;
        op = intr_fact_behaves_like(op);
    }
    return false;
}

digest image_of(const call *c)
{
    const ir_instr *def = source_def(c, 0);
    return def->kind != IR_DEREF && is_indexed_form(c->instr->op) ? image_by_index(c)
                                                                  : resource_of(c, def);
}

/* ---- Which texel. The shader leaves undefined the operands that the image has no use for ---- */

static unsigned count_coordinates(const call *c)
{
    int64_t dim = index_of(c, INTR_INDEX_IMAGE_DIM);
    if (dim == IR_DIM_3D || dim == IR_DIM_CUBE)
        return 3;
    return (dim == IR_DIM_1D || dim == IR_DIM_BUF ? 1 : 2) +
           (index_of(c, INTR_INDEX_IMAGE_ARRAY) != 0);
}

static digest pixel_of(const call *c)
{
    digest pixel = image_of(c);
    const program *original = c->m->reference ? c->m->reference->program : c->m->program;
    if (c->m->world->buffers_alias && !original->has_restrict_image)
        pixel.hash = 0;
    digest_add(&pixel, source(c, 1), count_coordinates(c));
    return pixel;
}

static digest texel_of(const call *c)
{
    digest texel = pixel_of(c);
    int64_t dim = index_of(c, INTR_INDEX_IMAGE_DIM);
    if (dim == IR_DIM_MS || dim == IR_DIM_SUBPASS_MS)
        digest_add(&texel, source(c, 2), 1);
    return texel;
}

/* A call by deref has its variable's format and qualifiers, which lowering writes out. */
static place place_in_image(const call *c, uint64_t identity, uint64_t offset)
{
    place p = place_in(SPACE_IMAGE, identity, offset);
    const ir_variable *var = ir_deref_variable(source_def(c, 0));
    p.at.label = var ? var->name : "texel";
    p.access = var ? var->access : 0;
    p.format = var ? var->format : 0;
    return p;
}

static place place_of_texel(const call *c, scalar level)
{
    digest texel = texel_of(c);
    digest_add(&texel, &level, 1);
    place p = place_in_image(c, texel.hash, 0);
    p.base = c->step->claims->base;
    place_require(&p, !texel.is_poison, PLACE_UNDEFINED);
    return p;
}

static place locate_texel(const call *c, unsigned *position)
{
    *position = 3;
    return place_of_texel(c, defined(0));
}

static place locate_texel_at_level(const call *c, unsigned *position)
{
    *position = 4;
    return place_of_texel(c, *source(c, 3));
}

/* Intel's raw accesses see an image as bytes. How those map to texels is not modelled. */
static place locate_raw(const call *c, unsigned *position)
{
    digest image = image_of(c);
    scalar offset = *source(c, 1);
    place p = place_in_image(c, image.hash, offset.bits);
    place_require(&p, !image.is_poison && !offset.poison, PLACE_UNDEFINED);
    *position = 2;
    return p;
}

/* ---- Operations ---- */

static void store_raw(const call *c)
{
    unsigned position = 0;
    place p = locate_raw(c, &position);
    store_source(c, &p, position);
}

/* The tile that it copies is not modelled, so only the call and its operands are observed. */
static void store_block(const call *c)
{
    digest operands = image_of(c);
    digest_sources(&operands, c, 1);
    machine_event(c->m, c->lane, "block store", NULL, digest_word(operands));
}

static void store_texel(const call *c)
{
    place p = place_of_texel(c, *source(c, 4));
    store_source(c, &p, 3);
}

static void load_sparse_texel(const call *c)
{
    place p = place_of_texel(c, *source(c, 3));
    vector_access how = access_for_result(c);
    how.num_components--;
    place_load(c->m, &p, &how, step_value(c->step, c->lane));
    give(c, how.num_components,
         residency_code(c, (digest){p.at.object, p.validity != PLACE_VALID}));
}

static void give_answer(const call *c, digest question)
{
    question.hash = scramble(question.hash, c->step->meaning->op);
    question.hash = scramble(question.hash, (uint64_t)index_of(c, INTR_INDEX_BASE));
    question.is_poison |= !claims_kept_by_call(c, question, 0);
    give_positive_function_of(c, question);
}

static void query_image(const call *c)
{
    digest question = image_of(c);
    digest_sources(&question, c, 1);
    give_answer(c, question);
}

static void query_pixel(const call *c)
{
    give_answer(c, pixel_of(c));
}

static void query_texel(const call *c)
{
    give_answer(c, texel_of(c));
}

/* The indexed and bindless forms have the meaning of their sibling here. */
const meaning image_meanings[] = {
    {INTR_OP_IMAGE_DEREF_LOAD, run_load, SPACE_IMAGE, locate_texel_at_level},
    {INTR_OP_IMAGE_DEREF_SPARSE_LOAD, load_sparse_texel, 0, NULL},
    {INTR_OP_IMAGE_DEREF_STORE, store_texel, 0, NULL},
    {INTR_OP_IMAGE_DEREF_ATOMIC, run_atomic, SPACE_IMAGE, locate_texel},
    {INTR_OP_IMAGE_DEREF_ATOMIC_SWAP, run_atomic, SPACE_IMAGE, locate_texel},
    {INTR_OP_IMAGE_DEREF_LOAD_RAW_INTEL, run_load, SPACE_IMAGE, locate_raw},
    {INTR_OP_IMAGE_DEREF_STORE_RAW_INTEL, store_raw, 0, NULL},
    {INTR_OP_IMAGE_DEREF_STORE_BLOCK_AGX, store_block, 0, NULL},
    {INTR_OP_IMAGE_DEREF_SIZE, query_image, 0, NULL},
    {INTR_OP_IMAGE_DEREF_LEVELS, query_image, 0, NULL},
    {INTR_OP_IMAGE_DEREF_SAMPLES, query_image, 0, NULL},
    {INTR_OP_IMAGE_DEREF_FORMAT, query_image, 0, NULL},
    {INTR_OP_IMAGE_DEREF_ORDER, query_image, 0, NULL},
    {INTR_OP_IMAGE_DEREF_DESCRIPTOR_AMD, query_image, 0, NULL},
    {INTR_OP_IMAGE_DEREF_LOAD_PARAM_INTEL, query_image, 0, NULL},
    {INTR_OP_IMAGE_DEREF_LOAD_INFO_NV, query_image, 0, NULL},
    {INTR_OP_IMAGE_DEREF_SAMPLES_IDENTICAL, query_pixel, 0, NULL},
    {INTR_OP_IMAGE_DEREF_FRAGMENT_MASK_LOAD_AMD, query_pixel, 0, NULL},
    {INTR_OP_IMAGE_DEREF_TEXEL_ADDRESS, query_texel, 0, NULL},
    {0},
};
