#include "src/engine/memory_limit.h"

size_t vld_lift_memory_limit(void)
{
	zend_set_memory_limit(SIZE_MAX);
	return zend_memory_usage(true);
}

/* The allocator keeps empty chunks and counts them against the limit. Only a lower limit makes it let go. */
size_t vld_release_spare_memory(size_t size_before)
{
	size_t size = zend_memory_usage(true);

	if (size > size_before) {
		zend_mm_gc(zend_mm_get_heap());
	}
	while (size > size_before && size > ZEND_MM_CHUNK_SIZE) {
		size -= ZEND_MM_CHUNK_SIZE;
		zend_set_memory_limit(size);
	}
	return MAX(zend_memory_usage(true), size_before) - size_before;
}

void vld_restore_memory_limit(size_t allowance)
{
	size_t limit = MIN((size_t) PG(memory_limit), SIZE_MAX - allowance) + allowance;

	/* The first call gives back spare chunks, and can return without setting the limit. */
	zend_set_memory_limit(limit);
	limit = MAX(limit, zend_memory_usage(true));
	zend_set_memory_limit(limit);
}

void vld_require_memory(size_t size)
{
	if (UNEXPECTED(zend_memory_usage(false) + size > (size_t) PG(memory_limit))) {
		zend_error_noreturn(E_ERROR,
			"The result does not fit memory_limit (" ZEND_LONG_FMT " bytes): raise that, or ask for less with \"only\"",
			PG(memory_limit));
	}
}
