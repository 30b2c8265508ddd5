/* Functions, and walking the tree of their control flow. */
#include "ir/function.h"

#include "ir/edit.h"

ir_function *ir_function_create(ir_shader *shader, const char *name)
{
    ir_function *function = ARENA_NEW(&shader->arena, ir_function);
    function->shader = shader;
    function->name = arena_strdup(&shader->arena, name);
    function->attributes = "";
    function->id = shader->num_functions++;
    *(shader->last_function ? &shader->last_function->next : &shader->first_function) = function;
    shader->last_function = function;
    return function;
}

void ir_function_add_body(ir_function *function)
{
    ir_list_append(&function->body, &ir_block_create(function)->node);
    function->end_block = ir_block_create(function);
}

ir_function *ir_entrypoint(const ir_shader *shader)
{
    ir_function *last = NULL;
    ir_foreach_function (function, shader) {
        if (function->is_entrypoint)
            return function;
        last = function;
    }
    return last;
}

/* The block that holds what `block` held. Shortens the way for the next time. */
static ir_block *survivor(const ir_block *block)
{
    ir_block *at = (ir_block *)block;
    for (; at->merged_into; at = at->merged_into) {
        if (at->merged_into->merged_into)
            at->merged_into = at->merged_into->merged_into;
    }
    return at;
}

/* An if's or loop's first list, and its second; a loop may lack that. */
static ir_list *first_list(ir_node *node)
{
    return node->kind == IR_NODE_IF ? &((ir_if *)node)->then_list : &((ir_loop *)node)->body;
}

static ir_list *second_list(ir_node *node)
{
    if (node->kind == IR_NODE_IF)
        return &((ir_if *)node)->else_list;
    ir_list *list = &((ir_loop *)node)->continue_list;
    return list->first ? list : NULL;
}

ir_block *ir_next_block(const ir_block *block)
{
    const ir_node *node = &survivor(block)->node;
    if (node->next)
        return node->next->kind == IR_NODE_BLOCK ? (ir_block *)node->next
                                                 : ir_first_block(first_list(node->next));
    ir_node *owner = node->list->owner;
    if (!owner)
        return NULL;
    const ir_list *second = second_list(owner);
    return second && second != node->list ? ir_first_block(second) : ir_block_after(owner);
}

ir_block *ir_prev_block(const ir_block *block)
{
    const ir_node *node = &survivor(block)->node;
    if (node->prev && node->prev->kind == IR_NODE_BLOCK)
        return (ir_block *)node->prev;
    if (node->prev) {
        const ir_list *second = second_list(node->prev);
        return ir_last_block(second ? second : first_list(node->prev));
    }
    ir_node *owner = node->list->owner;
    if (!owner)
        return NULL;
    const ir_list *first = first_list(owner);
    return first != node->list ? ir_last_block(first) : ir_block_before(owner);
}

ir_block *ir_phi_pred(const ir_instr *phi, unsigned i)
{
    return survivor(phi->srcs[i].pred);
}

ir_instr *ir_phi_value_from(const ir_instr *phi, const ir_block *pred)
{
    for (unsigned i = 0; i < phi->num_srcs; i++) {
        if (ir_phi_pred(phi, i) == pred)
            return ir_src_def(phi, i);
    }
    return NULL;
}

ir_cursor ir_block_start(ir_block *block)
{
    ir_instr *instr = block->first;
    while (instr && instr->kind == IR_PHI)
        instr = instr->next;
    return (ir_cursor){block, instr};
}

void ir_renumber(ir_shader *shader)
{
    ir_foreach_function (function, shader) {
        function->next_number = function->next_block_number = 0;
        ir_foreach_block (block, function) {
            block->number = function->next_block_number++;
            ir_foreach_instr (instr, block) {
                if (ir_has_result(instr))
                    instr->number = function->next_number++;
            }
        }
        function->end_block->number = function->next_block_number++;
    }
}

void ir_forget_changes(ir_shader *shader)
{
    ir_foreach_function (function, shader) {
        ir_foreach_block (block, function) {
            ir_foreach_instr (instr, block)
                instr->flags &= (uint16_t)~IR_CHANGED;
        }
    }
}
