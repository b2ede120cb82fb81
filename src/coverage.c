#include "src/coverage.h"

vld_coverage vld_count_coverage(const vld_body *body)
{
	vld_coverage coverage = {0};

	for (const vld_block *block = body->blocks; block < body->blocks + body->block_count; block++) {
		coverage.ran += block->ran;
		for (uint32_t i = 0; block->edge_count > 1 && i < block->edge_count; i++) {
			coverage.branches++;
			coverage.taken += body->edges[block->first_edge + i].taken;
		}
	}
	coverage.missed = body->block_count - coverage.ran;
	for (uint32_t i = 0; i < body->dead_run_count; i++) {
		coverage.dead += body->dead_runs[i].first_real_op != VLD_NONE;
	}
	return coverage;
}

uint32_t vld_stopping_op(const vld_body *body, const vld_block *block)
{
	for (uint32_t i = 0; i < block->edge_count; i++) {
		if (body->edges[block->first_edge + i].taken) {
			return VLD_NONE;
		}
	}
	return block->ran ? block->furthest_op : VLD_NONE;
}
