/* What a run did, in records. */
#include "src/render/records/fields.h"
#include "src/render/results.h"

static void write_coverage(const vld_canvas *c, const vld_coverage *coverage)
{
	open_object(c, KEY("coverage"));
	write_number(c, KEY("ran"), coverage->ran);
	write_number(c, KEY("missed"), coverage->missed);
	write_number(c, KEY("dead"), coverage->dead);
	write_number(c, KEY("taken"), coverage->taken);
	write_number(c, KEY("branches"), coverage->branches);
	close_object(c);
}

static void write_calls(const vld_canvas *c, const vld_calls *calls)
{
	write_number(c, KEY("calls"), calls->count);
	open_list(c, KEY("callers"));
	for (const vld_caller *caller = calls->callers; caller < calls->callers + calls->caller_count; caller++) {
		open_object(c, ITEM);
		if (caller->site.origin) {
			WRITE_TEXT(c, "name", caller->site.origin->name);
			WRITE_TEXT(c, "file", caller->site.origin->file);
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
		write_coverage(c, body->results.coverage);
	}
	if (body->results.calls) {
		write_calls(c, body->results.calls);
	}
}

void vld_write_block_results(const vld_canvas *c, const vld_body *body, const vld_block *block)
{
	write_boolean(c, KEY("ran"), block->ran);
	if (block->fallback) {
		write_boolean(c, KEY("fallback"), true);
	}
	if (block->stopping_op != VLD_NONE) {
		write_number(c, KEY("stopped_at"), block->stopping_op);
	}
}

void vld_write_edge_results(const vld_canvas *c, const vld_body *body, const vld_edge *edge)
{
	write_boolean(c, KEY("taken"), edge->taken);
	if (edge->missed) {
		write_boolean(c, KEY("missed"), true);
	}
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
