/* A routine is a body as the machine keeps it: a compact copy that outlives the compile, with its literals as values.
 */
#ifndef VLD_ROUTINE_H
#define VLD_ROUTINE_H

#include "src/model/body.h"

typedef struct vld_kept_operand {
	uint32_t kind;   /* vld_operand_kind */
	uint32_t number; /* For a table of cases, its index among the literals */
} vld_kept_operand;

typedef struct vld_kept_op {
	vld_kept_operand result, op1, op2;
	uint32_t target; /* The op to which it can jump, or the routine that it declares, or VLD_NONE */
	uint32_t extended, flags, line;
	uint32_t round; /* The first run of the machine that reached it, or 0 */
	uint8_t opcode;
	uint8_t flow; /* vld_flow */
	uint8_t call; /* vld_call_role */
	bool is_join; /* Some op jumps to it */
	bool is_site; /* What it runs depends on values: an eval, a computed include, or the start of such a call */
} vld_kept_op;

typedef struct vld_parameter {
	uint32_t types; /* MAY_BE_* bits of the values that it takes as they are */
	bool by_reference;
} vld_parameter;

typedef struct vld_routine {
	zend_string *name;
	uint32_t layer;
	vld_kept_op *ops;
	zval *literals;
	zend_string **variables;
	vld_try *tries;
	vld_parameter *parameters; /* Without a variadic one */
	uint32_t op_count, literal_count, variable_count, try_count, parameter_count;
	uint32_t return_types;
	bool is_main;
	bool is_function;
	bool is_hoisted; /* A function that exists as soon as its layer is compiled */
	bool is_strict;
	bool is_followable; /* False for a generator, and if it returns or collects references */
	bool has_sites;

	bool was_called; /* By the script's top-level code, or by what that called */
	bool is_exposed; /* It is a callback, or a call of it was not followed */
	bool was_run_from_outside;
	uint32_t forked_calls;      /* How many calls of it have met a test that could not be decided */
	uint32_t open_forked_calls; /* How many of those have not ended */
} vld_routine;

#endif
