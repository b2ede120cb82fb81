/*
 * We take the steps that the JIT takes for finished code: the engine builds a body's graph, puts it in SSA form, where
 * each value has one definition, and infers a type and a range for each definition.
 *
 * The engine keeps its findings in a slot of the op array, and reads a callee's slot to learn what a call returns. The
 * op arrays may be running or in OPcache's shared memory, so it gets a shallow copy of each, and we point each call at
 * the copy of its callee. Bodies are analysed in the order of the source, as the optimizer does it: a call of a later
 * function knows only that function's declared return type.
 *
 * The engine analyses no body that has a try or that reaches its variables by name.
 */
#include "src/engine/types.h"
#include "src/engine/compat.h"

/* The function's name if the op opens a call of one that reads or sets its caller's variables, else NULL. */
static const char *callee_that_uses_names(const zend_op *op)
{
	static const char *const functions[] = {"compact", "extract", "get_defined_vars", "db2_execute"};

	if (op->opcode != ZEND_INIT_FCALL && op->opcode != ZEND_INIT_NS_FCALL_BY_NAME) {
		return NULL;
	}
	/* In a namespace, the third literal is the global name in lower case. */
	const zval *name = RT_CONSTANT(op, op->op2) + (op->opcode == ZEND_INIT_FCALL ? 0 : 2);

	for (size_t i = 0; i < sizeof(functions) / sizeof(*functions); i++) {
		if (strcmp(Z_STRVAL_P(name), functions[i]) == 0) {
			return functions[i];
		}
	}
	return NULL;
}

static bool fetches_by_name(const zend_op_array *op_array, const zend_op *op)
{
	return (zend_get_opcode_flags(op->opcode) & ZEND_VM_EXT_VAR_FETCH)
		&& ((op->extended_value & ZEND_FETCH_LOCAL) || !op_array->function_name);
}

vld_types vld_find_obstacle(const zend_op_array *op_array)
{
	if (op_array->last_try_catch) {
		return (vld_types){.obstacle = VLD_OBSTACLE_TRY, .obstacle_op = op_array->try_catch_array[0].try_op};
	}
	for (uint32_t n = 0; n < op_array->last; n++) {
		const zend_op *op = &op_array->opcodes[n];
		const char *callee = callee_that_uses_names(op);

		if (callee || op->opcode == ZEND_INCLUDE_OR_EVAL) {
			return (vld_types){.obstacle = VLD_OBSTACLE_CALL, .obstacle_op = n, .callee = callee};
		}
		if (fetches_by_name(op_array, op)) {
			return (vld_types){.obstacle = VLD_OBSTACLE_VARIABLE_NAME, .obstacle_op = n};
		}
	}
	return (vld_types){.obstacle = VLD_OBSTACLE_NONE};
}

#if VLD_HAS_OPTIMIZER
#include "Zend/Optimizer/zend_call_graph.h"
#include "Zend/Optimizer/zend_inference.h"
#include "src/engine/compile/optimizer.h"
#include "src/engine/decode/declarations.h"

typedef struct body_copy {
	zend_op_array op_array;
	zend_func_info info;
} body_copy;

typedef struct inference {
	zend_script script;
	HashTable copies; /* Of body_copy, by the address of their ops */
	HashTable names;  /* Of types without a class, by their mask */
	vld_arena *arena;
	zend_arena *scratch;
} inference;

const char *vld_why_no_types(void)
{
	return NULL;
}

static zend_ulong key_of(const zend_op_array *op_array)
{
	return (zend_ulong) ((uintptr_t) op_array->opcodes / sizeof(zend_op));
}

static vld_text spell_type(vld_arena *arena, uint32_t mask, const zend_class_entry *ce)
{
	static const struct {
		uint32_t mask;
		const char *name;
	} parts[] = {{MAY_BE_ANY, "mixed"}, {MAY_BE_LONG, "int"}, {MAY_BE_DOUBLE, "float"}, {MAY_BE_STRING, "string"},
		{MAY_BE_ARRAY, "array"}, {MAY_BE_BOOL, "bool"}, {MAY_BE_FALSE, "false"}, {MAY_BE_TRUE, "true"},
		{MAY_BE_OBJECT, "object"}, {MAY_BE_RESOURCE, "resource"}, {MAY_BE_NULL, "null"}, {MAY_BE_UNDEF, "undefined"}};
	vld_text name = VLD_TEXT("");

	if (mask & MAY_BE_CLASS) {
		return ce ? vld_arena_join(arena, VLD_TEXT("class"), VLD_TEXT(" "), vld_class_name(ce)) : VLD_TEXT("class");
	}
	for (size_t i = 0; i < sizeof(parts) / sizeof(*parts); i++) {
		if ((mask & parts[i].mask) == parts[i].mask) {
			vld_text part =
				parts[i].mask == MAY_BE_OBJECT && ce ? vld_class_name(ce) : vld_text_of_cstring(parts[i].name);

			name = vld_arena_join(arena, name, name.length ? VLD_TEXT("|") : VLD_TEXT(""), part);
			mask &= parts[i].mask == MAY_BE_ANY ? 0 : ~parts[i].mask;
		}
	}
	return name.length ? name : VLD_TEXT("never");
}

static vld_type decode_type(inference *inf, const zend_ssa_var_info *info)
{
	/* Other code can give a reference any value. */
	uint32_t mask = info->type & MAY_BE_REF ? MAY_BE_ANY : info->type & (MAY_BE_ANY | MAY_BE_UNDEF | MAY_BE_CLASS);
	const char *known = info->ce ? NULL : zend_hash_index_find_ptr(&inf->names, mask);
	vld_type type = {.name = known ? vld_text_of_cstring(known) : spell_type(inf->arena, mask, info->ce)};

	if (!known && !info->ce) {
		zend_hash_index_add_new_ptr(&inf->names, mask, (void *) type.name.data);
	}
	if (info->has_range && (mask & MAY_BE_LONG) && !(info->type & MAY_BE_REF)) {
		type.min = info->range.underflow ? ZEND_LONG_MIN : info->range.min;
		type.max = info->range.overflow ? ZEND_LONG_MAX : info->range.max;
		type.has_range = type.min != ZEND_LONG_MIN || type.max != ZEND_LONG_MAX;
	}
	return type;
}

static void decode_definitions(inference *inf, const body_copy *body, vld_types *types)
{
	const zend_ssa *ssa = &body->info.ssa;
	uint32_t count = 0;

	types->definitions = VLD_NEW(inf->arena, vld_definition, ssa->vars_count);
	types->first_definition = VLD_NEW(inf->arena, uint32_t, body->op_array.last + 1);
	for (uint32_t n = 0; n < body->op_array.last; n++) {
		const int defined[] = {[VLD_DEFINES_RESULT] = ssa->ops[n].result_def,
			[VLD_DEFINES_OP1] = ssa->ops[n].op1_def,
			[VLD_DEFINES_OP2] = ssa->ops[n].op2_def};

		types->first_definition[n] = count;
		for (int operand = VLD_DEFINES_RESULT; operand <= VLD_DEFINES_OP2; operand++) {
			if (defined[operand] >= 0) {
				types->definitions[count++] =
					(vld_definition){(vld_defined_operand) operand, decode_type(inf, &ssa->var_info[defined[operand]])};
			}
		}
	}
	types->first_definition[body->op_array.last] = count;
	types->returned = decode_type(inf, &body->info.return_info);
}

static void link_calls(inference *inf, body_copy *body)
{
	/* With this flag, the engine does not add the calls to the lists of their callees. */
	zend_analyze_calls(&inf->scratch, &inf->script, ZEND_CALL_TREE, &body->op_array, &body->info);
	for (zend_call_info *call = body->info.callee_info; call; call = call->next_callee) {
		body_copy *callee = call->callee_func->type == ZEND_USER_FUNCTION
			? zend_hash_index_find_ptr(&inf->copies, key_of(&call->callee_func->op_array))
			: NULL;

		if (callee) {
			call->callee_func = (zend_function *) &callee->op_array;
		}
	}
	body->info.call_map = zend_build_call_map(&inf->scratch, &body->info, &body->op_array);
}

static vld_types infer_body(inference *inf, body_copy *body)
{
	const zend_op_array *op_array = &body->op_array;
	const vld_types too_large = {.obstacle = VLD_OBSTACLE_SIZE};
	zend_ssa *ssa = &body->info.ssa;
	vld_types types = {0};

	if (op_array->last_try_catch) {
		return vld_find_obstacle(op_array);
	}
	zend_build_cfg(&inf->scratch, op_array, ZEND_CFG_NO_ENTRY_PREDECESSORS, &ssa->cfg);
	if (ssa->cfg.flags & ZEND_FUNC_INDIRECT_VAR_ACCESS) {
		/* The engine does not say which op is to blame, and a later one may know of more kinds than we do. */
		types = vld_find_obstacle(op_array);
		types.obstacle = types.obstacle == VLD_OBSTACLE_NONE ? VLD_OBSTACLE_VARIABLE_NAME : types.obstacle;
		return types;
	}
	if (ssa->cfg.blocks_count > VLD_MOST_BLOCKS_FOR_TYPES) {
		return too_large;
	}
	zend_cfg_build_predecessors(&inf->scratch, &ssa->cfg);
	zend_cfg_compute_dominators_tree(op_array, &ssa->cfg);
	zend_cfg_identify_loops(op_array, &ssa->cfg);
	if (zend_build_ssa(&inf->scratch, &inf->script, op_array, ZEND_SSA_USE_CV_RESULTS, ssa) != SUCCESS) {
		return too_large;
	}
	zend_ssa_compute_use_def_chains(&inf->scratch, op_array, ssa);
	zend_ssa_find_false_dependencies(op_array, ssa);
	zend_ssa_find_sccs(op_array, ssa);
	link_calls(inf, body);
	if (zend_ssa_inference(
			&inf->scratch, op_array, &inf->script, ssa, vld_optimization_level() & ~ZEND_OPTIMIZER_NARROW_TO_DOUBLE)
		!= SUCCESS) {
		return too_large;
	}
	decode_definitions(inf, body, &types);
	return types;
}

static body_copy *copy_body(inference *inf, const zend_op_array *op_array)
{
	body_copy *copy = zend_arena_calloc(&inf->scratch, 1, sizeof(body_copy));

	copy->op_array = *op_array;
	ZEND_SET_FUNC_INFO(&copy->op_array, &copy->info);
	if (op_array->fn_flags & ZEND_ACC_HAS_RETURN_TYPE) {
		zend_init_func_return_info(op_array, &inf->script, &copy->info.return_info);
	}
	return copy;
}

void vld_infer_types(const vld_unit *unit, const vld_buffer *outline, vld_arena *arena)
{
	inference inf = {.arena = arena, .scratch = zend_arena_create((size_t) 256 * 1024)};
	vld_node *nodes = VLD_ITEMS(outline, vld_node);
	const vld_node *end = nodes + VLD_COUNT(outline, vld_node);

	vld_borrow_script(&inf.script, unit);
	zend_hash_init(&inf.copies, 0, NULL, NULL, false);
	zend_hash_init(&inf.names, 0, NULL, NULL, false);
	for (const vld_node *node = nodes; node < end; node++) {
		if (node->op_array) {
			zend_hash_index_update_ptr(&inf.copies, key_of(node->op_array), copy_body(&inf, node->op_array));
		}
	}
	for (vld_node *node = nodes; node < end; node++) {
		if (node->op_array) {
			void *checkpoint = zend_arena_checkpoint(inf.scratch);
			vld_types *types = VLD_NEW(arena, vld_types, 1);

			*types = infer_body(&inf, zend_hash_index_find_ptr(&inf.copies, key_of(node->op_array)));
			node->types = types;
			zend_arena_release(&inf.scratch, checkpoint);
		}
	}
	zend_hash_destroy(&inf.names);
	zend_hash_destroy(&inf.copies);
	vld_return_script(&inf.script);
	zend_arena_destroy(inf.scratch);
}

#else

const char *vld_why_no_types(void)
{
	return "PHP 8.0 keeps its type inference inside OPcache: use PHP 8.1 or later";
}

void vld_infer_types(const vld_unit *unit, const vld_buffer *outline, vld_arena *arena)
{
}

#endif
