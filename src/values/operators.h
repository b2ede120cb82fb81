/* PHP's own operators, for values that may be unknown. Each function borrows its operands and gives a new value. */
#ifndef VLD_OPERATORS_H
#define VLD_OPERATORS_H

#include "src/values/variables.h"

typedef enum {
	VLD_FALSE,
	VLD_TRUE,
	VLD_UNDECIDED,
} vld_truth;

vld_truth vld_truth_of(const zval *value);

/* Measures operands. If the engine cannot be given them, the op is upset, and `unknown` says why. */
bool vld_can_compute(vld_machine *m, const zval *values, uint32_t count, vld_measure *measure, zval *unknown);

/* Whether floats are written as at the usual settings. If not, `unknown` says why. */
bool vld_can_write_floats(vld_machine *m, const vld_measure *measure, zval *unknown);

/* To be called with what the engine has computed. It becomes unknown if the engine threw. */
zval vld_checked(vld_machine *m, zval result);

zval vld_too_large(vld_machine *m);

/* Changes `left`, in place where it can. */
void vld_apply(vld_machine *m, uint8_t opcode, zval *left, zval *right);

/* The result of ++, --, ~, ! or BOOL. */
zval vld_apply_unary(vld_machine *m, uint8_t opcode, zval *value);

zval vld_cast(vld_machine *m, zval *value, uint32_t type);

#endif
