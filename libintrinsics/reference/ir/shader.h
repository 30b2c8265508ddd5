/* A shader: its stage, header, variables and functions. Include ir/ir.h, which explains the IR. */
#ifndef IR_SHADER_H
#define IR_SHADER_H

#include "ir/type.h"

typedef struct ir_function ir_function;

typedef enum ir_stage {
    IR_STAGE_VERTEX,
    IR_STAGE_TESS_CTRL,
    IR_STAGE_TESS_EVAL,
    IR_STAGE_GEOMETRY,
    IR_STAGE_FRAGMENT,
    IR_STAGE_COMPUTE,
    IR_STAGE_TASK,
    IR_STAGE_MESH,
    IR_STAGE_RAYGEN,
    IR_STAGE_ANY_HIT,
    IR_STAGE_CLOSEST_HIT,
    IR_STAGE_MISS,
    IR_STAGE_INTERSECTION,
    IR_STAGE_CALLABLE,
    IR_STAGE_KERNEL,
} ir_stage;

/* Where a variable lives. The bits are those of the MEMORY_MODES index. */
typedef enum ir_mode {
    IR_MODE_SYSTEM_VALUE = 1 << 0,
    IR_MODE_UNIFORM = 1 << 1,
    IR_MODE_SHADER_IN = 1 << 2,
    IR_MODE_SHADER_OUT = 1 << 3,
    IR_MODE_IMAGE = 1 << 4,
    IR_MODE_SHADER_CALL_DATA = 1 << 5,
    IR_MODE_RAY_HIT_ATTRIB = 1 << 6,
    IR_MODE_UBO = 1 << 7,
    IR_MODE_PUSH_CONST = 1 << 8,
    IR_MODE_SSBO = 1 << 9,
    IR_MODE_CONSTANT = 1 << 10,
    IR_MODE_TASK_PAYLOAD = 1 << 11,
    IR_MODE_NODE_PAYLOAD = 1 << 12,
    IR_MODE_NODE_PAYLOAD_IN = 1 << 13,
    IR_MODE_PIXEL_LOCAL_IN = 1 << 14,
    IR_MODE_PIXEL_LOCAL_OUT = 1 << 15,
    IR_MODE_PIXEL_LOCAL = 1 << 16,
    IR_MODE_SHADER_TEMP = 1 << 20,
    IR_MODE_FUNCTION_TEMP = 1 << 21,
    IR_MODE_SHARED = 1 << 22,
    IR_MODE_GLOBAL = 1 << 23,
    IR_MODE_RESOURCE_HEAP = 1 << 24,
    IR_MODE_SAMPLER_HEAP = 1 << 25,
    IR_MODE_UNKNOWN = 1 << 30, /* only opaque instructions access it */
} ir_mode;

#define IR_MODES_IO (IR_MODE_SHADER_IN | IR_MODE_SHADER_OUT)
#define IR_MODES_TEMP (IR_MODE_SHADER_TEMP | IR_MODE_FUNCTION_TEMP)
#define IR_MODES_GENERIC (IR_MODES_TEMP | IR_MODE_SHARED | IR_MODE_GLOBAL)
#define IR_MODES_READ_ONLY                                                                         \
    (IR_MODE_SYSTEM_VALUE | IR_MODE_UNIFORM | IR_MODE_SHADER_IN | IR_MODE_UBO | IR_MODE_CONSTANT)

/* The numbers are those of the INTERP_MODE index. */
typedef enum ir_interpolation {
    IR_INTERP_NONE,
    IR_INTERP_SMOOTH,
    IR_INTERP_FLAT,
    IR_INTERP_NOPERSPECTIVE,
    IR_INTERP_EXPLICIT,
} ir_interpolation;

typedef enum ir_precision {
    IR_PRECISION_NONE,
    IR_PRECISION_HIGH,
    IR_PRECISION_MEDIUM,
    IR_PRECISION_LOW,
} ir_precision;

typedef enum ir_qualifier {
    IR_VAR_BINDLESS = 1 << 0,
    IR_VAR_CENTROID = 1 << 1,
    IR_VAR_SAMPLE = 1 << 2,
    IR_VAR_PATCH = 1 << 3,
    IR_VAR_INVARIANT = 1 << 4,
    IR_VAR_PER_VIEW = 1 << 5,
    IR_VAR_PER_PRIMITIVE = 1 << 6,
    IR_VAR_PER_VERTEX =
        1 << 7, /* a fragment input that is an array over the primitive's vertices */
    IR_VAR_RAY_QUERY = 1 << 8,
    IR_VAR_FB_FETCH_OUTPUT = 1 << 9,
    IR_VAR_DUAL_SOURCE = 1 << 10, /* a fragment output with blend index 1; Mesa does not print it */
    IR_VAR_COMPACT = 1 << 11,     /* an array of scalars, packed four to a location */
    /* Used but never declared, so that only its name, mode and type are known. Not printed. */
    IR_VAR_UNDECLARED = 1 << 12,
} ir_qualifier;

/* The value of `location` and `descriptor_set` when there is none. */
#define IR_UNKNOWN (-1)

/* What a variable holds at the start. */
typedef struct ir_initializer {
    const char *text;       /* as printed after the "=" */
    bool is_null;           /* all zeros */
    uint32_t count;         /* 0 when null, or when the text cannot be given a meaning */
    const uint64_t *values; /* the bits of each scalar, in the order of the type */
} ir_initializer;

typedef struct ir_variable {
    struct ir_variable *prev, *next;
    const char *name; /* any text, even none. Unique, unless Mesa's numbering made a repeat */
    const ir_type *type;
    ir_function *function; /* the owner of a function_temp; NULL for the rest */
    uint32_t id;           /* below shader->num_variable_ids: an index for side arrays */
    uint32_t line;
    ir_mode mode;
    uint32_t qualifiers; /* of ir_qualifier */
    uint32_t access;     /* the bits of the ACCESS index */
    uint32_t format;     /* an image's, as in the FORMAT index */
    ir_interpolation interpolation;
    ir_precision precision;
    int32_t location;   /* see ir/location.h */
    uint32_t component; /* the first that it fills in its location, counted in 32 bits */
    uint32_t driver_location, binding;
    int32_t descriptor_set;
    const ir_initializer *initializer; /* or NULL */
    bool removed;

    /*
     * Where the declaration has an unknown word: all that stands before the type, and the mode that
     * it had then. Only opaque instructions access such a variable.
     */
    const char *head;
    ir_mode head_mode;
    const char *location_name; /* of a location that is IR_UNKNOWN because it has no number here */
} ir_variable;

typedef struct ir_variable_list {
    ir_variable *first, *last;
} ir_variable_list;

/* A "key: value" line of the header. Any other line has an empty key, and is all value. */
typedef struct ir_property {
    const char *key, *value;
} ir_property;

/*
 * Mesa gained the rules that IO_SEMANTICS' no_validate excuses after 25.3, and some drivers broke
 * them until then. A dump does not name its release, so the first validation decides: a shader that
 * arrives keeping the rules must go on keeping them.
 */
typedef enum ir_io_rules {
    IR_IO_RULES_KEPT,
    IR_IO_RULES_UNDECIDED, /* Mesa printed it, and it has not been validated yet */
    IR_IO_RULES_WAIVED,
} ir_io_rules;

struct ir_shader {
    arena arena; /* holds the shader and everything in it */
    ir_stage stage;
    ir_io_rules io_rules;
    VECTOR(ir_property) properties;
    ir_variable_list variables; /* all but the function_temps */
    uint32_t num_variable_ids, next_name_suffix;
    ir_function *first_function, *last_function;
    uint32_t num_functions;
    VECTOR(ir_type *) types;
    map types_by_name, variables_by_name;
    struct ir_call *call; /* see ir/intrinsic.h */
};

ir_shader *ir_shader_create(ir_stage stage);
/* A copy that shares nothing. Every id, number, line and flag is the original's. */
ir_shader *ir_shader_clone(ir_shader *shader);
void ir_shader_free(ir_shader *shader);

/* "MESA_SHADER_VERTEX"; NULL past the last stage. */
const char *ir_stage_name(ir_stage stage);
/* "shader_in"; NULL for anything but one known bit. */
const char *ir_mode_name(ir_mode mode);

/* The header's text for `key`, or NULL. */
const char *ir_property_text(const ir_shader *shader, const char *key);
/* The `n`th number in it ("workgroup_size: 8, 4, 1"). "true" is 1, and what is absent is 0. */
uint64_t ir_property_number(const ir_shader *shader, const char *key, unsigned n);
/* Copies `value`, but `key` must last. A NULL `value` removes the line. */
void ir_set_property(ir_shader *shader, const char *key, const char *value);

/*
 * Adds a variable with no location; a function_temp needs its `function`. A name that is taken
 * gets "#N" appended.
 */
ir_variable *ir_variable_create(ir_shader *shader, ir_function *function, ir_mode mode,
                                const ir_type *type, const char *name);
/* Adds a variable that is like `model` in all but its type, name and initializer. */
ir_variable *ir_variable_create_like(ir_shader *shader, const ir_variable *model,
                                     const ir_type *type, const char *name);
/* Lists a variable that is filled in already, with its id and name. For cloning and reading. */
void ir_variable_link(ir_shader *shader, ir_variable *var);
/* No deref may name it by the end of the pass. */
void ir_variable_remove(ir_shader *shader, ir_variable *var);
ir_variable *ir_variable_named(const ir_shader *shader, const char *name, size_t length);

/* Whether the outermost array of an input or output selects a vertex (or primitive, or view). */
bool ir_variable_is_arrayed(const ir_variable *var, ir_stage stage);

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is declared. */
/* `list` is shader->variables or function->locals. The body may remove `var`, and add others. */
#define ir_foreach_variable(var, list) for (ir_variable *var = (list).first; var; var = var->next)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
