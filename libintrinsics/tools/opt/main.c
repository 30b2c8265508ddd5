/* intrinsic-opt: reads NIR dumps, runs passes on them and writes the results. See intrinsic-opt(1).
 */
#include "base/output.h"
#include "interp/interp.h"
#include "tools/opt/pipeline.h"
#include "tools/opt/report.h"

/* What is to be written to one file. If that is the log that the shaders came from, it is all kept.
 */
typedef struct destination {
    const char *path;
    buffer text;
    log_copy in_place;
} destination;

typedef struct job {
    command command;
    log_file first, next, against;
    destination output, next_output;
} job;

/* ---- Writing ---- */

static void add_shader(destination *to, const input *in)
{
    if (!log_is_at_stake(in->log, to->path)) {
        ir_print(&to->text, in->shader);
        return;
    }
    to->in_place.log = in->log;
    to->in_place.out = &to->text;
    if (in->changed)
        log_copy_replace(&to->in_place, in->dump, in->shader);
}

static void add_results(job *j, const inputs *in)
{
    const command *c = &j->command;
    if (c->report)
        report_write(&j->output.text, c, in->first.shader, in->skipped);
    else if (!c->run)
        add_shader(&j->output, &in->first);
    else if (!in->skipped)
        interp_run(&j->output.text, (interp_pipeline){in->first.shader, in->next.shader}, c->seed);
    if (c->next_output)
        add_shader(&j->next_output, &in->next);
}

static bool would_destroy_log(const job *j, const destination *to)
{
    const log_file *logs[] = {&j->first, &j->next, &j->against};
    for (size_t i = 0; !to->in_place.log && i < COUNT_OF(logs); i++) {
        if (log_is_at_stake(logs[i], to->path)) {
            tool_error("writing '%s' would destroy the log in it; name another file", to->path);
            return true;
        }
    }
    return false;
}

static bool write_aside(const job *j, struct output *output, destination *to)
{
    if (would_destroy_log(j, to) || !output_open(output, to->path))
        return false;
    if (to->in_place.log)
        log_copy_finish(&to->in_place);
    const char *text = buffer_text(&to->text);
    fwrite(text, 1, to->text.length, output->stream);
    if (output_flush(output))
        return true;
    output_discard(output);
    return false;
}

/* Neither file is replaced until both are written, since one is useless without the other. */
static bool write_results(job *j)
{
    struct output first;
    struct output next;
    if (!write_aside(j, &first, &j->output))
        return false;
    if (j->next_output.path && !(write_aside(j, &next, &j->next_output) && output_close(&next))) {
        output_discard(&first);
        return false;
    }
    return output_close(&first);
}

/* ---- Each shader ---- */

static bool process(job *j, size_t number)
{
    const command *c = &j->command;
    inputs in = {0};
    /* All are read, so that one run reports the mistakes of each. */
    bool succeeded = input_load(&in.first, &j->first, number, c->allow_unknown);
    if (c->next)
        succeeded &=
            input_load(&in.next, &j->next, c->next_shader ? c->next_shader : 1, c->allow_unknown);
    if (c->against)
        succeeded &= input_load(&in.against, &j->against, j->against.dumps.count > 1 ? number : 1,
                                c->allow_unknown);
    succeeded = succeeded && pipeline_run(c, &in);
    if (succeeded)
        add_results(j, &in);
    input_free(&in.first);
    input_free(&in.next);
    input_free(&in.against);
    return succeeded;
}

/* Verdicts and observations do not say which shader they are about. */
static void announce(job *j, size_t number)
{
    const command *c = &j->command;
    uint32_t line = j->first.dumps.items[number - 1].line;
    if (c->verify || c->against)
        fprintf(stderr, "shader %zu, line %u:\n", number, line);
    if (c->run)
        buffer_printf(&j->output.text, "shader %zu, line %u:\n", number, line);
}

static bool process_all(job *j)
{
    bool succeeded = true;
    for (size_t number = 1; number <= j->first.dumps.count; number++) {
        announce(j, number);
        succeeded &= process(j, number);
    }
    /* The good shaders are shown in any case, but a file is replaced only by a whole result. */
    bool to_file = j->output.path && strcmp(j->output.path, "-") != 0;
    return (succeeded || !to_file) && write_results(j) && succeeded;
}

/* ---- The whole ---- */

static bool is_one_chosen(const log_file *log, size_t chosen, const char *option)
{
    if (chosen || log->dumps.count == 1)
        return true;
    source_error(&log->source, NULL,
                 "--next joins two shaders, but this file has %zu; choose one with %s",
                 log->dumps.count, option);
    return false;
}

static bool run(job *j)
{
    const command *c = &j->command;
    bool loaded = log_load(&j->first, c->input);
    loaded &= !c->next || log_load(&j->next, c->next);
    loaded &= !c->against || log_load(&j->against, c->against);
    if (!loaded)
        return false;
    if (c->list_shaders) {
        log_list(&j->first);
        return true;
    }
    if (c->next && !(is_one_chosen(&j->first, c->shader, "--shader") &&
                     is_one_chosen(&j->next, c->next_shader, "--next-shader")))
        return false;
    j->output.path = c->output;
    j->next_output.path = c->next_output;
    if (!c->shader && j->first.dumps.count > 1)
        return process_all(j);
    return process(j, c->shader ? c->shader : 1) && write_results(j);
}

int main(int argc, char **argv)
{
    tool_name = "intrinsic-opt";
    /* Static, so that what it owns is still reachable when a wrong call exits early. */
    static job j;
    command_parse(&j.command, argc, argv);
    tool_keep_freed_memory();
    bool succeeded = run(&j);
    buffer_free(&j.output.text);
    buffer_free(&j.next_output.text);
    log_free(&j.first);
    log_free(&j.next);
    log_free(&j.against);
    arena_free(&j.command.arena);
    return output_finish(succeeded ? TOOL_OK : TOOL_BAD_INPUT);
}
