/* The results of vld.record in the classic view. Programs parse the rows, so these are lines in lower case. */
#include "src/render/classic/classic.h"
#include "src/base/escape.h"
#include "src/render/notation.h"
#include "src/render/results.h"

static void append_edge_targets(vld_buffer *out, const vld_body *body, const vld_block *block, bool taken)
{
	const char *lead = taken ? "; taken: " : "; not taken: ";

	for (uint32_t i = 0; i < block->edge_count; i++) {
		const vld_edge *edge = &body->edges[block->first_edge + i];

		if (edge->taken == taken) {
			vld_append_cstring(out, lead);
			vld_append_integer(out, edge->target == VLD_EXIT ? -2 : (zend_long) body->blocks[edge->target].first_op);
			lead = ", ";
		}
	}
}

/* Blocks go by their first op, and -2 leaves the body, as in the lines of the branches. */
void vld_classic_coverage(vld_buffer *out, const vld_body *body)
{
	for (const vld_block *block = body->blocks; block < body->blocks + body->block_count; block++) {
		VLD_APPEND(out, "block: #");
		vld_commit(out, vld_put_aligned(vld_reserve(out, VLD_NUMBER_ROOM), block->first_op, 3));
		vld_append_cstring(out, block->ran ? "; ran: yes" : "; ran: no");
		append_edge_targets(out, body, block, true);
		append_edge_targets(out, body, block, false);
		vld_append_char(out, '\n');
	}
	VLD_APPEND(out, "coverage: blocks: ");
	vld_append_share(out, body->results.coverage->ran, body->results.coverage->ran + body->results.coverage->missed);
	VLD_APPEND(out, "; branches: ");
	vld_append_share(out, body->results.coverage->taken, body->results.coverage->branches);
	VLD_APPEND(out, "; function: ");
	vld_append_visible(out, body->origin.name);
	vld_append_char(out, '\n');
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
