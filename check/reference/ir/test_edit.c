/*
 * Random control flow, edited at random. It must stay valid, clone exactly, and have the dominators
 * that the definition gives. Also the types, and what an instruction costs in memory.
 */
#include <check.h>
#include <stdlib.h>

#include "ir/builder.h"
#include "ir/edit.h"
#include "ir/validate.h"
#include "run_suite.h"
#include "text/text.h"

static uint64_t state;
static ir_shader *shader;
static ir_function *function;
static ir_instr *condition, *number;

static unsigned below(unsigned limit)
{
    state = hash_mix(state, 1);
    return (unsigned)(state >> 33) % limit;
}

static ir_builder start(void)
{
    shader = ir_shader_create(IR_STAGE_COMPUTE);
    function = ir_function_create(shader, "main");
    ir_function_add_body(function);
    ir_builder b = ir_builder_at(ir_block_end(ir_first_block(&function->body)));
    condition = ir_build_undef(&b, 1, 1);
    number = ir_build_undef(&b, 1, 32);
    return b;
}

static void expect_valid(void)
{
    ir_problems problems = {0};
    ir_settle(function);
    if (!ir_validate(shader, &problems))
        ck_abort_msg("%s", problems.kept.items[0].message);
}

/* Leaves the cursor at the end of a list, and returns a value that is known there. */
static ir_instr *build_list(ir_builder *b, ir_instr *value, unsigned depth, bool in_loop)
{
    for (unsigned n = below(4); n > 0; n--) {
        unsigned choice = depth == 0 ? 0 : below(4);
        if (choice == 0) {
            value = ir_build_alu2(b, ALU_OP_IADD, value, number);
        } else if (choice == 1) {
            ir_loop *loop = ir_insert_loop(b->cursor);
            ir_instr *phi = ir_build_phi(ir_first_block(&loop->body), 2, 1, 32);
            phi->srcs[0] = (ir_src){.def = value, .pred = ir_block_before(&loop->node)};
            b->cursor = ir_block_end(ir_first_block(&loop->body));
            ir_instr *again = build_list(b, phi, depth - 1, true);
            phi->srcs[1] = (ir_src){.def = again, .pred = ir_last_block(&loop->body)};
            b->cursor = ir_block_end(ir_block_after(&loop->node));
            value = phi;
        } else {
            ir_if *branch = ir_build_if(b, condition);
            ir_instr *x = build_list(b, value, depth - 1, in_loop);
            if (in_loop && choice == 2)
                ir_build_jump(b, below(2) ? IR_JUMP_BREAK : IR_JUMP_CONTINUE);
            ir_build_else(b, branch);
            ir_instr *y = build_list(b, value, depth - 1, in_loop);
            ir_build_end_if(b, branch);
            value = ir_build_if_phi(b, branch, x, y);
        }
    }
    return value;
}

static void build_random(int seed)
{
    state = (uint64_t)seed;
    ir_builder b = start();
    ir_build_alu1(&b, ALU_OP_INEG, build_list(&b, number, 4, false));
    expect_valid();
}

static void reach(const ir_block *block, const ir_block *avoided, bool *reached)
{
    if (!block || block == avoided || reached[block->index])
        return;
    reached[block->index] = true;
    reach(block->succs[0], avoided, reached);
    reach(block->succs[1], avoided, reached);
}

START_TEST(a_dominator_is_on_every_path)
{
    build_random(_i);
    for (uint32_t a = 0; a < function->num_blocks; a++) {
        bool *reached = ARENA_ARRAY(&shader->arena, bool, function->num_blocks);
        reach(function->blocks[0], function->blocks[a], reached);
        for (uint32_t b = 0; b < function->num_blocks; b++) {
            if (ir_dominates(function->blocks[a], function->blocks[b]) == reached[b])
                ck_abort_msg("wrong for blocks %u and %u", a, b);
        }
    }
    ir_shader_free(shader);
}
END_TEST

/* Many edits pile up before they are settled. */
START_TEST(edits_keep_it_valid)
{
    build_random(_i);
    for (int round = 0; round < 3; round++) {
        ir_foreach_block (block, function) {
            ir_if *branch = ir_as_if(block->node.prev);
            if (branch && below(3) == 0)
                block = ir_inline_arm(branch, below(2) ? &branch->then_list : &branch->else_list);
            else if (below(8) == 0 && block->node.prev)
                ir_insert_if(ir_block_end(block), condition);
        }
        expect_valid();
    }
    ir_shader_free(shader);
}
END_TEST

START_TEST(a_clone_outlives_its_original)
{
    build_random(_i);
    buffer original = {0};
    buffer cloned = {0};
    ir_shader *clone = ir_shader_clone(shader);
    ir_print(&original, shader);
    ir_shader_free(shader);
    ir_print(&cloned, clone);
    ck_assert(strcmp(buffer_text(&original), buffer_text(&cloned)) == 0);
    ir_shader_free(clone);
    buffer_free(&original);
    buffer_free(&cloned);
}
END_TEST

START_TEST(a_removed_value_that_is_used_is_caught)
{
    ir_builder b = start();
    ir_build_alu1(&b, ALU_OP_INEG, number);
    ir_remove(number);
    ir_problems problems = {0};
    ck_assert(!ir_validate(shader, &problems));
    ck_assert_ptr_nonnull(strstr(problems.kept.items[0].message, "not in this function"));
    ir_problems_free(&problems);
    ir_shader_free(shader);
}
END_TEST

static const ir_type *type(const char *name)
{
    return ir_type_named(shader, name, strlen(name));
}

START_TEST(types_are_understood_from_their_names)
{
    start();
    ck_assert_ptr_eq(type("float[3][10]")->element, type("float[10]"));
    ck_assert_ptr_eq(ir_type_array(shader, type("float[10]"), 3), type("float[3][10]"));
    ck_assert_ptr_eq(type("mat4x3x16a0BRM[2]#1")->bare, type("mat4x3[2]"));
    ck_assert_ptr_eq(type("mat4x3")->element, ir_type_vector(shader, IR_BASE_FLOAT, 32, 3));
    ck_assert_uint_eq(ir_type_slots(type("dmat3[2]"), false), 12);
    ck_assert_uint_eq(ir_type_slots(type("dmat3[2]"), true), 6);
    ck_assert_uint_eq(ir_type_slots(type("Light[2]"), false), 0);
    ck_assert_int_eq(type("iimage2DMSArray")->dim, IR_DIM_MS);
    ck_assert_int_eq(type("iimage2DMSArray")->base, IR_BASE_INT);
    ck_assert_int_eq(type("material")->kind, IR_TYPE_STRUCT);
    ck_assert_ptr_null(type("vec4[x]"));
    ir_shader_free(shader);
}
END_TEST

START_TEST(an_instruction_takes_under_145_bytes)
{
    ir_builder b = start();
    for (int i = 0; i < 10000; i++)
        ir_build_alu3(&b, ALU_OP_FFMA, number, number, number);
    ck_assert_uint_lt(shader->arena.reserved / function->num_ids, 145);
    ir_shader_free(shader);
}
END_TEST

int main(void)
{
    Suite *suite = suite_create("ir");
    TCase *cases = tcase_create("editing");
    tcase_add_loop_test(cases, a_dominator_is_on_every_path, 0, 50);
    tcase_add_loop_test(cases, edits_keep_it_valid, 0, 300);
    tcase_add_loop_test(cases, a_clone_outlives_its_original, 0, 20);
    tcase_add_test(cases, a_removed_value_that_is_used_is_caught);
    tcase_add_test(cases, types_are_understood_from_their_names);
    tcase_add_test(cases, an_instruction_takes_under_145_bytes);
    suite_add_tcase(suite, cases);
    return run_suite(suite);
}
