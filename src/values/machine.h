/*
 * The machine follows constant values through ops, and runs none of the script. machine.c describes its method.
 * This header is for the files of this folder; unpack.h and call_names.h are for the rest.
 */
#ifndef VLD_MACHINE_H
#define VLD_MACHINE_H

#include "src/engine/compat.h"
#include "src/engine/quiet.h"
#include "src/values/findings.h"
#include "src/values/routine.h"
#include "src/values/state.h"

#include <time.h>

#define VLD_MAX_MEMORY ((size_t) 512 * 1024 * 1024)
#define VLD_MAX_DEPTH 1000 /* Of calls and evals inside one another */
#define VLD_BYTES_PER_STEP 16
#define VLD_MAX_OPERANDS 4

/* One call of a routine. The states that forks make of one state all share it. */
typedef struct vld_activation {
	vld_routine *routine;
	uint32_t depth;
	uint32_t calling_op;          /* In the frame below */
	bool is_guarded;              /* A frame below it is inside a try */
	vld_buffer addresses;         /* Of the routine's variables */
	vld_buffer waiting;           /* States, the one at the earliest op last */
	HashTable *arrivals;          /* By op: what forks have brought there. NULL before the first fork. */
	struct vld_activation *scope; /* The frame whose variables it uses, or NULL for the globals */

	/* If it is its own scope */
	uint32_t first_local, local_count;
	HashTable *names; /* The index of each local by its name. NULL until a name is looked up. */
} vld_activation;

typedef struct vld_machine {
	bool follows_code; /* Evals and the script's own functions. If false, it stays within one routine. */
	vld_report report;
	vld_arena arena;
	vld_buffer routines; /* Pointers */
	vld_buffer callees;  /* Pointers */
	HashTable callees_by_name, global_names, declared_names;

	/* What the loaded code holds */
	bool has_own_file; /* Layer 0 is the text of a file */
	bool has_classes;
	bool has_traps; /* Destructors, generators, ticks or references, by which a later assignment can have effects */
	size_t op_count;

	/* What any state has met */
	bool was_disturbed;
	bool has_assumed; /* A test may have been decided otherwise than on the script's own server */

	/* The run */
	vld_buffer frames; /* Pointers. Those above the current one are kept for reuse. */
	vld_activation *frame;
	vld_state *state; /* NULL once it has ended or waits */
	uint32_t round;
	bool stays_in_new_code; /* A state ends where an earlier round has been */
	bool is_in_main_run;    /* It started at the top of the script */
	bool is_stopped;
	uint64_t steps, step_limit, next_check;
	clock_t start_time;

	/* The op that is being followed */
	vld_kept_op *op;
	zval operands[VLD_MAX_OPERANDS]; /* Its own copies of what it has read */
	uint32_t operand_count;
	bool is_upset;     /* It could warn, throw, or hand control to an object or a handler */
	vld_buffer others; /* The ops to which it can go, beside the state's next one */

	/* While it works, the engine's errors and exceptions come here */
	vld_problem problem;
	vld_quiet quiet;
	zend_execute_data own_frame, *engine_frame;
} vld_machine;

/* machine.c */

/* Between these two the engine shows no error. The end leaves the report for the caller to free. */
void vld_begin_machine(vld_machine *m, bool follows_code);
void vld_end_machine(vld_machine *m);

/* A state in which nothing has run yet, with a first frame for the routine. */
void vld_start(vld_machine *m, vld_routine *routine, uint32_t op);

/* The same, for code that anything may have called: its variables and the globals are unknown. */
void vld_start_anywhere(vld_machine *m, vld_routine *routine, uint32_t op);

/* Follows the state, and all that forks make of it, to their ends. */
void vld_run(vld_machine *m);

/* Goes on at the routine's first op. False past the limit on depth. */
bool vld_enter(vld_machine *m, vld_routine *routine);

/* Takes over the value, and ends the state's part in this frame. */
void vld_return(vld_machine *m, zval value);

void vld_end_state(vld_machine *m);

/* Acts on an upset op. This happens after each op, but one that changes the frame must ask for it first. */
void vld_settle(vld_machine *m);

/* Notes a limit, and ends the run. */
void vld_stop(vld_machine *m, const char *limit);

static inline void vld_charge(vld_machine *m, size_t bytes)
{
	m->steps += bytes / VLD_BYTES_PER_STEP;
}

static inline void vld_also_go_to(vld_machine *m, uint32_t op)
{
	VLD_PUSH(&m->others, uint32_t) = op;
}

static inline vld_routine *vld_routine_at(const vld_machine *m, uint32_t number)
{
	return VLD_ITEMS(&m->routines, vld_routine *)[number];
}

static inline uint32_t vld_routine_count(const vld_machine *m)
{
	return (uint32_t) VLD_COUNT(&m->routines, vld_routine *);
}

static inline uint32_t vld_current_op(const vld_machine *m)
{
	return (uint32_t) (m->op - m->frame->routine->ops);
}

/* findings.c */

/* An unknown value. The reason is a clause, to which the place of the current op is added. */
zval vld_unknown(vld_machine *m, const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 2, 3);
zval vld_unknown_at(vld_machine *m, uint32_t layer, uint32_t line, const char *clause);

/* What an operation gives for an operand that is not plain. */
zval vld_unknown_from(vld_machine *m, const zval *special);

/* Notes something about an op of the current routine, once. The subject and the cause can be absent. */
void vld_note(vld_machine *m, vld_finding_kind kind, uint32_t op, vld_text subject, const zval *cause);
void vld_add_finding(vld_machine *m, vld_finding finding, vld_text subject);

/* routine.c */

/* The body must have its call targets. Routines are numbered in the order in which they are kept. */
vld_routine *vld_keep_routine(vld_machine *m, const vld_body *body, const zend_op_array *op_array, uint32_t layer);
void vld_free_routine(vld_routine *routine);

/* ops.c */

/* Sets the state's next op to VLD_NONE if it goes nowhere but to the `others`. */
void vld_follow_op(vld_machine *m);

#endif
