/* Keeps the states that forks make, until it is their turn. */
#ifndef VLD_FORKS_H
#define VLD_FORKS_H

#include "src/values/variables.h"

/* Each is what a fork costs, out of the budget of the op that it leads to. */
typedef enum {
	VLD_FORK_ALONE = 1, /* All earlier ones have met again, as in a counted loop that holds an unknown test */
	VLD_FORK_IN_CROWD = 16,
	VLD_FORK_AT_LOOP = 64,
} vld_fork_kind;

/* These take over the state, which then waits in the frame. The second is for one that a fork has sent to its op. */
void vld_park(vld_machine *m, vld_activation *frame, vld_state *state);
void vld_arrive(vld_machine *m, vld_activation *frame, vld_state *state, vld_fork_kind kind);

#endif
