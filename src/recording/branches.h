/*
 * Works out which blocks ran and which edges were taken from the ops that are about to run.
 *
 * Most edges are proved by one op: the jump or return at their start, or the first op of a target that has no other
 * way in. For the rest, each block before the target leaves a footprint for its frame, and the target reads it.
 * No condition is ever evaluated here, so that the program cannot tell.
 */
#ifndef VLD_BRANCHES_H
#define VLD_BRANCHES_H

#include "src/model/body.h"

typedef struct vld_watch vld_watch;

/* The block that each frame left last. Other frames can run in between, as when a comparison calls __toString(). */
typedef struct vld_footprints {
	HashTable by_frame;
	const zend_execute_data *latest_frame;
	void **latest; /* Its entry in the table */
} vld_footprints;

void vld_footprints_begin(vld_footprints *footprints);
void vld_footprints_end(vld_footprints *footprints);

/* Gives the body coverage, whose `ran` and `taken` the functions below then set. */
vld_watch *vld_watch_body(vld_body *body, vld_arena *arena);

/* Call it for each op array of the body before that runs. */
void vld_expose_jumps(const vld_watch *watch, zend_op_array *op_array);

/* The frame's op is about to run. False if that op will never again tell anything new. */
bool vld_note_op(vld_watch *watch, vld_footprints *footprints, const zend_execute_data *frame);

void vld_note_exception(vld_footprints *footprints, const zend_execute_data *frame);

/* For a body of one op, whose value the engine has taken without running it. */
void vld_note_sole_return(vld_watch *watch);

bool vld_saw_more_since_fork(const vld_watch *watch);

#endif
