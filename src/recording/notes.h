/* What a watch notes when a trap fires; watch.h has the method. This is the hot path, so it is all in line. */
#ifndef VLD_NOTES_H
#define VLD_NOTES_H

#include "src/recording/watch.h"

/* The rare steps. `ops` is the copy of the code that is running. */
void vld_hold_successors(vld_watch *watch, vld_watched_block *block, zend_op *ops);
void vld_note_first_taking(vld_watch *watch, vld_watched_block *source);
void vld_ask_frame(vld_watch *watch, vld_watched_block *block, const zend_execute_data *frame);

/* A frame has stopped at this op, and will not get to the next one. */
void vld_note_stop(vld_watch *watch, uint32_t op);

/* A frame is already past this op as the notes begin. */
void vld_note_head_start(vld_watch *watch, uint32_t op);

static zend_always_inline void vld_note_arrival(vld_watch *watch, const vld_watched_block *block, void **footprint)
{
	for (vld_watched_edge *edge = block->first_in; edge; edge = edge->next_in) {
		if (edge->source == *footprint) {
			if (watch->changes) {
				edge->hits++;
			} else if (!edge->hits) {
				edge->hits = 1;
				vld_note_first_taking(watch, edge->source);
			}
			break;
		}
	}
	*footprint = NULL;
}

/* Op `n` of the frame is about to run. The result says whether its trap is still needed. */
static zend_always_inline bool vld_note_op(
	vld_watch *watch, uint32_t n, vld_footprints *footprints, const zend_execute_data *frame)
{
	vld_watched_op *op = &watch->ops[n];
	bool is_needed = op->roles & (VLD_ROLE_LEADER | VLD_ROLE_WIPES);

	op->hits = op->roles & VLD_ROLE_LEADER ? op->hits + 1 : 1;
	if (!op->roles) {
		return false;
	}
	vld_watched_block *block = &watch->blocks[op->block];

	if ((op->roles & VLD_ROLE_ARRIVAL) && block->holders) {
		vld_note_arrival(watch, block, vld_footprint_of(footprints, frame));
		is_needed |= block->holders > 0;
	} else if (UNEXPECTED(op->roles & VLD_ROLE_WIPES)) {
		*vld_footprint_of(footprints, frame) = NULL;
	}
	if (!(op->roles & VLD_ROLE_DEPARTURE)) {
		return is_needed;
	}
	if (UNEXPECTED(block->unproved)) {
		vld_ask_frame(watch, block, frame);
	}
	if (block->awaited) {
		if (UNEXPECTED(block->holds_in != frame->func->op_array.opcodes)) {
			vld_hold_successors(watch, block, frame->func->op_array.opcodes);
		}
		*vld_footprint_of(footprints, frame) = block;
	}
	return is_needed || block->awaited || block->unproved;
}

#endif
