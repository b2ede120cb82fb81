/*
 * Finds a few paths that together take every edge that is not a fallback (see fallbacks.c).
 *
 * The method is greedy. An *attempt* builds one path, from an entry to an exit:
 *
 * 1. It has an *aim*, an edge that no path has taken yet. It gets to the aim's block by copying the start of the path
 *    that first came there, which that block's *sighting* remembers, and then takes the aim.
 * 2. From there it prefers edges that are new. Where none is, it goes towards the most new edges that lie ahead: a
 *    block's *prospect* is their number on the best way on from it that closes no loop.
 * 3. When nothing new is in sight, it takes the shortest *way out*.
 *
 * The first attempt starts at the body's start, and one more at each catch. Each block that an attempt reaches joins
 * a worklist, and gives the aims of later attempts.
 *
 * Two rules keep the paths possible. A finally is left for the place from which it was entered (see walk.h). And where
 * a short circuit has already decided the next branch, the path is *bound* to that edge (see implied.h). Nothing else
 * is known of values, so a path can still ask for conditions that contradict each other.
 *
 * The set of paths is small, but not always the smallest. The search stops at vld.max_paths paths, or when they have
 * VLD_MAX_COVERING_STEPS edges in all, and then counts the edges that are left.
 */
#include "src/analysis/covering_paths.h"
#include "set.h"
#include "src/base/buffer.h"
#include "src/analysis/implied.h"

/*
 * Updating the prospects visits every edge. So many attempts get fresh ones. After that, the prospects are updated
 * only when the attempts since the last update have looked at as many edges, which keeps the total time linear.
 */
#define EAGER_ATTEMPTS 256

/* Where a block was first reached: after `length` edges of path `path`. */
typedef struct sighting {
	uint32_t path, length;
} sighting;

typedef struct search {
	vld_body *body;
	const vld_order *order;
	vld_arena *arena;
	uint32_t limit;
	size_t steps;  /* The edges of all the paths so far */
	size_t effort; /* The edges looked at since the prospects were updated */

	uint32_t *way_out;    /* By block: the first edge of the shortest way out, or VLD_NONE in an endless loop */
	uint32_t *prospect;   /* By block: the most new edges that a path from there can take without a loop */
	uint32_t *ahead;      /* By edge: its target, or for an exit or a loop the spare block at the end of `prospect` */
	uint32_t *taken_by;   /* By edge: the latest attempt that took it, or 0 */
	vld_worklist reached; /* The blocks that a path got to with its choice there still open */
	vld_worklist passed;  /* Those where a short circuit had made it */
	sighting *sightings;  /* By block */

	/* The current attempt */
	uint32_t attempt;
	uint32_t block;     /* Where it stands */
	uint32_t bound_to;  /* The edge that a short circuit has chosen for the next branch, or VLD_NONE */
	uint32_t *way_back; /* By try: the edge by which its finally is to be left, or VLD_NONE */
	vld_buffer edges;   /* The numbers of those that it has taken */
} search;

/* The edges by which a path goes on from a block. A call of a finally goes on where that finally comes back. */
static vld_edge_range onward_edges(const vld_body *body, const vld_block *block)
{
	if (block->resume_edge != VLD_NONE) {
		return (vld_edge_range){block->resume_edge, block->resume_edge + 1};
	}
	uint32_t count = vld_leaves_finally(body, block) ? 0 : block->edge_count;

	return (vld_edge_range){block->first_edge, block->first_edge + count};
}

/* By edge: where a walk along it is next free to choose, after the branches that a short circuit decides. */
static uint32_t *find_landings(const vld_body *body, vld_arena *arena)
{
	uint32_t *landings = VLD_NEW(arena, uint32_t, body->edge_count);

	for (uint32_t edge = body->edge_count; edge-- > 0;) {
		uint32_t implied = body->edges[edge].implies;

		landings[edge] = implied == VLD_NONE ? body->edges[edge].target : landings[implied];
	}
	return landings;
}

/* A path that a short circuit has forced into a fallback must still find its way out of there. */
static bool can_lead_out(const vld_body *body, uint32_t block, uint32_t edge)
{
	return !body->edges[edge].is_fallback || body->blocks[block].is_fallback;
}

/*
 * A breadth-first search backwards along the edges. It starts from the ends of finally bodies, so that the way out of
 * a finally is its end and not a return inside it. Then it starts again from the exits.
 */
static void find_ways_out(search *s)
{
	const vld_body *body = s->body;
	uint32_t *first_in = vld_new_numbers(s->arena, body->block_count);
	uint32_t *next_in = VLD_NEW(s->arena, uint32_t, body->edge_count);
	uint32_t *source = VLD_NEW(s->arena, uint32_t, body->edge_count);
	const uint32_t *landings = find_landings(body, s->arena);
	vld_worklist found = vld_worklist_new(s->arena, body->block_count);

	for (uint32_t b = 0; b < body->block_count; b++) {
		vld_edge_range range = onward_edges(body, &body->blocks[b]);

		for (uint32_t edge = range.first; edge < range.end; edge++) {
			if (landings[edge] != VLD_EXIT && can_lead_out(body, b, edge)) {
				source[edge] = b;
				next_in[edge] = first_in[landings[edge]];
				first_in[landings[edge]] = edge;
			}
		}
	}
	for (int from_exits = 0; from_exits <= 1; from_exits++) {
		uint32_t b;

		for (b = 0; b < body->block_count; b++) {
			const vld_block *block = &body->blocks[b];
			uint32_t last = block->first_edge + block->edge_count - 1;

			if (body->edges[last].target == VLD_EXIT
				&& (vld_leaves_finally(body, block) || (from_exits && can_lead_out(body, b, last)))
				&& vld_worklist_offer(&found, b)) {
				s->way_out[b] = last;
			}
		}
		while (vld_worklist_take(&found, &b)) {
			for (uint32_t edge = first_in[b]; edge != VLD_NONE; edge = next_in[edge]) {
				if (vld_worklist_offer(&found, source[edge])) {
					s->way_out[source[edge]] = edge;
				}
			}
		}
	}
}

static void find_blocks_ahead(search *s)
{
	const vld_body *body = s->body;

	s->prospect[body->block_count] = 0;
	for (uint32_t b = 0; b < body->block_count; b++) {
		for (uint32_t edge = body->blocks[b].first_edge, i = 0; i < body->blocks[b].edge_count; edge++, i++) {
			uint32_t to = body->edges[edge].target;

			s->ahead[edge] = vld_is_forward(s->order, b, to) ? to : body->block_count;
		}
	}
}

static bool is_new(const search *s, uint32_t edge)
{
	return !s->taken_by[edge] && !s->body->edges[edge].is_fallback;
}

static uint32_t edge_prospect(const search *s, uint32_t edge)
{
	return s->body->edges[edge].is_fallback ? 0 : !s->taken_by[edge] + s->prospect[s->ahead[edge]];
}

static void update_prospects(search *s)
{
	const vld_body *body = s->body;

	if (s->attempt > EAGER_ATTEMPTS && s->effort < body->edge_count) {
		return;
	}
	s->effort = 0;
	for (uint32_t i = 0; i < body->block_count; i++) {
		uint32_t b = s->order->blocks[i];

		/* Prospects only ever shrink, so one that is zero stays so. */
		if (!s->prospect[b]) {
			continue;
		}
		const vld_block *block = &body->blocks[b];
		vld_edge_range range = onward_edges(body, block);
		uint32_t best = 0;

		for (uint32_t edge = range.first; edge < range.end; edge++) {
			uint32_t prospect = edge_prospect(s, edge);
			best = MAX(best, prospect);
		}
		if (block->resume_edge != VLD_NONE) {
			best += edge_prospect(s, block->first_edge);
		}
		s->prospect[b] = MIN(best, body->edge_count);
	}
}

static void arrive(search *s, uint32_t number)
{
	s->block = number;
	if (number == VLD_EXIT) {
		return;
	}
	const vld_block *block = &s->body->blocks[number];

	if (vld_enters_finally(s->body, block)) {
		s->way_back[block->finally_try] = block->resume_edge;
	}
	if (!vld_set_has(s->reached.seen, number)
		&& vld_worklist_offer(s->bound_to == VLD_NONE ? &s->reached : &s->passed, number)) {
		s->sightings[number] = (sighting){s->body->covering_path_count, (uint32_t) VLD_COUNT(&s->edges, uint32_t)};
	}
}

static void take(search *s, uint32_t edge)
{
	s->body->missed_edges -= is_new(s, edge);
	s->taken_by[edge] = s->attempt;
	s->bound_to = vld_implied_edge(&s->body->blocks[s->block], &s->body->edges[edge], s->bound_to);
	VLD_PUSH(&s->edges, uint32_t) = edge;
	arrive(s, s->body->edges[edge].target);
}

static uint32_t most_promising_edge(const search *s, vld_edge_range open)
{
	uint32_t best = VLD_NONE;
	uint32_t best_prospect = 0;

	for (uint32_t edge = open.first; edge < open.end; edge++) {
		if (is_new(s, edge)) {
			return edge;
		}
		uint32_t prospect = s->taken_by[edge] == s->attempt ? 0 : edge_prospect(s, edge);
		if (prospect > best_prospect) {
			best = edge;
			best_prospect = prospect;
		}
	}
	return best;
}

/* Completes the current path. `aim` can be VLD_NONE. */
static void walk_on(search *s, uint32_t aim)
{
	const vld_body *body = s->body;
	/* After so many edges the path heads for the exit. Otherwise it could go round a loop once for each branch. */
	int64_t patience = 2 * (int64_t) body->edge_count;

	while (s->block != VLD_EXIT) {
		const vld_block *block = &body->blocks[s->block];
		vld_edge_range open = vld_open_edges(body, block, s->way_back);
		uint32_t edge = VLD_NONE;
		bool is_aiming = aim != VLD_NONE && !s->taken_by[aim];

		if (is_aiming && aim >= open.first && aim < open.end) {
			edge = aim;
		} else if (s->bound_to >= open.first && s->bound_to < open.end) {
			edge = s->bound_to;
		} else if (patience > 0 && !is_aiming) {
			edge = most_promising_edge(s, open);
			s->effort += open.end - open.first;
		}
		patience -= open.end - open.first;
		if (edge == VLD_NONE) {
			edge = block->finally_try == VLD_NONE ? s->way_out[s->block] : open.end - 1;
		}
		if (edge == VLD_NONE) {
			return;
		}
		take(s, edge);
	}
}

/* Follows `start`, walks on with an aim, and keeps the path if it gets anywhere new. */
static void attempt(search *s, vld_path start, uint32_t aim)
{
	vld_body *body = s->body;
	const vld_block *entry = &body->blocks[start.entry];
	uint32_t missed = body->missed_edges;
	uint32_t sightings = s->reached.count + s->passed.count;

	s->attempt++;
	s->bound_to = VLD_NONE;
	s->edges.length = 0;
	memset(s->way_back, 0xFF, sizeof(uint32_t) * body->try_count);
	if (entry->entry == VLD_ENTRY_FINALLY) {
		s->way_back[entry->entry_try] = vld_rethrow_edge(body, entry);
	}
	update_prospects(s);
	arrive(s, start.entry);
	for (uint32_t i = 0; i < start.length; i++) {
		take(s, start.edges[i]);
	}
	walk_on(s, aim);

	if (body->missed_edges < missed || s->reached.count + s->passed.count > sightings) {
		uint32_t length = (uint32_t) VLD_COUNT(&s->edges, uint32_t);
		uint32_t *edges = memcpy(VLD_NEW(s->arena, uint32_t, length), s->edges.data, s->edges.length);

		body->covering_paths[body->covering_path_count++] = (vld_path){start.entry, length, edges};
		s->steps += length;
		s->effort += length;
	}
}

static bool can_attempt(const search *s)
{
	/*
	 * Attempts are limited as well as paths, since one can fail to reach its aim. That happens where the end of a
	 * finally can be reached only through a catch inside it.
	 */
	return s->body->missed_edges && s->body->covering_path_count < s->limit && s->attempt / 2 < s->limit
		&& s->steps < VLD_MAX_COVERING_STEPS;
}

static void aim_from(search *s, uint32_t block, uint32_t edge)
{
	if (edge != VLD_NONE && is_new(s, edge) && can_attempt(s)) {
		vld_path start = s->body->covering_paths[s->sightings[block].path];

		start.length = s->sightings[block].length;
		attempt(s, start, edge);
	}
}

static void aim_from_reached_blocks(search *s)
{
	const vld_body *body = s->body;
	uint32_t b;

	/*
	 * A block that paths have only passed while they were bound waits until nothing else is left. Its other edge then
	 * needs a path that contradicts the short circuit, as in "if ($a && throw $e)".
	 */
	while (vld_worklist_take(&s->reached, &b) || vld_worklist_take(&s->passed, &b)) {
		const vld_block *block = &body->blocks[b];
		bool started_inside = body->covering_paths[s->sightings[b].path].entry != 0;

		/* The edges that leave a finally are aimed at from its calls, unless the path knows of no call. */
		if (!vld_leaves_finally(body, block) || started_inside) {
			for (uint32_t i = 0; i < block->edge_count; i++) {
				aim_from(s, b, block->first_edge + i);
			}
		}
		aim_from(s, b, block->resume_edge);
	}
}

/* No path is made just to enter a finally by an exception, unless that is the only way in. */
static bool needs_paths_of_its_own(const search *s, uint32_t number)
{
	const vld_block *block = &s->body->blocks[number];

	return block->entry != VLD_ENTRY_NONE && !block->is_fallback
		&& (block->entry != VLD_ENTRY_FINALLY || !vld_set_has(s->reached.seen, number));
}

void vld_find_covering_paths(vld_body *body, const vld_order *order, uint32_t limit, vld_arena *arena)
{
	search s = {.body = body, .order = order, .arena = arena, .limit = limit};

	s.way_out = vld_new_numbers(arena, body->block_count);
	s.prospect = vld_new_numbers(arena, body->block_count + 1);
	s.ahead = VLD_NEW(arena, uint32_t, body->edge_count);
	s.taken_by = VLD_NEW_ZEROED(arena, uint32_t, body->edge_count);
	s.reached = vld_worklist_new(arena, body->block_count);
	s.passed = vld_worklist_new(arena, body->block_count);
	s.sightings = VLD_NEW(arena, sighting, body->block_count);
	s.way_back = VLD_NEW(arena, uint32_t, body->try_count);
	body->covering_paths = VLD_NEW(arena, vld_path, MIN(limit, body->edge_count + 2 * body->block_count));
	body->missed_edges = 0;
	for (uint32_t edge = 0; edge < body->edge_count; edge++) {
		body->missed_edges += !body->edges[edge].is_fallback;
	}

	find_ways_out(&s);
	find_blocks_ahead(&s);
	for (uint32_t b = 0; b < body->block_count && can_attempt(&s); b++) {
		if (needs_paths_of_its_own(&s, b)) {
			attempt(&s, (vld_path){.entry = b}, vld_rethrow_edge(body, &body->blocks[b]));
			aim_from_reached_blocks(&s);
		}
	}
	vld_buffer_free(&s.edges);
}
