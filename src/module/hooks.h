/* Wraps the engine's two compile functions, and keeps code from running when it must not. */
#ifndef VLD_HOOKS_H
#define VLD_HOOKS_H

#include "php.h"

/* All zeros between requests. */
typedef struct vld_hooks {
	bool installed;
	bool runs_nothing;
	bool main_script_was_last; /* Of the files that the SAPI compiles: the prepended, the main and the appended one */
	zend_long evals;
	bool told_why_nothing_runs;
} vld_hooks;

/* Whether the settings give the hooks anything to do. */
bool vld_hooks_are_needed(void);

void vld_hooks_install(void);
void vld_hooks_remove(void);

#endif
