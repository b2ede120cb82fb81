/* Finds a loaded function or method without running anything, so without autoloading. */
#ifndef VLD_LOOKUP_H
#define VLD_LOOKUP_H

#include "php.h"

/* Takes a Closure, "name", "Class::method" or [class or object, method]. Else throws about that argument. */
zend_op_array *vld_find_user_function(zval *subject, uint32_t argument);

#endif
