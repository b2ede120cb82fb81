#include "src/analysis/coverage.h"

/* It lies before all that the op can jump to. `reached_from` is by block, and notes where the fallback has led. */
static void mark_fallback(vld_body *body, uint32_t source, uint32_t *reached_from)
{
	const vld_edge *edges = &body->edges[body->blocks[source].first_edge];
	uint32_t end = body->block_count;

	for (uint32_t i = 0; i < body->blocks[source].edge_count; i++) {
		end = edges[i].target > source + 1 ? MIN(end, edges[i].target) : end;
	}
	for (vld_block *block = &body->blocks[source + 1]; block < &body->blocks[end]; block++) {
		block->fallback = true;
		for (uint32_t e = block->first_edge; e < block->first_edge + block->edge_count; e++) {
			if (body->edges[e].taken && body->edges[e].target != VLD_EXIT) {
				reached_from[body->edges[e].target] = source;
			}
		}
	}
}

static void assess_branches(vld_body *body, uint32_t source, uint32_t *reached_from)
{
	const vld_block *block = &body->blocks[source];
	vld_fallback fallback = vld_last_op(body, block)->opcode->fallback;

	if (fallback == VLD_FALLBACK_FOLLOWS) {
		mark_fallback(body, source, reached_from);
	}
	if (block->edge_count - (fallback != VLD_FALLBACK_NONE) < 2) {
		return;
	}
	for (uint32_t e = block->first_edge; e < block->first_edge + block->edge_count; e++) {
		vld_edge *edge = &body->edges[e];

		if (edge->target == VLD_EXIT || !body->blocks[edge->target].fallback) {
			edge->missed = !edge->taken && (edge->target == VLD_EXIT || reached_from[edge->target] != source);
			body->results.coverage->branches++;
			body->results.coverage->taken += !edge->missed;
		}
	}
}

static uint32_t find_stopping_op(const vld_body *body, const vld_block *block)
{
	for (uint32_t i = 0; i < block->edge_count; i++) {
		if (body->edges[block->first_edge + i].taken) {
			return VLD_NONE;
		}
	}
	return block->ran ? block->furthest_op : VLD_NONE;
}

void vld_assess_coverage(vld_body *body, vld_arena *arena)
{
	uint32_t *reached_from = vld_new_numbers(arena, body->block_count);
	vld_coverage *coverage = body->results.coverage;

	*coverage = (vld_coverage){0};
	for (uint32_t b = 0; b < body->block_count; b++) {
		vld_block *block = &body->blocks[b];

		block->stopping_op = find_stopping_op(body, block);
		coverage->ran += block->ran;
		if (!block->fallback && !body->is_abstract) {
			coverage->missed += !block->ran;
			assess_branches(body, b, reached_from);
		}
	}
	for (uint32_t i = 0; i < body->dead_run_count; i++) {
		coverage->dead += body->dead_runs[i].first_real_op != VLD_NONE;
	}
}
