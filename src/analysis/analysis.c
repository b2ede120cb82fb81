#include "src/analysis/analysis.h"
#include "branchinfo.h"
#include "src/analysis/call_targets.h"
#include "src/analysis/covering_paths.h"
#include "src/analysis/dead.h"
#include "src/analysis/fallbacks.h"
#include "src/analysis/implied.h"
#include "src/analysis/paths.h"

void vld_analyse(vld_body *body, vld_needs needs, uint32_t max_paths, vld_arena *arena)
{
	if (needs.graph) {
		vld_analyse_branches(body, arena);
		/* McCabe's edges - nodes + 2, with one more node for the exit. */
		body->complexity = body->edge_count - body->block_count + 1;
	}
	if (needs.detail) {
		vld_explain_dead_ops(body, arena);
	}
	if (needs.call_targets) {
		vld_find_call_targets(body, arena);
	}
	if (needs.paths) {
		vld_order order = vld_order_blocks(body, arena);

		body->paths = vld_count_paths(body, &order, max_paths, arena);
		vld_find_fallbacks(body, arena);
		vld_find_implied_edges(body);
		vld_find_covering_paths(body, &order, max_paths, arena);
	}
}
