/* The results of the analyses as JSON: each function adds one object, on one line. */
#ifndef ANALYSIS_REPORT_H
#define ANALYSIS_REPORT_H

#include "analysis/divergence.h"
#include "base/buffer.h"

/* The numbers of the entry point's divergent values. */
void analysis_report_divergence(buffer *out, ir_shader *shader, divergence_options options);

void analysis_report_info(buffer *out, ir_shader *shader);

#endif
