#include "src/analysis/coverage.h"

vld_counters vld_new_counters(const vld_body *body, vld_arena *arena)
{
	return (vld_counters){
		VLD_NEW_ZEROED(arena, uint64_t, body->op_count), VLD_NEW_ZEROED(arena, uint64_t, body->edge_count)};
}

static vld_share share_of(const uint64_t *counts, uint32_t total)
{
	vld_share share = {.total = total};

	for (uint32_t i = 0; i < total; i++) {
		share.covered += counts[i] > 0;
	}
	return share;
}

/* A line has run as often as the busiest of its ops. */
static void add_up_ops(const vld_body *body, vld_coverage *coverage)
{
	for (uint32_t n = 0; n < body->op_count; n++) {
		uint64_t count = coverage->counters.ops[n];
		uint32_t line = body->results.goals->line_of_op[n];

		if (count) {
			coverage->ops_run += count;
			coverage->furthest_ops[body->ops[n].block] = n;
			if (line != VLD_NONE) {
				coverage->line_counts[line] = MAX(coverage->line_counts[line], count);
			}
		}
	}
}

static void add_up_edges(const vld_body *body, vld_coverage *coverage)
{
	for (uint32_t e = 0; e < body->edge_count; e++) {
		uint32_t branch = body->results.goals->branch_of_edge[e];

		if (branch != VLD_NONE) {
			uint64_t sum = coverage->branch_counts[branch] + coverage->counters.edges[e];

			coverage->branch_counts[branch] = coverage->is_exact ? sum : sum > 0;
		}
	}
}

void vld_assess_coverage(vld_body *body, vld_counters counters, bool is_exact, vld_arena *arena)
{
	const vld_goals *goals = body->results.goals;
	vld_coverage *coverage = VLD_NEW(arena, vld_coverage, 1);

	*coverage = (vld_coverage){.counters = counters,
		.is_exact = is_exact,
		.line_counts = VLD_NEW_ZEROED(arena, uint64_t, goals->line_count),
		.branch_counts = VLD_NEW_ZEROED(arena, uint64_t, goals->branch_count),
		.furthest_ops = vld_new_numbers(arena, body->block_count)};
	body->results.coverage = coverage;
	add_up_ops(body, coverage);
	add_up_edges(body, coverage);
	coverage->lines = share_of(coverage->line_counts, goals->line_count);
	coverage->branches = share_of(coverage->branch_counts, goals->branch_count);
	for (uint32_t b = 0; b < body->block_count; b++) {
		coverage->blocks.covered += vld_block_ran(body, b);
		coverage->blocks.total += vld_block_ran(body, b) || vld_block_is_missed(body, b);
	}
}

static int compare_callers(const void *left, const void *right)
{
	const vld_caller *a = left;
	const vld_caller *b = right;

	if (a->calls != b->calls) {
		return a->calls < b->calls ? 1 : -1;
	}
	if (!a->site.origin || !b->site.origin) {
		return !a->site.origin - !b->site.origin;
	}
	return vld_compare_places(a->site.origin, a->site.line, b->site.origin, b->site.line);
}

void vld_sort_callers(vld_calls *calls)
{
	qsort(calls->callers, calls->caller_count, sizeof(vld_caller), compare_callers);
}

bool vld_body_ran(const vld_body *body)
{
	return (body->results.coverage && body->results.coverage->ops_run)
		|| (body->results.calls && body->results.calls->count);
}

uint32_t vld_stopping_op(const vld_body *body, uint32_t block)
{
	for (uint32_t i = 0; i < body->blocks[block].edge_count; i++) {
		if (vld_edge_count(body, body->blocks[block].first_edge + i)) {
			return VLD_NONE;
		}
	}
	return body->results.coverage->furthest_ops[block];
}

bool vld_op_is_missed(const vld_body *body, uint32_t op)
{
	uint32_t line = body->results.goals->line_of_op[op];

	if (line == VLD_NONE || vld_op_count(body, op) || body->blocks[body->ops[op].block].is_fallback) {
		return false;
	}
	/* A jump on a line that ran is most likely the compiler's, such as the one that ends a try. */
	return body->ops[op].flow != VLD_FLOW_JUMP || !body->results.coverage->line_counts[line];
}

bool vld_block_is_missed(const vld_body *body, uint32_t block)
{
	for (uint32_t n = body->blocks[block].first_op; !vld_block_ran(body, block) && n <= body->blocks[block].last_op;
		 n++) {
		if (vld_op_is_missed(body, n)) {
			return true;
		}
	}
	return false;
}

bool vld_edge_is_missed(const vld_body *body, uint32_t edge)
{
	uint32_t branch = body->results.goals->branch_of_edge[edge];

	return branch != VLD_NONE && body->results.goals->branches[branch].edge == edge
		&& !body->results.coverage->branch_counts[branch];
}
