/*
 * Most calls take several ops: one opens the call and names its target, and one closes it. Arguments can hold calls of
 * their own, so the two are paired on a stack. A call takes a single op if it is an include or an eval, a frameless
 * call, or a built-in function that has an opcode of its own.
 *
 * A call that compiles to the same op as an operator is not found: intval($a) is a cast, and is_null($a) is a
 * comparison with null. Nor is one that the compiler has replaced by its result.
 */
#include "src/analysis/call_targets.h"

/* Absent unless the operand is a name. */
static vld_text name_in(const vld_operand *operand)
{
	if (operand->kind == VLD_OPERAND_CLASS) {
		return vld_text_of_cstring(operand->word);
	}
	if (operand->kind == VLD_OPERAND_CONSTRUCTOR) {
		return VLD_TEXT("__construct");
	}
	if (operand->kind != VLD_OPERAND_LITERAL || operand->value->type != VLD_LITERAL_STRING) {
		return VLD_NO_TEXT;
	}
	vld_text name = operand->value->text;

	return name.length && name.data[0] == '\\' ? (vld_text){name.data + 1, name.length - 1} : name;
}

static vld_text without_namespace(vld_text name)
{
	const char *backslash = name.data ? zend_memrchr(name.data, '\\', name.length) : NULL;

	return backslash ? (vld_text){backslash + 1, (size_t) (name.data + name.length - backslash - 1)} : name;
}

static vld_call_target function_target(vld_text name)
{
	return (vld_call_target){.kind = name.data ? VLD_TARGET_FUNCTION : VLD_TARGET_DYNAMIC, .name = name};
}

static vld_call_target method_target(vld_text class_name, vld_text name)
{
	return (vld_call_target){
		.kind = name.data ? VLD_TARGET_METHOD : VLD_TARGET_DYNAMIC, .name = name, .class_name = class_name};
}

static vld_call_target target_of_opening(const vld_op *op)
{
	vld_call_target target = function_target(name_in(&op->op2));

	switch ((vld_call_role) op->opcode->call) {
		case VLD_CALL_OF_FUNCTION:
			return target;
		case VLD_CALL_IN_NAMESPACE:
			target.global_name = without_namespace(target.name);
			return target;
		case VLD_CALL_OF_CALLBACK:
			return function_target(name_in(&op->op1));
		case VLD_CALL_OF_METHOD:
			return method_target(
				op->op1.kind == VLD_OPERAND_THIS ? VLD_TEXT("static") : name_in(&op->op1), target.name);
		case VLD_CALL_OF_CONSTRUCTOR:
			return method_target(name_in(&op->op1), VLD_TEXT("__construct"));
		case VLD_CALL_OF_PARENT_HOOK:
			return method_target(VLD_TEXT("parent"), name_in(&op->op1));
		default:
			return function_target(VLD_NO_TEXT);
	}
}

static const char *type_check_function(const char *type)
{
	static const char *const functions[][2] = {{"bool", "is_bool"}, {"int", "is_int"}, {"float", "is_float"},
		{"string", "is_string"}, {"array", "is_array"}, {"object", "is_object"}, {"resource", "is_resource"},
		{"bool|int|float|string", "is_scalar"}};

	for (size_t i = 0; i < sizeof(functions) / sizeof(*functions); i++) {
		if (strcmp(type, functions[i][0]) == 0) {
			return functions[i][1];
		}
	}
	return NULL;
}

/* What an op calls all by itself, or NULL. */
static const char *called_in_one_op(const vld_op *op)
{
	if (op->extra.kind == VLD_OPERAND_CALLEE || op->extra.kind == VLD_OPERAND_INCLUDE) {
		return op->extra.word;
	}
	if (op->opcode->traits & VLD_TRAIT_REPLACES_CALL) {
		return name_in(&op->op1).data;
	}
	return op->opcode->traits & VLD_TRAIT_CHECKS_TYPE ? type_check_function(op->extra.word) : op->opcode->builtin;
}

void vld_find_call_targets(vld_body *body, vld_arena *arena)
{
	uint32_t count = 0;

	for (const vld_op *op = body->ops; op < body->ops + body->op_count; op++) {
		count += VLD_OPENS_CALL(op->opcode->call) || called_in_one_op(op);
	}
	vld_call_target *next = body->call_targets = VLD_NEW(arena, vld_call_target, count);
	uint32_t *open_calls = VLD_NEW(arena, uint32_t, count);
	uint32_t depth = 0;

	body->call_target_count = count;
	for (uint32_t n = 0; n < body->op_count; n++) {
		const vld_op *op = &body->ops[n];
		const char *name = called_in_one_op(op);

		if (VLD_OPENS_CALL(op->opcode->call)) {
			*next = target_of_opening(op);
			next->first_op = n;
			next->last_op = VLD_NONE;
			open_calls[depth++] = (uint32_t) (next++ - body->call_targets);
		} else if (name) {
			vld_target_kind kind = op->extra.kind == VLD_OPERAND_INCLUDE ? VLD_TARGET_INCLUDE : VLD_TARGET_FUNCTION;

			*next++ = (vld_call_target){.kind = kind, .first_op = n, .last_op = n, .name = vld_text_of_cstring(name)};
		} else if (op->opcode->call != VLD_CALL_NONE && depth) {
			body->call_targets[open_calls[--depth]].last_op = op->opcode->call == VLD_CALL_RUNS ? n : VLD_NONE;
		}
	}
}
