/* Tells the dead ops that stand for source from filler, which the compiler added by itself. */
#ifndef VLD_FILLER_H
#define VLD_FILLER_H

#include "set.h"
#include "src/model/body.h"

typedef struct vld_filler_marker {
	vld_body *body;
	vld_set live_results; /* The temporaries that live ops write */
	vld_set no_value;     /* The temporaries that would hold the value of a `throw` or `exit` */
} vld_filler_marker;

vld_filler_marker vld_new_filler_marker(vld_body *body, vld_arena *arena);

/* Sets `filler` on the run's ops, and the run's `first_real_op`. The runs must come in order, with their causes. */
void vld_mark_filler(const vld_filler_marker *marker, vld_dead_run *run);

#endif
