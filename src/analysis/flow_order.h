/* Puts the blocks of a body in the order in which they run, however the source has shuffled them. */
#ifndef VLD_FLOW_ORDER_H
#define VLD_FLOW_ORDER_H

#include "src/model/body.h"

typedef struct vld_placed_block {
	uint32_t block;
	bool continues;  /* Its only way in is from the block before it, which has no other way out: the two are one run */
	bool drops_jump; /* It ends in a plain jump that the order makes needless */
	bool breaks_off; /* Its last op can go on to the next op, and that is not what comes next */
} vld_placed_block;

/* One item for each block. */
const vld_placed_block *vld_order_by_flow(const vld_body *body, vld_arena *arena);

#endif
