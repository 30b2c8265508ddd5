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

/* Moves the verdict's text to standard error. Returns whether the command may go on. */
static bool accept_verdict(const command *c, interp_verdict verdict, buffer *text)
{
    fputs(buffer_text(text), stderr);
    buffer_free(text);
    return verdict == INTERP_CONCLUSIVE || (verdict == INTERP_INCONCLUSIVE && !c->strict);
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

static bool run_verified(const command *c, const pass_call *call, inputs *in)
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
        buffer text = {0};
        interp_verdict verdict =
            interp_verify_pass(&text, name, (interp_pipeline){before, next_before},
                               (interp_pipeline){in->first.shader, next}, c->seed);
        passed = accept_verdict(c, verdict, &text);
    } else if (passed) {
        fprintf(stderr, "verify: %s: unchanged\n", name);
    }
    ir_shader_free(before);
    ir_shader_free(next_before);
    return passed;
}

/* Checks the default analysis, and then any marks that the shader has, whose options are unknown.
 */
static bool verify_uniformity(const command *c, ir_shader *shader)
{
    ir_shader *copy = ir_shader_clone(shader);
    divergence_analyse(copy, (divergence_options){0});
    buffer text = {0};
    interp_verdict verdict = interp_verify_uniformity(&text, "uniformity", copy, false, c->seed);
    ir_shader_free(copy);
    if (!accept_verdict(c, verdict, &text))
        return false;
    if (!ir_entrypoint(shader)->divergence_known)
        return true;
    verdict = interp_verify_uniformity(&text, "marks", shader, true, c->seed);
    return accept_verdict(c, verdict, &text);
}

static bool verify_against(const command *c, const inputs *in, const ir_shader *next_as_read)
{
    buffer text = {0};
    interp_verdict verdict =
        interp_verify_against(&text, "against", (interp_pipeline){in->against.shader, next_as_read},
                              (interp_pipeline){in->first.shader, in->next.shader}, c->seed);
    return accept_verdict(c, verdict, &text);
}

/* ---- The whole ---- */

static bool is_structured(const input *in, bool only_warn)
{
    if (!in->shader)
        return true;
    ir_problems problems = {0};
    ir_foreach_function (function, in->shader) {
        if (function->unstructured)
            ir_problems_add(
                &problems, (ir_problem){.line = function->line, .is_warning = only_warn},
                "function '%s' has gotos, which are valid NIR but unsupported by "
                "passes, analyses and the interpreter%s",
                function->name,
                only_warn ? arena_printf(&problems.arena,
                                         "; the shader on line %u is left as it is", in->dump->line)
                          : "");
    }
    bool structured = problems.kept.count == 0;
    input_report(in, &problems, "error", "");
    return structured;
}

static bool only_reads(const command *c)
{
    return c->calls.count == 0 && !c->verify && !c->run && !c->against &&
           (!c->report || strcmp(c->report, "stats") == 0);
}

static bool run_passes(const command *c, inputs *in)
{
    for (size_t i = 0; i < c->calls.count; i++) {
        if (!c->verify)
            run_pass(&c->calls.items[i], in);
        else if (!run_verified(c, &c->calls.items[i], in))
            return false;
    }
    if (c->verify)
        return verify_uniformity(c, in->first.shader);
    return (!in->first.changed || is_still_valid(&in->first, "the passes")) &&
           (!in->next.changed || is_still_valid(&in->next, "the passes"));
}

bool pipeline_run(const command *c, inputs *in)
{
    if (only_reads(c))
        return true;
    /* Some drivers print every shader a second time with gotos, which should not fail a whole log.
     */
    bool may_skip = in->first.log->dumps.count > 1 && !c->next && !c->strict;
    in->skipped = !is_structured(&in->first, may_skip);
    if (in->skipped)
        return may_skip;
    if (!is_structured(&in->next, false) || !is_structured(&in->against, false))
        return false;
    ir_shader *next_as_read = c->against ? snapshot(in->next.shader) : NULL;
    bool passed = run_passes(c, in) && (!c->against || verify_against(c, in, next_as_read));
    ir_shader_free(next_as_read);
    /* Last, so that verdicts name values by the numbers of the input. */
    if (passed && in->first.changed)
        ir_renumber(in->first.shader);
    if (passed && in->next.changed)
        ir_renumber(in->next.shader);
    return passed;
}
