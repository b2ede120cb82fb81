/* Follows the code of one request as it runs. Its counters can be read at any time, and set back to zero. */
#ifndef VLD_RECORDER_H
#define VLD_RECORDER_H

#include "src/recording/calls.h"
#include "src/recording/trace.h"
#include "src/recording/watch.h"

/* All zeros outside a recording. Nothing in it counts against memory_limit. */
typedef struct vld_recorder {
	unsigned modes; /* vld_recording_mode bits */
	vld_arena arena;
	vld_tracked_bodies bodies;
	vld_tallies tallies;
	vld_tracer tracer;

	/* With branches */
	vld_watch *running, *parked; /* Lists of the watches in those states */
	bool chooses_files;          /* If so, only `files` are followed */
	HashTable files;
	struct vld_code_copy *code_copies;
	vld_footprints footprints;
} vld_recorder;

/* For the engine's callbacks: the recorder of this thread's request, or NULL. */
extern TSRM_TLS vld_recorder *vld_running_recorder;

void vld_recorder_begin(vld_recorder *recorder, unsigned modes, void (*emit_event)(const vld_event *event));
void vld_recorder_end(vld_recorder *recorder);

/*
 * Call it for each op array before that can run. `tracked` is NULL for code that is filtered out. Closures and
 * top-level code `can_be_freed` before the request ends.
 */
void vld_follow_code(vld_recorder *recorder, zend_op_array *op_array, vld_tracked_body *tracked, bool can_be_freed);

/* Call it for the top-level code of a file or string that is about to run. */
void vld_note_compiled(vld_recorder *recorder, vld_tracked_body *tracked, const zend_op_array *op_array);

/* Sets every counter back to zero, and arms the traps again. */
void vld_reset_recorder(vld_recorder *recorder);

/* From the next reset on, branches are followed only in these files (as keys), or in all if it is NULL. */
void vld_choose_files(vld_recorder *recorder, HashTable *files);

/* For the traps. NULL unless the branches of this code are recorded. */
vld_watch *vld_watch_of(const vld_recorder *recorder, const zend_op_array *op_array);

/* Call it before any note, as it wakes a fresh watch. If false, the watch is parked. */
bool vld_takes_notes(vld_recorder *recorder, vld_watch *watch);

/* Any kind of frame will do. */
void vld_note_stopped_frame(vld_recorder *recorder, const zend_execute_data *frame);

#endif
