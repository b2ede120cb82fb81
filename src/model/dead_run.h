/* Ops that can never run, and why. */
#ifndef VLD_DEAD_RUN_H
#define VLD_DEAD_RUN_H

#include "src/model/op.h"

typedef enum {
	VLD_CAUSE_RETURN,
	VLD_CAUSE_THROW,
	VLD_CAUSE_EXIT,
	VLD_CAUSE_JUMP,
	VLD_CAUSE_ALWAYS_TRUE,
	VLD_CAUSE_ALWAYS_FALSE,
	VLD_CAUSE_ENDLESS_LOOP,
	VLD_CAUSE_FINALLY,
	VLD_CAUSE_REPEATED_ARM, /* An earlier arm of the match has the same value */
	VLD_CAUSE_EMPTY_MATCH,
} vld_cause;

/* Dead ops in a row that have one cause. */
typedef struct vld_dead_run {
	uint32_t first_op, last_op;
	uint32_t first_real_op; /* The first that is not filler, or VLD_NONE */
	uint32_t line;          /* Where its source starts */
	uint32_t cause_line;
	vld_cause cause;
	bool loop_is_left; /* For an endless loop: a return, throw, exit or jump leaves it for some other place */
	vld_text spelling; /* The reason, if it was read from a record, which has it only as notation */
} vld_dead_run;

#endif
