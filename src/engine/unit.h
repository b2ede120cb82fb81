/* What one compilation produced. */
#ifndef VLD_UNIT_H
#define VLD_UNIT_H

#include "src/model/body.h"

typedef struct vld_unit {
	zend_op_array *root; /* The top-level code, or one function that is inspected alone */
	/* How many entries the compiler's tables had before; the unit's own are among the later ones */
	uint32_t functions_before, classes_before;
	vld_stage stage;
	vld_text source;  /* Absent if it could not be had */
	bool from_string; /* Compiled as eval() does, not from a file */
} vld_unit;

/* Call it just before the compile. */
vld_unit vld_begin_unit(void);

/* Whether OPcache has optimised this code. */
vld_stage vld_stage_of(const zend_op_array *op_array);

/* The index of the first bucket that was added after the table had `count` entries. */
uint32_t vld_first_new_bucket(const HashTable *table, uint32_t count);

/* Frees top-level code as the engine does once it has run. */
void vld_free_top_level_code(zend_op_array *op_array);

#endif
