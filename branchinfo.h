/* Finds the live ops of a body, and their blocks and edges. */
#ifndef VLD_BRANCHINFO_H
#define VLD_BRANCHINFO_H

#include "src/model/body.h"

/* Takes linear time. Also gives each op that leaves a finally its successors, which depend on what is live. */
void vld_analyse_branches(vld_body *body, vld_arena *arena);

#endif
