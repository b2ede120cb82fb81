/*
 * The engine keeps a unit's bodies in many places: the tables of functions and classes, each class's methods and
 * property hooks, each body's nested functions, and from PHP 8.5 on any constant expression. We start from the
 * top-level code and what the compile added to the two tables, and visit the children of each node in turn. Nesting
 * can be as deep as the input likes, so the nodes that wait are kept on a stack of our own.
 */
#include "src/engine/outline.h"
#include "src/engine/compat.h"
#include "src/engine/decode/declarations.h"
#include "zend_attributes.h"

typedef struct outliner {
	vld_buffer pending; /* Nodes that are still to be placed, the next one last */
	uint32_t current;   /* The node whose children are being found */
	uint32_t holder;    /* The parent for closures that are found in it */
	uint32_t nested_count;
} outliner;

static vld_node *add(outliner *o, vld_section_kind kind, const zend_string *key, uint32_t parent)
{
	VLD_PUSH(&o->pending, vld_node) =
		(vld_node){.section = {.kind = kind, .key = vld_text_of(key)}, .parent = parent, .declarer = VLD_NONE};
	return &VLD_TOP(&o->pending, vld_node);
}

#if VLD_HAS_NESTED_FUNCTIONS
static void add_nested(outliner *o, zend_op_array *op_array)
{
	vld_node *node = add(o, VLD_SECTION_NESTED, NULL, o->holder);

	node->op_array = op_array;
	node->section.index = o->nested_count++;
	node->declarer = op_array->fn_flags & ZEND_ACC_CLOSURE ? o->current : VLD_NONE;
}
#endif

#if VLD_HAS_CONSTANT_CLOSURES
static void queue_ast(zend_ast **ast, void *queue)
{
	if (*ast) {
		VLD_PUSH(queue, zend_ast *) = *ast;
	}
}

static void add_closures_in_value(outliner *o, const zval *value)
{
	vld_buffer queue = {0};

	if (!value || Z_TYPE_P(value) != IS_CONSTANT_AST) {
		return;
	}
	VLD_PUSH(&queue, zend_ast *) = Z_ASTVAL_P(value);
	for (size_t i = 0; i < VLD_COUNT(&queue, zend_ast *); i++) {
		zend_ast *ast = VLD_ITEMS(&queue, zend_ast *)[i];

		if (ast->kind == ZEND_AST_OP_ARRAY) {
			add_nested(o, zend_ast_get_op_array(ast)->op_array);
		} else {
			zend_ast_apply(ast, queue_ast, &queue);
		}
	}
	vld_buffer_free(&queue);
}

static void add_closures_in_attributes(outliner *o, HashTable *attributes)
{
	const zend_attribute *attribute;

	if (!attributes) {
		return;
	}
	ZEND_HASH_FOREACH_PTR(attributes, attribute) {
		for (uint32_t i = 0; i < attribute->argc; i++) {
			add_closures_in_value(o, &attribute->args[i].value);
		}
	}
	ZEND_HASH_FOREACH_END();
}

static void add_closures_in_literals(outliner *o, const zend_op_array *op_array)
{
	add_closures_in_attributes(o, op_array->attributes);
	for (uint32_t i = 0; i < (uint32_t) op_array->last_literal; i++) {
		const zval *literal = &op_array->literals[i];

		if (Z_TYPE_P(literal) == IS_PTR) {
			add_closures_in_attributes(o, Z_PTR_P(literal));
		} else {
			add_closures_in_value(o, literal);
		}
	}
}

static void add_closures_in_members(outliner *o, zend_class_entry *ce)
{
	const zend_class_constant *constant;
	const zend_property_info *property;

	add_closures_in_attributes(o, ce->attributes);
	ZEND_HASH_FOREACH_PTR(&ce->constants_table, constant) {
		if (constant->ce == ce) {
			add_closures_in_attributes(o, constant->attributes);
			add_closures_in_value(o, &constant->value);
		}
	}
	ZEND_HASH_FOREACH_END();
	ZEND_HASH_FOREACH_PTR(&ce->properties_info, property) {
		if (property->ce == ce) {
			/* The attributes of a promoted property were found on its parameter. */
			add_closures_in_attributes(o, property->flags & ZEND_ACC_PROMOTED ? NULL : property->attributes);
			add_closures_in_value(o, vld_property_default(ce, property));
		}
	}
	ZEND_HASH_FOREACH_END();
}
#else
#define add_closures_in_literals(o, op_array) ((void) (o), (void) (op_array))
#define add_closures_in_members(o, ce) ((void) 0)
#endif

static void add_children_of_body(outliner *o, const zend_op_array *op_array)
{
#if VLD_HAS_NESTED_FUNCTIONS
	for (uint32_t i = 0; i < op_array->num_dynamic_func_defs; i++) {
		add_nested(o, op_array->dynamic_func_defs[i]);
	}
#endif
	add_closures_in_literals(o, op_array);
}

/* False for what a class has from its parent or its traits. */
static bool is_own(const zend_function *function, const zend_class_entry *ce)
{
	return function && function->type == ZEND_USER_FUNCTION && function->common.scope == ce
		&& !(function->common.fn_flags & ZEND_ACC_TRAIT_CLONE);
}

#if VLD_HAS_PROPERTY_HOOKS
static void add_hooked_properties(outliner *o, zend_class_entry *ce)
{
	const zend_string *name;
	zend_property_info *property;

	ZEND_HASH_FOREACH_STR_KEY_PTR(&ce->properties_info, name, property) {
		if (property->ce == ce && property->hooks) {
			add(o, VLD_SECTION_PROPERTY, name, VLD_NONE)->property = property;
		}
	}
	ZEND_HASH_FOREACH_END();
}

static void add_hooks(outliner *o, const zend_property_info *property)
{
	for (int i = 0; i < ZEND_PROPERTY_HOOK_COUNT; i++) {
		if (is_own(property->hooks[i], property->ce)) {
			add(o, VLD_SECTION_BARE, NULL, o->current)->op_array = &property->hooks[i]->op_array;
		}
	}
}
#else
#define add_hooked_properties(o, ce) ((void) 0)
#define add_hooks(o, property) ((void) 0)
#endif

/* Its methods stand inside a class's section; its hooks and the closures in its constants follow it. */
static void add_children_of_class(outliner *o, vld_node *class)
{
	const zend_string *key;
	zend_function *method;

	ZEND_HASH_FOREACH_STR_KEY_PTR(&class->ce->function_table, key, method) {
		if (is_own(method, class->ce)) {
			add(o, VLD_SECTION_FUNCTION, key, o->current)->op_array = &method->op_array;
			class->section.kind = VLD_SECTION_CLASS;
		}
	}
	ZEND_HASH_FOREACH_END();
	add_hooked_properties(o, class->ce);
	o->holder = VLD_NONE;
	add_closures_in_members(o, class->ce);
}

/* An error handler can include other files in the middle of a compile, hence the test of the file name. */
static void add_new_declarations(outliner *o, const vld_unit *unit)
{
	const HashTable *functions = CG(function_table);
	const HashTable *classes = CG(class_table);

	for (uint32_t i = vld_first_new_bucket(functions, unit->functions_before); i < functions->nNumUsed; i++) {
		const Bucket *bucket = &functions->arData[i];
		zend_function *function = Z_TYPE(bucket->val) == IS_PTR ? Z_FUNC(bucket->val) : NULL;

		if (function && function->type == ZEND_USER_FUNCTION
			&& zend_string_equals(function->op_array.filename, unit->root->filename)) {
			add(o, VLD_SECTION_FUNCTION, bucket->key, VLD_NONE)->op_array = &function->op_array;
		}
	}
	for (uint32_t i = vld_first_new_bucket(classes, unit->classes_before); i < classes->nNumUsed; i++) {
		const Bucket *bucket = &classes->arData[i];
		zend_class_entry *ce = Z_TYPE(bucket->val) == IS_PTR ? Z_CE(bucket->val) : NULL;

		if (ce && ce->type == ZEND_USER_CLASS && zend_string_equals(ce->info.user.filename, unit->root->filename)) {
			add(o, VLD_SECTION_EMPTY_CLASS, ce->name, VLD_NONE)->ce = ce;
		}
	}
}

#if VLD_HAS_NESTED_FUNCTIONS
#define link_closures(unit, nodes) ((void) 0)
#else
/* Closures stand in the function table, under the key that the op which declares them holds. */
static void link_closures(const vld_unit *unit, vld_buffer *nodes)
{
	HashTable placed;

	zend_hash_init(&placed, 0, NULL, NULL, false);
	for (uint32_t i = 0; i < VLD_COUNT(nodes, vld_node); i++) {
		vld_node *node = &VLD_ITEMS(nodes, vld_node)[i];

		if (node->op_array && (node->op_array->fn_flags & ZEND_ACC_CLOSURE) && node->op_array != unit->root) {
			zend_hash_str_add_ptr(&placed, node->section.key.data, node->section.key.length, node);
		}
	}
	for (uint32_t i = 0; i < VLD_COUNT(nodes, vld_node); i++) {
		const zend_op_array *op_array = VLD_ITEMS(nodes, vld_node)[i].op_array;

		for (uint32_t n = 0; op_array && n < op_array->last; n++) {
			const zend_op *opline = &op_array->opcodes[n];

			if (opline->opcode != ZEND_DECLARE_LAMBDA_FUNCTION) {
				continue;
			}
			zend_string *key = Z_STR_P(RT_CONSTANT(opline, opline->op1));
			vld_node *node = zend_hash_find_ptr(&placed, key);

			if (node) {
				node->declarer = i;
			} else if (unit->root->function_name && zend_hash_exists(CG(function_table), key)) {
				/* A function that is inspected alone brings its closures along. */
				VLD_PUSH(nodes, vld_node) = (vld_node){.section = {VLD_SECTION_FUNCTION, vld_text_of(key), 0},
					.op_array = zend_hash_find_ptr(CG(function_table), key),
					.parent = VLD_NONE,
					.declarer = i};
			}
		}
	}
	zend_hash_destroy(&placed);
}
#endif

/* Turns the nodes from `first` on round, so that the earliest is placed first. */
static void reverse_pending(outliner *o, size_t first)
{
	vld_node *pending = VLD_ITEMS(&o->pending, vld_node);

	for (size_t end = VLD_COUNT(&o->pending, vld_node); first + 1 < end; first++, end--) {
		vld_node node = pending[first];

		pending[first] = pending[end - 1];
		pending[end - 1] = node;
	}
}

void vld_outline_unit(const vld_unit *unit, vld_buffer *nodes)
{
	outliner o = {0};

	add(&o, VLD_SECTION_BARE, NULL, VLD_NONE)->op_array = unit->root;
	add_new_declarations(&o, unit);
	reverse_pending(&o, 0);

	while (o.pending.length) {
		o.current = o.holder = (uint32_t) VLD_COUNT(nodes, vld_node);
		o.nested_count = 0;
		VLD_PUSH(nodes, vld_node) = VLD_TOP(&o.pending, vld_node);
		VLD_DROP(&o.pending, vld_node);

		vld_node *node = &VLD_TOP(nodes, vld_node);
		size_t first_child = VLD_COUNT(&o.pending, vld_node);

		if (node->op_array) {
			add_children_of_body(&o, node->op_array);
		} else if (node->ce) {
			add_children_of_class(&o, node);
		} else {
			add_hooks(&o, node->property);
		}
		reverse_pending(&o, first_child);
	}
	vld_buffer_free(&o.pending);
	link_closures(unit, nodes);
}
