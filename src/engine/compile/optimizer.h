/* Optimises a throwaway compile as OPcache would. */
#ifndef VLD_OPTIMIZER_H
#define VLD_OPTIMIZER_H

#include "src/engine/compat.h"
#include "src/engine/unit.h"

/* NULL if this PHP has the optimizer built in, else a sentence that says what to do instead. */
const char *vld_why_no_optimizer(void);

/* OPcache's setting or its default, whether or not OPcache is loaded. */
zend_long vld_optimization_level(void);

#if VLD_HAS_OPTIMIZER
#include "Zend/Optimizer/zend_optimizer.h"

/* The optimizer's view of a unit, which points to the unit's own functions and classes until it is returned. */
void vld_borrow_script(zend_script *script, const vld_unit *unit);
void vld_return_script(zend_script *script);
#endif

/* Changes the unit in place. It must have been compiled with VLD_OPCACHE_COMPILER_OPTIONS, and must never run. */
void vld_optimize(vld_unit *unit, zend_long passes);

#endif
