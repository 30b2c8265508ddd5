/* Where divergence starts, apart from intrinsics: in variables and in texture instructions. */
#ifndef ANALYSIS_DIVERGENCE_ORIGINS_H
#define ANALYSIS_DIVERGENCE_ORIGINS_H

#include "ir/ir.h"

/* Whether every invocation that names one place in these modes names the same storage. */
bool divergence_modes_are_shared(uint32_t modes);

/* Whether invocations can find different things in the variable. Reads the shader's call context.
 */
bool divergence_variable_varies(const ir_shader *shader, const ir_variable *var);

/* Whether a divergent source with that role makes the result divergent. */
bool divergence_tex_src_counts(const ir_instr *tex, ir_tex_role role);

#endif
