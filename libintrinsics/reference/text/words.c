/* The words of the text form that the reader and the printer share. */
#include "text/words.h"

const char *const qualifier_words[] = {
    "bindless",      "centroid",   "sample",    "patch",           "invariant",   "per_view",
    "per_primitive", "per_vertex", "ray_query", "fb_fetch_output", "dual_source",
};

const char *const precision_words[] = {NULL, "highp", "mediump", "lowp"};

const char *const hint_words[] = {
    NULL, "flatten", "don't flatten", "divergent always taken", "unroll", "don't unroll",
};

const char *const jump_words[] = {"break", "continue", "return", "halt", "goto"};

const char *const base_type_words[] = {"invalid", "float", "int", "uint", "bool"};

const char *const deref_words[] = {
    "deref_var", "deref_array", "deref_array", "deref_struct", "deref_cast", "deref_ptr_as_array",
};

const char *const tex_flag_words[] = {
    "implicit lod", "texture non-uniform", "sampler non-uniform", "sparse", "skip_helpers",
};

const char *const float_control_words[] = {
    "sz", "inf", "nan", "no-contract", "no-reassoc", "no-transform",
};

const char *const matrix_element_words[] = {
    "uint",    "int",    "float",    "float16_t", "bfloat16_t", "e4m3fn_t", "e5m2_t", "double",
    "uint8_t", "int8_t", "uint16_t", "int16_t",   "uint64_t",   "int64_t",  "bool",
};

const char *const matrix_use_words[] = {"NONE", "A", "B", "ACCUMULATOR"};

index_style style_of_index(intr_index index)
{
    switch (index) {
    case INTR_INDEX_SRC_ACCESS:
    case INTR_INDEX_DST_ACCESS:
    case INTR_INDEX_SRC_BASE_TYPE:
    case INTR_INDEX_SRC_BASE_TYPE2:
    case INTR_INDEX_DEST_BASE_TYPE:
    case INTR_INDEX_SRC_CMAT_DESC:
    case INTR_INDEX_DST_CMAT_DESC:
        return STYLE_NUMBER;
    case INTR_INDEX_IMAGE_ARRAY:
        return STYLE_TRUE_FALSE;
    case INTR_INDEX_WRITE_MASK:
    case INTR_INDEX_IGNORED_WRITE_MASK:
        return STYLE_CHANNELS;
    case INTR_INDEX_SWIZZLE_MASK:
        return STYLE_LANE_PATTERN;
    case INTR_INDEX_ACCESS:
        return STYLE_ACCESS;
    case INTR_INDEX_MEMORY_SEMANTICS:
        return STYLE_SEMANTICS;
    case INTR_INDEX_IO_SEMANTICS:
        return STYLE_IO;
    case INTR_INDEX_IO_XFB:
    case INTR_INDEX_IO_XFB2:
        return STYLE_CAPTURES;
    case INTR_INDEX_CMAT_DESC:
        return STYLE_MATRIX_TYPE;
    case INTR_INDEX_FP_MATH_CTRL:
        return STYLE_FLOAT_CONTROLS;
    case INTR_INDEX_PREAMBLE_CLASS:
        return STYLE_UNLESS_ZERO;
    default:
        return STYLE_BY_TYPE;
    }
}

int64_t value_when_left_out(const ir_instr *intrinsic, intr_index index)
{
    /* A store that is written without its mask means all of its value, not none of it. */
    const ir_instr *stored =
        index == INTR_INDEX_WRITE_MASK ? ir_src_with_role(intrinsic, INTR_ROLE_VALUE) : NULL;
    if (stored)
        return (int64_t)ir_bit_mask(stored->num_components);
    /* A release that lacks this index on a load does not promise a uniform result. */
    if (index == INTR_INDEX_DIVERGENT &&
        intr_op_operand_rule(intrinsic->op, 0) != INTR_OPERAND_RULE_DECLARES_REGISTER)
        return true;
    return intr_read_index(intrinsic->op, NULL, 0, index);
}

bool is_index_printed(const ir_instr *intrinsic, unsigned position)
{
    intr_op op = intrinsic->op;
    intr_index index = intr_index_at(op, position);
    /* Its fields are printed among those of IO_SEMANTICS. */
    if (index == INTR_INDEX_IO_SEMANTICS2)
        return false;
    if (position < intr_op_num_printed_indices(op, UINT8_MAX) &&
        style_of_index(index) != STYLE_UNLESS_ZERO)
        return true;
    return intr_read_index(op, intrinsic->indices, INTR_MAX_INDEX_WORDS, index) !=
           value_when_left_out(intrinsic, index);
}

ir_mode location_mode(intr_op op)
{
    intr_space_t space = intr_op_memory_space(op, INTR_NO_SPACE);
    if (space == INTR_SPACE_INPUT)
        return IR_MODE_SHADER_IN;
    return space == INTR_SPACE_OUTPUT ? IR_MODE_SHADER_OUT : 0;
}
