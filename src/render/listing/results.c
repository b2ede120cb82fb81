/* The results of vld.record in the listing. */
#include "src/analysis/coverage.h"
#include "src/base/escape.h"
#include "src/render/listing/listing.h"
#include "src/render/notation.h"
#include "src/render/results.h"

#define CELL_WIDTH 16
#define COUNT_WIDTH 7

void vld_listing_results(vld_buffer *out, const vld_body *body)
{
	if (body->results.calls || body->results.goals) {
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

/* With counts, each way that a choice went is noted too, such as: true: 3 */
static void append_edge_notes(vld_notes *notes, const vld_body *body, const vld_block *block)
{
	for (uint32_t e = block->first_edge; e < block->first_edge + block->edge_count; e++) {
		if (vld_edge_is_missed(body, e)) {
			vld_append_missed_edge(vld_begin_note(notes), body, block, &body->edges[e]);
		} else if (body->results.coverage->is_exact && block->edge_count > 1 && vld_edge_count(body, e)) {
			vld_buffer *out = vld_begin_note(notes);

			vld_append_edge_label(out, body, block, &body->edges[e]);
			VLD_APPEND(out, ": ");
			vld_append_number(out, vld_edge_count(body, e));
		}
	}
}

void vld_listing_result_notes(vld_notes *notes, const vld_body *body, uint32_t number)
{
	uint32_t b = body->ops[number].block;

	if (b == VLD_NONE) {
		return;
	}
	const vld_block *block = &body->blocks[b];

	if (!vld_block_ran(body, b)) {
		if (block->is_fallback && block->first_op == number) {
			VLD_APPEND(vld_begin_note(notes), "fallback, not counted");
		}
	} else if (number == body->results.coverage->furthest_ops[b]) {
		if (vld_stopping_op(body, b) == number) {
			VLD_APPEND(vld_begin_note(notes), "never got past here");
		} else if (number == block->last_op) {
			append_edge_notes(notes, body, block);
		}
	}
}

/* Moves the scratch buffer to the right end of a column. */
static void append_right_aligned(const vld_canvas *canvas, size_t width)
{
	append_spaces(canvas->out, width - MIN(canvas->scratch->length, width));
	vld_append(canvas->out, vld_buffer_text(canvas->scratch));
	canvas->scratch->length = 0;
}

/* An op that did not run and need not have gets only a dash. */
void vld_listing_op_result(vld_canvas *canvas, const vld_body *body, uint32_t number)
{
	uint64_t count = vld_op_count(body, number);

	canvas->scratch->length = 0;
	if (count && body->results.coverage->is_exact) {
		PAINT(canvas, GREEN);
		vld_append_number(canvas->scratch, count);
	} else if (count) {
		PAINT(canvas, GREEN);
		VLD_APPEND(canvas->scratch, "ran");
	} else if (vld_op_is_missed(body, number)) {
		PAINT(canvas, MAGENTA);
		VLD_APPEND(canvas->scratch, "not run");
	} else {
		PAINT(canvas, DIM);
		VLD_APPEND(canvas->scratch, "-");
	}
	append_right_aligned(canvas, COUNT_WIDTH);
	vld_append_char(canvas->out, ' ');
	PAINT(canvas, PLAIN);
}

static void append_cell(const vld_canvas *canvas)
{
	vld_append_char(canvas->out, ' ');
	append_right_aligned(canvas, CELL_WIDTH - 1);
}

/* A NULL leaves out its columns. */
static void append_cells(const vld_canvas *canvas, const vld_calls *calls, const vld_coverage *coverage)
{
	if (coverage && coverage->is_exact) {
		vld_append_number(canvas->scratch, coverage->ops_run);
		append_cell(canvas);
	}
	if (calls) {
		vld_append_number(canvas->scratch, calls->count);
		append_cell(canvas);
	}
	if (coverage) {
		vld_append_share(canvas->scratch, coverage->lines);
		append_cell(canvas);
		vld_append_share(canvas->scratch, coverage->branches);
		append_cell(canvas);
	}
	VLD_APPEND(canvas->out, "  ");
}

static void add_share(vld_share *sum, vld_share share)
{
	sum->covered += share.covered;
	sum->total += share.total;
}

static void append_table(vld_canvas *canvas, const vld_body **bodies, size_t count)
{
	vld_buffer *out = canvas->out;
	vld_calls calls = {0};
	vld_coverage coverage = {.is_exact = bodies[0]->results.coverage && bodies[0]->results.coverage->is_exact};

	canvas->scratch->length = 0;
	PAINT(canvas, BOLD);
	vld_append_cstring(out, coverage.is_exact ? "         ops run" : "");
	vld_append_cstring(out, bodies[0]->results.calls ? "           calls" : "");
	vld_append_cstring(out, bodies[0]->results.coverage ? "       lines ran  branches taken" : "");
	PAINT(canvas, PLAIN);
	vld_append_char(out, '\n');

	vld_sort_by_work(bodies, count);
	for (size_t i = 0; i < count; i++) {
		const vld_body *body = bodies[i];

		append_cells(canvas, body->results.calls, body->results.coverage);
		vld_append_visible(out, body->origin.name);
		vld_listing_end_title(canvas, &body->origin);
		calls.count += body->results.calls ? body->results.calls->count : 0;
		if (body->results.coverage) {
			add_share(&coverage.lines, body->results.coverage->lines);
			add_share(&coverage.branches, body->results.coverage->branches);
			coverage.ops_run += body->results.coverage->ops_run;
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

static bool misses_anything(const vld_body *body, const vld_block *block)
{
	bool misses = false;

	for (uint32_t n = block->first_op; n <= block->last_op; n++) {
		misses |= vld_op_is_missed(body, n);
	}
	for (uint32_t e = block->first_edge; e < block->first_edge + block->edge_count; e++) {
		misses |= vld_edge_is_missed(body, e)
			|| (!vld_edge_count(body, e) && body->edges[e].target != VLD_EXIT
				&& vld_block_is_missed(body, body->edges[e].target));
	}
	return misses;
}

/* Only where the run turned away: what lies behind those places did not run either. */
static void append_gaps_of_block(vld_buffer *out, const vld_body *body, uint32_t number)
{
	const vld_block *block = &body->blocks[number];
	uint32_t stopping_op = vld_stopping_op(body, number);

	if (!vld_block_ran(body, number)) {
		if (block->entry == VLD_ENTRY_CATCH && vld_edge_is_missed(body, block->first_edge)) {
			append_gap(out, body, body->ops[block->first_op].line, VLD_TEXT("no exception came here"));
		}
		return;
	}
	if (stopping_op != VLD_NONE) {
		if (misses_anything(body, block)) {
			append_gap(out, body, body->ops[stopping_op].line, VLD_TEXT("never got past here"));
		}
		return;
	}
	for (uint32_t e = block->first_edge; e < block->first_edge + block->edge_count; e++) {
		if (vld_edge_is_missed(body, e)) {
			begin_gap(out, body, vld_last_op(body, block)->line);
			vld_append_missed_edge(out, body, block, &body->edges[e]);
			vld_append_char(out, '\n');
		}
	}
}

static void append_gaps(vld_buffer *out, const vld_body *body)
{
	const vld_coverage *coverage = body->results.coverage;

	if (!coverage->ops_run) {
		append_gap(out, body, body->origin.line_start, VLD_TEXT("never ran"));
		return;
	}
	for (uint32_t b = 0; b < body->block_count; b++) {
		append_gaps_of_block(out, body, b);
	}
	for (uint32_t i = 0; i < coverage->lines.total; i++) {
		if (!coverage->line_counts[i]) {
			begin_gap(out, body, body->results.goals->lines[i]);
			VLD_APPEND(out, "lines not run: ");
			vld_append_missed_lines(out, body);
			vld_append_char(out, '\n');
			break;
		}
	}
}

static bool has_gaps(const vld_coverage *coverage)
{
	return coverage
		&& (coverage->lines.covered < coverage->lines.total || coverage->branches.covered < coverage->branches.total);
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
