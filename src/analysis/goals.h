/* Decides which lines and branches of a body count, for every view and every export. */
#ifndef VLD_GOALS_H
#define VLD_GOALS_H

#include "src/model/body.h"
#include "src/model/line_set.h"

/* The body must have its graph. Nothing on the `ignored` lines counts. */
const vld_goals *vld_find_goals(vld_body *body, vld_line_set ignored, vld_arena *arena);

/* The line on which a branch is reported. */
static inline uint32_t vld_branch_line(const vld_body *body, const vld_branch *branch)
{
	return vld_last_op(body, &body->blocks[branch->block])->line;
}

#endif
