/*
 * Turns on the assertions in PHP's headers, and ours, for a release build of PHP. There they only tell the optimizer
 * what to assume. Defining ZEND_DEBUG would not do, since it changes the layout of the engine's structures.
 * tools/matrix has the compiler include this file first.
 */

#include "Zend/zend_portability.h"

#undef ZEND_ASSERT
#define ZEND_ASSERT(condition) ((condition) ? (void) 0 : assertion_failed(#condition, __FILE__, __LINE__))

#undef ZEND_UNREACHABLE
#define ZEND_UNREACHABLE() assertion_failed("unreachable", __FILE__, __LINE__)

/* It also reports to a file, so that a failure counts in a process whose output no test looks at. */
__attribute__((noreturn, cold, unused)) static void assertion_failed(const char *condition, const char *file, int line)
{
	const char *path = getenv("ASSERTION_REPORT");
	FILE *report = path ? fopen(path, "a") : NULL;

	fprintf(report ? report : stderr, "%s:%d: assertion failed: %s\n", file, line, condition);
	fflush(report);
	abort();
}
