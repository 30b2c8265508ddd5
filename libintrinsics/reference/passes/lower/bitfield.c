/*
 * lower-bitfield: bit fields, reversal, counting and searching become simpler operations.
 *
 * The care is all at the ends of the range. GLSL allows a field of no bits and a field of the whole
 * word, but shifts and Shader Model 5's ubfe, ibfe and bfm take their counts modulo the word's
 * size, and cannot tell the two apart. So each form selects its way round the width that it gets
 * wrong.
 *
 * Shader Model 5's operations exist for 32 bits only; other sizes always take shifts.
 */
#include "passes/lower/lowering.h"
#include "passes/registry.h"

enum {
    EXTRACT,
    INSERT,
    BFM,
    REVERSE,
    COUNT,
    FIND_MSB,
    FIND_LSB
};

/* The values of `extract` and `insert`. Keeping is 0, as it is for the boolean options. */
enum {
    KEEP,
    TO_SHIFTS,
    TO_SM5,
    TO_SELECT
};
static const char *const extract_forms[] = {"keep", "shifts", "bfe", NULL};
static const char *const insert_forms[] = {"keep", "shifts", "bfi", "select", NULL};

static const pass_option options[] = {
    [EXTRACT] = {"extract", PASS_CHOICE, TO_SM5, "what extracting a field becomes", extract_forms},
    [INSERT] = {"insert", PASS_CHOICE, TO_SM5, "what inserting a field becomes", insert_forms},
    [BFM] = {"bfm", PASS_BOOL, false, "lower bfm to shifts", NULL},
    [REVERSE] = {"reverse", PASS_BOOL, true, "lower bitfield_reverse", NULL},
    [COUNT] = {"count", PASS_BOOL, true, "lower bit_count", NULL},
    [FIND_MSB] = {"find_msb", PASS_BOOL, true, "lower each kind of find_msb, and uclz", NULL},
    [FIND_LSB] = {"find_lsb", PASS_BOOL, true, "lower find_lsb", NULL},
};

static bool applies(pass_context *context, ir_instr *alu)
{
    switch (alu->op) {
    case ALU_OP_UBITFIELD_EXTRACT:
    case ALU_OP_IBITFIELD_EXTRACT:
        return context->options[EXTRACT] != KEEP;
    case ALU_OP_BITFIELD_INSERT:
        return context->options[INSERT] != KEEP;
    case ALU_OP_BFM:
        return context->options[BFM];
    case ALU_OP_BITFIELD_REVERSE:
        return context->options[REVERSE];
    case ALU_OP_BIT_COUNT:
        return context->options[COUNT];
    case ALU_OP_UFIND_MSB:
    case ALU_OP_IFIND_MSB:
    case ALU_OP_UFIND_MSB_REV:
    case ALU_OP_IFIND_MSB_REV:
    case ALU_OP_UCLZ:
        return context->options[FIND_MSB];
    case ALU_OP_FIND_LSB:
        return context->options[FIND_LSB];
    default:
        return false;
    }
}

/* ---- Shorthands ---- */

/* `x op n`, where n has the size of x. */
static ir_instr *with_constant(ir_builder *b, alu_op op, ir_instr *x, uint64_t n)
{
    return ir_build_alu2(b, op, x, ir_build_uint(b, n, x->bit_size));
}

static ir_instr *shift(ir_builder *b, alu_op op, ir_instr *x, unsigned count)
{
    return ir_build_alu2(b, op, x, ir_build_uint(b, count, 32));
}

static ir_instr *subtract_from(ir_builder *b, uint64_t n, ir_instr *x)
{
    return ir_build_alu2(b, ALU_OP_ISUB, ir_build_uint(b, n, x->bit_size), x);
}

static ir_instr *to_32_bits(ir_builder *b, ir_instr *x)
{
    return x->bit_size == 32 ? x : ir_build_alu1(b, ALU_OP_U2U32, x);
}

/* `x == n ? special : usual` */
static ir_instr *except_at(ir_builder *b, ir_instr *x, uint64_t n, ir_instr *special,
                           ir_instr *usual)
{
    return ir_build_alu3(b, ALU_OP_BCSEL, with_constant(b, ALU_OP_IEQ, x, n), special, usual);
}

/* ---- Fields ---- */

typedef struct field {
    ir_instr *offset, *bits;
} field;

/* The last two sources of an extraction or an insertion. */
static field field_of(ir_builder *b, const ir_instr *alu)
{
    ir_instr *offset = ir_build_alu_src(b, alu, alu->num_srcs - 2);
    return (field){offset, ir_build_alu_src(b, alu, alu->num_srcs - 1)};
}

static ir_instr *extract(const pass_context *context, ir_builder *b, ir_instr *x, field f,
                         bool is_signed)
{
    if (context->options[EXTRACT] == TO_SM5 && x->bit_size == 32) {
        alu_op bfe = is_signed ? ALU_OP_IBFE : ALU_OP_UBFE;
        return except_at(b, f.bits, 32, x, ir_build_alu3(b, bfe, x, f.offset, f.bits));
    }
    /* Up to the top of the word, which drops what is above, then down to the bottom. */
    ir_instr *down = subtract_from(b, x->bit_size, f.bits);
    ir_instr *up = ir_build_alu2(b, ALU_OP_ISUB, down, f.offset);
    ir_instr *at_top = ir_build_alu2(b, ALU_OP_ISHL, x, up);
    ir_instr *found = ir_build_alu2(b, is_signed ? ALU_OP_ISHR : ALU_OP_USHR, at_top, down);
    return except_at(b, f.bits, 0, ir_build_uint(b, 0, x->bit_size), found);
}

/* Ones in the field; none if it is as wide as the word. This is what bfm gives. */
static ir_instr *mask_by_shifts(ir_builder *b, field f, unsigned bit_size)
{
    ir_instr *above = ir_build_alu2(b, ALU_OP_ISHL, ir_build_uint(b, UINT64_MAX, bit_size), f.bits);
    return ir_build_alu2(b, ALU_OP_ISHL, ir_build_alu1(b, ALU_OP_INOT, above), f.offset);
}

static ir_instr *merge(ir_builder *b, ir_instr *mask, ir_instr *where_set, ir_instr *where_clear)
{
    ir_instr *taken = ir_build_alu2(b, ALU_OP_IAND, where_set, mask);
    ir_instr *kept =
        ir_build_alu2(b, ALU_OP_IAND, where_clear, ir_build_alu1(b, ALU_OP_INOT, mask));
    return ir_build_alu2(b, ALU_OP_IOR, taken, kept);
}

static ir_instr *insert(const pass_context *context, ir_builder *b, ir_instr *base, ir_instr *value,
                        field f)
{
    unsigned form = base->bit_size == 32 ? context->options[INSERT] : TO_SHIFTS;
    ir_instr *mask = form == TO_SHIFTS || context->options[BFM]
                         ? mask_by_shifts(b, f, base->bit_size)
                         : ir_build_alu2(b, ALU_OP_BFM, f.bits, f.offset);
    ir_instr *merged;
    if (form == TO_SM5) {
        merged = ir_build_alu3(b, ALU_OP_BFI, mask, value, base);
    } else {
        ir_instr *placed = ir_build_alu2(b, ALU_OP_ISHL, value, f.offset);
        merged = form == TO_SELECT ? ir_build_alu3(b, ALU_OP_BITFIELD_SELECT, mask, placed, base)
                                   : merge(b, mask, placed, base);
    }
    return except_at(b, f.bits, base->bit_size, value, merged);
}

/* ---- Whole words, in as many rounds as it takes to double a run of one bit to the word ---- */

/* The lower of each pair of neighbouring runs: 0x5555..., 0x3333..., 0x0f0f... */
static uint64_t lower_runs(unsigned run)
{
    return UINT64_MAX / ((UINT64_C(1) << run) + 1);
}

static ir_instr *lower_run_of(ir_builder *b, ir_instr *x, unsigned run)
{
    return with_constant(b, ALU_OP_IAND, x, lower_runs(run));
}

static ir_instr *upper_run_of(ir_builder *b, ir_instr *x, unsigned run)
{
    return lower_run_of(b, shift(b, ALU_OP_USHR, x, run), run);
}

static ir_instr *reverse(ir_builder *b, ir_instr *x)
{
    for (unsigned run = 1; run < x->bit_size; run *= 2) {
        ir_instr *raised = shift(b, ALU_OP_ISHL, lower_run_of(b, x, run), run);
        x = ir_build_alu2(b, ALU_OP_IOR, raised, upper_run_of(b, x, run));
    }
    return x;
}

static ir_instr *count_set(ir_builder *b, ir_instr *x)
{
    for (unsigned run = 1; run < x->bit_size; run *= 2) {
        ir_instr *lower = lower_run_of(b, x, run);
        x = ir_build_alu2(b, ALU_OP_IADD, lower, upper_run_of(b, x, run));
    }
    return to_32_bits(b, x);
}

/* Fills in every bit below the highest, and counts. So zero gives -1, as it should. */
static ir_instr *highest_set(const pass_context *context, ir_builder *b, ir_instr *x)
{
    if (!context->options[FIND_MSB]) /* Mesa takes no narrower source. */
        return ir_build_alu1(b, ALU_OP_UFIND_MSB, x->bit_size < 32 ? to_32_bits(b, x) : x);
    for (unsigned run = 1; run < x->bit_size; run *= 2)
        x = ir_build_alu2(b, ALU_OP_IOR, x, shift(b, ALU_OP_USHR, x, run));
    ir_instr *count =
        context->options[COUNT] ? count_set(b, x) : ir_build_alu1(b, ALU_OP_BIT_COUNT, x);
    return ir_build_iadd_imm(b, count, -1);
}

static ir_instr *unlike_sign(ir_builder *b, ir_instr *x)
{
    return ir_build_alu2(b, ALU_OP_IXOR, x, shift(b, ALU_OP_ISHR, x, x->bit_size - 1U));
}

static ir_instr *only_lowest(ir_builder *b, ir_instr *x)
{
    return ir_build_alu2(b, ALU_OP_IAND, x, ir_build_alu1(b, ALU_OP_INEG, x));
}

/* A place counted down from bit 31. The -1 of "not found" stays. */
static ir_instr *from_top(ir_builder *b, ir_instr *place)
{
    return except_at(b, place, UINT64_MAX, place, subtract_from(b, 31, place));
}

/* ---- The pass ---- */

static ir_instr *build_simpler(const pass_context *context, ir_builder *b, const ir_instr *alu)
{
    ir_instr *x = ir_build_alu_src(b, alu, 0);
    switch (alu->op) {
    case ALU_OP_UBITFIELD_EXTRACT:
        return extract(context, b, x, field_of(b, alu), false);
    case ALU_OP_IBITFIELD_EXTRACT:
        return extract(context, b, x, field_of(b, alu), true);
    case ALU_OP_BITFIELD_INSERT: {
        ir_instr *value = ir_build_alu_src(b, alu, 1);
        return insert(context, b, x, value, field_of(b, alu));
    }
    case ALU_OP_BFM:
        return mask_by_shifts(b, (field){.bits = x, .offset = ir_build_alu_src(b, alu, 1)}, 32);
    case ALU_OP_BITFIELD_REVERSE:
        return reverse(b, x);
    case ALU_OP_BIT_COUNT:
        return count_set(b, x);
    case ALU_OP_FIND_LSB:
        return highest_set(context, b, only_lowest(b, x));
    case ALU_OP_IFIND_MSB:
        return highest_set(context, b, unlike_sign(b, x));
    case ALU_OP_IFIND_MSB_REV:
        return from_top(b, highest_set(context, b, unlike_sign(b, x)));
    case ALU_OP_UFIND_MSB_REV:
        return from_top(b, highest_set(context, b, to_32_bits(b, x)));
    case ALU_OP_UCLZ:
        return subtract_from(b, 31, highest_set(context, b, x));
    default:
        return highest_set(context, b, x);
    }
}

static void lower(pass_context *context, ir_builder *b, ir_instr *alu)
{
    ir_replace(alu, build_simpler(context, b, alu));
}

static const lowering job = {IR_ALU, "bit operation", applies, NULL, NULL, lower};

static bool run(pass_context *context)
{
    return lowering_run(context, &job);
}

static void postcondition(pass_context *context)
{
    lowering_check(context, &job);
}

const pass pass_lower_bitfield = {
    .name = "lower-bitfield",
    .summary = "turns bit fields, reversal, counting and searching into simpler operations",
    PASS_OPTIONS(options),
    .tables = "",
    .run = run,
    .postcondition = postcondition,
};
