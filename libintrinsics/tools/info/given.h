/* `--given`: from what someone says of a call to its inputs. */
#ifndef INFO_GIVEN_H
#define INFO_GIVEN_H

#include "tools/info/call.h"

/* Applies "INPUT=VALUE". If either is wrong, says so and returns false. */
bool given_apply(struct call *call, const char *assignment);

#endif
