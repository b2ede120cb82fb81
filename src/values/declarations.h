/* The functions and constants that a script declares. Ways through the code can differ in them, so they lie in cells.
 */
#ifndef VLD_VALUES_DECLARATIONS_H
#define VLD_VALUES_DECLARATIONS_H

#include "src/values/callees.h"

void vld_declare_function(vld_machine *m, uint32_t routine);

/* Declares the functions that exist as soon as the layer is compiled. */
void vld_hoist_functions(vld_machine *m, uint32_t layer);

/* The routine if the script has declared it, else the callee. */
zval vld_function_named(vld_machine *m, zend_string *name, bool is_in_namespace);

/* What function_exists() gives. */
zval vld_function_exists(vld_machine *m, const zval *name);

void vld_define_constant(vld_machine *m, const zval *name, const zval *value);
zval vld_constant_named(vld_machine *m, const zval *name, bool is_in_namespace);

#endif
