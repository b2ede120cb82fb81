#include "src/engine/memory_limit.h"

void vld_lift_memory_limit(void)
{
	zend_set_memory_limit(SIZE_MAX);
}

void vld_restore_memory_limit(void)
{
	size_t limit = (size_t) PG(memory_limit);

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
