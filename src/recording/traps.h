/*
 * A trap is the engine's handler for user opcodes, which calls us before the op runs. While branches are recorded,
 * every op is compiled with one. An op gets its own handler back once its watch has nothing more to learn from it,
 * which for most ops is the first time that they run. A trap can be armed again at any time.
 *
 * Traps cannot be removed with threads, which share the engine's table of user handlers, nor from an opcode for which
 * another extension has a handler too. The results are the same then, and the program is slower.
 */
#ifndef VLD_TRAPS_H
#define VLD_TRAPS_H

#include "php.h"

/* In MINIT. */
void vld_traps_startup(void);

/* They stay for the life of the process. No code that is compiled meanwhile may go to OPcache. */
void vld_register_traps(void);
void vld_unregister_traps(void);
bool vld_traps_are_registered(void);

/* Call it for each request while they are registered. */
void vld_traps_begin_request(void);

/* Gives the op its own handler back, if it has a trap that can be removed. */
void vld_remove_trap(zend_op *op);

/* An op whose handler is a trap. */
extern zend_op vld_trapped_op;

static zend_always_inline void vld_arm_trap(zend_op *op)
{
	op->handler = vld_trapped_op.handler;
}

#endif
