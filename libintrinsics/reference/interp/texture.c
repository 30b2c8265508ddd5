/*
 * Texture instructions. No shader can write a texture, so a result is an arbitrary function of the
 * operation, the resources and the operands: the same question always gets the same answer.
 */
#include "interp/claims.h"

static bool is_zero(const scalar *value, unsigned count)
{
    for (unsigned i = 0; i < count; i++) {
        if (value[i].bits || value[i].poison)
            return false;
    }
    return true;
}

/* A sum, since the sources come in any order. A zero bias or offset is as good as none. */
static void add_source(const call *c, const ir_src *src, digest *sum)
{
    const scalar *value = value_of(c->m, src->def, c->lane);
    digest part = {src->role, false};
    if (src->role == IR_TEX_SRC_TEXTURE_OFFSET || src->role == IR_TEX_SRC_SAMPLER_OFFSET) {
        part = (digest){value->bits * scramble(0, names_texture(src->role)), value->poison != 0};
    } else if (names_texture(src->role) || names_sampler(src->role)) {
        if (names_sampler(src->role) && !ir_tex_ops[c->instr->op].needs_sampler)
            return;
        part = resource_of(c, src->def);
        part.hash = scramble(part.hash, names_texture(src->role));
    } else if ((src->role == IR_TEX_SRC_BIAS || src->role == IR_TEX_SRC_OFFSET) &&
               is_zero(value, src->def->num_components)) {
        return;
    } else if (src->def->kind == IR_DEREF) {
        part = resource_of(c, src->def);
        part.hash = scramble(part.hash, src->role);
    } else {
        digest_add(&part, value, src->def->num_components);
    }
    sum->hash += part.hash;
    sum->is_poison |= part.is_poison;
}

static bool takes_derivatives(const call *c)
{
    unsigned op = c->instr->op;
    return c->m->stage == IR_STAGE_FRAGMENT &&
           (op == IR_TEX_TEX || op == IR_TEX_TXB || op == IR_TEX_LOD ||
            (c->instr->tex->flags & IR_TEX_GATHER_IMPLICIT_LOD));
}

static digest question_of(const call *c)
{
    const ir_tex *tex = c->instr->tex;
    digest question = {0, takes_derivatives(c) && !quad_is_whole(c)};
    ir_foreach_src (src, c->instr)
        add_source(c, src, &question);
    if (!ir_tex_src(c->instr, IR_TEX_SRC_TEXTURE_DEREF))
        question.hash +=
            tex->texture_index * scramble(0, true) + tex->sampler_index * scramble(0, false);

    uint64_t gather_offsets;
    memcpy(&gather_offsets, tex->gather_offsets, sizeof gather_offsets);
    unsigned op = c->instr->op == IR_TEX_TXB ? IR_TEX_TEX : c->instr->op;
    question.hash = scramble(scramble(question.hash, gather_offsets),
                             (uint64_t)tex->backend_flags << 32 | op << 24 | tex->base << 16 |
                                 tex->dim << 8 | tex->gather_component);
    question.is_poison |= !claims_kept_by_texture(c, question);
    return question;
}

scalar residency_code(const call *c, digest texel)
{
    double fraction = world_fraction(c->m->world, ~texel.hash);
    return texel.is_poison ? poison(64) : defined(fraction < 0.7 ? 0 : (uint64_t)(fraction * 64));
}

void run_texture(const call *c)
{
    const ir_instr *instr = c->instr;
    digest question = question_of(c);
    if (instr->tex->base == IR_BASE_FLOAT)
        give_function_of(c, question, USED_AS_FLOAT);
    else if (ir_tex_ops[instr->op].is_query)
        give_positive_function_of(c, question);
    else
        give_function_of(c, question, USED_AS_NUMBER);
    if (instr->tex->flags & IR_TEX_SPARSE)
        give(c, instr->num_components - 1U, residency_code(c, question));
}
