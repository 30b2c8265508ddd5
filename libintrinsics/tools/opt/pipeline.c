/*
 * Runs the passes, and distrusts them. The result is always validated. With --verify, so is what
 * each pass leaves, which must also meet the pass's postcondition and behave as before.
 */
#include "tools/opt/pipeline.h"

#include <stdio.h>

#include "analysis/divergence.h"
#include "interp/interp.h"
#include "ir/validate.h"
#include "text/text.h"

/* The interpreter's verdicts go to standard error. Returns `passed`. */
static bool print_verdict(buffer *verdict, bool passed)
{
    fputs(buffer_text(verdict), stderr);
    buffer_free(verdict);
    return passed;
}

static void report_for_pass(const input *in, ir_problems *problems, const char *severity,
                            const char *name, const char *what)
{
    char prefix[128];
    snprintf(prefix, sizeof(prefix), "%s%s: ", name, what);
    input_report(in, problems, severity, prefix);
}

/* Lines in the messages are those of the input that the code came from. */
static bool is_still_valid(const input *in, const char *culprit)
{
    ir_problems problems = {0};
    bool valid = !in->shader || ir_validate(in->shader, &problems);
    report_for_pass(in, &problems, "error", culprit, " left invalid IR");
    return valid;
}

static bool run_pass(const pass_call *call, inputs *in)
{
    ir_problems notes = {0};
    bool progress = pass_run(call, in->first.shader, in->next.shader, &notes);
    report_for_pass(&in->first, &notes, "note", call->pass->name, "");
    in->first.changed |= progress;
    in->next.changed |= progress && call->pass->needs_next;
    return progress;
}

/* ---- Under --verify ---- */

static bool meets_postcondition(const pass_call *call, inputs *in)
{
    ir_problems failures = {0};
    bool met = pass_check(call, in->first.shader, in->next.shader, &failures);
    report_for_pass(&in->first, &failures, "error", call->pass->name, " left work undone");
    return met;
}

static bool has_changes(const ir_shader *shader)
{
    ir_foreach_function (function, shader) {
        ir_foreach_block (block, function) {
            ir_foreach_instr (instr, block) {
                if (instr->flags & IR_CHANGED)
                    return true;
            }
        }
    }
    return false;
}

static ir_shader *snapshot(ir_shader *shader)
{
    if (!shader)
        return NULL;
    ir_forget_changes(shader);
    return ir_shader_clone(shader);
}

static bool run_verified(const pass_call *call, inputs *in, uint64_t seed)
{
    const char *name = call->pass->name;
    ir_shader *next = call->pass->needs_next ? in->next.shader : NULL;
    ir_shader *before = snapshot(in->first.shader);
    ir_shader *next_before = snapshot(next);

    bool progress = run_pass(call, in);
    bool passed = is_still_valid(&in->first, name) && is_still_valid(&in->next, name) &&
                  meets_postcondition(call, in);
    /* A pass that edits without saying so is executed all the same. */
    if (passed && (progress || has_changes(in->first.shader))) {
        buffer verdict = {0};
        passed = interp_verify_pass(&verdict, name, (interp_pipeline){before, next_before},
                                    (interp_pipeline){in->first.shader, next}, seed);
        print_verdict(&verdict, passed);
    } else if (passed) {
        fprintf(stderr, "verify: %s: unchanged\n", name);
    }
    ir_shader_free(before);
    ir_shader_free(next_before);
    return passed;
}

/* Checks the default analysis, and then any marks that the shader has, whose options are unknown.
 */
static bool verify_uniformity(ir_shader *shader, uint64_t seed)
{
    ir_shader *copy = ir_shader_clone(shader);
    divergence_analyse(copy, (divergence_options){0});
    buffer verdict = {0};
    bool passed = interp_verify_uniformity(&verdict, "uniformity", copy, false, seed);
    if (passed && ir_entrypoint(shader)->divergence_known)
        passed = interp_verify_uniformity(&verdict, "marks", shader, true, seed);
    ir_shader_free(copy);
    return print_verdict(&verdict, passed);
}

/* ---- The whole ---- */

static void report_unsupported(ir_problems *problems, uint32_t line, const char *format, ...)
    PRINTF_LIKE(3, 4);

static void report_unsupported(ir_problems *problems, uint32_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    ir_problems_add(problems, (ir_problem){.line = line}, format, arguments);
    va_end(arguments);
}

static bool is_structured(const input *in)
{
    if (!in->shader)
        return true;
    ir_problems problems = {0};
    ir_foreach_function (function, in->shader) {
        if (function->unstructured)
            report_unsupported(&problems, function->line,
                               "function '%s' has gotos, which are valid NIR but unsupported by "
                               "passes, analyses and the interpreter",
                               function->name);
    }
    bool structured = problems.total == 0;
    input_report(in, &problems, "error", "");
    return structured;
}

static bool only_reads(const command *c)
{
    return c->calls.count == 0 && !c->verify && !c->run && !c->against &&
           (!c->report || strcmp(c->report, "stats") == 0);
}

static bool finish(input *in, bool validated)
{
    if (!in->changed)
        return true;
    ir_renumber(in->shader);
    return validated || is_still_valid(in, "the passes");
}

bool pipeline_run(const command *c, inputs *in)
{
    if (only_reads(c))
        return true;
    if (!is_structured(&in->first) || !is_structured(&in->next) || !is_structured(&in->against))
        return false;
    for (size_t i = 0; i < c->calls.count; i++) {
        if (!c->verify)
            run_pass(&c->calls.items[i], in);
        else if (!run_verified(&c->calls.items[i], in, c->seed))
            return false;
    }
    if (!finish(&in->first, c->verify) || !finish(&in->next, c->verify))
        return false;
    if (c->verify && !verify_uniformity(in->first.shader, c->seed))
        return false;
    if (!c->against)
        return true;
    buffer verdict = {0};
    bool passed =
        interp_verify_against(&verdict, "against", in->against.shader, in->first.shader, c->seed);
    return print_verdict(&verdict, passed);
}
