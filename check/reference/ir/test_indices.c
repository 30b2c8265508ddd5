/*
 * Every opcode of both databases, and every value of every index, survives printing and reading.
 * The calls need not be valid, so the reader is used without the validator.
 */
#include <check.h>
#include <stdlib.h>

#include "ir/builder.h"
#include "run_suite.h"
#include "text/text.h"

static ir_shader *shader;
static ir_builder b;
static ir_instr *value;

static void start(void)
{
    shader = ir_shader_create(IR_STAGE_GEOMETRY);
    ir_function *function = ir_function_create(shader, "main");
    ir_function_add_body(function);
    b = ir_builder_at(ir_block_end(ir_first_block(&function->body)));
    value = ir_build_undef(&b, 16, 32);
}

static void expect_same(const ir_instr *made, const ir_instr *read)
{
    buffer text = {0};
    ir_print_instr(&text, made);
    bool same = read && made->kind == read->kind && made->op == read->op &&
                made->num_srcs == read->num_srcs && ir_same_shape(made, read) &&
                memcmp(made->indices, read->indices, ir_payload_size(made)) == 0;
    for (unsigned i = 0; same && i < made->num_srcs; i++)
        same = made->srcs[i].swizzle == read->srcs[i].swizzle;
    if (!same)
        ck_abort_msg("misread: %s", buffer_text(&text));
    buffer_free(&text);
}

static void round_trip(void)
{
    buffer text = {0};
    ir_problems problems = {0};
    ir_print(&text, shader);
    const char *bytes = buffer_text(&text);
    ir_shader *copy = ir_read(bytes, text.length, &problems);
    ck_assert_msg(copy != NULL, "%s", copy ? "" : problems.kept.items[0].message);

    const ir_instr *read = ir_first_block(&copy->first_function->body)->first;
    ir_foreach_instr (made, b.cursor.block) {
        expect_same(made, read);
        read = read->next;
    }
    buffer_free(&text);
    ir_shader_free(copy);
    ir_shader_free(shader);
}

static ir_instr *add_call(intr_op op)
{
    unsigned width = intr_has_dest(op) ? 4 : 0;
    ir_instr *call = ir_build_intrinsic(&b, op, NULL, width, 8 * width);
    ir_foreach_src (src, call)
        src->def = value;
    return call;
}

static void add_call_with(intr_op op, intr_index index, int64_t number)
{
    intr_write_index(op, add_call(op)->indices, INTR_MAX_INDEX_WORDS, index, number);
}

/* Of two members with one spelling, the text can give only the first. */
static bool spelling_is_taken(intr_type type, unsigned n)
{
    for (unsigned i = 0; i < n; i++) {
        if (strcmp(intr_member_at(type, i).spelling, intr_member_at(type, n).spelling) == 0)
            return true;
    }
    return false;
}

static void add_values(intr_op op, intr_index index)
{
    intr_type type = intr_index_type(index);
    intr_type_info info = intr_describe_type(type);
    /* A capture of no components is not printed, whatever its other fields. */
    bool is_capture = index == INTR_INDEX_IO_XFB || index == INTR_INDEX_IO_XFB2;
    for (unsigned i = 0; i < info.num_members; i++) {
        intr_member member = intr_member_at(type, i);
        if (info.kind == INTR_KIND_OF_FIELDS)
            add_call_with(op, index, (INT64_C(1) << member.offset) | (is_capture ? 0x10001 : 0));
        else if (!spelling_is_taken(type, i))
            add_call_with(op, index, member.value);
    }
    if (index == INTR_INDEX_IO_SEMANTICS2)
        return; /* Most of its bits belong to no field, and are not printed. */
    static const int64_t numbers[] = {0, 1, 27, 255, 0x7fff, -1, INT32_MIN, INT32_MAX, UINT32_MAX};
    for (size_t i = 0; info.kind != INTR_KIND_OF_ENUM && !is_capture && i < COUNT_OF(numbers); i++)
        add_call_with(op, index, numbers[i]);
}

START_TEST(every_intrinsic_and_index)
{
    unsigned count = 0;
    for (unsigned op = 0; op < intr_opcode_limit(); op++) {
        /* A second signature is known by its operands, which here are arbitrary. */
        if (!intr_name(op) || intr_num_dests(op) > 1 || intr_op_printed_as(op, op) != op)
            continue;
        start();
        add_call(op);
        for (unsigned i = 0; i < intr_num_indices(op); i++)
            add_values(op, intr_index_at(op, i));
        round_trip();
        count++;
    }
    ck_assert_uint_ge(count, 807);
}
END_TEST

START_TEST(every_alu_opcode)
{
    ir_src srcs[IR_MAX_COMPONENTS];
    start();
    for (unsigned i = 0; i < IR_MAX_COMPONENTS; i++)
        srcs[i] = (ir_src){.def = value, .swizzle = UINT64_C(0x0123456789abcdef) + i};
    for (unsigned op = 0; op < alu_opcode_limit(); op++) {
        if (alu_name(op))
            ir_build_alu_swizzled(&b, op, srcs, 3);
    }
    ck_assert_uint_gt(b.function->num_ids, 501);
    round_trip();
}
END_TEST

int main(void)
{
    Suite *suite = suite_create("text");
    TCase *cases = tcase_create("round trips");
    tcase_set_timeout(cases, 60);
    tcase_add_test(cases, every_intrinsic_and_index);
    tcase_add_test(cases, every_alu_opcode);
    suite_add_tcase(suite, cases);
    return run_suite(suite);
}
