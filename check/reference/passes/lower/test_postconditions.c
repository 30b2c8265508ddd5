/* Doing nothing must not satisfy a pass: each postcondition fails before it, and holds after it. */
#include <check.h>
#include <stdlib.h>

#include "passes/registry.h"
#include "run_suite.h"
#include "text/text.h"

static const pass *const lower_passes[] = {
    &pass_lower_var_copies,     &pass_lower_indirect_derefs, &pass_lower_array_deref_of_vec,
    &pass_lower_phis_to_scalar, &pass_lower_images,          &pass_lower_samplers_as_deref,
    &pass_lower_bitfield,
};

/* Has work for each pass, and none that depends on another's. */
static const char text[] = "shader: MESA_SHADER_COMPUTE\n"
                           "decl_var image INTERP_MODE_NONE none none image2D plain (~0, 0, 0)\n"
                           "decl_var INTERP_MODE_NONE none uvec2 v\n"
                           "decl_function main () (entrypoint)\n"
                           "impl main {\n"
                           "block b0:\n"
                           "32 %0 = @load_local_invocation_index\n"
                           "32 %1 = bit_count %0\n"
                           "32 %2 = deref_var &v (shader_temp uvec2)\n"
                           "32 %3 = deref_array &(*%2)[%1] (shader_temp uint)\n"
                           "32 %4 = @load_deref (%3)\n"
                           "@copy_deref (%2, %2)\n"
                           "32 %5 = deref_var &plain (image image2D)\n"
                           "32 %6 = @image_deref_levels (%5) (image_dim=2D)\n"
                           "32x2 %7 = vec2 %4, %6\n"
                           "loop {\n"
                           "block b1:\n"
                           "32x2 %8 = phi b0: %7, b1: %8\n"
                           "}\n"
                           "block b2:\n"
                           "block b3:\n"
                           "}\n";

START_TEST(fails_before_and_holds_after)
{
    ir_problems problems = {0};
    ir_shader *shader = ir_read(text, sizeof(text) - 1, &problems);
    ck_assert_ptr_nonnull(shader);
    pass_call call = pass_with_defaults(lower_passes[_i]);
    ck_assert_msg(!pass_check(&call, shader, NULL, &problems), "%s", call.pass->name);
    ck_assert_msg(pass_run(&call, shader, NULL, &problems), "%s", call.pass->name);
    ck_assert_msg(pass_check(&call, shader, NULL, &problems), "%s", call.pass->name);
    ck_assert_msg(!pass_run(&call, shader, NULL, &problems), "%s ran twice", call.pass->name);
    ir_shader_free(shader);
    ir_problems_free(&problems);
}
END_TEST

int main(void)
{
    Suite *suite = suite_create("lower");
    TCase *cases = tcase_create("postconditions");
    tcase_add_loop_test(cases, fails_before_and_holds_after, 0, COUNT_OF(lower_passes));
    suite_add_tcase(suite, cases);
    return run_suite(suite);
}
