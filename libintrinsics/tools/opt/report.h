/* The JSON objects of --report. */
#ifndef TOOLS_OPT_REPORT_H
#define TOOLS_OPT_REPORT_H

#include "base/buffer.h"
#include "tools/opt/command.h"

bool report_is_known(const char *name);

/* Appends the report that the command names, and a line end. */
void report_write(buffer *out, const command *c, ir_shader *shader, bool has_gotos);

#endif
