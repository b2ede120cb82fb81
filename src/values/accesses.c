/*
 * The engine prepares a write to $a[1][2] or $$b in several ops, which pass a pointer along. We pass a place along,
 * and look at the variable only in the op that writes.
 */
#include "src/values/ops.h"

static const char *name_in(const zval *name)
{
	return Z_TYPE_P(name) == IS_STRING ? Z_STRVAL_P(name) : "";
}

static void set_place(vld_machine *m, vld_place place)
{
	vld_temporary *result = vld_set_result(m, place.keys ? vld_copy_of(place.keys) : vld_special(IS_NULL, 0));

	if (result) {
		result->address = place.address;
	}
}

static bool is_global_table(vld_machine *m, vld_kept_operand operand)
{
	const vld_temporary *temporary =
		VLD_HAS_GLOBALS_VARIABLE && (operand.kind == VLD_OPERAND_TMP || operand.kind == VLD_OPERAND_VAR)
		? vld_find_temporary(m, operand.number)
		: NULL;

	return temporary && temporary->address == VLD_GLOBAL_TABLE;
}

/* Ends an op that has read a value, which it takes over. */
static void finish_read(vld_machine *m, zval value)
{
	if (m->op->flags & VLD_FLAG(EMPTY)) {
		vld_replace(&value, vld_apply_unary(m, ZEND_BOOL_NOT, &value));
	} else if ((m->op->flags & VLD_FLAG(ISSET)) && Z_TYPE(value) != VLD_IS_UNKNOWN) {
		vld_replace(&value, vld_boolean(Z_TYPE(value) > IS_NULL));
	}
	vld_set_result(m, value);
}

static void read_by_name(vld_machine *m, zval *name, bool is_global, bool is_quiet)
{
	uint32_t address = vld_variable_named_by(m, name, is_global);

	if (address == VLD_GLOBAL_TABLE && !(m->op->flags & (VLD_FLAG(ISSET) | VLD_FLAG(EMPTY)))) {
		set_place(m, (vld_place){address, NULL});
	} else {
		finish_read(m, Z_TYPE_P(name) == IS_STRING ? vld_value_at(m, address, name_in(name), is_quiet) : *name);
	}
}

static zval *read_name(vld_machine *m)
{
	/* `global $$name` uses its name twice. */
	return m->op->flags & VLD_FLAG(LOCK) ? vld_peek(m, m->op->op1) : vld_read(m, m->op->op1);
}

static bool names_global(const vld_machine *m)
{
	return (m->op->flags & VLD_FLAG(GLOBAL)) != 0;
}

/* The name of the superglobal that the op before this one has fetched, or NULL. */
static const char *fetched_superglobal(const vld_machine *m)
{
	const vld_kept_op *fetch = m->op - 1;

	if (!vld_current_op(m) || !(fetch->flags & VLD_FLAG(GLOBAL)) || fetch->op1.kind != VLD_OPERAND_LITERAL
		|| fetch->result.kind != m->op->op1.kind || fetch->result.number != m->op->op1.number) {
		return NULL;
	}
	const zval *name = &m->frame->routine->literals[fetch->op1.number];

	return Z_TYPE_P(name) == IS_STRING && vld_comes_from_outside(Z_STR_P(name), true) ? Z_STRVAL_P(name) : NULL;
}

static void read_element(vld_machine *m, bool is_quiet)
{
	const vld_kept_op *op = m->op;

	if (op->opcode != ZEND_FETCH_LIST_R && is_global_table(m, op->op1)) {
		vld_take_place(m, op->op1);
		read_by_name(m, vld_read(m, op->op2), true, is_quiet);
		return;
	}
	const zval *container = op->opcode == ZEND_FETCH_LIST_R ? vld_peek(m, op->op1)
		: is_quiet                                          ? vld_read_quietly(m, op->op1)
															: vld_read(m, op->op1);
	const zval *key = vld_read(m, op->op2);
	const char *superglobal = Z_TYPE_P(container) == VLD_IS_UNKNOWN ? fetched_superglobal(m) : NULL;
	zval element = vld_element_of(m, container, key, is_quiet);

	if (superglobal && Z_TYPE_P(key) == IS_STRING) {
		element = vld_unknown(m, "$%s['%.100s'] comes from outside", superglobal, Z_STRVAL_P(key));
	} else if (op->opcode == ZEND_FETCH_LIST_R && Z_TYPE_P(container) == IS_STRING) {
		vld_replace(&element, vld_special(IS_NULL, 0));
		m->is_upset = true;
	}
	finish_read(m, element);
}

static void assign(vld_machine *m, vld_place place, const zval *value)
{
	zval *cell = place.keys ? NULL : vld_cell_to_write(m, place.address);

	if (cell) {
		vld_replace(cell, vld_copy_of(value));
	} else if (place.keys) {
		vld_forget(m, place.address, vld_unknown(m, "this assignment is not followed"));
	}
	/* A reference to a typed property can convert the value. */
	vld_set_result(m, cell ? vld_copy_of(value) : vld_unknown(m, "a reference is not followed"));
}

static void assign_element(vld_machine *m)
{
	vld_place place = vld_take_place(m, m->op->op1);
	zval *key = vld_read(m, m->op->op2);
	const zval *value = vld_read(m, m->op[1].op1);

	if (place.address == VLD_GLOBAL_TABLE) {
		assign(m, vld_place_within(m, place, key), value);
		return;
	}
	zval *container = vld_reach(m, place);

	if (container) {
		vld_set_element(m, container, vld_depth_of(place), key, value);
	}
	/* A byte of a string takes only the start of a value. */
	bool keeps_value = container && Z_TYPE_P(container) != VLD_IS_UNKNOWN;

	vld_set_result(m, keeps_value ? vld_copy_of(value) : vld_unknown(m, "this assignment is not followed"));
}

/* For ++, -- and the likes of .=, which have an operand. A variable that is not set starts as null. */
static void modify(vld_machine *m, vld_place place, zval *operand)
{
	uint8_t opcode = m->op->opcode;
	zval *value = vld_reach(m, place);

	if (!value) {
		vld_set_result(m, vld_unknown(m, "the value that is changed is not followed"));
		return;
	}
	if (Z_TYPE_P(value) <= IS_NULL) {
		ZVAL_NULL(value);
		m->is_upset = true;
	}
	if (opcode == ZEND_POST_INC || opcode == ZEND_POST_DEC) {
		vld_set_result(m, vld_copy_of(value));
	}
	if (!operand) {
		bool adds = opcode == ZEND_PRE_INC || opcode == ZEND_POST_INC;

		vld_replace(value, vld_apply_unary(m, adds ? ZEND_PRE_INC : ZEND_PRE_DEC, value));
	} else if (place.keys && Z_TYPE_P(operand) == IS_ARRAY) {
		vld_replace(value, vld_unknown(m, "this use of [] is not followed"));
		m->is_upset = true;
	} else {
		vld_apply(m, (uint8_t) m->op->extended, value, operand);
	}
	if (opcode != ZEND_POST_INC && opcode != ZEND_POST_DEC) {
		vld_set_result(m, vld_copy_of(value));
	}
}

static vld_place take_element_place(vld_machine *m)
{
	vld_place place = vld_take_place(m, m->op->op1);

	return vld_place_within(m, place, vld_read(m, m->op->op2));
}

static void unset_element(vld_machine *m)
{
	vld_place place = vld_take_place(m, m->op->op1);
	zval *key = vld_read(m, m->op->op2);

	if (place.address == VLD_GLOBAL_TABLE) {
		vld_unset_variable(m, vld_variable_named_by(m, key, true));
	} else if (place.keys) {
		/* To reach the place would create the arrays on the way, which unset() does not. */
		vld_forget(m, place.address, vld_unknown(m, "unset() in a nested array is not followed"));
		m->is_upset = true;
	} else {
		zval *container = vld_reach(m, place);

		if (container) {
			vld_unset_element(m, container, key);
		}
	}
}

static void make_reference(vld_machine *m, vld_place reference, vld_place target)
{
	vld_bind(m, reference, target);
	vld_set_result(m, vld_unknown(m, "a reference is not followed"));
}

bool vld_follow_access(vld_machine *m)
{
	const vld_kept_op *op = m->op;
	uint8_t opcode = op->opcode;
	vld_place place;
	zval *value;

	if (opcode == ZEND_FETCH_FUNC_ARG) {
		opcode = vld_fetches_reference(m) ? ZEND_FETCH_W : ZEND_FETCH_R;
	} else if (opcode == ZEND_FETCH_DIM_FUNC_ARG) {
		opcode = vld_fetches_reference(m) ? ZEND_FETCH_DIM_W : ZEND_FETCH_DIM_R;
	}
	switch (opcode) {
		case ZEND_ASSIGN:
			value = vld_read(m, op->op2);
			assign(m, vld_take_place(m, op->op1), value);
			return true;
		case ZEND_ASSIGN_DIM:
			assign_element(m);
			return true;
		case ZEND_ASSIGN_OP:
			value = vld_read(m, op->op2);
			modify(m, vld_take_place(m, op->op1), value);
			return true;
		case ZEND_ASSIGN_DIM_OP:
			value = vld_read(m, op[1].op1);
			modify(m, take_element_place(m), value);
			return true;
		case ZEND_PRE_INC:
		case ZEND_PRE_DEC:
		case ZEND_POST_INC:
		case ZEND_POST_DEC:
			modify(m, vld_take_place(m, op->op1), NULL);
			return true;
		case ZEND_FETCH_R:
		case ZEND_FETCH_IS:
		case ZEND_ISSET_ISEMPTY_VAR:
			read_by_name(m, read_name(m), names_global(m), opcode != ZEND_FETCH_R);
			return true;
		case ZEND_FETCH_DIM_R:
		case ZEND_FETCH_LIST_R:
		case ZEND_FETCH_DIM_IS:
		case ZEND_ISSET_ISEMPTY_DIM_OBJ:
			read_element(m, opcode == ZEND_FETCH_DIM_IS || opcode == ZEND_ISSET_ISEMPTY_DIM_OBJ);
			return true;
		case ZEND_ISSET_ISEMPTY_CV:
			finish_read(m, vld_copy_of(vld_read_quietly(m, op->op1)));
			return true;
		case ZEND_FETCH_W:
		case ZEND_FETCH_RW:
		case ZEND_FETCH_UNSET:
			set_place(m, (vld_place){vld_variable_named_by(m, read_name(m), names_global(m)), NULL});
			return true;
		case ZEND_FETCH_DIM_W:
		case ZEND_FETCH_DIM_RW:
		case ZEND_FETCH_DIM_UNSET:
			m->is_upset |= opcode == ZEND_FETCH_DIM_RW;
			set_place(m, take_element_place(m));
			return true;
		case ZEND_UNSET_CV:
			vld_unset_variable(m, vld_address_of(m, op->op1));
			return true;
		case ZEND_UNSET_VAR:
			vld_unset_variable(m, vld_variable_named_by(m, read_name(m), names_global(m)));
			return true;
		case ZEND_UNSET_DIM:
			unset_element(m);
			return true;
		case ZEND_ASSIGN_REF:
			place = vld_take_place(m, op->op1);
			make_reference(m, place, vld_take_place(m, op->op2));
			return true;
		case ZEND_BIND_GLOBAL:
			place = (vld_place){vld_variable_named_by(m, vld_read(m, op->op2), true), NULL};
			make_reference(m, vld_take_place(m, op->op1), place);
			return true;
		default:
			return false;
	}
}
