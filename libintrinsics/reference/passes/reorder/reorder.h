/* The passes that move instructions within the order that the tables demand. */
#ifndef PASSES_REORDER_REORDER_H
#define PASSES_REORDER_REORDER_H

#include "passes/pass.h"

extern const pass pass_load_store_vectorize;
extern const pass pass_vectorize;
extern const pass pass_schedule;

#endif
