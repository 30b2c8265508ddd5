/* Makes up inputs: small floats, small integers, and numbers that the shader compares with. */
#include "interp/world.h"

#include "alu/eval.h"

world world_create(uint64_t seed, const landmarks *marks, unsigned subgroup_size)
{
    static const unsigned index_limits[] = {3, 2, 4, 3, 2, 8, 16};
    /* Any four seeds in a row show each trait, and the unequal periods mix them over more. */
    return (world){
        .seed = seed,
        .landmarks = marks,
        .subgroup_size = subgroup_size,
        .max_lanes = 2 * subgroup_size,
        .quads_agree = seed % 2 == 1,
        .buffers_alias = seed % 4 == 2,
        .has_helpers = seed % 4 == 3,
        .at_origin = seed % 4 != 3,
        .negative_floats = seed % 3 == 2,
        .wide_bits = seed % 3 != 1,
        .near_landmarks = seed % 5 >= 2,
        .index_limit = index_limits[seed % COUNT_OF(index_limits)],
    };
}

void world_free(world *w)
{
    arena_free(&w->arena);
}

/* Takes a number below `limit` out of a random word. */
static unsigned draw(uint64_t *random, size_t limit)
{
    unsigned drawn = (unsigned)(*random % limit);
    *random /= limit;
    return drawn;
}

static double draw_fraction(uint64_t *random)
{
    return (draw(random, 4095) + 1) / 4096.0;
}

static double draw_float(const world *w, uint64_t random)
{
    size_t marks = w->near_landmarks ? w->landmarks->floats.count : 0;
    if (marks > 0 && draw(&random, 6) == 0) {
        double mark = w->landmarks->floats.items[draw(&random, marks)];
        return draw(&random, 2) ? mark : mark + 2 * draw_fraction(&random) - 1;
    }
    return w->negative_floats ? 6 * draw_fraction(&random) - 3 : 1.25 * draw_fraction(&random);
}

static uint64_t draw_index(const world *w, uint64_t random)
{
    size_t marks = w->near_landmarks ? w->landmarks->integers.count : 0;
    if (marks > 0 && draw(&random, 4) == 0)
        return (uint64_t)w->landmarks->integers.items[draw(&random, marks)];
    return draw(&random, w->index_limit);
}

/* Bit operations go wrong at the edges, so those come up often. */
static uint64_t draw_bit_place(uint64_t random)
{
    static const uint8_t edges[] = {0, 0, 0, 1, 16, 31, 32, 32};
    return draw(&random, 2) ? edges[draw(&random, COUNT_OF(edges))] : draw(&random, 17);
}

static uint64_t draw_bits(uint64_t random, unsigned bit_size)
{
    switch (draw(&random, 8)) {
    case 0:
        return 0;
    case 1:
        return UINT64_MAX;
    case 2:
        return UINT64_C(1) << (bit_size - 1);
    case 3:
        return UINT64_C(1) << draw(&random, bit_size);
    default:
        return scramble(random, 0);
    }
}

static uint64_t draw_number(const world *w, uint64_t random, word_hint hint)
{
    if (hint.bit_size == 1)
        return random;
    if (hint.usage == USED_AS_FLOAT && hint.bit_size >= 16)
        return ir_float_bits(draw_float(w, random), hint.bit_size);
    if (hint.usage == USED_AS_BIT_PLACE)
        return draw_bit_place(random);
    if (hint.usage != USED_AS_INDEX && w->wide_bits)
        return draw_bits(random, hint.bit_size);
    return draw_index(w, random);
}

uint64_t world_number(const world *w, uint64_t key, word_hint hint)
{
    return draw_number(w, scramble(w->seed, key), hint) & ir_bit_mask(hint.bit_size);
}

double world_fraction(const world *w, uint64_t key)
{
    uint64_t random = scramble(w->seed, key);
    return draw_fraction(&random);
}

static uint32_t choose_word(const world *w, const address *at, unsigned owner, word_hint hint)
{
    if (hint.bit_size == 64) {
        address whole = *at;
        whole.offset &= ~UINT64_C(7);
        return (uint32_t)(world_number(w, address_key(&whole, owner), hint) >> at->offset % 8 * 8);
    }
    uint64_t key = address_key(at, owner);
    if (hint.bit_size == 1)
        return world_number(w, key, hint) ? UINT32_MAX : 0;
    uint64_t word = 0;
    for (unsigned place = 0; place < 32; place += hint.bit_size)
        word |= world_number(w, key + place, hint) << place;
    return (uint32_t)word;
}

uint32_t world_word(world *w, const address *at, unsigned owner, word_hint hint)
{
    void **slot = map_slot_number(&w->arena, &w->words, address_key(at, owner));
    chosen_word *word = *slot;
    if (!word) {
        *slot = word = ARENA_NEW(&w->arena, chosen_word);
        *word = (chosen_word){*at, owner, choose_word(w, at, owner, hint)};
        VECTOR_PUSH(&w->arena, w->chosen, word);
    }
    return word->bits;
}
