/* Runs the passes over a decoded body that its views need. */
#ifndef VLD_ANALYSIS_H
#define VLD_ANALYSIS_H

#include "src/model/body.h"

typedef struct vld_needs {
	bool graph;
	bool detail; /* Implies the graph */
	bool paths;  /* Implies detail */
	bool call_targets;
	bool source;
} vld_needs;

void vld_analyse(vld_body *body, vld_needs needs, uint32_t max_paths, vld_arena *arena);

#endif
