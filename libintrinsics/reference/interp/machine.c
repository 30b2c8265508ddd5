/* Starts and ends a run. */
#include "interp/machine.h"

#include "interp/place.h"

static const char *describe_here(machine *m, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

static const char *describe_here(machine *m, const char *format, va_list arguments)
{
    const char *text = arena_vprintf(&m->arena, format, arguments);
    return m->line > 0 ? arena_printf(&m->arena, "%s at line %u", text, (unsigned)m->line) : text;
}

void machine_stop(machine *m, outcome why, const char *format, ...)
{
    m->running = m->active = 0;
    if (m->outcome != RUN_FINISHED)
        return;
    va_list arguments;
    va_start(arguments, format);
    m->outcome = why;
    m->reason = describe_here(m, format, arguments);
    va_end(arguments);
}

void machine_note_breach(machine *m, const char *format, ...)
{
    if (m->ledger.breach)
        return;
    va_list arguments;
    va_start(arguments, format);
    m->ledger.breach = describe_here(m, format, arguments);
    va_end(arguments);
}

unsigned machine_owner(const machine *m, unsigned lane, sharing how)
{
    if (how == PER_DISPATCH || (how == PER_PRIMITIVE && m->stage == IR_STAGE_TESS_CTRL))
        return 0;
    if (how == PER_PRIMITIVE && m->world->one_primitive)
        return lane - lane % m->world->subgroup_size;
    if (m->world->quads_agree || (how == PER_PRIMITIVE && m->stage == IR_STAGE_FRAGMENT))
        return lane - lane % QUAD_SIZE;
    return lane;
}

void machine_event(machine *m, unsigned lane, const char *action, const address *at, word value)
{
    if (m->helpers & lane_bit(lane))
        return;
    observation event = {OBSERVED_EVENT, lane, m->num_events[lane]++, action, .value = value};
    if (at) {
        event.has_address = true;
        event.at = *at;
    }
    observations_add(&m->arena, &m->seen, &event);
}

/* A large workgroup or patch is stood for by its first invocations, or in some worlds by later
 * ones. */
static void count_lanes(machine *m)
{
    const ir_shader *shader = m->program->shader;
    uint64_t wanted = 1;
    for (unsigned i = 0; i < 3; i++) {
        uint64_t size = ir_property_number(shader, "workgroup_size", i) & UINT16_MAX;
        m->workgroup_size[i] = size ? (unsigned)size : i == 0 ? m->world->max_lanes : 1;
        wanted *= m->workgroup_size[i];
    }
    if (m->stage == IR_STAGE_TESS_CTRL) {
        wanted = ir_property_number(shader, "tcs_vertices_out", 0);
        wanted = wanted ? wanted : 3;
    }
    m->num_lanes = wanted < m->world->max_lanes ? (unsigned)wanted : m->world->max_lanes;
    if (!m->world->at_origin && m->stage != IR_STAGE_TESS_CTRL) {
        uint64_t choices = wanted / m->num_lanes;
        m->first_invocation = (choices - 1 - m->world->seed / 4 % choices) * m->num_lanes;
    }
}

void machine_run(machine *m)
{
    program *p = m->program;
    m->seen.stage = m->stage = p->shader->stage;
    p->num_runs++;
    if (p->obstacle) {
        machine_stop(m, RUN_UNSUPPORTED, "%s", p->obstacle);
        return;
    }
    const program *original = m->reference ? m->reference->program : p;
    m->restrict_bindings = original->restrict_bindings;
    m->exact_ops = m->reference || m->is_reference ? original->exact_ops : 0;
    count_lanes(m);
    m->running = m->active = lane_bit(m->num_lanes) - 1;
    if (m->stage == IR_STAGE_FRAGMENT && m->world->has_helpers)
        m->helpers = m->born_helpers = lane_bit(1);

    place_initialize_variables(m, p->shader->variables);
    if (p->entry->preamble)
        machine_run_function(m, p->entry->preamble, NULL);
    machine_run_function(m, p->entry, NULL);
    memory_finish(m);
}

void machine_free(machine *m)
{
    arena_free(&m->arena);
}
