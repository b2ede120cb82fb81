/* Keeps the compiler from deciding a condition that could go the other way on another machine. */
#ifndef VLD_PORTABLE_H
#define VLD_PORTABLE_H

#include "php.h"

/* For a throwaway compile's `visit_tree`. The code that it leads to must never run. */
void vld_make_conditions_portable(zend_ast *root, void *context);

#endif
