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

/*
 * While a journal is kept, it is a fatal error for the heap to outgrow the limit, until that is set to 0. memory_limit
 * cannot do this: some PHPs let a compile run past it, and then end the process.
 */
void vld_limit_journal(size_t limit);

/* With `free_survivors`, nothing outside may point to a block that was allocated since the start. */
void vld_journal_end(bool free_survivors);

#endif
