/*
 * Paths are listed by a depth-first search that keeps the current path as a stack of steps. To find the next path it
 * drops steps until one has an edge left, takes that, and extends the path by the first unused edge at each block.
 * Since no edge is taken twice, a loop is gone round at most once for each way through it.
 *
 * The number of paths can be exponential, so they are listed only up to a limit. Past it, we count the paths that take
 * no loop, by adding up the counts of each block's targets in postorder. That is a lower bound, and takes linear time.
 * A finally is shared by its calls, so the paths that reach its end are counted apart, and multiplied by those that
 * follow each call.
 */
#include "src/analysis/paths.h"

#define MOST_PATHS ((uint64_t) INT64_MAX)

vld_path_walk vld_walk_paths(const vld_body *body, vld_arena *arena)
{
	vld_path_walk walk = {.body = body, .entry = VLD_NONE};

	walk.steps = VLD_NEW(arena, vld_path_step, body->edge_count + 1);
	walk.used = VLD_NEW_ZEROED(arena, bool, body->edge_count);
	walk.first_unused = VLD_NEW_ZEROED(arena, uint32_t, body->block_count);
	walk.way_back = vld_new_numbers(arena, body->try_count);
	return walk;
}

/* Blocks that need more than the next unused edge: those of a finally, and jump tables. */
static zend_always_inline bool is_special(const vld_block *block)
{
	return UNEXPECTED(block->finally_try != VLD_NONE || block->edge_count > 2);
}

static zend_always_inline bool skip_used_edges(const bool *used, vld_edge_range *range)
{
	while (range->first < range->end && used[range->first]) {
		range->first++;
	}
	return range->first < range->end;
}

static void begin_special_step(vld_path_walk *walk, vld_path_step *step)
{
	const vld_block *block = &walk->body->blocks[step->block];

	if (vld_enters_finally(walk->body, block)) {
		step->outer_way_back = walk->way_back[block->finally_try];
		walk->way_back[block->finally_try] = block->resume_edge;
	} else if (vld_leaves_finally(walk->body, block)) {
		step->left = vld_open_edges(walk->body, block, walk->way_back);
	} else {
		step->left.first = MAX(step->left.first, walk->first_unused[step->block]);
		skip_used_edges(walk->used, &step->left);
		walk->first_unused[step->block] = step->left.first;
	}
}

static void end_special_step(vld_path_walk *walk, const vld_path_step *step)
{
	const vld_block *block = &walk->body->blocks[step->block];

	if (vld_enters_finally(walk->body, block)) {
		walk->way_back[block->finally_try] = step->outer_way_back;
	}
}

/* Extends the path from a block, by the first unused edge each time, until it ends. */
static void descend(vld_path_walk *walk, uint32_t number)
{
	const vld_block *blocks = walk->body->blocks;
	const vld_edge *edges = walk->body->edges;
	bool *used = walk->used;
	vld_path_step *step = walk->steps + walk->length;

	for (; number != VLD_EXIT; step++) {
		const vld_block *block = &blocks[number];

		step->block = number;
		step->left = (vld_edge_range){block->first_edge, block->first_edge + block->edge_count};
		if (is_special(block)) {
			begin_special_step(walk, step);
		}
		number = VLD_EXIT;
		if (skip_used_edges(used, &step->left)) {
			used[step->left.first] = true;
			number = edges[step->left.first].target;
		}
	}
	walk->length = (uint32_t) (step - walk->steps);
}

/* Drops steps until one has another edge to take. NULL if none has. */
static vld_path_step *backtrack(vld_path_walk *walk)
{
	bool *used = walk->used;

	for (vld_path_step *step = walk->steps + walk->length; step > walk->steps;) {
		step--;
		if (EXPECTED(step->left.first < step->left.end)) {
			used[step->left.first++] = false;
			walk->first_unused[step->block] = MIN(walk->first_unused[step->block], step->left.first - 1);
			if (skip_used_edges(used, &step->left)) {
				return step;
			}
		}
		if (UNEXPECTED(walk->body->try_count)) {
			end_special_step(walk, step);
		}
	}
	return NULL;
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
	descend(walk, next);
	return true;
}

bool vld_next_path(vld_path_walk *walk)
{
	const vld_path_step *fork = backtrack(walk);

	walk->unchanged = walk->length = fork ? (uint32_t) (fork - walk->steps) + 1 : 0;
	if (!fork) {
		return start_at_next_entry(walk);
	}
	walk->used[fork->left.first] = true;
	descend(walk, walk->body->edges[fork->left.first].target);
	return true;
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
	uint32_t to = body->edges[edge].target;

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
	if (sum.resuming && vld_enters_finally(body, block)) {
		tally after = tally_edge(body, order, tallies, vld_finally_end(body, block->finally_try), block->resume_edge);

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
