/* Sets of ops, blocks or edges, by number, and the worklist of the analysis. */
#ifndef VLD_SET_H
#define VLD_SET_H

#include "src/base/arena.h"
#include "zend_bitset.h"

typedef zend_bitset vld_set;

/* A queue that takes each number once, however often it is offered. */
typedef struct vld_worklist {
	vld_set seen;    /* Every number offered so far */
	uint32_t *items; /* Those numbers, oldest first */
	uint32_t count;
	uint32_t taken;
} vld_worklist;

/* Both hold the numbers below `size`, and start empty. */
vld_set vld_set_new(vld_arena *arena, uint32_t size);
vld_worklist vld_worklist_new(vld_arena *arena, uint32_t size);

/* True if the number is new. */
bool vld_worklist_offer(vld_worklist *worklist, uint32_t number);

/* False when nothing is left. */
bool vld_worklist_take(vld_worklist *worklist, uint32_t *number);

#define vld_set_has(set, number) zend_bitset_in(set, number)
#define vld_set_add(set, number) zend_bitset_incl(set, number)

#endif
