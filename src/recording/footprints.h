/*
 * A footprint is a pointer that a frame leaves for itself as it goes out of a block, so that the next block can tell
 * which edge led there. Each frame needs its own, as other frames can run in between: a comparison can call
 * __toString(), and a foreach can resume a generator.
 */
#ifndef VLD_FOOTPRINTS_H
#define VLD_FOOTPRINTS_H

#include "src/recording/tracked_bodies.h"

#define VLD_FOOTPRINT_SLOTS 256

typedef struct vld_footprint_slot {
	const zend_execute_data *frame;
	void *footprint;
} vld_footprint_slot;

/* Each frame has one slot that it can use, chosen by its address. */
typedef struct vld_footprints {
	vld_footprint_slot slots[VLD_FOOTPRINT_SLOTS];
	HashTable evicted; /* The footprints of the frames that have lost their slot to another, by frame */
} vld_footprints;

void vld_footprints_begin(vld_footprints *footprints);
void vld_footprints_end(vld_footprints *footprints);
void vld_wipe_footprints(vld_footprints *footprints);

void vld_take_footprint_slot(vld_footprints *footprints, vld_footprint_slot *slot, const zend_execute_data *frame);

/* The place of the frame's footprint, which is NULL if it has left none. It is valid until the next call. */
static zend_always_inline void **vld_footprint_of(vld_footprints *footprints, const zend_execute_data *frame)
{
	vld_footprint_slot *slot = &footprints->slots[(uintptr_t) frame / (4 * sizeof(zval)) % VLD_FOOTPRINT_SLOTS];

	if (UNEXPECTED(slot->frame != frame)) {
		vld_take_footprint_slot(footprints, slot, frame);
	}
	return &slot->footprint;
}

#endif
