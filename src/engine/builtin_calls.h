/* Finds the ops of a body that call built-in functions. */
#ifndef VLD_BUILTIN_CALLS_H
#define VLD_BUILTIN_CALLS_H

#include "src/model/body.h"

/*
 * Sets `builtin_calls` in the results, by the functions that exist now. Call it again later, as a function that the
 * program declares in a namespace takes the place of the built-in one.
 */
void vld_find_builtin_calls(vld_body *body, vld_arena *arena);

#endif
