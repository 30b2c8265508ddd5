/* Asserts what only C's interface has, for typed.yaml. It runs in the environment's locale. */
#include <assert.h>
#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

#include "p_intrinsics.core.h"

static p_op parse(const char *text, uint32_t *words, size_t count, p_parse_fault *fault)
{
    return p_parse(text, strlen(text), words, count, fault);
}

static void further_names_are_constants(void)
{
    switch (p_lookup("iadd", 4)) {
    case P_OP_IADD:
        break;
    case P_OP_ACCESS_CHAIN:
    default:
        assert(false);
    }
    p_memory_access_t access = P_MEMORY_ACCESS_NON_TEMPORAL;
    assert(access == 4 && P_OP_ACCESS_CHAIN == P_OP_ACCESSCHAIN);
}

static void a_wide_key_is_not_truncated(void)
{
    assert(p_from_code(0) == P_OP_NOP && p_from_code(0x6a) == P_OP_ADD);
    assert(!p_from_code(0x10000006a) && !p_from_tag(0xffff) && p_from_tag(-1) == P_OP_NOP);
}

static void sets_change_only_by_members(void)
{
    p_capabilities_t set = P_DEFAULT_CONTEXT_ENABLED;
    const p_capabilities_t *needs = p_fact_needs(P_OP_ADD_CARRY);
    assert(p_capabilities_has(&set, P_CAPABILITY_LONG_CONSTANT));
    assert(p_capabilities_add(&set, P_CAPABILITY_INT64) && !p_capabilities_is_subset(needs, &set));
    assert(p_capabilities_add(&set, P_CAPABILITY_RAY_QUERY_KHR));
    assert(p_capabilities_add(&set, P_CAPABILITY_RAY_QUERY));
    assert(p_capabilities_is_subset(needs, &set) && !p_capabilities_is_subset(&set, needs));
    p_call call = {.op = P_OP_ADD_CARRY, .context_enabled = &set};
    assert(p_call_available(&call));
    assert(p_capabilities_remove(&set, P_CAPABILITY_RAY_QUERY) && !p_call_available(&call));
    assert(p_capabilities_remove(&set, P_CAPABILITY_RAY_QUERY) && !p_call_available(&call));
    assert(!p_capabilities_add(&set, (p_capability_t)5) && !p_capabilities_has(&set, 5));
    assert(p_has_fact_needs(P_OP_NOP) && !p_has_fact_one_of(P_OP_NOP));
}

static void elements_stay_within_their_array(void)
{
    const p_op op = P_OP_SHUFFLE;
    uint32_t words[19];
    p_default_indices(op, words, 19);
    assert(p_index_count(P_INDEX_LANES) == 16 && p_index_count(P_INDEX_LANE) == 1);
    assert(p_write_element(op, words, 19, P_INDEX_LANES, 15, 31) && words[15] == 31);
    assert(p_read_element(op, words, 19, P_INDEX_LANES, 15) == 31);
    assert(!p_set_lanes(op, words, 19, 16, 1) && !p_set_lanes(op, words, 15, 15, 1));
    assert(!p_write_element(op, words, 19, P_INDEX_LANES, 0, 256));
    assert(p_get_lanes(op, words, 19, 16) == 0 && words[16] == P_ROUNDING_2D);
    assert(p_get_swizzle(op, NULL, 0, 1) == P_ROUNDING_2D);
    assert(p_get_swizzle(P_OP_NOP, NULL, 0, 2) == P_ROUNDING_ZERO);
    assert(p_describe_type(p_index_type(P_INDEX_SCALE)).kind == P_KIND_OF_FLOAT);
}

static void a_fault_leaves_the_words_alone(void)
{
    uint32_t words[3] = {7, 7, 7};
    p_parse_fault fault;
    assert(!parse("AccessChain align=8 access=?", words, 3, &fault));
    assert(fault.kind == P_PARSE_FAULT_BAD_VALUE && fault.index == P_INDEX_ACCESS);
    assert(!parse(" AccessChain", words, 1, &fault));
    assert(fault.kind == P_PARSE_FAULT_NO_ROOM && fault.offset == 1 && fault.length == 11);
    assert(words[0] == 7 && words[1] == 7);
    assert(parse("AccessChain", words, 3, NULL) && !words[0] && words[1] == 4 && words[2] == 7);
}

static void floats_ignore_the_locale_and_keep_errno(void)
{
    uint32_t words[2];
    char text[32];
    assert(parse("f64.const 1234.5", words, 2, NULL));
    assert(p_get_value(P_OP_CONSTANT, words, 2) == 1234.5);
    assert(p_print(P_OP_CONSTANT, words, 2, text, sizeof text) == 16);
    assert(strcmp(text, "f64.const 1234.5") == 0);
    assert(p_print(P_OP_CONSTANT, words, 2, text, 4) == 16 && strcmp(text, "f64") == 0);
    errno = 0;
    assert(!parse("f64.const 1,5", words, 2, NULL) && !parse("f64.const 1e999", words, 2, NULL));
    assert(errno == 0);
}

static void a_type_fault_names_its_model(void)
{
    p_operand srcs[] = {P_TYPE_I32, P_TYPE_F32, P_TYPE_F64};
    p_operand dest = P_TYPE_I1;
    p_call call = {.op = P_OP_FMA, .srcs = srcs, .num_srcs = 1, .dests = &dest, .num_dests = 1};
    assert(!p_infer_dest(&call, 0, &dest) && dest.bit_size == 1);
    call.num_srcs = 3;
    assert(p_infer_dest(&call, 0, &dest) && dest.bit_size == 32);
    p_fault faults[2];
    assert(p_validate(&call, faults, 2) == 2 && faults[1].kind == P_FAULT_TYPE_MISMATCH);
    assert(faults[1].position == 2 && faults[1].model_position == 1 && !faults[1].model_in_dest);
}

static void null_and_bad_numbers_give_none(void)
{
    char text[8] = "x";
    p_operand operand;
    assert(!p_parse(NULL, 9, NULL, 9, NULL) && !parse("AccessChain", NULL, 9, NULL));
    assert(parse("nop", NULL, 0, NULL) == P_OP_NOP && !p_describe_parse_fault(NULL, NULL, 9));
    assert(!p_print(P_UNKNOWN_OP, NULL, 9, text, sizeof text) && !*text);
    assert(!p_lookup(NULL, 9) && !p_lookup_spelling(NULL, 9) && !p_lookup_prefix(NULL, 9, NULL));
    assert(!p_spelling(P_UNKNOWN_OP) && !p_fact_needs(P_UNKNOWN_OP));
    assert(!p_index_count(P_UNKNOWN_INDEX) && p_index_in_order(P_OP_INVALID, 0) == P_UNKNOWN_INDEX);
    assert(!p_infer_dest(NULL, 0, &operand) && !p_find_value_type(NULL, 3, &operand));
    assert(p_describe_operand(NULL, text, sizeof text) && strcmp(text, "value") == 0);
    assert(!p_capabilities_add(NULL, P_CAPABILITY_SHADER) && p_capabilities_is_subset(NULL, NULL));
}

int main(void)
{
    setlocale(LC_NUMERIC, "");
    further_names_are_constants();
    a_wide_key_is_not_truncated();
    sets_change_only_by_members();
    elements_stay_within_their_array();
    a_fault_leaves_the_words_alone();
    floats_ignore_the_locale_and_keep_errno();
    a_type_fault_names_its_model();
    null_and_bad_numbers_give_none();
    printf("%.1f\n", 0.5);
}
