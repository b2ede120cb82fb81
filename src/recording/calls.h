/* Counts the calls of each body, by the line that makes them. */
#ifndef VLD_CALLS_H
#define VLD_CALLS_H

#include "src/recording/tracked_bodies.h"

typedef struct vld_tallies {
	vld_arena *arena;
	HashTable by_hash;         /* Lists of vld_tally, by a hash of the callee and the site */
	struct vld_tally **recent; /* The last one found for each short hash, which spares most calls a search */
} vld_tallies;

void vld_tallies_begin(vld_tallies *tallies, vld_arena *arena);
void vld_tallies_end(vld_tallies *tallies);

void vld_count_call(vld_tallies *tallies, vld_tracked_body *callee, vld_call_site site);

/* Sets every count back to zero. */
void vld_reset_tallies(vld_tallies *tallies);

const vld_calls *vld_sum_calls(const vld_tallies *tallies, const vld_tracked_body *callee);

#endif
