/* Finds what each call in a body calls, as far as its own ops say. */
#ifndef VLD_CALL_TARGETS_H
#define VLD_CALL_TARGETS_H

#include "src/model/body.h"

void vld_find_call_targets(vld_body *body, vld_arena *arena);

#endif
