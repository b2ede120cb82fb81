/* Takes a unit through every step: outline, select, decode, analyse, render. */
#ifndef VLD_PIPELINE_H
#define VLD_PIPELINE_H

#include "src/analysis.h"
#include "src/engine/unit.h"
#include "src/render/view.h"

/* Canvases that share their settings. */
typedef struct vld_canvases {
	vld_canvas *items;
	uint32_t count;
} vld_canvases;

vld_needs vld_needs_of(vld_canvases canvases);

void vld_render_unit(const vld_unit *unit, vld_canvases canvases);
void vld_render_error(const vld_error *error, vld_canvases canvases);

#endif
