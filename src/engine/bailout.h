/* The one place that catches the engine's longjmp, so that no caller has to make its variables volatile. */
#ifndef VLD_BAILOUT_H
#define VLD_BAILOUT_H

#include "php.h"

/* False if the work bailed out. The caller then cleans up, and as a rule calls zend_bailout() itself. */
bool vld_completes(void (*work)(void *context), void *context);

#endif
