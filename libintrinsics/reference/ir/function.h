/* Functions and their control flow. Include ir/ir.h, which explains the IR. */
#ifndef IR_FUNCTION_H
#define IR_FUNCTION_H

#include "ir/instr.h"

typedef struct ir_node ir_node;
typedef struct ir_if ir_if;
typedef struct ir_loop ir_loop;

/* Ifs and loops nest no deeper than this in a valid shader, so recursion over them is safe. */
#define IR_MAX_DEPTH 1000

typedef enum ir_node_kind {
    IR_NODE_BLOCK,
    IR_NODE_IF,
    IR_NODE_LOOP,
} ir_node_kind;

/* Starts and ends with a block, and blocks alternate with ifs and loops. */
typedef struct ir_list {
    ir_node *first, *last;
    ir_node *owner; /* the if or loop; NULL for a function's body */
} ir_list;

/* The first member of a block, an if and a loop. */
struct ir_node {
    ir_node_kind kind;
    uint32_t line;
    ir_node *prev, *next;
    ir_list *list; /* NULL once removed, and for the end block */
};

struct ir_block {
    ir_node node;
    ir_instr *first, *last;
    ir_function *function;
    ir_block *merged_into; /* set when editing has joined it to another */
    uint32_t number;       /* the N of "bN" */
    bool divergent;        /* means something while function->divergence_known */

    /* Good after ir_require_cfg(), until control flow or a jump is edited. */
    bool reachable;
    uint32_t index; /* its place in function->blocks, which is text order */
    uint32_t num_preds;
    ir_block **preds;   /* by index. Unreachable blocks count, and have their phi sources */
    ir_block *succs[2]; /* the second only before an if */
    ir_loop *loop;      /* the innermost around it, or NULL */
    ir_block *idom;     /* the nearest dominator; NULL for the entry and when unreachable */
    uint32_t dom_first, dom_last; /* the span of its subtree, in a preorder of the dominator tree */
};

typedef enum ir_hint {
    IR_HINT_NONE,
    IR_HINT_FLATTEN,
    IR_HINT_DONT_FLATTEN,
    IR_HINT_DIVERGENT_ALWAYS_TAKEN,
    IR_HINT_UNROLL,
    IR_HINT_DONT_UNROLL,
} ir_hint;

struct ir_if {
    ir_node node;
    ir_src condition; /* read it with ir_if_condition() */
    ir_hint hint;
    ir_list then_list, else_list;
};

struct ir_loop {
    ir_node node;
    ir_hint hint;
    ir_list body;
    /* Runs between iterations: `continue` and the body's end go here. Usually absent (NULL first).
     */
    ir_list continue_list;
    bool divergent_break, divergent_continue; /* while function->divergence_known */
};

typedef struct ir_param {
    const char *name; /* or NULL */
    uint8_t num_components, bit_size;
} ir_param;

struct ir_function {
    ir_function *next;
    ir_shader *shader;
    const char *name;
    uint32_t id; /* below shader->num_functions */
    uint32_t line;
    VECTOR(ir_param) params;
    bool is_entrypoint;
    const char *attributes; /* as printed, such as " (inline) (entrypoint)" */
    ir_function *preamble;  /* or NULL */

    ir_list body;        /* `first` is NULL for a mere declaration */
    ir_block *end_block; /* empty, and outside the body: where returns go */
    ir_variable_list locals;
    bool unstructured;     /* the body is only blocks, joined by gotos */
    bool divergence_known; /* the marks are current, and are printed. Progress clears it */
    uint32_t num_ids;      /* above every instruction's id */
    uint32_t next_number, next_block_number;

    /* Good after ir_require_cfg(). The end block is the last. */
    ir_block **blocks;
    uint32_t num_blocks;

    /* Book-keeping of ir_require_cfg() and ir_settle(). */
    bool cfg_known, has_stale_srcs, has_stale_phis;
    size_t cfg_capacity;
};

/* A declaration, added after the shader's other functions. */
ir_function *ir_function_create(ir_shader *shader, const char *name);
/* Gives it a body of one empty block. */
void ir_function_add_body(ir_function *function);
/* The function marked as the entry point, or else the last that has a body, or NULL. */
ir_function *ir_entrypoint(const ir_shader *shader);

/* ---- The tree. These need no ir_require_cfg(), and stay right while it is edited. ---- */

/* Each gives NULL for NULL, and for a node of another kind. */
static inline ir_block *ir_as_block(const ir_node *node)
{
    return node && node->kind == IR_NODE_BLOCK ? (ir_block *)node : NULL;
}

static inline ir_if *ir_as_if(const ir_node *node)
{
    return node && node->kind == IR_NODE_IF ? (ir_if *)node : NULL;
}

static inline ir_loop *ir_as_loop(const ir_node *node)
{
    return node && node->kind == IR_NODE_LOOP ? (ir_loop *)node : NULL;
}

static inline ir_block *ir_first_block(const ir_list *list)
{
    return (ir_block *)list->first;
}

static inline ir_block *ir_last_block(const ir_list *list)
{
    return (ir_block *)list->last;
}

/* The blocks on either side of an if or a loop. */
static inline ir_block *ir_block_before(const ir_node *node)
{
    return (ir_block *)node->prev;
}

static inline ir_block *ir_block_after(const ir_node *node)
{
    return (ir_block *)node->next;
}

static inline ir_instr *ir_if_condition(const ir_if *branch)
{
    return ir_resolve(&branch->condition);
}

/* The jump that ends the block, or NULL. */
static inline ir_instr *ir_block_jump(const ir_block *block)
{
    return block->last && block->last->kind == IR_JUMP ? block->last : NULL;
}

/* Neighbours in text order, or NULL. The end block is not among them. */
ir_block *ir_next_block(const ir_block *block);
ir_block *ir_prev_block(const ir_block *block);

/* The block that source `i` of a phi comes from. */
ir_block *ir_phi_pred(const ir_instr *phi, unsigned i);
/* The value that a phi takes when coming from `pred`, or NULL. */
ir_instr *ir_phi_value_from(const ir_instr *phi, const ir_block *pred);

/* ---- Cursors ---- */

static inline ir_cursor ir_before(ir_instr *instr)
{
    return (ir_cursor){instr->block, instr};
}

static inline ir_cursor ir_after(const ir_instr *instr)
{
    return (ir_cursor){instr->block, instr->next};
}

/* After its phis. */
ir_cursor ir_block_start(ir_block *block);

/* Before its jump, if it has one. */
static inline ir_cursor ir_block_end(ir_block *block)
{
    return (ir_cursor){block, ir_block_jump(block)};
}

/* ---- Walks ---- */

static inline ir_function *ir_skip_declarations(ir_function *function)
{
    while (function && !function->body.first)
        function = function->next;
    return function;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is declared. */
/* The functions that have a body. */
#define ir_foreach_function(function, shader)                                                      \
    for (ir_function *function = ir_skip_declarations((shader)->first_function); function;         \
         function = ir_skip_declarations(function->next))

#define ir_foreach_node(node, list) for (ir_node *node = (list)->first; node; node = node->next)

/* In text order, where a value comes before all its uses but those in phis. */
#define ir_foreach_block(block, function)                                                          \
    for (ir_block *block = ir_first_block(&(function)->body); block; block = ir_next_block(block))

#define ir_foreach_block_reverse(block, function)                                                  \
    for (ir_block *block = ir_last_block(&(function)->body); block; block = ir_prev_block(block))

/*
 * The body may remove, replace or move `instr`, and build on either side of it, ifs too; what it
 * builds is not visited. It must not remove the instruction that came next.
 */
#define ir_foreach_instr(instr, block)                                                             \
    for (ir_instr *instr = (block)->first, *instr##_next;                                          \
         instr && (instr##_next = instr->next, true); instr = instr##_next)

#define ir_foreach_instr_reverse(instr, block)                                                     \
    for (ir_instr *instr = (block)->last, *instr##_prev;                                           \
         instr && (instr##_prev = instr->prev, true); instr = instr##_prev)

#define ir_foreach_phi(phi, block)                                                                 \
    for (ir_instr *phi = (block)->first, *phi##_next;                                              \
         phi && phi->kind == IR_PHI && (phi##_next = phi->next, true); phi = phi##_next)
/* NOLINTEND(bugprone-macro-parentheses) */

/* ---- The graph ---- */

/* Works out, unless they are current, the members of the function and its blocks marked above. */
void ir_require_cfg(ir_function *function);

/* Notes that the graph is out of date, and phis with it. The editing functions call it. */
static inline void ir_edges_changed(ir_function *function)
{
    function->cfg_known = false;
    function->has_stale_phis = true;
}

/* The position of `pred` among the predecessors of `block`, or -1. */
int ir_pred_position(const ir_block *block, const ir_block *pred);

/* A block dominates itself, and every block dominates an unreachable one. Constant time. */
static inline bool ir_dominates(const ir_block *a, const ir_block *b)
{
    return a->dom_first <= b->dom_first && b->dom_last <= a->dom_last;
}

/* ---- Upkeep. The pass runner does all of this; a pass seldom needs to. ---- */

/*
 * Finishes what editing put off: points every source straight at its value, makes undefs for values
 * lost with dead code, and gives each phi exactly its block's predecessors, in their order (an
 * undef for a new one). One sweep, and none if nothing is pending.
 */
void ir_settle(ir_function *function);

/* Numbers values and blocks from 0 in text order. Ids stay as they are. */
void ir_renumber(ir_shader *shader);

/* Clears IR_CHANGED everywhere. */
void ir_forget_changes(ir_shader *shader);

#endif
