/*
 * The reference IR: a small structured SSA form whose text is what Mesa prints for NIR.
 *
 * A shader (shader.h) holds variables and functions. A function's body (function.h) is a tree of
 * blocks, ifs and loops; edges and dominance are derived from it on demand. A block holds
 * instructions (instr.h). An instruction gives at most one value and *is* that value, so a source
 * points at an instruction. Every kind of instruction keeps its sources in the same inline array.
 *
 * Three habits keep it small and fast:
 *
 * - Everything lives in the shader's arena. Nothing is freed, so a pointer never dangles.
 * - A pass keeps what it knows about instructions in side arrays indexed by `id`.
 * - There are no use lists. ir_replace() leaves a forwarding address, which ir_src_def() follows,
 *   and the pass runner settles all of them in one sweep. So `src->def` may be read directly until
 *   the pass replaces something. The few passes that need uses take a snapshot (uses.h).
 *
 * To make instructions see builder.h, to reshape control flow edit.h, to write a pass
 * passes/pass.h.
 */
#ifndef IR_IR_H
#define IR_IR_H

#include "ir/alu.h"
#include "ir/deref.h"
#include "ir/function.h"
#include "ir/instr.h"
#include "ir/intrinsic.h"
#include "ir/shader.h"
#include "ir/tex.h"
#include "ir/type.h"

#endif
