/* The shipped database's export, built into the tool so that it needs no file at run time. */
#include "tools/info/database.h"

#pragma GCC diagnostic ignored "-Woverlength-strings"

const char *const shipped_database_lines[] = {
#include "shipped_lines.h"
    NULL,
};
