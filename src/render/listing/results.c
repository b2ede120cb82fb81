/* The results of vld.record in the listing. */
#include "src/base/escape.h"
#include "src/render/listing/listing.h"
#include "src/render/notation.h"
#include "src/render/results.h"

#define CELL_WIDTH 16

void vld_listing_results(vld_buffer *out, const vld_body *body)
{
	if (body->results.calls || body->results.coverage) {
		VLD_APPEND(out, "  ");
		vld_append_results(out, body);
		vld_append_char(out, '\n');
	}
	for (uint32_t i = 0; body->results.calls && i < body->results.calls->caller_count; i++) {
		VLD_APPEND(out, "    ");
		vld_append_number(out, body->results.calls->callers[i].calls);
		VLD_APPEND(out, " from ");
		vld_append_call_site(out, body->results.calls->callers[i].site);
		vld_append_char(out, '\n');
	}
}

static void append_missed_edges(vld_notes *n, const vld_body *body, const vld_block *block)
{
	const vld_edge *edges = &body->edges[block->first_edge];

	for (uint32_t i = 0; i < block->edge_count; i++) {
		if (edges[i].missed) {
			vld_append_missed_edge(vld_begin_note(n), body, block, &edges[i]);
		}
	}
}

void vld_listing_result_notes(vld_notes *notes, const vld_body *body, uint32_t number)
{
	if (body->ops[number].block == VLD_NONE) {
		return;
	}
	const vld_block *block = &body->blocks[body->ops[number].block];

	if (block->fallback && block->first_op == number && !block->ran) {
		VLD_APPEND(vld_begin_note(notes), "fallback, not counted");
	}
	if (number == block->stopping_op) {
		VLD_APPEND(vld_begin_note(notes), "never got past here");
	} else if (block->ran && block->last_op == number && block->stopping_op == VLD_NONE) {
		append_missed_edges(notes, body, block);
	}
}

void vld_listing_op_result(vld_canvas *canvas, const vld_body *body, uint32_t number)
{
	const vld_block *block = &body->blocks[body->ops[number].block];

	if (block->ran && number <= block->stopping_op) {
		PAINT(canvas, GREEN);
		VLD_APPEND(canvas->out, "    ran ");
	} else {
		PAINT(canvas, MAGENTA);
		VLD_APPEND(canvas->out, "not run ");
	}
	PAINT(canvas, PLAIN);
}

/* Moves the scratch buffer into a cell, to its right. */
static void append_cell(const vld_canvas *canvas)
{
	append_spaces(canvas->out, CELL_WIDTH - MIN(canvas->scratch->length, CELL_WIDTH - 1));
	vld_append(canvas->out, vld_buffer_text(canvas->scratch));
	canvas->scratch->length = 0;
}

/* A NULL leaves out its columns. */
static void append_cells(const vld_canvas *canvas, const vld_calls *calls, const vld_coverage *coverage)
{
	if (calls) {
		vld_append_number(canvas->scratch, calls->count);
		append_cell(canvas);
	}
	if (coverage) {
		vld_append_share(canvas->scratch, coverage->ran, coverage->ran + coverage->missed);
		append_cell(canvas);
		vld_append_share(canvas->scratch, coverage->taken, coverage->branches);
		append_cell(canvas);
	}
	VLD_APPEND(canvas->out, "  ");
}

static void append_table(vld_canvas *canvas, const vld_body **bodies, size_t count)
{
	vld_buffer *out = canvas->out;
	vld_calls calls = {0};
	vld_coverage coverage = {0};

	canvas->scratch->length = 0;
	PAINT(canvas, BOLD);
	vld_append_cstring(out, bodies[0]->results.calls ? "           calls" : "");
	vld_append_cstring(out, bodies[0]->results.coverage ? "      blocks ran  branches taken" : "");
	PAINT(canvas, PLAIN);
	vld_append_char(out, '\n');

	vld_sort_by_calls(bodies, count);
	for (size_t i = 0; i < count; i++) {
		const vld_body *body = bodies[i];

		append_cells(canvas, body->results.calls, body->results.coverage);
		vld_append_visible(out, body->origin.name);
		vld_listing_end_title(canvas, &body->origin);
		calls.count += body->results.calls ? body->results.calls->count : 0;
		if (body->results.coverage) {
			coverage.ran += body->results.coverage->ran;
			coverage.missed += body->results.coverage->missed;
			coverage.taken += body->results.coverage->taken;
			coverage.branches += body->results.coverage->branches;
		}
	}
	PAINT(canvas, BOLD);
	append_cells(canvas, bodies[0]->results.calls ? &calls : NULL, bodies[0]->results.coverage ? &coverage : NULL);
	VLD_APPEND(out, "in all");
	PAINT(canvas, PLAIN);
	vld_append_char(out, '\n');
}

static void begin_gap(vld_buffer *out, const vld_body *body, uint32_t line)
{
	vld_append_line_of_file(out, body->origin.file, line);
	VLD_APPEND(out, ": ");
	vld_append_visible(out, body->origin.name);
	VLD_APPEND(out, ": ");
}

static void append_gap(vld_buffer *out, const vld_body *body, uint32_t line, vld_text what)
{
	begin_gap(out, body, line);
	vld_append(out, what);
	vld_append_char(out, '\n');
}

/* Only where the run turned away: what lies behind those places did not run either. */
static void append_gaps(vld_buffer *out, const vld_body *body)
{
	if (!body->blocks[0].ran) {
		append_gap(out, body, body->origin.line_start, VLD_TEXT("never ran"));
		return;
	}
	for (const vld_block *block = body->blocks; block < body->blocks + body->block_count; block++) {
		if (block->stopping_op != VLD_NONE) {
			append_gap(out, body, body->ops[block->stopping_op].line, VLD_TEXT("never got past here"));
		} else if (block->entry == VLD_ENTRY_CATCH && !block->ran) {
			append_gap(out, body, body->ops[block->first_op].line, VLD_TEXT("no exception came here"));
		}
		for (uint32_t i = 0; block->ran && block->stopping_op == VLD_NONE && i < block->edge_count; i++) {
			if (body->edges[block->first_edge + i].missed) {
				begin_gap(out, body, vld_last_op(body, block)->line);
				vld_append_missed_edge(out, body, block, &body->edges[block->first_edge + i]);
				vld_append_char(out, '\n');
			}
		}
	}
}

static bool has_gaps(const vld_coverage *coverage)
{
	return coverage && (coverage->missed || coverage->taken < coverage->branches);
}

void vld_listing_totals(vld_canvas *canvas, const vld_body **bodies, size_t count)
{
	bool is_first = true;

	append_table(canvas, bodies, count);
	vld_sort_by_place(bodies, count);
	for (size_t i = 0; i < count; i++) {
		if (!has_gaps(bodies[i]->results.coverage)) {
			continue;
		}
		if (is_first) {
			PAINT(canvas, BOLD);
			VLD_APPEND(canvas->out, "\nWhat the run left out:");
			PAINT(canvas, PLAIN);
			vld_append_char(canvas->out, '\n');
			is_first = false;
		}
		append_gaps(canvas->out, bodies[i]);
	}
}
