/* Says what each op does. One that is not listed makes unknown all that it could change, so a new opcode is safe. */
#include "src/values/ops.h"
#include "src/values/callees.h"
#include "src/values/declarations.h"

/* Leaves null in its place, so that a string which nothing else holds can still grow in place. */
static zval take(zval *operand)
{
	zval value = *operand;

	ZVAL_NULL(operand);
	return value;
}

static void apply(vld_machine *m, uint8_t opcode, zval *left)
{
	vld_apply(m, opcode, left, vld_read(m, m->op->op2));
	vld_set_result(m, take(left));
}

static void add_all_elements(vld_machine *m, zval *array, const zval *from)
{
	zval append = vld_special(VLD_IS_APPEND, 0);
	const zend_string *key;
	const zval *element;

	if (Z_TYPE_P(from) != IS_ARRAY) {
		vld_replace(array, Z_TYPE_P(from) == VLD_IS_UNKNOWN ? *from : vld_unknown(m, "... needs an array"));
		m->is_upset = true;
		return;
	}
	m->steps += zend_hash_num_elements(Z_ARR_P(from));
	ZEND_HASH_FOREACH_STR_KEY_VAL(Z_ARR_P(from), key, element) {
		zval no_key = key ? vld_unknown(m, "... with names is not followed") : append;

		vld_set_element(m, array, 0, &no_key, element);
		if (Z_TYPE_P(array) != IS_ARRAY || m->steps > m->step_limit) {
			break;
		}
	}
	ZEND_HASH_FOREACH_END();
}

static void build_array(vld_machine *m)
{
	const vld_kept_op *op = m->op;
	zval array;

	if (op->opcode == ZEND_INIT_ARRAY) {
		array_init(&array);
	} else {
		array = take(vld_read(m, op->result));
	}
	if (op->opcode == ZEND_ADD_ARRAY_UNPACK) {
		add_all_elements(m, &array, vld_read(m, op->op1));
	} else if (op->flags & VLD_FLAG(BY_REFERENCE)) {
		vld_replace(&array, vld_unknown(m, "a reference is not followed"));
		vld_escape(m, vld_take_place(m, op->op1).address, array);
		vld_read(m, op->op2);
	} else if (op->op1.kind != VLD_OPERAND_NONE) {
		zval append = vld_special(VLD_IS_APPEND, 0);
		const zval *value = vld_read(m, op->op1);

		vld_set_element(m, &array, 0, op->op2.kind == VLD_OPERAND_NONE ? &append : vld_read(m, op->op2), value);
	}
	vld_set_result(m, array);
}

/* A value that the type does not take as it is would be converted or refused. */
static void check_type(vld_machine *m, zval *value, uint32_t types)
{
	if (types != MAY_BE_ANY && (!vld_is_plain(value) || !(types & (1U << Z_TYPE_P(value))))) {
		m->is_upset = true;
		if (vld_is_plain(value)) {
			vld_replace(value, vld_unknown(m, "a value is converted to its declared type"));
		}
	}
}

static void receive(vld_machine *m)
{
	zval *cell = vld_cell_to_write(m, vld_address_of(m, m->op->result));

	if (!cell) {
		return;
	}
	if (Z_ISUNDEF_P(cell) && m->op->opcode == ZEND_RECV_INIT) {
		*cell = take(vld_read(m, m->op->op2));
	} else if (Z_ISUNDEF_P(cell)) {
		*cell = vld_unknown(m, "an argument is missing or is collected");
		m->is_upset = true;
	}
	if (m->op->opcode != ZEND_RECV_VARIADIC) {
		check_type(m, cell, m->frame->routine->parameters[m->op->op1.number - 1].types);
	}
}

static void check_return_type(vld_machine *m)
{
	const vld_kept_op *op = m->op;
	zval *value = vld_read(m, op->op1);
	uint8_t type = Z_TYPE_P(value);

	check_type(m, value, m->frame->routine->return_types);
	if (op->result.kind != VLD_OPERAND_NONE) {
		vld_set_result(m, take(value));
	} else if (op->op1.kind == VLD_OPERAND_TMP || op->op1.kind == VLD_OPERAND_VAR) {
		vld_add_temporary(m, op->op1.number, take(value));
	} else if (op->op1.kind == VLD_OPERAND_CV && Z_TYPE_P(value) != type) {
		vld_forget(m, vld_address_of(m, op->op1), *value);
	}
}

static void leave(vld_machine *m)
{
	zval *value = vld_read(m, m->op->op1);

	if (m->op->flow == VLD_FLOW_RETURN) {
		vld_settle(m);
		vld_return(m, take(value));
	} else {
		m->is_upset = true;
		m->state->op = VLD_NONE;
	}
}

static void capture(vld_machine *m)
{
	if (m->op->extended & ZEND_BIND_REF) {
		vld_escape(m, vld_address_of(m, m->op->op2), vld_unknown(m, "a closure holds a reference to it"));
	} else {
		vld_read(m, m->op->op2);
	}
}

/* Whether the op works on objects or classes, and changes no variable through its operands. */
static bool only_reads(uint8_t opcode)
{
	const char *name = zend_get_opcode_name(opcode);

	if (strstr(name, "_REF")) {
		return false;
	}
	return strstr(name, "_OBJ") || strstr(name, "CLASS") || strstr(name, "STATIC_PROP") || strstr(name, "THIS")
		|| opcode == ZEND_INSTANCEOF || opcode == ZEND_CLONE || opcode == ZEND_YIELD_FROM;
}

static void give_up_on(vld_machine *m, vld_kept_operand operand, bool only_reads, zval unknown)
{
	uint32_t address = vld_take_place(m, operand).address;

	/* An object is a handle, so a write to its property leaves the variable as it is. */
	if (!only_reads || address == VLD_GLOBAL_TABLE) {
		vld_escape(m, address, unknown);
	}
}

static void give_up(vld_machine *m)
{
	const vld_kept_op *op = m->op;
	bool reads = only_reads(op->opcode);
	zval unknown = vld_unknown(m, "%s is not followed", zend_get_opcode_name(op->opcode) + strlen("ZEND_"));

	give_up_on(m, op->op1, reads, unknown);
	give_up_on(m, op->op2, reads, unknown);
	if (m->state->op < m->frame->routine->op_count && op[1].opcode == ZEND_OP_DATA) {
		give_up_on(m, op[1].op1, reads, unknown);
	}
	vld_set_result(m, unknown);
	m->is_upset = true;

	/* A constant of a class can be an object, and the first value of a static variable can make one. */
	if (op->opcode == ZEND_YIELD || op->opcode == ZEND_YIELD_FROM
		|| (m->has_classes && op->opcode != ZEND_DECLARE_CLASS && op->opcode != ZEND_DECLARE_CLASS_DELAYED)) {
		vld_disturb(m, unknown);
	}
}

static void follow_plain_op(vld_machine *m)
{
	const vld_kept_op *op = m->op;
	zval *value;

	switch ((int) op->opcode) {
		case ZEND_ADD:
		case ZEND_SUB:
		case ZEND_MUL:
		case ZEND_DIV:
		case ZEND_MOD:
		case ZEND_POW:
		case ZEND_SL:
		case ZEND_SR:
		case ZEND_BW_OR:
		case ZEND_BW_AND:
		case ZEND_BW_XOR:
		case ZEND_BOOL_XOR:
		case ZEND_IS_IDENTICAL:
		case ZEND_IS_NOT_IDENTICAL:
		case ZEND_IS_EQUAL:
		case ZEND_IS_NOT_EQUAL:
		case ZEND_IS_SMALLER:
		case ZEND_IS_SMALLER_OR_EQUAL:
		case ZEND_SPACESHIP:
			apply(m, op->opcode, vld_read(m, op->op1));
			break;
		case ZEND_CONCAT:
		case ZEND_FAST_CONCAT:
		case ZEND_ROPE_ADD:
		case ZEND_ROPE_END:
			apply(m, ZEND_CONCAT, vld_read(m, op->op1));
			break;
		case ZEND_ROPE_INIT:
			vld_set_result(m, vld_cast(m, vld_read(m, op->op2), IS_STRING));
			break;
		case ZEND_CASE:
		case ZEND_CASE_STRICT:
			apply(m, op->opcode == ZEND_CASE ? ZEND_IS_EQUAL : ZEND_IS_IDENTICAL, vld_peek(m, op->op1));
			break;
		case ZEND_BOOL:
		case ZEND_BOOL_NOT:
		case ZEND_BW_NOT:
			vld_set_result(m, vld_apply_unary(m, op->opcode, vld_read(m, op->op1)));
			break;
		case ZEND_CAST:
			vld_set_result(m, vld_cast(m, vld_read(m, op->op1), op->extended));
			break;
		case ZEND_TYPE_CHECK:
			value = vld_read(m, op->op1);
			vld_set_result(m,
				vld_is_plain(value) ? vld_boolean(op->extended & (1U << Z_TYPE_P(value))) : vld_unknown_from(m, value));
			break;
		case ZEND_QM_ASSIGN:
			vld_set_result(m, take(vld_read(m, op->op1)));
			break;
		case ZEND_COPY_TMP:
			vld_set_result(m, take(vld_peek(m, op->op1)));
			break;
		case ZEND_INIT_ARRAY:
		case ZEND_ADD_ARRAY_ELEMENT:
		case ZEND_ADD_ARRAY_UNPACK:
			build_array(m);
			break;
		case ZEND_FREE:
		case ZEND_FE_FREE:
		case ZEND_DISCARD_EXCEPTION:
			vld_take_place(m, op->op1);
			break;
		case ZEND_CHECK_VAR:
		case ZEND_ECHO:
			/* Output can go to a handler. */
			value = vld_read(m, op->op1);
			m->is_upset |= Z_TYPE_P(value) >= IS_ARRAY || m->state->disturbance != VLD_NONE;
			break;
		case ZEND_NOP:
		case ZEND_OP_DATA:
		case ZEND_BEGIN_SILENCE:
		case ZEND_END_SILENCE:
		case ZEND_SEPARATE:
		case ZEND_CHECK_UNDEF_ARGS:
		case ZEND_GENERATOR_CREATE:
		case ZEND_EXT_STMT:
		case ZEND_EXT_NOP:
		case ZEND_EXT_FCALL_BEGIN:
		case ZEND_EXT_FCALL_END:
			break;
		case ZEND_RECV:
		case ZEND_RECV_INIT:
		case ZEND_RECV_VARIADIC:
			receive(m);
			break;
		case ZEND_VERIFY_RETURN_TYPE:
			check_return_type(m);
			break;
		case ZEND_CHECK_FUNC_ARG:
		case ZEND_SEND_VAL:
		case ZEND_SEND_VAL_EX:
		case ZEND_SEND_VAR:
		case ZEND_SEND_VAR_EX:
		case ZEND_SEND_VAR_NO_REF:
		case ZEND_SEND_VAR_NO_REF_EX:
		case ZEND_SEND_REF:
		case ZEND_SEND_FUNC_ARG:
		case ZEND_SEND_UNPACK:
			vld_send_argument(m);
			break;
		case ZEND_INCLUDE_OR_EVAL:
			vld_follow_include(m);
			break;
		case ZEND_DECLARE_FUNCTION:
			if (op->target != VLD_NONE) {
				vld_declare_function(m, op->target);
			}
			break;
		case ZEND_DECLARE_LAMBDA_FUNCTION:
			vld_set_result(m, vld_special(VLD_IS_ROUTINE, op->target));
			break;
		case ZEND_DECLARE_ANON_CLASS:
			vld_set_result(m, vld_special(VLD_IS_ROUTINE, VLD_NONE));
			m->is_upset = true;
			break;
		case ZEND_FETCH_CLASS:
			/* The name stands for the class. */
			value = vld_read(m, op->op2);
			vld_set_result(m, Z_TYPE_P(value) == IS_STRING ? take(value) : vld_unknown_from(m, value));
			m->is_upset = true;
			break;
		case ZEND_BIND_LEXICAL:
			capture(m);
			break;
		case ZEND_DECLARE_CONST:
			value = vld_read(m, op->op1);
			vld_define_constant(m, value, vld_read(m, op->op2));
			break;
		case ZEND_FETCH_CONSTANT:
			vld_set_result(m, vld_constant_named(m, vld_read(m, op->op2), op->flags & VLD_FLAG(OR_GLOBAL)));
			break;
		case ZEND_FETCH_GLOBALS:
			value = vld_hold(m, vld_unknown(m, "$GLOBALS is used as a whole"));
			vld_escape_aliases(m, *value);
			vld_set_result(m, *value);
			break;
		default:
			if (!vld_follow_access(m)) {
				give_up(m);
			}
	}
}

void vld_follow_op(vld_machine *m)
{
	const vld_kept_op *op = m->op;

	if (op->call != VLD_CALL_NONE) {
		VLD_OPENS_CALL(op->call) ? vld_open_call(m) : vld_close_call(m);
	} else if (op->flow == VLD_FLOW_NEXT) {
		follow_plain_op(m);
	} else if (op->flow == VLD_FLOW_RETURN || op->flow == VLD_FLOW_THROW || op->flow == VLD_FLOW_EXIT) {
		leave(m);
	} else {
		vld_follow_branch(m);
	}
}
