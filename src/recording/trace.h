/* Gives each event its depth and fiber, and passes it on. */
#ifndef VLD_TRACE_H
#define VLD_TRACE_H

#include "src/model/body.h"

typedef struct vld_trace_position {
	uint32_t fiber;
	uint32_t depth;
} vld_trace_position;

typedef struct vld_tracer {
	void (*emit)(const vld_event *event);
	vld_trace_position at;
	HashTable suspended; /* Owned vld_trace_position, by the engine's context */
	uint32_t fiber_count;
} vld_tracer;

void vld_tracer_begin(vld_tracer *tracer, void (*emit)(const vld_event *event));
void vld_tracer_end(vld_tracer *tracer);

void vld_trace_entry(vld_tracer *tracer, vld_event_kind kind, const vld_origin *body, vld_call_site site);
void vld_trace_exit(vld_tracer *tracer, vld_event_kind kind, const vld_origin *body, uint32_t line);

/* The contexts are only keys. `from` is NULL if it has ended. */
void vld_trace_fiber_switch(vld_tracer *tracer, const void *from, const void *to);

#endif
