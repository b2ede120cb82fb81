/*
 * States wait at the ops where ways join, and the one at the earliest op runs first, so that the arms of a test meet
 * again. There, equal states become one, and more than a few different ones are merged: what they do not agree on
 * becomes unknown.
 *
 * A loop whose test is unknown would fork without end. A state that has passed that test before ends there. And once
 * an op has been the target of many forks, each further state is merged with those that came before, and ends if it
 * brings nothing new. Values can only become unknown, so this stops.
 */
#include "src/values/forks.h"

#define MAX_STATES_AT_OP 8
#define FORK_BUDGET (MAX_STATES_AT_OP * VLD_FORK_AT_LOOP)

/* What forks have brought to one op of a frame. */
typedef struct arrivals {
	uint32_t cost;
	uint32_t seen_count;
	vld_state *seen[MAX_STATES_AT_OP]; /* From the test of a loop */
	vld_state *merged;                 /* NULL until the budget is spent */
} arrivals;

void vld_park(vld_machine *m, vld_activation *frame, vld_state *state)
{
	vld_state **waiting = VLD_ITEMS(&frame->waiting, vld_state *);
	size_t count = VLD_COUNT(&frame->waiting, vld_state *);
	size_t end = count;

	while (end && waiting[end - 1]->op < state->op) {
		end--;
	}
	size_t first = end;

	m->steps += (count - end) / 4;
	for (; first && waiting[first - 1]->op == state->op; first--) {
		vld_fit_state(m, state, frame);
		vld_fit_state(m, waiting[first - 1], frame);
		if (vld_same_state(m, waiting[first - 1], state)) {
			vld_free_state(state);
			return;
		}
	}
	if (end - first < MAX_STATES_AT_OP) {
		first = end;
	}
	for (size_t i = first; i < end; i++) {
		vld_merge_state(m, state, waiting[i]);
		vld_free_state(waiting[i]);
	}
	VLD_PUSH(&frame->waiting, vld_state *) = NULL;
	waiting = VLD_ITEMS(&frame->waiting, vld_state *);
	memmove((void *) &waiting[first + 1], (const void *) &waiting[end], (count - end) * sizeof(vld_state *));
	waiting[first] = state;
	frame->waiting.length -= (end - first) * sizeof(vld_state *);
}

static void free_arrivals(zval *entry)
{
	arrivals *at_op = Z_PTR_P(entry);

	for (uint32_t i = 0; i < at_op->seen_count; i++) {
		vld_free_state(at_op->seen[i]);
	}
	if (at_op->merged) {
		vld_free_state(at_op->merged);
	}
	efree(at_op);
}

static arrivals *arrivals_at(vld_activation *frame, uint32_t op)
{
	if (!frame->arrivals) {
		ALLOC_HASHTABLE(frame->arrivals);
		zend_hash_init(frame->arrivals, 0, NULL, free_arrivals, false);
		frame->routine->forked_calls++;
		frame->routine->open_forked_calls++;
	}
	arrivals *at_op = zend_hash_index_find_ptr(frame->arrivals, op);

	return at_op ? at_op : zend_hash_index_add_new_ptr(frame->arrivals, op, ecalloc(1, sizeof(arrivals)));
}

void vld_arrive(vld_machine *m, vld_activation *frame, vld_state *state, vld_fork_kind kind)
{
	arrivals *at_op = arrivals_at(frame, state->op);

	for (uint32_t i = 0; i < at_op->seen_count; i++) {
		vld_fit_state(m, at_op->seen[i], frame);
		if (vld_same_state(m, at_op->seen[i], state)) {
			vld_free_state(state);
			return;
		}
	}
	state->test_layer = m->frame->routine->layer;
	state->test_line = m->op->line;
	if (at_op->cost < FORK_BUDGET) {
		at_op->cost += kind;
		if (kind == VLD_FORK_AT_LOOP) {
			at_op->seen[at_op->seen_count++] = vld_copy_state(m, state);
		}
	} else if (!at_op->merged) {
		at_op->merged = vld_copy_state(m, state);
	} else {
		vld_fit_state(m, at_op->merged, frame);

		bool is_new = vld_merge_state(m, at_op->merged, state);

		vld_free_state(state);
		if (!is_new) {
			return;
		}
		state = vld_copy_state(m, at_op->merged);
	}
	vld_park(m, frame, state);
}
