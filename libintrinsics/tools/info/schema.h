/* What makes a JSON document a format-1 export. */
#ifndef INFO_SCHEMA_H
#define INFO_SCHEMA_H

#include <jansson.h>

#include "base/source.h"

/* Reports the first thing wrong, at its place in `source`. Unknown keys are always allowed. */
bool schema_check(const struct source *source, json_t *root);

#endif
