/* Units that are decoded as they are compiled, and rendered when their results are in. */
#ifndef VLD_KEPT_UNIT_H
#define VLD_KEPT_UNIT_H

#include "src/module/pipeline.h"

typedef struct vld_kept_node {
	bool is_shown;
	vld_body *body;         /* NULL for a class */
	const vld_class *class; /* NULL unless a view shows classes */
} vld_kept_node;

/* A unit that is decoded now and rendered later, when its code may be gone. */
typedef struct vld_kept_unit {
	vld_node *outline; /* Only the sections and parents last */
	vld_kept_node *nodes;
	uint32_t count;
	vld_source source;
} vld_kept_unit;

/* The bodies have their graph. All that it needs is copied to the arena. */
vld_kept_unit *vld_keep_unit(
	const vld_unit *unit, const vld_buffer *outline, const bool *shown, vld_canvases canvases, vld_arena *arena);

/* Renders each unit once, and then the totals of their bodies. */
void vld_render_kept_units(vld_kept_unit *const *units, size_t count, vld_canvases canvases);

#endif
