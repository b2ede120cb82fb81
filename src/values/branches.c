/* The ops that can go elsewhere than to the next one. */
#include "src/values/ops.h"

static void jump_if(vld_machine *m, vld_truth truth)
{
	if (truth == VLD_UNDECIDED) {
		vld_also_go_to(m, m->op->target);
	} else if (truth == VLD_TRUE) {
		m->state->op = m->op->target;
	}
}

static vld_truth opposite(vld_truth truth)
{
	return truth == VLD_UNDECIDED ? truth : truth == VLD_TRUE ? VLD_FALSE : VLD_TRUE;
}

static vld_truth is_null(const zval *value)
{
	return Z_TYPE_P(value) == VLD_IS_UNKNOWN ? VLD_UNDECIDED : Z_TYPE_P(value) == IS_NULL ? VLD_TRUE : VLD_FALSE;
}

static void test(vld_machine *m, bool jumps_if_true)
{
	zval *value = vld_read(m, m->op->op1);
	vld_truth truth = vld_truth_of(value);

	/* The result of && and || matters only where they jump. */
	vld_set_result(m, vld_boolean(jumps_if_true));
	jump_if(m, jumps_if_true ? truth : opposite(truth));
}

/* For ?: and ??, which hand their operand on if they jump. */
static void choose(vld_machine *m)
{
	bool coalesces = m->op->opcode == ZEND_COALESCE;
	const zval *value = coalesces ? vld_read_quietly(m, m->op->op1) : vld_read(m, m->op->op1);
	vld_truth jumps = coalesces ? opposite(is_null(value)) : vld_truth_of(value);

	if (jumps != VLD_FALSE) {
		vld_set_result(m, vld_copy_of(value));
	}
	jump_if(m, jumps);
}

static uint32_t case_target(const vld_machine *m, const zval *offset)
{
	return (uint32_t) (vld_current_op(m) + (Z_LVAL_P(offset) / (zend_long) sizeof(zend_op)));
}

static void match(vld_machine *m)
{
	const zval *subject = vld_peek(m, m->op->op1);
	const zval *table = &m->frame->routine->literals[m->op->op2.number];
	const zval *offset = NULL;

	m->state->op = m->op->target;
	if (Z_TYPE_P(table) != IS_ARRAY) {
		vld_stop(m, "a match is too large");
	} else if (Z_TYPE_P(subject) == VLD_IS_UNKNOWN) {
		ZEND_HASH_FOREACH_VAL(Z_ARR_P(table), offset) {
			vld_also_go_to(m, case_target(m, offset));
		}
		ZEND_HASH_FOREACH_END();
	} else if (Z_TYPE_P(subject) == IS_LONG || Z_TYPE_P(subject) == IS_STRING) {
		offset = Z_TYPE_P(subject) == IS_LONG ? zend_hash_index_find(Z_ARR_P(table), Z_LVAL_P(subject))
											  : zend_hash_find(Z_ARR_P(table), Z_STR_P(subject));
		m->state->op = offset ? case_target(m, offset) : m->op->target;
	}
}

static void start_loop(vld_machine *m)
{
	zval subject;

	if (m->op->opcode == ZEND_FE_RESET_RW) {
		subject = vld_unknown(m, "a foreach by reference is not followed");
		vld_escape(m, vld_take_place(m, m->op->op1).address, subject);
	} else {
		subject = vld_copy_of(vld_read(m, m->op->op1));
	}
	if (Z_TYPE(subject) != IS_ARRAY) {
		m->is_upset = true;
		vld_replace(&subject, vld_is_plain(&subject) ? vld_special(IS_NULL, 0) : vld_unknown_from(m, &subject));
	}
	vld_set_result(m, subject);
}

/* False if the array has no more elements. */
static bool take_element(vld_temporary *loop, zval *key, zval *value)
{
	const zval *element =
		Z_TYPE(loop->value) == IS_ARRAY ? zend_hash_get_current_data_ex(Z_ARR(loop->value), &loop->position) : NULL;

	if (element) {
		*value = vld_copy_of(element);
		zend_hash_get_current_key_zval_ex(Z_ARR(loop->value), key, &loop->position);
		zend_hash_move_forward_ex(Z_ARR(loop->value), &loop->position);
	}
	return element != NULL;
}

static void continue_loop(vld_machine *m)
{
	const vld_kept_op *op = m->op;
	vld_temporary *loop = vld_find_temporary(m, op->op1.number);
	zval key;
	zval value;

	if (!loop || Z_TYPE(loop->value) == VLD_IS_UNKNOWN) {
		key = value = *vld_peek(m, op->op1);
		m->is_upset = true;
		jump_if(m, VLD_UNDECIDED);
	} else if (!take_element(loop, &key, &value)) {
		jump_if(m, VLD_TRUE);
		return;
	}
	if (op->op2.kind != VLD_OPERAND_CV) {
		vld_add_temporary(m, op->op2.number, value);
	} else if (op->opcode == ZEND_FE_FETCH_RW) {
		vld_escape(m, vld_address_of(m, op->op2), value);
	} else {
		zval *cell = vld_cell_to_write(m, vld_address_of(m, op->op2));

		vld_replace(cell ? cell : vld_hold(m, vld_special(IS_NULL, 0)), value);
	}
	vld_set_result(m, key);
}

/* The slot of a finally holds the op at which to go on, or false if an exception has entered it. */
static void leave_finally(vld_machine *m)
{
	const vld_routine *routine = m->frame->routine;
	const zval *resume = vld_read(m, m->op->op1);

	m->state->op = Z_TYPE_P(resume) == IS_LONG ? vld_number_of(resume) : VLD_NONE;
	m->is_upset |= Z_TYPE_P(resume) != IS_LONG;
	for (uint32_t n = 0; Z_TYPE_P(resume) == VLD_IS_UNKNOWN && n < routine->op_count; n++) {
		if (routine->ops[n].opcode == ZEND_FAST_CALL && routine->ops[n].result.number == m->op->op1.number) {
			vld_also_go_to(m, n + 1);
		}
		m->steps += n % 8 == 0;
	}
}

/* The arm that it would jump to is a second, frameless, compile of the call that follows. */
static void pass_frameless_arm(vld_machine *m)
{
	vld_kept_op *ops = m->frame->routine->ops;

	for (uint32_t n = m->op->target; n < ops[m->op->target - 1].target && !ops[n].round; n++) {
		ops[n].round = m->round;
	}
}

static void try_catch(vld_machine *m)
{
	zval exception = vld_unknown(m, "it is an exception");

	if (m->op->result.kind == VLD_OPERAND_CV) {
		vld_forget(m, vld_address_of(m, m->op->result), exception);
	}
	if (m->op->flags & VLD_FLAG(LAST_CATCH)) {
		m->is_upset = true;
	} else {
		jump_if(m, VLD_UNDECIDED);
	}
}

void vld_follow_branch(vld_machine *m)
{
	const vld_kept_op *op = m->op;
	vld_truth truth;

	switch ((int) op->opcode) {
		case ZEND_JMP:
			jump_if(m, VLD_TRUE);
			break;
		case ZEND_JMPZ:
		case ZEND_JMPZ_EX:
			test(m, false);
			break;
		case ZEND_JMPNZ:
		case ZEND_JMPNZ_EX:
			test(m, true);
			break;
		case ZEND_JMP_SET:
		case ZEND_COALESCE:
			choose(m);
			break;
		case ZEND_JMP_NULL:
			truth = is_null(vld_peek(m, op->op1));
			vld_set_result(m, vld_unknown(m, "objects are not followed"));
			jump_if(m, truth);
			break;
		case ZEND_SWITCH_LONG:
		case ZEND_SWITCH_STRING:
			/* The comparisons that follow do the same as the table. */
			break;
		case ZEND_MATCH:
			match(m);
			break;
		case ZEND_FE_RESET_R:
		case ZEND_FE_RESET_RW:
			start_loop(m);
			break;
		case ZEND_FE_FETCH_R:
		case ZEND_FE_FETCH_RW:
			continue_loop(m);
			break;
		case ZEND_CATCH:
			try_catch(m);
			break;
		case ZEND_FAST_CALL:
			vld_set_result(m, vld_integer(m->state->op));
			jump_if(m, VLD_TRUE);
			break;
		case ZEND_FAST_RET:
			leave_finally(m);
			break;
		case ZEND_JMP_FRAMELESS:
			pass_frameless_arm(m);
			break;
		default:
			/* Such as the tests of whether assertions are on, and of whether a static variable has its value. */
			if (op->op1.kind == VLD_OPERAND_CV) {
				vld_escape(m, vld_address_of(m, op->op1), vld_unknown(m, "a static variable is not followed"));
			}
			vld_set_result(m, vld_unknown(m, "it depends on settings"));
			jump_if(m, VLD_UNDECIDED);
	}
}
