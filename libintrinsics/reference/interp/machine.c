/* Starts and ends a run. */
#include "interp/machine.h"

#include "interp/place.h"

void machine_stop(machine *m, outcome why, const char *format, ...)
{
    m->running = m->active = 0;
    if (m->outcome != RUN_FINISHED)
        return;
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    if (m->line > 0)
        buffer_printf(&text, " at line %u", (unsigned)m->line);
    m->outcome = why;
    m->reason = arena_strdup(&m->arena, buffer_text(&text));
    buffer_free(&text);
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

/* A large workgroup or patch is stood for by its first invocations. */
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
    count_lanes(m);
    m->running = m->active = lane_bit(m->num_lanes) - 1;
    if (m->stage == IR_STAGE_FRAGMENT && m->world->has_helpers)
        m->helpers = m->born_helpers = lane_bit(1);

    place_initialize_variables(m, p->shader->variables);
    machine_run_function(m, p->entry, NULL);
    memory_finish(m);
}

void machine_free(machine *m)
{
    arena_free(&m->arena);
}
