/* Keeps the engine from running user code, and from showing errors, on our behalf. */
#ifndef VLD_QUIET_H
#define VLD_QUIET_H

#include "src/model/body.h"

typedef struct vld_problem {
	vld_error error; /* No message if there was none; the texts lie in `arena` */
	vld_arena arena;
} vld_problem;

/* What vld_begin_quiet() set aside. */
typedef struct vld_quiet {
	vld_problem *problem;
	zval user_error_handler;
	int exit_status;
} vld_quiet;

/*
 * Until vld_end_quiet(), no handler, log or display sees an error. The latest one goes to `problem`, and a fatal one
 * then bails out.
 */
void vld_begin_quiet(vld_quiet *quiet, vld_problem *problem);
void vld_end_quiet(const vld_quiet *quiet);

void vld_set_problem(vld_problem *problem, vld_error error);

/* The message and place of a pending exception, borrowed from it. */
vld_error vld_error_of_exception(zend_object *exception);

/* Between these two, a compile runs no constructor for an attribute's argument, and no output handler for an error. */
void vld_begin_inert_compiles(void);
void vld_end_inert_compiles(void);

#endif
