/* vld.record: hands the code of a request to the recorder, and keeps its bodies until their results are in. */
#ifndef VLD_RECORDING_H
#define VLD_RECORDING_H

#include "src/module/kept_unit.h"
#include "src/recording/recorder.h"

/* All zeros unless a request is being recorded. */
typedef struct vld_recording {
	vld_recorder recorder;
	HashTable units;           /* By fingerprint, in the order of their first compile */
	bool has_bodies;           /* The filters have let one through */
	bool is_in_stretch;        /* Between Vld\start_recording() and Vld\stop_recording() */
	uint32_t compiler_options; /* Those that it has added */
} vld_recording;

/* The engine takes observers only from a module that is loaded as PHP starts, and never lets go of one. */
void vld_recording_startup(const vld_settings *settings, bool is_persistent);
void vld_recording_shutdown(void);

/* Call it for every request, recorded or not. */
void vld_recording_begin(vld_recording *recording, const vld_settings *settings);
void vld_recording_end(vld_recording *recording);

/* If so, bodies are not rendered as they are compiled. */
static inline bool vld_keeps_bodies(const vld_recording *recording)
{
	return recording->recorder.modes & (VLD_RECORD_CALLS | VLD_RECORD_BRANCHES);
}

/* Call it before the unit runs. */
void vld_record_unit(vld_recording *recording, const vld_unit *unit, vld_canvases canvases);

/* Call it in the child of a fork, which leaves all that has happened so far to its parent. */
void vld_restart_recording(vld_recording *recording);

/* Call it as the request ends, while the program's functions still exist. */
void vld_settle_builtin_calls(vld_recording *recording);

/* The recorded files were read at `start_time` or later. */
void vld_render_recording(
	vld_recording *recording, const vld_recorded_run *run, time_t start_time, vld_canvases canvases);

#endif
