/* The module's state, one copy for each thread. */
#ifndef VLD_GLOBALS_H
#define VLD_GLOBALS_H

#include "src/module/hooks.h"
#include "src/module/recording.h"
#include "src/module/request.h"
#include "src/module/settings.h"

ZEND_BEGIN_MODULE_GLOBALS(vld)
	vld_settings settings;
	vld_request request;
	vld_hooks hooks;
	vld_recording recording;
ZEND_END_MODULE_GLOBALS(vld)

ZEND_EXTERN_MODULE_GLOBALS(vld)

#define VLD_G(field) ZEND_MODULE_GLOBALS_ACCESSOR(vld, field)

#endif
