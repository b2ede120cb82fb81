#include "src/render/dot/stubs.h"

/* An edge that passes more rows is long. A body keeps its long edges until they pass too many rows in all. */
#define MOST_ROWS_OF_SHORT_EDGE 12
#define MOST_ROWS_OF_LONG_EDGES 500

/* Roughly where Graphviz will put each block, and then the exit: below all that leads there from earlier code. */
static const uint32_t *estimate_rows(const vld_body *body, vld_arena *arena)
{
	uint32_t *rows = VLD_NEW_ZEROED(arena, uint32_t, body->block_count + 1);

	for (uint32_t b = 0; b < body->block_count; b++) {
		const vld_block *block = &body->blocks[b];

		if (b && !rows[b]) {
			rows[b] = rows[b - 1] + 1;
		}
		for (uint32_t i = 0; i < block->edge_count; i++) {
			uint32_t target = MIN(body->edges[block->first_edge + i].target, body->block_count);

			if (target > b) {
				rows[target] = MAX(rows[target], rows[b] + 1);
			}
		}
	}
	return rows;
}

vld_set vld_choose_stubs(const vld_body *body, vld_arena *arena)
{
	const uint32_t *rows = estimate_rows(body, arena);
	vld_set long_edges = vld_set_new(arena, body->edge_count);
	uint64_t rows_passed = 0;

	for (uint32_t b = 0; b < body->block_count; b++) {
		const vld_block *block = &body->blocks[b];

		for (uint32_t edge = block->first_edge; edge < block->first_edge + block->edge_count; edge++) {
			uint32_t target_row = rows[MIN(body->edges[edge].target, body->block_count)];
			uint32_t length = MAX(target_row, rows[b]) - MIN(target_row, rows[b]);

			if (length > MOST_ROWS_OF_SHORT_EDGE) {
				vld_set_add(long_edges, edge);
				rows_passed += length;
			}
		}
	}
	return rows_passed > MOST_ROWS_OF_LONG_EDGES ? long_edges : vld_set_new(arena, body->edge_count);
}
