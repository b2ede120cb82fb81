/* What a recorded run did. */
#ifndef VLD_MODEL_RESULTS_H
#define VLD_MODEL_RESULTS_H

#include "src/model/origin.h"

typedef struct vld_coverage {
	uint32_t ran, missed;     /* Blocks; a fallback is never missed */
	uint32_t dead;            /* Dead runs that are not just filler (detail) */
	uint32_t branches, taken; /* The edges that are choices in the source */
} vld_coverage;

/* A line from which a body is called. */
typedef struct vld_call_site {
	const vld_origin *origin; /* The nearest PHP code on the stack; NULL if there is none */
	uint32_t line;
} vld_call_site;

typedef struct vld_caller {
	vld_call_site site;
	uint64_t calls;
} vld_caller;

typedef struct vld_calls {
	uint64_t count;
	vld_caller *callers; /* The most frequent first */
	uint32_t caller_count;
} vld_calls;

typedef enum {
	VLD_EVENT_CALL,
	VLD_EVENT_RESUME, /* Of a generator */
	VLD_EVENT_RETURN,
	VLD_EVENT_YIELD,
	VLD_EVENT_UNWIND, /* Left by an exception, by exit or by a fatal error */
} vld_event_kind;

/* One step of a trace. */
typedef struct vld_event {
	vld_event_kind kind;
	vld_text name; /* Of the body that is entered or left */
	vld_text file; /* With the line: where it is entered from, or where it is left; absent if PHP itself calls it */
	uint32_t line;
	uint32_t depth; /* From 1, among the recorded bodies of its fiber */
	uint32_t fiber; /* From 1; 0 outside any fiber */
} vld_event;

/* What a run did in one body. Each part is NULL unless vld.record asks for it. */
typedef struct vld_results {
	vld_coverage *coverage;
	const vld_calls *calls;
} vld_results;

#endif
