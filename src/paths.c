#include "src/paths.h"

#define MOST_PATHS ((uint64_t) INT64_MAX)

vld_path_walk vld_walk_paths(const vld_body *body, vld_arena *arena)
{
	vld_path_walk walk = {.body = body, .entry = VLD_NONE};

	walk.steps = VLD_NEW(arena, vld_path_step, body->edge_count + 1);
	walk.used = vld_set_new(arena, body->edge_count);
	walk.first_unused = VLD_NEW_ZEROED(arena, uint32_t, body->block_count);
	walk.way_back = vld_new_numbers(arena, body->try_count);
	return walk;
}

static zend_always_inline void push_step(vld_path_walk *walk, uint32_t number)
{
	const vld_block *block = &walk->body->blocks[number];
	vld_path_step *step = &walk->steps[walk->length++];

	step->block = number;
	step->untried = vld_open_edges(walk->body, block, walk->way_back);
	step->untried.first = MAX(step->untried.first, walk->first_unused[number]);
	step->taken = VLD_NONE;
	step->is_dead_end = true;
	if (vld_enters_finally(walk->body, block)) {
		step->outer_way_back = walk->way_back[block->finally_try];
		walk->way_back[block->finally_try] = block->resume_edge;
	}
}

static zend_always_inline void pop_step(vld_path_walk *walk)
{
	const vld_path_step *step = &walk->steps[--walk->length];
	const vld_block *block = &walk->body->blocks[step->block];

	if (vld_enters_finally(walk->body, block)) {
		walk->way_back[block->finally_try] = step->outer_way_back;
	}
	walk->unchanged = MIN(walk->unchanged, walk->length);
}

static void set_entry_way_back(vld_path_walk *walk, uint32_t edge)
{
	const vld_block *entry = &walk->body->blocks[walk->entry];

	if (entry->entry == VLD_ENTRY_FINALLY) {
		walk->way_back[entry->entry_try] = edge;
	}
}

static bool start_at_next_entry(vld_path_walk *walk)
{
	const vld_body *body = walk->body;
	uint32_t next = walk->entry + 1;

	while (next < body->block_count && body->blocks[next].entry == VLD_ENTRY_NONE) {
		next++;
	}
	if (next == body->block_count) {
		return false;
	}
	if (walk->entry != VLD_NONE) {
		set_entry_way_back(walk, VLD_NONE);
	}
	walk->entry = next;
	set_entry_way_back(walk, vld_rethrow_edge(body, &body->blocks[next]));
	push_step(walk, next);
	return true;
}

bool vld_next_path(vld_path_walk *walk)
{
	walk->unchanged = walk->length;
	while (walk->length || start_at_next_entry(walk)) {
		vld_path_step *step = &walk->steps[walk->length - 1];
		uint32_t *first_unused = &walk->first_unused[step->block];
		bool was_dead_end = step->is_dead_end;
		uint32_t edge = step->untried.first;

		if (step->taken != VLD_NONE) {
			vld_set_remove(walk->used, step->taken);
			*first_unused = MIN(*first_unused, step->taken);
			step->taken = VLD_NONE;
		}
		while (edge < step->untried.end && vld_set_has(walk->used, edge)) {
			edge++;
		}
		step->is_dead_end = false;
		step->untried.first = edge + 1;
		if (edge >= step->untried.end) {
			if (was_dead_end) {
				return true;
			}
			pop_step(walk);
		} else if (walk->body->edges[edge].target == VLD_EXIT) {
			return true;
		} else {
			vld_set_add(walk->used, edge);
			if (edge == MAX(*first_unused, walk->body->blocks[step->block].first_edge)) {
				*first_unused = edge + 1;
			}
			step->taken = edge;
			push_step(walk, walk->body->edges[edge].target);
		}
	}
	return false;
}

/* The paths without a loop that start at a block. */
typedef struct tally {
	uint64_t ending;   /* Those that leave the body */
	uint64_t resuming; /* Those that reach the end of the finally that holds the block */
} tally;

static uint64_t add(uint64_t left, uint64_t right)
{
	return MIN(left + right, MOST_PATHS);
}

static uint64_t multiply(uint64_t left, uint64_t right)
{
	return right && left > MOST_PATHS / right ? MOST_PATHS : left * right;
}

static tally tally_edge(
	const vld_body *body, const vld_order *order, const tally *tallies, uint32_t from, uint32_t edge)
{
	uint32_t to = edge == VLD_NONE ? from : body->edges[edge].target;

	return vld_is_forward(order, from, to) ? tallies[to] : (tally){.ending = to == VLD_EXIT};
}

static tally tally_block(const vld_body *body, const vld_order *order, const tally *tallies, uint32_t number)
{
	const vld_block *block = &body->blocks[number];
	tally sum = {0};

	if (vld_leaves_finally(body, block)) {
		return (tally){.resuming = 1};
	}
	for (uint32_t i = 0; i < block->edge_count; i++) {
		tally part = tally_edge(body, order, tallies, number, block->first_edge + i);
		sum = (tally){add(sum.ending, part.ending), add(sum.resuming, part.resuming)};
	}
	if (vld_enters_finally(body, block)) {
		tally after = tally_edge(body, order, tallies, number, block->resume_edge);
		sum = (tally){add(sum.ending, multiply(sum.resuming, after.ending)), multiply(sum.resuming, after.resuming)};
	}
	return sum;
}

static uint64_t count_loop_free(const vld_body *body, const vld_order *order, vld_arena *arena)
{
	tally *tallies = VLD_NEW(arena, tally, body->block_count);
	uint64_t total = 0;

	for (uint32_t i = 0; i < body->block_count; i++) {
		uint32_t block = order->blocks[i];

		tallies[block] = tally_block(body, order, tallies, block);
		if (body->blocks[block].entry != VLD_ENTRY_NONE) {
			total = add(total, add(tallies[block].ending, tallies[block].resuming));
		}
	}
	return total;
}

uint64_t vld_paths_at_least(const vld_body *body, const vld_order *order, uint64_t limit, vld_arena *arena)
{
	uint64_t loop_free = count_loop_free(body, order, arena);

	return MAX(loop_free, limit + 1);
}

vld_path_count vld_count_paths(const vld_body *body, const vld_order *order, uint64_t limit, vld_arena *arena)
{
	uint64_t count = count_loop_free(body, order, arena);

	if (count <= limit) {
		vld_path_walk walk = vld_walk_paths(body, arena);

		for (count = 0; count <= limit && vld_next_path(&walk);) {
			count++;
		}
	}
	return (vld_path_count){count, count <= limit};
}
