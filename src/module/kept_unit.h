/* Units that are decoded as they are compiled, and rendered when their results are in. */
#ifndef VLD_KEPT_UNIT_H
#define VLD_KEPT_UNIT_H

#include "src/module/pipeline.h"

typedef struct vld_kept_node {
	bool is_shown;
	vld_body *body;         /* NULL for a class, and for a body that is filtered out */
	const vld_class *class; /* NULL unless a view shows classes */
} vld_kept_node;

/* It needs nothing of the engine's, so the code can be gone by the time it is rendered. */
typedef struct vld_kept_unit {
	vld_node *outline; /* Only the sections and parents last */
	vld_kept_node *nodes;
	uint32_t count;
	vld_text file;
	vld_source source;
	bool file_holds_text; /* If not, a recording holds a copy */
} vld_kept_unit;

/* The bodies get their graph, and what else the modes need. All of it is copied to the arena. */
vld_kept_unit *vld_keep_unit(const vld_unit *unit, const vld_buffer *outline, const bool *shown, vld_canvases canvases,
	unsigned modes, vld_arena *arena);

/* Renders each unit once. With a `run`, they make a whole recording, which has a head, totals and an end. */
void vld_render_kept_units(
	vld_kept_unit *const *units, size_t count, const vld_recorded_run *run, vld_canvases canvases);

#endif
