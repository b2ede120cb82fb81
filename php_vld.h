#ifndef PHP_VLD_H
#define PHP_VLD_H

#include "php.h"

#define PHP_VLD_VERSION "1.0.0"

extern zend_module_entry vld_module_entry;
#define phpext_vld_ptr &vld_module_entry

#if defined(ZTS) && defined(COMPILE_DL_VLD)
ZEND_TSRMLS_CACHE_EXTERN()
#endif

#endif
