/* The results of vld.record in the classic view. Programs parse the rows, so these are lines in lower case. */
#include "src/render/classic/classic.h"
#include "src/analysis/coverage.h"
#include "src/base/escape.h"
#include "src/render/notation.h"
#include "src/render/results.h"

/* Blocks go by their first op, and -2 leaves the body, as in the lines of the branches. */
static void append_target(vld_buffer *out, const vld_body *body, uint32_t edge)
{
	uint32_t target = body->edges[edge].target;

	vld_append_integer(out, target == VLD_EXIT ? -2 : (zend_long) body->blocks[target].first_op);
}

static void append_edge_targets(vld_buffer *out, const vld_body *body, const vld_block *block, bool taken)
{
	const char *lead = taken ? "; taken: " : "; not taken: ";

	for (uint32_t e = block->first_edge; e < block->first_edge + block->edge_count; e++) {
		if ((vld_edge_count(body, e) > 0) == taken) {
			vld_append_cstring(out, lead);
			append_target(out, body, e);
			lead = ", ";
		}
	}
}

static void begin_block_line(vld_buffer *out, const char *label, const vld_block *block)
{
	vld_append_cstring(out, label);
	vld_commit(out, vld_put_aligned(vld_reserve(out, VLD_NUMBER_ROOM), block->first_op, 3));
}

static void append_block(vld_buffer *out, const vld_body *body, uint32_t number)
{
	const vld_block *block = &body->blocks[number];

	begin_block_line(out, "block: #", block);
	vld_append_cstring(out, vld_block_ran(body, number) ? "; ran: yes" : "; ran: no");
	append_edge_targets(out, body, block, true);
	append_edge_targets(out, body, block, false);
	vld_append_char(out, '\n');
	if (!body->results.coverage->is_exact) {
		return;
	}
	begin_block_line(out, "count: #", block);
	VLD_APPEND(out, "; entered: ");
	vld_append_number(out, vld_block_count(body, number));
	for (uint32_t e = block->first_edge; e < block->first_edge + block->edge_count; e++) {
		VLD_APPEND(out, "; to ");
		append_target(out, body, e);
		VLD_APPEND(out, ": ");
		vld_append_number(out, vld_edge_count(body, e));
	}
	vld_append_char(out, '\n');
}

static void end_with_function(vld_buffer *out, const vld_body *body)
{
	VLD_APPEND(out, "; function: ");
	vld_append_visible(out, body->origin.name);
	vld_append_char(out, '\n');
}

void vld_classic_coverage(vld_buffer *out, const vld_body *body)
{
	const vld_coverage *coverage = body->results.coverage;

	for (uint32_t b = 0; b < body->block_count; b++) {
		append_block(out, body, b);
	}
	VLD_APPEND(out, "coverage: blocks: ");
	vld_append_share(out, coverage->blocks);
	VLD_APPEND(out, "; branches: ");
	vld_append_share(out, coverage->branches);
	end_with_function(out, body);
	VLD_APPEND(out, "lines: ");
	vld_append_share(out, coverage->lines);
	if (coverage->lines.covered < coverage->lines.total) {
		VLD_APPEND(out, "; not run: ");
		vld_append_missed_lines(out, body);
	}
	end_with_function(out, body);
}

static void begin_count(vld_buffer *out, const char *label, uint64_t count, const vld_body *body)
{
	vld_append_cstring(out, label);
	vld_append_number(out, count);
	VLD_APPEND(out, "; function: ");
	vld_append_visible(out, body->origin.name);
}

/* The counts of all that was called, after the last table. */
void vld_classic_call_counts(vld_canvas *canvas, const vld_body **bodies, size_t count)
{
	vld_buffer *out = canvas->out;

	vld_sort_by_calls(bodies, count);
	for (size_t i = 0; i < count && bodies[i]->results.calls && bodies[i]->results.calls->count; i++) {
		const vld_calls *calls = bodies[i]->results.calls;

		begin_count(out, "calls: ", calls->count, bodies[i]);
		VLD_APPEND(out, "; declared: ");
		vld_append_place(out, &bodies[i]->origin);
		vld_append_char(out, '\n');
		for (const vld_caller *caller = calls->callers; caller < calls->callers + calls->caller_count; caller++) {
			begin_count(out, "caller: ", caller->calls, bodies[i]);
			VLD_APPEND(out, "; from: ");
			vld_append_call_site(out, caller->site);
			vld_append_char(out, '\n');
		}
	}
}
