/*
 * A watch works out which ops of one body ran and which edges were taken, from the traps on its ops (see traps.h).
 *
 * The aim is to need few traps for long. An op has run if its trap has fired once, and the trap can then go. Each edge
 * gets the cheapest *evidence* that proves it:
 *
 * - by its source: a jump or a return has only one way to go, so it is enough that the op ran;
 * - by its target: if no other way leads to a block, it is enough that the block's first op ran;
 * - by the frame: at the end of a finally and at a last catch, the frame already says where the op will go;
 * - by a footprint, for the rest: the source block leaves one at its *departure* op, and the target finds it at its
 *   *arrival* op (see footprints.h). No condition is evaluated here, so the program cannot tell.
 *
 * A block *awaits* its footprint edges until each has been seen. Meanwhile it keeps its departure trapped, and from
 * its first departure on it *holds* the arrivals of all its successors, so that a footprint is always picked up by
 * the very next block and never goes stale. A block that never runs therefore costs nothing, and an edge that is never
 * taken costs only where its source runs. An exception wipes the footprint of each frame that it reaches.
 *
 * For vld.record=counts, no edge stops being awaited, and the *leaders* keep their traps and count: those are the first
 * op of each block, and each op at which a generator resumes. Any other op has run as often as the one before it, but
 * for the frames that stopped there, by an exception or a fatal error.
 *
 * Limits: an exception that a signal handler throws falls between two ops, and is put down to the second. If a request
 * is cut short with no error, as when the client hangs up, the rest of each block that was in progress is counted once
 * too often. Neither makes an op or an edge appear to have run that never did.
 */
#ifndef VLD_WATCH_H
#define VLD_WATCH_H

#include "src/recording/footprints.h"

typedef enum {
	VLD_BY_SOURCE,
	VLD_BY_TARGET,
	VLD_BY_FRAME,
	VLD_BY_FOOTPRINT,
	VLD_BY_ELIMINATION, /* The edge after the ops that receive the parameters, which the engine can skip */
} vld_evidence;

typedef enum {
	VLD_ROLE_LEADER = 1 << 0,
	VLD_ROLE_ARRIVAL = 1 << 1,
	VLD_ROLE_DEPARTURE = 1 << 2,
	VLD_ROLE_WIPES = 1 << 3, /* Starts a generator, whose frame can have the address of one that was abandoned */
} vld_role;

typedef struct vld_watched_op {
	uint64_t hits; /* Of its trap; at most 1 unless it is a leader */
	uint32_t block;
	uint8_t roles; /* vld_role bits */
} vld_watched_op;

typedef struct vld_watched_edge {
	uint64_t hits; /* If its evidence is the frame or a footprint */
	struct vld_watched_block *source;
	struct vld_watched_edge *next_in; /* The next footprint edge with the same target */
	uint8_t evidence;                 /* vld_evidence */
} vld_watched_edge;

typedef struct vld_watched_block {
	vld_watched_edge *first_in; /* The footprint edges that lead here */
	const zend_op *holds_in;    /* The copy of the code in which it last trapped its successors; NULL unless it holds */
	uint32_t holders;           /* How many blocks hold its arrival */
	uint32_t awaited;           /* How many of its footprint edges it awaits */
	uint32_t unproved;          /* How many of its edges the frame has yet to prove */
	uint32_t arrival_op;        /* VLD_NONE if the block only receives parameters */
} vld_watched_block;

typedef enum {
	VLD_WATCH_FRESH,   /* No trap has fired since it was made or reset */
	VLD_WATCH_RUNNING, /* It is taking notes */
	VLD_WATCH_PARKED,  /* Its file is not wanted for now, and its traps are let go */
} vld_watch_state;

typedef struct vld_watch {
	vld_watched_op *ops;
	vld_watched_block *blocks;
	vld_watched_edge *edges;
	int64_t *changes; /* With counts, by op: how much more often the next op ran than this one. Otherwise NULL. */
	uint8_t state;    /* vld_watch_state */
	uint32_t start;   /* The first op after those that receive the parameters */
	vld_body *body;
	struct vld_code_copy *copies;
	struct vld_watch *next; /* In the recorder's list for its state */
} vld_watch;

/* The body must have its graph. */
vld_watch *vld_watch_body(vld_body *body, bool counts, vld_arena *arena);

/* Call it for each op array of the body before that runs. */
void vld_expose_jumps(const vld_watch *watch, zend_op_array *op_array);

/* Forgets all that was seen. The traps must then be armed again. */
void vld_reset_watch(vld_watch *watch);

/* What has been seen so far. */
vld_counters vld_read_watch(const vld_watch *watch, vld_arena *arena);

#endif
