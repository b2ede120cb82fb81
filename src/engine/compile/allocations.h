/*
 * A journal of the request's allocations.
 *
 * A fatal error leaves the compiler by longjmp, and the engine leaks what it had allocated, as the request is about to
 * end. We go on after such an error, so the journal tells us what to free.
 */
#ifndef VLD_ALLOCATIONS_H
#define VLD_ALLOCATIONS_H

#include "src/engine/compat.h"

void vld_journal_begin(void);

/* With `free_survivors`, nothing outside may point to a block that was allocated since the start. */
void vld_journal_end(bool free_survivors);

#endif
