/* The spaces, and addresses as text. */
#include "interp/address.h"

#include <inttypes.h>

static const struct {
    const char *name;
    uint32_t modes;
} spaces[NUM_SPACES] = {
    [SPACE_PRIVATE] = {"private", IR_MODES_TEMP},
    [SPACE_OUTPUT] = {"output", IR_MODE_SHADER_OUT},
    [SPACE_SHARED] = {"shared", IR_MODE_SHARED},
    [SPACE_TASK_PAYLOAD] = {"task_payload", IR_MODE_TASK_PAYLOAD},
    [SPACE_SSBO] = {"ssbo", IR_MODE_SSBO},
    [SPACE_GLOBAL] = {"global", IR_MODE_GLOBAL},
    [SPACE_IMAGE] = {"image", IR_MODE_IMAGE},
    [SPACE_PIXEL_LOCAL] = {"pixel_local",
                           IR_MODE_PIXEL_LOCAL_IN | IR_MODE_PIXEL_LOCAL_OUT | IR_MODE_PIXEL_LOCAL},
    [SPACE_CALL_DATA] = {"call_data", IR_MODE_SHADER_CALL_DATA | IR_MODE_RAY_HIT_ATTRIB |
                                          IR_MODE_NODE_PAYLOAD | IR_MODE_NODE_PAYLOAD_IN},
    [SPACE_DRIVER] = {"driver", 0},
    [SPACE_INPUT] = {"input", IR_MODE_SHADER_IN},
    [SPACE_UBO] = {"ubo", IR_MODE_UBO},
    [SPACE_PUSH_CONST] = {"push_const", IR_MODE_PUSH_CONST},
    [SPACE_UNIFORM] = {"uniform", IR_MODE_UNIFORM | IR_MODE_RESOURCE_HEAP | IR_MODE_SAMPLER_HEAP},
    [SPACE_CONSTANT] = {"constant", IR_MODE_CONSTANT},
    [SPACE_SYSTEM] = {"system", IR_MODE_SYSTEM_VALUE},
};

uint32_t space_modes(space s)
{
    return spaces[s].modes;
}

space space_of_modes(uint32_t modes)
{
    space s = 0;
    while (s < NUM_SPACES && (modes & ~spaces[s].modes))
        s++;
    return s;
}

static void print_slot(buffer *out, const address *at, ir_stage stage)
{
    char storage[IR_LOCATION_NAME_SIZE];
    unsigned size = location_bytes(stage, at->space);
    int32_t location = (int32_t)(at->offset / size & INT32_MAX);
    buffer_printf(out, " %s.%c", ir_location_name(stage, space_modes(at->space), location, storage),
                  "xyzwefgh"[at->offset % size / 4]);
}

static void print_object(buffer *out, const address *at)
{
    if (at->label)
        buffer_printf(out, " %s", at->label);
    /* A large number is a hash of a path, and a few digits are enough to tell two apart. */
    if (at->object > UINT32_MAX)
        buffer_printf(out, "#%04x", (unsigned)(at->object & 0xffff));
    else if (at->space == SPACE_SSBO || at->space == SPACE_UBO)
        buffer_printf(out, " %" PRIu64, at->object);
    buffer_printf(out, "+%" PRIu64, at->offset);
}

void address_print(buffer *out, const address *at, ir_stage stage)
{
    buffer_puts(out, spaces[at->space].name);
    bool is_slot = (at->space == SPACE_INPUT || at->space == SPACE_OUTPUT) && at->object <= 1;
    if (is_slot && at->object == 1)
        buffer_puts(out, " dualsrc");
    if (at->space == SPACE_SYSTEM)
        buffer_printf(out, " %s[%" PRIu64 "]", at->label, at->offset / 8);
    else if (is_slot)
        print_slot(out, at, stage);
    else
        print_object(out, at);
    if (at->vertex != NO_VERTEX)
        buffer_printf(out, " of vertex %" PRIu32, at->vertex);
}
