/* The engine's helpers allocate from the script's memory, so its limit is lifted while we work. */
#ifndef VLD_MEMORY_LIMIT_H
#define VLD_MEMORY_LIMIT_H

#include "php.h"

/* Gives the size of the heap. */
size_t vld_lift_memory_limit(void);

/* Shrinks the heap back to that size as far as it can, and gives what is left over. The limit must be restored next. */
size_t vld_release_spare_memory(size_t size_before);

/* `allowance` is added to the limit. */
void vld_restore_memory_limit(size_t allowance);

/* For what we hand to the script, which does count: a fatal error if that much more would not fit the limit. */
void vld_require_memory(size_t size);

#endif
