/* Collects the bodies and classes of a unit, each once, in the order in which they are shown. */
#ifndef VLD_OUTLINE_H
#define VLD_OUTLINE_H

#include "src/base/buffer.h"
#include "src/engine/unit.h"

typedef struct vld_node {
	vld_section section;
	zend_op_array *op_array; /* NULL for a class or property */
	zend_class_entry *ce;    /* NULL unless it is a class */
	zend_property_info *property;
	uint32_t parent;        /* The node whose section holds this one, or VLD_NONE */
	uint32_t declarer;      /* For a closure: the body or class that declares it; else VLD_NONE */
	uint64_t id;            /* 0 until vld_identify_bodies() sets it */
	const vld_types *types; /* NULL until vld_infer_types() sets it */
} vld_node;

/* Appends vld_node items, each before those that it holds. */
void vld_outline_unit(const vld_unit *unit, vld_buffer *nodes);

#endif
