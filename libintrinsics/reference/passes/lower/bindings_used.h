/*
 * The header lines that tell a driver which bindings a shader uses: textures_used,
 * textures_used_by_txf, samplers_used, images_used, image_buffers and msaa_images. Each is a set of
 * bits in hexadecimal, as Mesa prints it.
 */
#ifndef PASSES_LOWER_BINDINGS_USED_H
#define PASSES_LOWER_BINDINGS_USED_H

#include "passes/pass.h"

/* Adds to them what the shader reaches through derefs. Returns whether any line changed. */
bool bindings_used_record(pass_context *context);

/* Whether that would change nothing. */
bool bindings_used_are_recorded(pass_context *context);

#endif
