/* Counts instructions for --report stats, and asks the analyses for the other reports. */
#include "tools/opt/report.h"

#include <stdlib.h>

#include "analysis/report.h"
#include "passes/optimise/optimise.h"

typedef struct tally {
    const char *name;
    size_t count;
} tally;

typedef struct histogram {
    map by_name;
    VECTOR(tally *) tallies;
} histogram;

typedef struct stats {
    arena scratch;
    size_t instrs, ifs, loops, kinds[IR_CALL + 1];
    histogram intrinsics, alu_ops;
} stats;

static void count_name(arena *scratch, histogram *h, const char *name)
{
    void **slot = map_slot(scratch, &h->by_name, name, strlen(name));
    if (!*slot) {
        *slot = arena_copy(scratch, &(tally){.name = name}, sizeof(tally));
        VECTOR_PUSH(scratch, h->tallies, *slot);
    }
    ((tally *)*slot)->count++;
}

static void count_block(stats *s, const ir_block *block)
{
    s->ifs += ir_as_if(block->node.next) != NULL;
    s->loops += ir_as_loop(block->node.next) != NULL;
    ir_foreach_instr (instr, block) {
        ir_instr_kind kind = ir_is_opaque(instr) ? instr->wording->kind : instr->kind;
        s->instrs++;
        s->kinds[kind]++;
        if (kind == IR_INTRINSIC || kind == IR_ALU)
            count_name(&s->scratch, kind == IR_ALU ? &s->alu_ops : &s->intrinsics,
                       ir_op_name(instr));
    }
}

static int compare_names(const void *a, const void *b)
{
    return strcmp((*(tally *const *)a)->name, (*(tally *const *)b)->name);
}

/* The names are identifiers, so they need no escaping. */
static void write_histogram(buffer *out, const char *key, histogram *h)
{
    if (h->tallies.count > 0)
        qsort(h->tallies.items, h->tallies.count, sizeof(tally *), compare_names);
    buffer_printf(out, ", \"%s\": {", key);
    for (size_t i = 0; i < h->tallies.count; i++)
        buffer_printf(out, "%s\"%s\": %zu", i ? ", " : "", h->tallies.items[i]->name,
                      h->tallies.items[i]->count);
    buffer_putc(out, '}');
}

static void write_stats(buffer *out, const ir_shader *shader)
{
    stats s = {0};
    ir_foreach_function (function, shader) {
        ir_foreach_block (block, function)
            count_block(&s, block);
    }
    buffer_printf(out,
                  "{\"instrs\": %zu, \"ifs\": %zu, \"loops\": %zu, \"alu\": %zu, \"deref\": %zu, "
                  "\"tex\": %zu, \"const\": %zu, \"undef\": %zu, \"phi\": %zu, \"jump\": %zu",
                  s.instrs, s.ifs, s.loops, s.kinds[IR_ALU], s.kinds[IR_DEREF], s.kinds[IR_TEX],
                  s.kinds[IR_CONST], s.kinds[IR_UNDEF], s.kinds[IR_PHI], s.kinds[IR_JUMP]);
    if (s.kinds[IR_CALL] > 0)
        buffer_printf(out, ", \"call\": %zu", s.kinds[IR_CALL]);
    write_histogram(out, "intrinsics", &s.intrinsics);
    write_histogram(out, "alu_ops", &s.alu_ops);
    buffer_puts(out, "}\n");
    arena_free(&s.scratch);
}

/* Those of the last `divergence` among the passes, if there is one. */
static divergence_options chosen_options(const command *c)
{
    for (size_t i = c->calls.count; i-- > 0;) {
        if (c->calls.items[i].pass == &pass_divergence)
            return pass_divergence_options(c->calls.items[i].options);
    }
    return (divergence_options){0};
}

bool report_is_known(const char *name)
{
    return strcmp(name, "stats") == 0 || strcmp(name, "divergence") == 0 ||
           strcmp(name, "info") == 0;
}

void report_write(buffer *out, const command *c, ir_shader *shader, bool has_gotos)
{
    if (strcmp(c->report, "stats") == 0)
        write_stats(out, shader);
    else if (has_gotos)
        buffer_puts(out, "{\"unsupported\": \"gotos\"}\n");
    else if (strcmp(c->report, "info") == 0)
        analysis_report_info(out, shader);
    else
        analysis_report_divergence(out, shader, chosen_options(c));
}
