/*
 * Makes up inputs. Most are small floats, small integers and numbers that the shader compares with,
 * so that it runs to its end. Every third world mixes in extreme ones.
 */
#include "interp/world.h"

#include <math.h>

#include "alu/eval.h"

world world_create(uint64_t seed, const landmarks *marks, unsigned subgroup_size)
{
    static const unsigned index_limits[] = {3, 2, 4, 3, 2, 8, 16};
    static const unsigned extreme_odds[] = {2, 6, 3, 24, 1};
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
        .negative_floats = seed % 6 >= 4,
        .wide_bits = seed % 3 != 1,
        .near_landmarks = seed % 5 >= 2,
        .index_limit = index_limits[seed % COUNT_OF(index_limits)],
        .extreme_odds = seed % 3 == 2 ? extreme_odds[seed / 3 % COUNT_OF(extreme_odds)] : 0,
        .extreme_indices = seed / 3 % 2 == 1,
        .extreme_bounds = seed / 3 % 4 == 3,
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

static uint64_t draw_extreme_float(uint64_t random, unsigned bit_size)
{
    static const double values[] = {NAN, NAN, INFINITY, 0,        0,   1,
                                    0.5, 2,   300.5,    70000.25, 3e9, 1e30};
    uint64_t sign = (uint64_t)draw(&random, 2) << (bit_size - 1);
    unsigned choice = draw(&random, COUNT_OF(values) + 4);
    if (choice < COUNT_OF(values))
        return ir_float_bits(values[choice], bit_size) | (isnan(values[choice]) ? 0 : sign);
    uint64_t infinity = ir_float_bits(INFINITY, bit_size);
    if (choice == COUNT_OF(values))
        return sign | (draw(&random, 2) ? infinity - 1 : 1); /* the largest, or the least */
    if (choice == COUNT_OF(values) + 1)
        return sign | scramble(random, 0) % infinity;
    /* Every bit of the significand counts, as it does not in a tame float. */
    return sign | ir_float_bits(ldexp((double)(scramble(random, 0) >> 11), -47), bit_size);
}

static uint64_t draw_extreme_integer(const world *w, uint64_t random, unsigned bit_size)
{
    uint64_t nudge = draw(&random, 3) - UINT64_C(1);
    size_t marks = w->landmarks->integers.count;
    switch (draw(&random, marks > 0 ? 6 : 5)) {
    case 0:
        return ~(uint64_t)draw(&random, draw(&random, 2) ? 1 : 40);
    case 1:
        return (UINT64_C(1) << (bit_size - 1)) + nudge;
    case 2:
        return (UINT64_C(1) << draw(&random, bit_size)) + nudge;
    case 5:
        return (uint64_t)w->landmarks->integers.items[draw(&random, marks)] + nudge;
    default:
        return scramble(random, 0) >>
               (draw(&random, 2) ? 0 : 64 - bit_size + draw(&random, bit_size));
    }
}

static bool is_extreme(const world *w, uint64_t *random, usage use)
{
    return w->extreme_odds > 0 && (!(use & BOUNDS_LOOP) || w->extreme_bounds) &&
           ((use & USAGE_KIND) != USED_AS_INDEX || w->extreme_indices) &&
           draw(random, w->extreme_odds) == 0;
}

/* `kin` decides whether the number is extreme and then which, and `key` decides a tame one. */
static uint64_t draw_number(const world *w, uint64_t key, uint64_t kin, word_hint hint)
{
    uint64_t random = scramble(w->seed, key);
    if (hint.bit_size == 1)
        return random;
    usage kind = hint.usage & USAGE_KIND;
    bool is_float = kind == USED_AS_FLOAT && hint.bit_size >= 16;
    uint64_t extreme = w->extreme_odds > 0 ? scramble(~w->seed, kin) : 0;
    if (is_extreme(w, &extreme, hint.usage))
        return is_float ? draw_extreme_float(extreme, hint.bit_size)
                        : draw_extreme_integer(w, extreme, hint.bit_size);
    if (is_float)
        return ir_float_bits(draw_float(w, random), hint.bit_size);
    if (kind == USED_AS_BIT_PLACE)
        return draw_bit_place(random);
    if (kind <= USED_AS_BITS && w->wide_bits)
        return draw_bits(random, hint.bit_size);
    return draw_index(w, random);
}

uint64_t world_number(const world *w, uint64_t key, word_hint hint)
{
    return draw_number(w, key, key, hint) & ir_bit_mask(hint.bit_size);
}

double world_fraction(const world *w, uint64_t key)
{
    uint64_t random = scramble(w->seed, key);
    return draw_fraction(&random);
}

static uint32_t choose_word(const world *w, const address *at, unsigned owner, word_hint hint)
{
    address whole = *at;
    if (hint.bit_size == 64)
        whole.offset &= ~UINT64_C(7);
    uint64_t key = address_key(&whole, owner);
    /* Interpolation keeps a -0 or an infinity only if every vertex has it. */
    whole.vertex = NO_VERTEX;
    uint64_t kin = w->extreme_odds > 0 && w->seed % 2 == 0 ? address_key(&whole, owner) : key;
    if (hint.bit_size == 64)
        return (uint32_t)(draw_number(w, key, kin, hint) >> at->offset % 8 * 8);
    if (hint.bit_size == 1)
        return world_number(w, key, hint) ? UINT32_MAX : 0;
    uint64_t word = 0;
    for (unsigned place = 0; place < 32; place += hint.bit_size)
        word |= (draw_number(w, key + place, kin + place, hint) & ir_bit_mask(hint.bit_size))
                << place;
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
