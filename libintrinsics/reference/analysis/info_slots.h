/* The part of gathering a summary that finds which input and output locations are accessed. */
#ifndef ANALYSIS_INFO_SLOTS_H
#define ANALYSIS_INFO_SLOTS_H

#include "analysis/info.h"

typedef struct slot_gatherer {
    shader_info *info;
    ir_stage stage;
    info_set input_starts, output_starts; /* where the declared variables begin */
} slot_gatherer;

slot_gatherer info_slots_start(shader_info *info, const ir_shader *shader);

/* Notes what the intrinsic reads and writes, whether by offset or through derefs. */
void info_slots_add(slot_gatherer *g, const ir_instr *intrinsic);

#endif
