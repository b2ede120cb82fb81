/* What the engine infers about the values of a body. */
#ifndef VLD_TYPES_H
#define VLD_TYPES_H

#include "src/model/op.h"

typedef struct vld_type {
	vld_text name; /* As in PHP, such as "int|float" */
	bool has_range;
	zend_long min, max; /* If the value is an int, it lies between these */
} vld_type;

typedef enum {
	VLD_DEFINES_RESULT,
	VLD_DEFINES_OP1,
	VLD_DEFINES_OP2,
} vld_defined_operand;

/* A value that an op puts in one of its operands. */
typedef struct vld_definition {
	vld_defined_operand operand;
	vld_type type;
} vld_definition;

/* What keeps the engine from inferring anything about a body. */
typedef enum {
	VLD_OBSTACLE_NONE,
	VLD_OBSTACLE_TRY,
	VLD_OBSTACLE_VARIABLE_NAME, /* $$x, or a global that top-level code fetches by name */
	VLD_OBSTACLE_CALL,          /* Of compact() and its kin, or an include or eval */
	VLD_OBSTACLE_SIZE,
} vld_obstacle;

typedef struct vld_types {
	vld_obstacle obstacle;
	uint32_t obstacle_op; /* The first op that is in the way: for a try, the first inside it */
	const char *callee;   /* With VLD_OBSTACLE_CALL; NULL for an include or eval, whose op names its kind */

	/* Only without an obstacle */
	vld_type returned;
	vld_definition *definitions;
	uint32_t *first_definition; /* By op, with one more for the end: those of an op reach up to the next one's */
} vld_types;

static inline const vld_operand *vld_operand_of(const vld_op *op, vld_defined_operand operand)
{
	return operand == VLD_DEFINES_RESULT ? &op->result : operand == VLD_DEFINES_OP1 ? &op->op1 : &op->op2;
}

#endif
