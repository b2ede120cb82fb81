/* The paths that cover a body, in the listing. */
#include "src/analysis/implied.h"
#include "src/render/listing/listing.h"
#include "src/render/notation.h"

#define PATH_TEXT_WIDTH 100 /* Where a path is wrapped */

/* Starts the next step of a path, on a new line if this one is full. */
static void begin_step(vld_buffer *out, size_t *line_start, bool is_first, uint32_t line)
{
	if (is_first) {
		VLD_APPEND(out, "line ");
	} else if (out->length - *line_start < PATH_TEXT_WIDTH) {
		VLD_APPEND(out, ", ");
	} else {
		VLD_APPEND(out, ",\n");
		*line_start = out->length;
		append_spaces(out, 8);
	}
	vld_append_number(out, line);
	vld_append_char(out, ' ');
}

/* A path is told by its choices, and by how it ends. */
static void append_path(vld_buffer *out, const vld_body *body, const vld_path *path, size_t line_start)
{
	const vld_block *block = &body->blocks[path->entry];
	bool is_first = block->entry == VLD_ENTRY_START;
	uint32_t implied = VLD_NONE;

	if (!is_first) {
		begin_step(out, &line_start, true, body->ops[body->tries[block->entry_try].try_op].line);
		VLD_APPEND(out, "try throws");
	}
	for (uint32_t i = 0; i < path->length; i++) {
		const vld_edge *edge = &body->edges[path->edges[i]];
		bool is_choice = block->edge_count > 1 && block->finally_try == VLD_NONE && path->edges[i] != implied;

		implied = vld_implied_edge(block, edge, implied);
		if (is_choice || edge->target == VLD_EXIT) {
			begin_step(out, &line_start, is_first, vld_last_op(body, block)->line);
			vld_append_edge_label(out, body, block, edge);
			is_first = false;
		}
		if (edge->target == VLD_EXIT) {
			return;
		}
		block = &body->blocks[edge->target];
	}
	begin_step(out, &line_start, is_first, vld_last_op(body, block)->line);
	VLD_APPEND(out, "loops for ever");
}

void vld_listing_covering_paths(vld_canvas *canvas, const vld_body *body)
{
	vld_buffer *out = canvas->out;

	if (!body->covering_path_count || (body->paths.count == 1 && body->paths.exact)) {
		return;
	}
	PAINT(canvas, BOLD);
	VLD_APPEND(out, "\n  ");
	vld_append_quantity(out, body->covering_path_count, "path");
	vld_append(out, body->covering_path_count == 1 ? VLD_TEXT(" covers ") : VLD_TEXT(" cover "));
	if (body->missed_edges) {
		VLD_APPEND(out, "all but ");
		vld_append_quantity(out, body->missed_edges, "edge");
		VLD_APPEND(out, " (see vld.max_paths):");
	} else {
		VLD_APPEND(out, "every branch:");
	}
	PAINT(canvas, PLAIN);
	for (uint32_t i = 0; i < body->covering_path_count; i++) {
		vld_append_char(out, '\n');

		size_t line_start = out->length;
		append_aligned(out, i + 1, 5);
		VLD_APPEND(out, ".  ");
		append_path(out, body, &body->covering_paths[i], line_start);
	}
	vld_append_char(out, '\n');
}
