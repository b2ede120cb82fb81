/* What a run did, in records. */
#include "src/analysis/coverage.h"
#include "src/render/records/fields.h"
#include "src/render/results.h"

static void write_share(const vld_canvas *c, vld_key key, vld_share share)
{
	open_object(c, key);
	write_number(c, KEY("covered"), share.covered);
	write_number(c, KEY("total"), share.total);
	close_object(c);
}

static void write_if(const vld_canvas *c, vld_key key, bool holds)
{
	if (holds) {
		write_boolean(c, key, true);
	}
}

static void write_count(const vld_canvas *c, const vld_body *body, uint64_t count)
{
	if (body->results.coverage->is_exact) {
		write_number(c, KEY("count"), count);
	}
}

static void write_coverage(const vld_canvas *c, const vld_body *body, const vld_coverage *coverage)
{
	open_object(c, KEY("coverage"));
	write_share(c, KEY("lines"), coverage->lines);
	write_share(c, KEY("branches"), coverage->branches);
	close_object(c);
	open_list(c, KEY("lines"));
	for (uint32_t i = 0; i < coverage->lines.total; i++) {
		open_object(c, ITEM);
		write_number(c, KEY("line"), body->results.goals->lines[i]);
		write_boolean(c, KEY("ran"), coverage->line_counts[i] > 0);
		write_count(c, body, coverage->line_counts[i]);
		close_object(c);
	}
	close_list(c);
	if (coverage->is_exact) {
		write_number(c, KEY("ops_run"), coverage->ops_run);
	}
}

void vld_write_calls(const vld_canvas *c, const vld_calls *calls)
{
	write_number(c, KEY("calls"), calls->count);
	open_list(c, KEY("callers"));
	for (const vld_caller *caller = calls->callers; caller < calls->callers + calls->caller_count; caller++) {
		open_object(c, ITEM);
		if (caller->site.origin) {
			WRITE_TEXT(c, "name", caller->site.origin->name);
			WRITE_TEXT(c, "file", caller->site.origin->file);
			vld_write_id(c, KEY("id"), caller->site.origin->id);
			write_number(c, KEY("line"), caller->site.line);
		}
		write_number(c, KEY("calls"), caller->calls);
		close_object(c);
	}
	close_list(c);
}

void vld_write_body_results(const vld_canvas *c, const vld_body *body)
{
	if (body->results.coverage) {
		write_coverage(c, body, body->results.coverage);
	}
	if (body->results.calls) {
		vld_write_calls(c, body->results.calls);
	}
}

void vld_write_op_results(const vld_canvas *c, const vld_body *body, const vld_op *op)
{
	uint32_t n = (uint32_t) (op - body->ops);

	write_boolean(c, KEY("ran"), vld_op_count(body, n) > 0);
	write_count(c, body, vld_op_count(body, n));
	write_if(c, KEY("missed"), vld_op_is_missed(body, n));
	write_if(c, KEY("depends_on_loading"), op->opcode->traits & VLD_TRAIT_DEPENDS_ON_LOADING);
}

void vld_write_block_results(const vld_canvas *c, const vld_body *body, const vld_block *block)
{
	uint32_t b = (uint32_t) (block - body->blocks);
	uint32_t stopping_op = vld_stopping_op(body, b);

	write_boolean(c, KEY("ran"), vld_block_ran(body, b));
	write_count(c, body, vld_block_count(body, b));
	write_if(c, KEY("fallback"), block->is_fallback);
	write_if(c, KEY("missed"), vld_block_is_missed(body, b));
	if (stopping_op != VLD_NONE) {
		write_number(c, KEY("stopped_at"), stopping_op);
	}
}

void vld_write_edge_results(const vld_canvas *c, const vld_body *body, const vld_edge *edge)
{
	uint32_t e = (uint32_t) (edge - body->edges);

	write_boolean(c, KEY("taken"), vld_edge_count(body, e) > 0);
	write_count(c, body, vld_edge_count(body, e));
	if (body->results.goals->branch_of_edge[e] != VLD_NONE) {
		write_number(c, KEY("branch"), body->results.goals->branch_of_edge[e]);
	}
	write_if(c, KEY("missed"), vld_edge_is_missed(body, e));
}

void vld_write_event(vld_canvas *c, const vld_event *event)
{
	vld_open_bare_record(c, "trace");
	write_plain(c, KEY("event"), vld_event_names[event->kind]);
	write_number(c, KEY("depth"), event->depth);
	if (event->fiber) {
		write_number(c, KEY("fiber"), event->fiber);
	}
	WRITE_TEXT(c, "name", event->name);
	if (event->file.data) {
		WRITE_TEXT(c, "file", event->file);
		write_number(c, KEY("line"), event->line);
	}
	close_record(c);
}
