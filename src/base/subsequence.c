/*
 * The core is Myers's greedy algorithm. A point (x, y) means that x items of `a` and y of `b` have been used. An edit
 * skips one item of either sequence, and a run of equal items is free. For each number of edits, and each way to share
 * them between the two sequences, the search keeps the furthest point that can be reached. The first that is the end
 * of both sequences gives a longest common subsequence.
 *
 * That takes time in the square of the edits, and the optimizer makes thousands of them in one body. So a search stops
 * after MOST_EDITS, and the result is then a long subsequence but not always the longest:
 *
 * 1. The items that occur once in each sequence are anchors. The longest chain of them that is in order on both sides
 *    is matched, and each gap between them is searched by itself. This finds the way past large insertions.
 * 2. A search in a gap that stops too keeps the best start that it has found, and goes on from there.
 *
 * The time is at worst in proportion to MOST_EDITS times the number of items.
 */
#include "src/base/subsequence.h"

#define MOST_EDITS 256
#define UNREACHABLE UINT32_MAX

typedef struct point {
	uint32_t x, y;
} point;

/* Where a search has got to: after this many edits, of which `skips` are in `a` and the rest in `b`. */
typedef struct step {
	uint32_t edits, skips;
} step;

typedef struct search {
	const uint32_t *a, *b;
	uint32_t *matches;
	uint32_t *furthest; /* The x of each step, or UNREACHABLE. It is a triangle, with a row for each number of edits. */
	point start, end;
} search;

static uint32_t *furthest_of(const search *s, step at)
{
	return &s->furthest[at.edits * (at.edits + 1) / 2 + at.skips];
}

static point point_at(const search *s, step at, uint32_t x)
{
	uint32_t equal_items = x - s->start.x - at.skips;

	return (point){x, s->start.y + equal_items + (at.edits - at.skips)};
}

/* The x at which a step's run of equal items starts, or UNREACHABLE. `from` is set to the step before. */
static zend_always_inline uint32_t enter(const search *s, step at, step *from)
{
	if (!at.edits) {
		return s->start.x;
	}
	step skipping_a = {at.edits - 1, at.skips - 1};
	step skipping_b = {at.edits - 1, at.skips};
	uint32_t x_by_a = at.skips > 0 ? *furthest_of(s, skipping_a) : UNREACHABLE;
	uint32_t x_by_b = at.skips < at.edits ? *furthest_of(s, skipping_b) : UNREACHABLE;
	bool can_skip_a = x_by_a < s->end.x;
	bool can_skip_b = x_by_b != UNREACHABLE && point_at(s, skipping_b, x_by_b).y < s->end.y;

	if (can_skip_b && (!can_skip_a || x_by_b > x_by_a + 1)) {
		*from = skipping_b;
		return x_by_b;
	}
	*from = skipping_a;
	return can_skip_a ? x_by_a + 1 : UNREACHABLE;
}

static bool is_end(const search *s, point p)
{
	return p.x == s->end.x && p.y == s->end.y;
}

/* Gives the step that reaches the end, or else the one that has used the most items. */
static step explore(const search *s)
{
	step best = {0};
	uint64_t most_used = 0;

	for (step at = {0}; at.edits <= MOST_EDITS; at.edits++) {
		for (at.skips = 0; at.skips <= at.edits; at.skips++) {
			step from;
			uint32_t x = *furthest_of(s, at) = enter(s, at, &from);

			if (x == UNREACHABLE) {
				continue;
			}
			point p = point_at(s, at, x);

			while (p.x < s->end.x && p.y < s->end.y && s->a[p.x] == s->b[p.y]) {
				p = (point){p.x + 1, p.y + 1};
			}
			*furthest_of(s, at) = p.x;
			if (is_end(s, p)) {
				return at;
			}
			if ((uint64_t) p.x + p.y > most_used) {
				most_used = (uint64_t) p.x + p.y;
				best = at;
			}
		}
	}
	return best;
}

/* Matches the equal items on the way to a step, and moves the start there. */
static void advance_to(search *s, step last)
{
	for (step at = last, from = last;; at = from) {
		for (uint32_t x = enter(s, at, &from); x < *furthest_of(s, at); x++) {
			s->matches[x] = point_at(s, at, x).y;
		}
		if (!at.edits) {
			break;
		}
	}
	s->start = point_at(s, last, *furthest_of(s, last));
}

static void match_up_to(search *s, point end)
{
	s->end = end;
	while (s->start.x < end.x && s->start.y < end.y) {
		advance_to(s, explore(s));
	}
}

/* By item: how often it occurs, but at most twice. */
static const uint8_t *count_items(vld_sequence sequence, uint32_t limit, vld_arena *arena)
{
	uint8_t *counts = VLD_NEW_ZEROED(arena, uint8_t, limit);

	for (uint32_t i = 0; i < sequence.count; i++) {
		counts[sequence.items[i]] += counts[sequence.items[i]] < 2;
	}
	return counts;
}

/* A sequence without the items that the other one lacks, which could only cost edits. */
typedef struct filtered {
	uint32_t *items;
	uint32_t *origins; /* The index of each item in the whole sequence */
	uint32_t count;
	const uint8_t *counts;
} filtered;

static void filter(filtered *f, vld_sequence sequence, const filtered *other, vld_arena *arena)
{
	f->items = VLD_NEW(arena, uint32_t, sequence.count);
	f->origins = VLD_NEW(arena, uint32_t, sequence.count);
	for (uint32_t i = 0; i < sequence.count; i++) {
		if (other->counts[sequence.items[i]]) {
			f->items[f->count] = sequence.items[i];
			f->origins[f->count++] = i;
		}
	}
}

/* Fills `chain` with the longest chain of anchors, by patience sorting, and returns its length. */
static uint32_t find_anchors(const filtered *a, const filtered *b, uint32_t limit, point *chain, vld_arena *arena)
{
	uint32_t *y_of_item = VLD_NEW(arena, uint32_t, limit);
	uint32_t *x_before = VLD_NEW(arena, uint32_t, a->count);
	uint32_t length = 0;

	for (uint32_t y = 0; y < b->count; y++) {
		y_of_item[b->items[y]] = y;
	}
	/* At first, chain[i] is the lowest last anchor that any chain of i + 1 anchors has. */
	for (uint32_t x = 0; x < a->count; x++) {
		uint32_t item = a->items[x];
		uint32_t low = 0;

		if (a->counts[item] != 1 || b->counts[item] != 1) {
			continue;
		}
		for (uint32_t high = length; low < high;) {
			uint32_t middle = low + (high - low) / 2;

			if (chain[middle].y < y_of_item[item]) {
				low = middle + 1;
			} else {
				high = middle;
			}
		}
		x_before[x] = low ? chain[low - 1].x : 0;
		chain[low] = (point){x, y_of_item[item]};
		length = MAX(length, low + 1);
	}
	for (uint32_t i = length; i > 1; i--) {
		uint32_t x = x_before[chain[i - 1].x];

		chain[i - 2] = (point){x, y_of_item[a->items[x]]};
	}
	return length;
}

static uint32_t *new_matches(uint32_t count, vld_arena *arena)
{
	return vld_arena_filled(arena, sizeof(uint32_t) * count, 0xFF);
}

static const uint32_t *match_filtered(const filtered *a, const filtered *b, uint32_t limit, vld_arena *arena)
{
	size_t rows = MIN((size_t) a->count + b->count, MOST_EDITS) + 1;
	point end = {a->count, b->count};
	search s = {.a = a->items,
		.b = b->items,
		.matches = new_matches(a->count, arena),
		.furthest = VLD_NEW(arena, uint32_t, rows * (rows + 1) / 2),
		.end = end};
	step last = explore(&s);

	if (is_end(&s, point_at(&s, last, *furthest_of(&s, last)))) {
		advance_to(&s, last);
		return s.matches;
	}
	point *anchors = VLD_NEW(arena, point, a->count);
	uint32_t anchor_count = find_anchors(a, b, limit, anchors, arena);

	for (const point *anchor = anchors; anchor < anchors + anchor_count; anchor++) {
		match_up_to(&s, *anchor);
		s.matches[anchor->x] = anchor->y;
		s.start = (point){anchor->x + 1, anchor->y + 1};
	}
	match_up_to(&s, end);
	return s.matches;
}

uint32_t *vld_common_subsequence(vld_sequence a, vld_sequence b, uint32_t limit, vld_arena *arena)
{
	filtered shared_a = {.counts = count_items(a, limit, arena)};
	filtered shared_b = {.counts = count_items(b, limit, arena)};
	uint32_t *matches = new_matches(a.count, arena);

	filter(&shared_a, a, &shared_b, arena);
	filter(&shared_b, b, &shared_a, arena);

	const uint32_t *shared_matches = match_filtered(&shared_a, &shared_b, limit, arena);

	for (uint32_t x = 0; x < shared_a.count; x++) {
		if (shared_matches[x] != VLD_UNMATCHED) {
			matches[shared_a.origins[x]] = shared_b.origins[shared_matches[x]];
		}
	}
	return matches;
}
