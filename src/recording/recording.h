/* vld.record: follows the code of a request as it runs, and keeps its bodies until their results are in. */
#ifndef VLD_RECORDING_H
#define VLD_RECORDING_H

#include "src/module/kept_unit.h"
#include "src/recording/branches.h"
#include "src/recording/calls.h"
#include "src/recording/subjects.h"
#include "src/recording/trace.h"

/* All zeros unless a request is being recorded. Nothing in it counts against memory_limit. */
typedef struct vld_recording {
	unsigned modes;  /* vld_recording_mode bits */
	bool has_bodies; /* The filters have let one through */
	vld_arena arena;
	HashTable units; /* Of recorded_unit, by fingerprint, in the order of their first compile */
	vld_subjects subjects;
	vld_footprints footprints;
	vld_tallies tallies;
	vld_tracer tracer;
} vld_recording;

/* The engine takes observers only from a module that is loaded as PHP starts. */
void vld_recording_startup(const vld_settings *settings, bool php_is_starting);
void vld_recording_shutdown(void);

/* Call it for every request, recorded or not. */
void vld_recording_begin(vld_recording *recording, const vld_settings *settings);
void vld_recording_end(vld_recording *recording);

/* If so, bodies are rendered at the end of the request, and not as they are compiled. */
static inline bool vld_keeps_bodies(const vld_recording *recording)
{
	return recording->modes & (VLD_RECORD_CALLS | VLD_RECORD_BRANCHES);
}

/* Call it before the unit runs. */
void vld_record_unit(vld_recording *recording, const vld_unit *unit, vld_canvases canvases);

void vld_render_recording(vld_recording *recording, vld_canvases canvases);

#endif
