/* The module's state, one copy for each thread. */
#ifndef VLD_GLOBALS_H
#define VLD_GLOBALS_H

#include "src/engine/allocations.h"
#include "src/engine/hooks.h"
#include "src/recording/recording.h"
#include "src/request.h"
#include "src/settings.h"

ZEND_BEGIN_MODULE_GLOBALS(vld)
	vld_settings settings;
	vld_request request;
	vld_hooks hooks;
	vld_recording recording;

	/* Throwaway compiles */
	struct vld_builtins *builtins; /* Owned; made on first use in a request */
	struct vld_problem *problem;   /* Where errors go while we keep them quiet, else NULL */
	vld_journal journal;
	uint32_t inert_compiles; /* How many callers have asked for them */

	HashTable *handler_index; /* Owned; made on first use */
ZEND_END_MODULE_GLOBALS(vld)

ZEND_EXTERN_MODULE_GLOBALS(vld)

#define VLD_G(field) ZEND_MODULE_GLOBALS_ACCESSOR(vld, field)

/* PHP_VERSION as scripts see it, which can be a later patch release than the one that we were built for. */
extern const char *vld_running_php_version;

#endif
