/* Works out what each eval of a script would get, without running any of it. */
#ifndef VLD_UNPACK_H
#define VLD_UNPACK_H

#include "src/engine/compile/isolate.h"
#include "src/values/findings.h"

/*
 * Fills a report, which the caller frees whatever the outcome. `problem` says why if the script itself does not
 * compile. The memory limit must have been lifted.
 */
vld_outcome vld_unpack(
	zend_string *source, const char *filename, bool is_file, vld_report *report, vld_problem *problem);

#endif
