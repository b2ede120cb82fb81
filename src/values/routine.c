#include "src/values/callees.h"

static vld_kept_operand keep_operand(const vld_operand *operand)
{
	return (vld_kept_operand){operand->kind, operand->kind == VLD_OPERAND_NONE ? 0 : operand->number};
}

static uint32_t target_of(const vld_op *op)
{
	const vld_operand *operands[] = {&op->op1, &op->op2, &op->extra};

	for (size_t i = 0; i < sizeof(operands) / sizeof(*operands); i++) {
		if (operands[i]->kind == VLD_OPERAND_JUMP) {
			return operands[i]->number;
		}
	}
	return VLD_NONE;
}

/* Whether the op can keep a reference, or have code run at a time that no other op shows. */
static bool is_trap(const vld_op *op, bool is_main)
{
	switch (op->opcode->number) {
		case ZEND_TICKS:
		case ZEND_GENERATOR_CREATE:
			return true;
		case ZEND_ASSIGN_REF:
		case ZEND_ASSIGN_OBJ_REF:
		case ZEND_ASSIGN_STATIC_PROP_REF:
		case ZEND_RETURN_BY_REF:
		case ZEND_RECV_VARIADIC:
			return !is_main;
		case ZEND_BIND_LEXICAL:
			return !is_main && (op->extended & ZEND_BIND_REF);
		default:
			return !is_main && (op->flags & VLD_FLAG(BY_REFERENCE));
	}
}

static void keep_ops(vld_machine *m, vld_routine *routine, const vld_body *body, const zend_op_array *op_array)
{
	routine->ops = ecalloc(body->op_count, sizeof(vld_kept_op));
	for (uint32_t n = 0; n < body->op_count; n++) {
		const vld_op *op = &body->ops[n];
		const zend_op *opline = &op_array->opcodes[n];
		vld_kept_op *kept = &routine->ops[n];

		*kept = (vld_kept_op){keep_operand(&op->result), keep_operand(&op->op1), keep_operand(&op->op2), target_of(op),
			op->extended, op->flags, op->line, 0, op->opcode->number, op->flow, op->opcode->call, kept->is_join, false};
		if (op->op2.kind == VLD_OPERAND_TABLE) {
			kept->op2.number = (uint32_t) (RT_CONSTANT(opline, opline->op2) - op_array->literals);
		}
		for (uint32_t i = 0; i < op->successor_count; i++) {
			if (op->successors[i].target < body->op_count) {
				routine->ops[op->successors[i].target].is_join = true;
			}
		}
		m->has_traps |= is_trap(op, routine->is_main);
	}
}

static void keep_literals(vld_machine *m, vld_routine *routine, const zend_op_array *op_array)
{
	routine->literal_count = (uint32_t) op_array->last_literal;
	routine->literals = VLD_NEW(&m->arena, zval, routine->literal_count);
	for (uint32_t i = 0; i < routine->literal_count; i++) {
		vld_measure measure = {0};

		/* A few class constants can describe an array of billions of elements. */
		if (m->steps < m->step_limit && zend_memory_usage(true) <= VLD_MAX_MEMORY) {
			vld_measure_value(&measure, &op_array->literals[i], 0);
			vld_charge(m, measure.size);
		} else {
			measure.size = SIZE_MAX;
		}
		if (measure.special || measure.is_too_deep || measure.size > VLD_MAX_VALUE_SIZE) {
			routine->literals[i] = vld_unknown_at(m, routine->layer, op_array->line_start,
				measure.special ? "a constant expression is not followed" : "a literal is past the limits");
		} else {
			routine->literals[i] = vld_copy_literal(&op_array->literals[i]);
		}
	}
}

static uint32_t types_taken_by(zend_type type)
{
	return ZEND_TYPE_IS_SET(type) ? ZEND_TYPE_PURE_MASK(type) & MAY_BE_ANY : MAY_BE_ANY;
}

static void keep_signature(vld_machine *m, vld_routine *routine, const zend_op_array *op_array)
{
	uint32_t count = routine->parameter_count = op_array->num_args;
	bool collects_references =
		(op_array->fn_flags & ZEND_ACC_VARIADIC) && ZEND_ARG_SEND_MODE(&op_array->arg_info[count]);

	routine->parameters = VLD_NEW(&m->arena, vld_parameter, count);
	for (uint32_t i = 0; i < count; i++) {
		routine->parameters[i] = (vld_parameter){
			types_taken_by(op_array->arg_info[i].type), ZEND_ARG_SEND_MODE(&op_array->arg_info[i]) != 0};
	}
	routine->return_types =
		op_array->fn_flags & ZEND_ACC_HAS_RETURN_TYPE ? types_taken_by(op_array->arg_info[-1].type) : MAY_BE_ANY;
	routine->is_strict = (op_array->fn_flags & ZEND_ACC_STRICT_TYPES) != 0;
	routine->is_followable =
		!(op_array->fn_flags & (ZEND_ACC_GENERATOR | ZEND_ACC_RETURN_REFERENCE)) && !collects_references;
}

static void mark_sites(vld_machine *m, vld_routine *routine, const vld_body *body)
{
	for (uint32_t i = 0; i < body->call_target_count; i++) {
		const vld_call_target *target = &body->call_targets[i];
		vld_kept_op *op = &routine->ops[target->first_op];
		bool is_hiding = target->kind == VLD_TARGET_INCLUDE
			? op->extended == ZEND_EVAL || op->op1.kind != VLD_OPERAND_LITERAL
			: vld_runs_strings(target->global_name.data ? target->global_name : target->name);

		op->is_site = vld_target_needs_values(target) || (m->follows_code && is_hiding);
		routine->has_sites |= op->is_site;
	}
}

vld_routine *vld_keep_routine(vld_machine *m, const vld_body *body, const zend_op_array *op_array, uint32_t layer)
{
	vld_routine *routine = VLD_NEW(&m->arena, vld_routine, 1);

	*routine = (vld_routine){.name = zend_string_init(body->origin.name.data, body->origin.name.length, false),
		.layer = layer,
		.variables = VLD_NEW(&m->arena, zend_string *, body->variable_count),
		.tries = VLD_NEW(&m->arena, vld_try, body->try_count),
		.op_count = body->op_count,
		.variable_count = body->variable_count,
		.try_count = body->try_count,
		.is_main = body->kind == VLD_BODY_MAIN,
		.is_function = body->kind == VLD_BODY_FUNCTION,
		.is_hoisted = body->kind == VLD_BODY_FUNCTION && (op_array->fn_flags & ZEND_ACC_TOP_LEVEL)};
	VLD_PUSH(&m->routines, vld_routine *) = routine;
	for (uint32_t i = 0; i < body->variable_count; i++) {
		routine->variables[i] = zend_string_init(body->variables[i].data, body->variables[i].length, false);
	}
	memcpy(routine->tries, body->tries, body->try_count * sizeof(vld_try));
	keep_ops(m, routine, body, op_array);
	keep_literals(m, routine, op_array);
	keep_signature(m, routine, op_array);
	mark_sites(m, routine, body);
	m->has_traps |= op_array->function_name && zend_string_equals_literal_ci(op_array->function_name, "__destruct");
	return routine;
}

void vld_free_routine(vld_routine *routine)
{
	for (uint32_t i = 0; i < routine->literal_count; i++) {
		zval_ptr_dtor_nogc(&routine->literals[i]);
	}
	for (uint32_t i = 0; i < routine->variable_count; i++) {
		zend_string_release(routine->variables[i]);
	}
	zend_string_release(routine->name);
	efree(routine->ops);
}
