/* The pass runner, and the walks that passes share. */
#include "passes/pass.h"

void pass_note(pass_context *context, uint32_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    ir_problems_vadd(context->notes, (ir_problem){.line = line}, format, arguments);
    va_end(arguments);
}

bool pass_rewrite(pass_context *context, ir_instr_kind kind, pass_rewriter *rewrite)
{
    bool progress = false;
    ir_foreach_function (function, context->shader) {
        ir_foreach_block (block, function) {
            ir_foreach_instr (instr, block) {
                if (instr->kind != kind)
                    continue;
                ir_builder b = {.function = function, .cursor = ir_before(instr)};
                progress |= rewrite(context, &b, instr);
            }
        }
    }
    return progress;
}

bool pass_each_function(pass_context *context, bool (*run)(pass_context *, ir_function *))
{
    bool progress = false;
    ir_foreach_function (function, context->shader)
        progress |= run(context, function);
    return progress;
}

pass_call pass_with_defaults(const pass *p)
{
    pass_call call = {.pass = p};
    for (size_t i = 0; i < p->num_options; i++)
        call.options[i] = p->options[i].default_value;
    return call;
}

static void tidy_after_pass(ir_shader *shader, bool progress)
{
    ir_foreach_function (function, shader) {
        ir_settle(function);
        if (progress)
            function->divergence_known = false;
    }
    ir_reset_call(shader);
}

bool pass_run(const pass_call *call, ir_shader *shader, ir_shader *next, ir_problems *notes)
{
    arena scratch = {0};
    pass_context context = {call->pass, shader, next, call->options, &scratch, NULL, notes};
    bool progress = call->pass->run(&context);
    arena_free(&scratch);
    tidy_after_pass(shader, progress);
    if (call->pass->needs_next)
        tidy_after_pass(next, progress);
    return progress;
}

bool pass_check(const pass_call *call, ir_shader *shader, ir_shader *next, ir_problems *failures)
{
    if (!call->pass->postcondition)
        return true;
    size_t before = failures->total;
    arena scratch = {0};
    pass_context context = {call->pass, shader, next, call->options, &scratch, NULL, failures};
    call->pass->postcondition(&context);
    arena_free(&scratch);
    return failures->total == before;
}
