#include "src/engine/bailout.h"

zend_never_inline bool vld_completes(void (*work)(void *context), void *context)
{
	volatile bool completed = false;

	zend_try
	{
		work(context);
		completed = true;
	}
	zend_end_try();
	return completed;
}
