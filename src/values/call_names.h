/* Works out the calls of a body whose targets are values: built names, and the callbacks of built-in functions. */
#ifndef VLD_CALL_NAMES_H
#define VLD_CALL_NAMES_H

#include "src/model/body.h"
#include "src/values/findings.h"

/* For the bodies of one unit, while it exists. All zeros is one that has not been needed yet. */
typedef struct vld_call_namer {
	struct vld_machine *machine;
	bool unit_has_classes;
} vld_call_namer;

typedef struct vld_call_names {
	const vld_finding *items; /* Among them are the built calls and the dynamic ones, by the op that opens them */
	size_t count;
} vld_call_names;

/* The body must have its call targets. The result lasts until the next call. */
vld_call_names vld_name_calls(vld_call_namer *namer, const vld_body *body, const zend_op_array *op_array);

void vld_free_call_namer(vld_call_namer *namer);

#endif
