#include "src/values/operators.h"
#include "zend_exceptions.h"

#define ERROR_STEPS 100

vld_truth vld_truth_of(const zval *value)
{
	switch (Z_TYPE_P(value)) {
		case VLD_IS_UNKNOWN:
			return VLD_UNDECIDED;
		case VLD_IS_ROUTINE:
		case VLD_IS_CALLEE:
		case VLD_IS_STREAM:
			return VLD_TRUE;
		case IS_DOUBLE:
			/* The engine can warn about NAN. */
			return Z_DVAL_P(value) != 0.0 ? VLD_TRUE : VLD_FALSE;
		default:
			return i_zend_is_true((zval *) value) ? VLD_TRUE : VLD_FALSE;
	}
}

zval vld_too_large(vld_machine *m)
{
	m->is_upset = true;
	return vld_unknown(m, "a value would be past the limit of 64 MiB, or of %d nested arrays", VLD_MAX_NESTING);
}

bool vld_can_compute(vld_machine *m, const zval *values, uint32_t count, vld_measure *measure, zval *unknown)
{
	for (uint32_t i = 0; i < count; i++) {
		vld_measure_value(measure, &values[i], 0);
	}
	m->steps += measure->element_count;
	if (measure->special) {
		m->is_upset = true;
		*unknown = vld_unknown_from(m, measure->special);
	} else if (measure->is_too_deep || measure->size > VLD_MAX_VALUE_SIZE) {
		*unknown = vld_too_large(m);
	} else {
		return true;
	}
	return false;
}

bool vld_can_write_floats(vld_machine *m, const vld_measure *measure, zval *unknown)
{
	if (measure->has_fraction || (measure->has_float && MIN(m->state->meddling, m->state->disturbance) != VLD_NONE)) {
		m->is_upset = true;
		*unknown = vld_unknown(m, "the text of a float depends on settings");
		return false;
	}
	return true;
}

zval vld_checked(vld_machine *m, zval result)
{
	if (EXPECTED(!EG(exception) && !m->problem.error.message.data)) {
		return result;
	}
	if (EG(exception)) {
		vld_text message = vld_error_of_exception(EG(exception)).message;

		vld_replace(&result, vld_unknown(m, "PHP throws \"%.*s\"", (int) message.length, message.data));
		zend_clear_exception();
	} else if (m->state->disturbance != VLD_NONE) {
		/* An error handler can change an operand while the op is at work. */
		vld_replace(&result, vld_special(VLD_IS_UNKNOWN, m->state->disturbance));
	}
	m->problem.error.message = VLD_NO_TEXT;
	m->is_upset = true;
	m->steps += ERROR_STEPS;
	return result;
}

static bool turns_floats_to_text(uint8_t opcode, const zval *left, const zval *right)
{
	bool compares = opcode == ZEND_SPACESHIP || (opcode >= ZEND_IS_EQUAL && opcode <= ZEND_IS_SMALLER_OR_EQUAL);

	return opcode == ZEND_CONCAT || (compares && (Z_TYPE_P(left) >= IS_STRING || Z_TYPE_P(right) >= IS_STRING));
}

void vld_apply(vld_machine *m, uint8_t opcode, zval *left, zval *right)
{
	const zval operands[] = {*left, *right};
	vld_measure measure = {0};
	zval result = vld_special(IS_NULL, 0);

	if (Z_TYPE_P(left) == IS_LONG && Z_TYPE_P(right) == IS_LONG) {
		get_binary_op(opcode)(&result, left, right);
		*left = vld_checked(m, result);
	} else if (!vld_can_compute(m, operands, 2, &measure, &result)
		|| (measure.has_float && turns_floats_to_text(opcode, left, right)
			&& !vld_can_write_floats(m, &measure, &result))) {
		vld_replace(left, result);
	} else if (opcode == ZEND_CONCAT && Z_TYPE_P(left) == IS_STRING && Z_REFCOUNTED_P(left)
		&& Z_REFCOUNT_P(left) == 1) {
		vld_charge(m, measure.size - Z_STRLEN_P(left));
		concat_function(left, left, right);
		*left = vld_checked(m, *left);
	} else {
		vld_charge(m, measure.size);
		get_binary_op(opcode)(&result, left, right);
		vld_replace(left, vld_checked(m, result));
	}
}

zval vld_apply_unary(vld_machine *m, uint8_t opcode, zval *value)
{
	zval result = vld_special(IS_NULL, 0);
	vld_measure measure = {0};

	if (opcode == ZEND_BOOL || opcode == ZEND_BOOL_NOT) {
		vld_truth truth = vld_truth_of(value);

		return truth == VLD_UNDECIDED ? *value : vld_boolean((truth == VLD_TRUE) == (opcode == ZEND_BOOL));
	}
	if (!vld_can_compute(m, value, 1, &measure, &result)) {
		return result;
	}
	vld_charge(m, measure.size);
	if (opcode == ZEND_BW_NOT) {
		bitwise_not_function(&result, value);
	} else {
		result = vld_copy_of(value);
		opcode == ZEND_PRE_INC ? increment_function(&result) : decrement_function(&result);
	}
	return vld_checked(m, result);
}

zval vld_cast(vld_machine *m, zval *value, uint32_t type)
{
	zval result;
	vld_measure measure = {0};

	if (Z_TYPE_P(value) == type) {
		return vld_copy_of(value);
	}
	if (!vld_can_compute(m, value, 1, &measure, &result)
		|| (type == IS_STRING && !vld_can_write_floats(m, &measure, &result))) {
		return result;
	}
	vld_charge(m, measure.size);
	result = vld_copy_of(value);
	if (type == IS_STRING) {
		convert_to_string(&result);
	} else if (type == IS_LONG) {
		convert_to_long(&result);
	} else if (type == IS_DOUBLE) {
		convert_to_double(&result);
	} else if (type == IS_ARRAY) {
		convert_to_array(&result);
	} else {
		vld_replace(&result, vld_unknown(m, "objects are not followed"));
	}
	return vld_checked(m, result);
}
