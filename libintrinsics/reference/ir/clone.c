/* Copies a whole shader. The ids of types, variables, functions and instructions map old to new. */
#include <string.h>

#include "ir/edit.h"
#include "ir/ir.h"

typedef struct cloner {
    ir_shader *copy;
    arena scratch;
    map members; /* by the address of the original */
    ir_variable **variables;
    ir_function **functions;
    /* Of the function being copied. */
    ir_function *function;
    ir_instr **instrs;
    ir_block **blocks; /* by index */
} cloner;

static const char *copy_text(cloner *c, const char *text)
{
    return arena_strdup(&c->copy->arena, text);
}

static const ir_type *type_in_copy(const cloner *c, const ir_type *type)
{
    return type ? c->copy->types.items[type->id] : NULL;
}

static void copy_types(cloner *c, const ir_shader *shader)
{
    ir_shader *copy = c->copy;
    for (size_t i = 0; i < shader->types.count; i++) {
        ir_type *type = arena_copy(&copy->arena, shader->types.items[i], sizeof(ir_type));
        type->name = copy_text(c, type->name);
        memset(&type->members, 0, sizeof(type->members));
        type->members_by_name = (map){0};
        VECTOR_PUSH(&copy->arena, copy->types, type);
        *map_slot(&copy->arena, &copy->types_by_name, type->name, strlen(type->name)) = type;
    }
    for (size_t i = 0; i < shader->types.count; i++) {
        const ir_type *old = shader->types.items[i];
        ir_type *type = copy->types.items[i];
        type->bare = type_in_copy(c, old->bare);
        type->element = type_in_copy(c, old->element);
        for (size_t m = 0; m < old->members.count; m++) {
            const ir_member *member = old->members.items[m];
            ir_type_add_member(copy, type, member->name, strlen(member->name),
                               type_in_copy(c, member->type));
            *map_slot_number(&c->scratch, &c->members, (uintptr_t)member) = type->members.items[m];
        }
    }
}

static const ir_initializer *copy_initializer(cloner *c, const ir_initializer *old)
{
    if (!old)
        return NULL;
    ir_initializer *copy = arena_copy(&c->copy->arena, old, sizeof(*old));
    copy->text = copy_text(c, old->text);
    copy->values = arena_copy(&c->copy->arena, old->values, old->count * sizeof(uint64_t));
    return copy;
}

static void copy_variables(cloner *c, const ir_variable_list *list, ir_function *owner)
{
    ir_foreach_variable (old, *list) {
        ir_variable *var = arena_copy(&c->copy->arena, old, sizeof(*old));
        var->name = copy_text(c, old->name);
        var->type = type_in_copy(c, old->type);
        var->function = owner;
        var->head = copy_text(c, old->head);
        var->location_name = copy_text(c, old->location_name);
        var->initializer = copy_initializer(c, old->initializer);
        ir_variable_link(c->copy, var);
        c->variables[old->id] = var;
    }
}

static const ir_wording *copy_wording(cloner *c, const ir_wording *old)
{
    if (!old)
        return NULL;
    ir_wording *copy = arena_copy(&c->copy->arena, old, sizeof(*old));
    copy->debug_name = copy_text(c, old->debug_name);
    copy->text = copy_text(c, old->text);
    copy->name = copy_text(c, old->name);
    copy->detail = copy_text(c, old->detail);
    return copy;
}

/* Its sources and targets are still the original's. */
static void copy_instr(cloner *c, ir_block *block, const ir_instr *old)
{
    ir_instr *instr = ir_instr_clone(c->function, old);
    ir_insert((ir_cursor){block, NULL}, instr);
    instr->id = old->id;
    instr->number = old->number;
    instr->line = old->line;
    instr->flags = old->flags;
    instr->wording = copy_wording(c, old->wording);
    c->instrs[old->id] = instr;

    if (old->kind == IR_CALL)
        instr->callee = c->functions[old->callee->id];
    if (old->kind == IR_DEREF)
        instr->deref->type = type_in_copy(c, old->deref->type);
    if (ir_is_deref(old, IR_DEREF_VAR))
        instr->deref->var = c->variables[old->deref->var->id];
    if (ir_is_deref(old, IR_DEREF_STRUCT))
        instr->deref->member = map_find_number(&c->members, (uintptr_t)old->deref->member);
}

static ir_block *copy_block(cloner *c, const ir_block *old)
{
    ir_block *block = ir_block_create(c->function);
    block->number = old->number;
    block->divergent = old->divergent;
    c->blocks[old->index] = block;
    ir_foreach_instr (instr, old)
        copy_instr(c, block, instr);
    return block;
}

static void copy_list(cloner *c, ir_list *list, const ir_list *old);

static ir_if *copy_if(cloner *c, const ir_if *old)
{
    ir_if *branch = ir_if_create(c->function, c->instrs[old->condition.def->id]);
    branch->hint = old->hint;
    copy_list(c, &branch->then_list, &old->then_list);
    copy_list(c, &branch->else_list, &old->else_list);
    return branch;
}

static ir_loop *copy_loop(cloner *c, const ir_loop *old)
{
    ir_loop *loop = ir_loop_create(c->function);
    loop->hint = old->hint;
    loop->divergent_break = old->divergent_break;
    loop->divergent_continue = old->divergent_continue;
    copy_list(c, &loop->body, &old->body);
    copy_list(c, &loop->continue_list, &old->continue_list);
    return loop;
}

static void copy_list(cloner *c, ir_list *list, const ir_list *old)
{
    ir_foreach_node (node, old) {
        ir_node *copy = node->kind == IR_NODE_BLOCK ? &copy_block(c, (ir_block *)node)->node
                        : node->kind == IR_NODE_IF  ? &copy_if(c, (ir_if *)node)->node
                                                    : &copy_loop(c, (ir_loop *)node)->node;
        copy->line = node->line;
        ir_list_append(list, copy);
    }
}

static void redirect(const cloner *c, ir_instr *instr)
{
    ir_foreach_src (src, instr) {
        src->def = c->instrs[src->def->id];
        if (instr->kind == IR_PHI)
            src->pred = c->blocks[src->pred->index];
    }
    for (unsigned i = IR_JUMP_GOTO; instr->kind == IR_JUMP && i <= instr->op; i++)
        instr->targets[i - IR_JUMP_GOTO] = c->blocks[instr->targets[i - IR_JUMP_GOTO]->index];
}

static void copy_body(cloner *c, ir_function *old)
{
    ir_function *function = c->functions[old->id];
    ir_settle(old);
    ir_require_cfg(old);
    c->function = function;
    c->instrs = ARENA_ARRAY(&c->scratch, ir_instr *, old->num_ids);
    c->blocks = ARENA_ARRAY(&c->scratch, ir_block *, old->num_blocks);

    copy_variables(c, &old->locals, function);
    copy_list(c, &function->body, &old->body);
    function->end_block = copy_block(c, old->end_block);
    ir_foreach_block (block, function) {
        ir_foreach_instr (instr, block)
            redirect(c, instr);
    }
    function->preamble = old->preamble ? c->functions[old->preamble->id] : NULL;
    function->unstructured = old->unstructured;
    function->divergence_known = old->divergence_known;
    function->num_ids = old->num_ids;
    function->next_number = old->next_number;
    function->next_block_number = old->next_block_number;
    function->has_stale_phis = false;
}

static void copy_declaration(cloner *c, const ir_function *old)
{
    ir_function *function = ir_function_create(c->copy, old->name);
    function->line = old->line;
    function->is_entrypoint = old->is_entrypoint;
    function->attributes = copy_text(c, old->attributes);
    for (size_t i = 0; i < old->params.count; i++) {
        ir_param param = old->params.items[i];
        param.name = copy_text(c, param.name);
        VECTOR_PUSH(&c->copy->arena, function->params, param);
    }
    c->functions[old->id] = function;
}

ir_shader *ir_shader_clone(ir_shader *shader)
{
    cloner c = {.copy = ir_shader_create(shader->stage)};
    c.variables = ARENA_ARRAY(&c.scratch, ir_variable *, shader->num_variable_ids);
    c.functions = ARENA_ARRAY(&c.scratch, ir_function *, shader->num_functions);
    c.copy->num_variable_ids = shader->num_variable_ids;
    c.copy->io_rules = shader->io_rules;
    c.copy->next_name_suffix = shader->next_name_suffix;
    for (size_t i = 0; i < shader->properties.count; i++) {
        const ir_property *old = &shader->properties.items[i];
        ir_property property = {copy_text(&c, old->key), copy_text(&c, old->value)};
        VECTOR_PUSH(&c.copy->arena, c.copy->properties, property);
    }
    copy_types(&c, shader);
    copy_variables(&c, &shader->variables, NULL);
    for (const ir_function *function = shader->first_function; function; function = function->next)
        copy_declaration(&c, function);
    ir_foreach_function (function, shader)
        copy_body(&c, function);
    arena_free(&c.scratch);
    return c.copy;
}
