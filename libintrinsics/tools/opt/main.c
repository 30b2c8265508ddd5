/* intrinsic-opt: reads a NIR dump, runs passes on it and writes the result. See intrinsic-opt(1).
 */
#include "base/output.h"
#include "interp/interp.h"
#include "text/text.h"
#include "tools/opt/pipeline.h"
#include "tools/opt/report.h"

static bool load(const command *c, inputs *in)
{
    /* All are read, so that one run reports the mistakes of each. */
    bool loaded = input_load(&in->first, c->input);
    loaded &= !c->next || input_load(&in->next, c->next);
    loaded &= !c->against || input_load(&in->against, c->against);
    return loaded;
}

static bool write_aside(struct output *output, const char *path, const buffer *text)
{
    if (!output_open(output, path))
        return false;
    fwrite(text->bytes, 1, text->length, output->stream);
    if (output_flush(output))
        return true;
    output_discard(output);
    return false;
}

/* Neither file is replaced until both are written, since one is useless without the other. */
static bool write_texts(const command *c, const buffer *first_text, const buffer *next_text)
{
    struct output first;
    struct output next;
    if (!write_aside(&first, c->output, first_text))
        return false;
    if (c->next_output && !(write_aside(&next, c->next_output, next_text) && output_close(&next))) {
        output_discard(&first);
        return false;
    }
    return output_close(&first);
}

static bool write_results(const command *c, const inputs *in)
{
    buffer first = {0};
    buffer next = {0};
    if (c->report)
        report_write(&first, c, in->first.shader);
    else if (c->run)
        interp_run(&first, (interp_pipeline){in->first.shader, in->next.shader}, c->seed);
    else
        ir_print(&first, in->first.shader);
    if (c->next_output)
        ir_print(&next, in->next.shader);
    bool written = write_texts(c, &first, &next);
    buffer_free(&first);
    buffer_free(&next);
    return written;
}

int main(int argc, char **argv)
{
    tool_name = "intrinsic-opt";
    /* Static, so that what they own is still reachable when a wrong call exits early. */
    static command c;
    static inputs in;
    command_parse(&c, argc, argv);
    bool succeeded = load(&c, &in) && pipeline_run(&c, &in) && write_results(&c, &in);
    input_free(&in.first);
    input_free(&in.next);
    input_free(&in.against);
    arena_free(&c.arena);
    return output_finish(succeeded ? TOOL_OK : TOOL_BAD_INPUT);
}
