/* Takes a unit through every step: outline, select, decode, analyse, render. */
#ifndef VLD_PIPELINE_H
#define VLD_PIPELINE_H

#include "src/analysis/analysis.h"
#include "src/engine/outline.h"
#include "src/module/settings.h"
#include "src/model/source.h"

/* Canvases that share their settings. */
typedef struct vld_canvases {
	const vld_settings *settings;
	vld_canvas *items;
	uint32_t count;
} vld_canvases;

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

vld_needs vld_needs_of(vld_canvases canvases);

void vld_render_unit(const vld_unit *unit, vld_canvases canvases);
void vld_render_error(const vld_error *error, vld_canvases canvases);

/* The bodies have their graph. All that it needs is copied to the arena. */
vld_kept_unit *vld_keep_unit(
	const vld_unit *unit, const vld_buffer *outline, const bool *shown, vld_canvases canvases, vld_arena *arena);

/* Renders each unit once, and then the totals of their bodies. */
void vld_render_kept_units(vld_kept_unit *const *units, size_t count, vld_canvases canvases);

#endif
