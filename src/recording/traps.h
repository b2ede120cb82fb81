/*
 * While branches are recorded, every op is compiled with a user opcode handler: a trap. It gives the op its own
 * handler back once it has nothing more to tell, which for most ops is the first time that they run.
 */
#ifndef VLD_TRAPS_H
#define VLD_TRAPS_H

#include "php.h"

/* The first request that wants traps registers them. From then on, the process keeps its code out of OPcache. */
void vld_traps_begin_request(bool wants_traps);
void vld_traps_unregister(void);

/* Not with threads, which share the engine's table of handlers, nor where another extension has a handler too. */
bool vld_can_remove_trap(uint8_t opcode);

/* Gives the op its own handler back, if it has a trap that can be removed. */
void vld_remove_trap(zend_op *op);

#endif
