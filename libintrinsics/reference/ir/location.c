/* The names of locations, described as runs such as VAR0 to VAR31. */
#include "ir/location.h"

#include <ctype.h>
#include <intrinsics/core.h>

#include "base/span.h"

typedef struct run {
    const char *name;
    uint8_t first;
    uint8_t count;   /* 0 for a single name without a number */
    uint16_t stages; /* the only stages in which it is printed; 0 for all */
    const char *suffix;
} run;

#define IN(stage) (1 << IR_STAGE_##stage)

/* The first run that fits is printed, so the names of particular stages come first. */
static const run varyings[] = {
    {"FACE", 24, 0, IN(FRAGMENT), ""},
    {"PRIMITIVE_COUNT", 26, 0, IN(MESH), ""},
    {"PRIMITIVE_INDICES", 27, 0, IN(MESH), ""},
    {"CULL_PRIMITIVE", 28, 0, IN(MESH), ""},
    {"TASK_COUNT", 28, 0, IN(TASK), ""},
    {"GS_HEADER_IR3", 28, 0, IN(VERTEX) | IN(TESS_EVAL) | IN(GEOMETRY), ""},
    {"GS_VERTEX_FLAGS_IR3", 29, 0, IN(GEOMETRY), ""},
    {"VAR", 32, 32, 0, ""},
    {"POS", 0, 0, 0, ""},
    {"COL", 1, 2, 0, ""},
    {"FOGC", 3, 0, 0, ""},
    {"TEX", 4, 8, 0, ""},
    {"PSIZ", 12, 0, 0, ""},
    {"BFC", 13, 2, 0, ""},
    {"EDGE", 15, 0, 0, ""},
    {"CLIP_VERTEX", 16, 0, 0, ""},
    {"CLIP_DIST", 17, 2, 0, ""},
    {"CULL_DIST", 19, 2, 0, ""},
    {"PRIMITIVE_ID", 21, 0, 0, ""},
    {"LAYER", 22, 0, 0, ""},
    {"VIEWPORT", 23, 0, 0, ""},
    {"PRIMITIVE_SHADING_RATE", 24, 0, 0, ""},
    {"PNTC", 25, 0, 0, ""},
    {"TESS_LEVEL_OUTER", 26, 0, 0, ""},
    {"TESS_LEVEL_INNER", 27, 0, 0, ""},
    {"BOUNDING_BOX", 28, 2, 0, ""},
    {"VIEW_INDEX", 30, 0, 0, ""},
    {"VIEWPORT_MASK", 31, 0, 0, ""},
    {"PATCH", 64, 32, 0, ""},
    {"VAR", 96, 16, 0, "_16BIT"},
};

static const run attributes[] = {
    {"GENERIC", 15, 16, 0, ""}, {"POS", 0, 0, 0, ""},         {"NORMAL", 1, 0, 0, ""},
    {"COLOR", 2, 2, 0, ""},     {"FOG", 4, 0, 0, ""},         {"COLOR_INDEX", 5, 0, 0, ""},
    {"TEX", 6, 8, 0, ""},       {"POINT_SIZE", 14, 0, 0, ""}, {"EDGEFLAG", 31, 0, 0, ""},
};

static const run results[] = {
    {"DATA", 4, 8, 0, ""},  {"DEPTH", 0, 0, 0, ""},       {"STENCIL", 1, 0, 0, ""},
    {"COLOR", 2, 0, 0, ""}, {"SAMPLE_MASK", 3, 0, 0, ""}, {"DUAL_SRC_BLEND", 12, 0, 0, ""},
};

typedef struct naming {
    const char *prefix;
    const run *runs;
    size_t count;
} naming;

static naming naming_of(ir_stage stage, ir_mode mode)
{
    if (!(mode & IR_MODES_IO) || stage == IR_STAGE_COMPUTE || stage > IR_STAGE_MESH)
        return (naming){"", NULL, 0};
    if (stage == IR_STAGE_VERTEX && mode == IR_MODE_SHADER_IN)
        return (naming){"VERT_ATTRIB_", attributes, COUNT_OF(attributes)};
    if (stage == IR_STAGE_FRAGMENT && mode == IR_MODE_SHADER_OUT)
        return (naming){"FRAG_RESULT_", results, COUNT_OF(results)};
    return (naming){"VARYING_SLOT_", varyings, COUNT_OF(varyings)};
}

static char *put_number(char *at, uint32_t number)
{
    if (number >= 10)
        at = put_number(at, number / 10);
    *at++ = (char)('0' + number % 10);
    *at = '\0';
    return at;
}

/* The database lists the system values, in lower case. */
static bool name_system_value(int32_t location, char *storage)
{
    const char *name = intr_name_of_system_value((intr_system_value_t)location);
    if (!name)
        return false;
    char *at = stpcpy(storage, "SYSTEM_VALUE_");
    while (*name && at < storage + IR_LOCATION_NAME_SIZE - 1)
        *at++ = (char)toupper((unsigned char)*name++);
    *at = '\0';
    return true;
}

const char *ir_location_name(ir_stage stage, ir_mode mode, int32_t location,
                             char storage[IR_LOCATION_NAME_SIZE])
{
    if (location == IR_UNKNOWN)
        return "~0";
    if (mode == IR_MODE_SYSTEM_VALUE && name_system_value(location, storage))
        return storage;
    naming names = naming_of(stage, mode);
    for (size_t i = 0; i < names.count; i++) {
        const run *r = &names.runs[i];
        uint32_t n = (uint32_t)location - r->first;
        if ((n != 0 && n >= r->count) || (r->stages && !(r->stages >> stage & 1)))
            continue;
        char *at = stpcpy(stpcpy(storage, names.prefix), r->name);
        stpcpy(r->count ? put_number(at, n) : at, r->suffix);
        return storage;
    }
    put_number(storage, (uint32_t)location);
    return storage;
}

static bool is_in_run(span name, const run *r, int32_t *location)
{
    uint32_t n = 0;
    if (!span_take(&name, r->name) || (r->count && !(span_take_number(&name, &n) && n < r->count)))
        return false;
    *location = (int32_t)(r->first + n);
    return span_is(name, r->suffix);
}

bool ir_location_named(ir_stage stage, ir_mode mode, const char *name, size_t length,
                       int32_t *location)
{
    span text = {name, length};
    span rest = text;
    uint32_t number = (uint32_t)IR_UNKNOWN;
    if (span_is(text, "~0") || (span_take_number(&rest, &number) && rest.length == 0)) {
        *location = (int32_t)number;
        return true;
    }
    char storage[IR_LOCATION_NAME_SIZE];
    for (*location = 0; mode == IR_MODE_SYSTEM_VALUE && name_system_value(*location, storage);
         ++*location) {
        if (span_is(text, storage))
            return true;
    }
    naming names = naming_of(stage, mode);
    if (!span_take(&text, names.prefix))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        if (is_in_run(text, &names.runs[i], location))
            return true;
    }
    return false;
}
