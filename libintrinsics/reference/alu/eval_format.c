/*
 * Floats as bits. Every format is rounded to straight from a double, so there is one rounding and
 * the result is the nearest.
 */
#include <math.h>
#include <string.h>

#include "alu/eval_private.h"

typedef struct float_layout {
    unsigned exponent_bits, fraction_bits;
    uint64_t largest, overflow, nan; /* encodings, without the sign */
} float_layout;

static const float_layout layouts[] = {
    [SMALL_FLOAT_HALF] = {5, 10, 0x7bff, 0x7c00, 0x7e00},
    [SMALL_FLOAT_BRAIN] = {8, 7, 0x7f7f, 0x7f80, 0x7fc0},
    [SMALL_FLOAT_E5M2] = {5, 2, 0x7b, 0x7c, 0x7e},
    [SMALL_FLOAT_E4M3] = {4, 3, 0x7e, 0x7f, 0x7f},
};

/* The power of two that the smallest denormal is. */
static int lowest_exponent(const float_layout *layout)
{
    return 2 - (1 << (layout->exponent_bits - 1)) - (int)layout->fraction_bits;
}

static double decode_magnitude(uint64_t bits, const float_layout *layout)
{
    if (bits > layout->largest)
        return bits == layout->overflow && bits != layout->nan ? INFINITY : NAN;
    int exponent = (int)(bits >> layout->fraction_bits);
    if (exponent == 0)
        return ldexp((double)bits, lowest_exponent(layout));
    uint64_t significand = (bits & low_mask(layout->fraction_bits)) | 1U << layout->fraction_bits;
    return ldexp((double)significand, lowest_exponent(layout) + exponent - 1);
}

double ir_small_float_value(uint64_t bits, small_float format)
{
    const float_layout *layout = &layouts[format];
    unsigned sign_place = layout->exponent_bits + layout->fraction_bits;
    double magnitude = decode_magnitude(bits & low_mask(sign_place), layout);
    return bits >> sign_place & 1 ? -magnitude : magnitude;
}

static uint64_t encode_magnitude(double magnitude, const float_layout *layout,
                                 small_float_rounding rounding)
{
    if (magnitude == 0)
        return 0;
    if (isinf(magnitude))
        return rounding == ROUND_NEAREST_SATURATED ? layout->largest : layout->overflow;

    int last_place = ilogb(magnitude) - (int)layout->fraction_bits;
    if (last_place < lowest_exponent(layout))
        last_place = lowest_exponent(layout);
    double scaled = ldexp(magnitude, -last_place);
    uint64_t significand = (uint64_t)(rounding == ROUND_TOWARDS_ZERO ? scaled : nearbyint(scaled));
    /* The significand's leading one, and any carry out of the rounding, add to the exponent. */
    uint64_t bits =
        ((uint64_t)(last_place - lowest_exponent(layout)) << layout->fraction_bits) + significand;
    if (bits <= layout->largest)
        return bits;
    return rounding == ROUND_NEAREST_EVEN ? layout->overflow : layout->largest;
}

uint64_t ir_small_float_bits(double value, small_float format, small_float_rounding rounding)
{
    const float_layout *layout = &layouts[format];
    if (isnan(value))
        return layout->nan;
    uint64_t sign = signbit(value) ? 1U << (layout->exponent_bits + layout->fraction_bits) : 0;
    return sign | encode_magnitude(fabs(value), layout, rounding);
}

double ir_float_value(uint64_t bits, unsigned bit_size)
{
    if (bit_size == 32) {
        uint32_t word = (uint32_t)bits;
        float single;
        memcpy(&single, &word, sizeof single);
        return single;
    }
    if (bit_size == 64) {
        double value;
        memcpy(&value, &bits, sizeof value);
        return value;
    }
    return ir_small_float_value(bits, SMALL_FLOAT_HALF);
}

uint64_t ir_float_bits(double value, unsigned bit_size)
{
    if (bit_size == 32) {
        float single = (float)value;
        uint32_t word;
        memcpy(&word, &single, sizeof word);
        return isnan(value) ? 0x7fc00000 : word;
    }
    if (bit_size == 64) {
        uint64_t bits;
        memcpy(&bits, &value, sizeof bits);
        return isnan(value) ? 0x7ff8000000000000 : bits;
    }
    return ir_small_float_bits(value, SMALL_FLOAT_HALF, ROUND_NEAREST_EVEN);
}
