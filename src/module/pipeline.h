/* Takes a unit through every step: outline, select, decode, analyse, render. */
#ifndef VLD_PIPELINE_H
#define VLD_PIPELINE_H

#include "src/analysis/analysis.h"
#include "src/engine/decode/decoder.h"
#include "src/engine/outline.h"
#include "src/module/settings.h"
#include "src/model/source.h"

/* Canvases that share their settings. */
typedef struct vld_canvases {
	const vld_settings *settings;
	vld_canvas *items;
	uint32_t count;
} vld_canvases;

#define VLD_EACH_CANVAS(canvas, canvases) \
	for (vld_canvas * (canvas) = (canvases).items; (canvas) < (canvases).items + (canvases).count; (canvas)++)

typedef struct vld_pipeline {
	const vld_unit *unit;
	const vld_settings *settings;
	vld_canvases canvases;
	vld_needs needs;

	vld_buffer outline;
	const vld_node *nodes; /* Those of the outline, or of a kept unit */
	uint32_t innermost;    /* The node whose section was opened last and is still open, or VLD_NONE */
	vld_source source;
	vld_arena unit_arena, body_arena;
	vld_buffer scratch;
} vld_pipeline;

vld_needs vld_needs_of(vld_canvases canvases);

void vld_render_unit(const vld_unit *unit, vld_canvases canvases);
void vld_render_error(const vld_error *error, vld_canvases canvases);

/* The single steps, for a caller that lets time pass between decoding and rendering. */
vld_body *vld_decode_node(vld_decoder *decoder, const vld_unit *unit, const vld_node *nodes, uint32_t index);

/* NULL if no view shows classes. */
const vld_class *vld_decode_shown_class(vld_decoder *decoder, const vld_node *node, vld_canvases canvases);

void vld_pipeline_begin(vld_pipeline *p, vld_canvases canvases);
void vld_pipeline_end(vld_pipeline *p);

/* Closes the sections that do not hold the node, and opens those that do. Parents come before their children. */
void vld_pipeline_move_to(vld_pipeline *p, uint32_t index);

/* Analyses the body and renders it. */
void vld_pipeline_body(vld_pipeline *p, vld_body *body);
void vld_pipeline_class(const vld_pipeline *p, const vld_class *class);

#endif
