/*
 * The locations of inputs, outputs and system values. A location is a plain number, whose meaning
 * and name depend on the stage and the mode.
 */
#ifndef IR_LOCATION_H
#define IR_LOCATION_H

#include "ir/shader.h"

/* Between stages. */
enum {
    IR_SLOT_POS = 0,
    IR_SLOT_COL0 = 1,
    IR_SLOT_COL1 = 2,
    IR_SLOT_PSIZ = 12,
    IR_SLOT_CLIP_DIST0 = 17,
    IR_SLOT_CULL_DIST0 = 19,
    IR_SLOT_PRIMITIVE_ID = 21,
    IR_SLOT_LAYER = 22,
    IR_SLOT_VIEWPORT = 23,
    IR_SLOT_FACE = 24,
    IR_SLOT_TESS_LEVEL_OUTER = 26,
    IR_SLOT_TESS_LEVEL_INNER = 27,
    IR_SLOT_PRIMITIVE_INDICES = 27, /* in a mesh shader */
    IR_SLOT_BOUNDING_BOX0 = 28,
    IR_SLOT_BOUNDING_BOX1 = 29,
    IR_SLOT_VIEW_INDEX = 30,
    IR_SLOT_VAR0 = 32,
    IR_SLOT_PATCH0 = 64,
    IR_SLOT_VAR0_16BIT = 96,
    IR_SLOT_END = 112,
};

/* A vertex shader's inputs. */
enum {
    IR_ATTRIB_GENERIC0 = 15
};

/* A fragment shader's outputs. */
enum {
    IR_RESULT_DEPTH,
    IR_RESULT_STENCIL,
    IR_RESULT_COLOR,
    IR_RESULT_SAMPLE_MASK,
    IR_RESULT_DATA0,
};

#define IR_LOCATION_NAME_SIZE 64

/* "VARYING_SLOT_VAR3", "~0", or the number where there is no name. May return `storage`. */
const char *ir_location_name(ir_stage stage, ir_mode mode, int32_t location,
                             char storage[IR_LOCATION_NAME_SIZE]);

/* The reverse. False if the text is no location of that stage and mode. */
bool ir_location_named(ir_stage stage, ir_mode mode, const char *name, size_t length,
                       int32_t *location);

#endif
