#include "src/render/results.h"
#include "src/base/escape.h"
#include "src/render/notation.h"

#define EVENT(kind, name) [VLD_EVENT_##kind] = {name, sizeof(name) - 1}
const vld_text vld_event_names[] = {EVENT(CALL, "call"), EVENT(RESUME, "resume"), EVENT(RETURN, "return"),
	EVENT(YIELD, "yield"), EVENT(UNWIND, "unwind")};

void vld_append_share(vld_buffer *out, uint64_t part, uint64_t whole)
{
	vld_append_number(out, part);
	VLD_APPEND(out, " of ");
	vld_append_number(out, whole);
}

void vld_append_results(vld_buffer *out, const vld_body *body)
{
	const vld_coverage *coverage = body->results.coverage;

	if (body->results.calls) {
		vld_append_quantity(out, body->results.calls->count, "call");
		vld_append_cstring(out, coverage ? ", " : "");
	}
	if (coverage) {
		vld_append_share(out, coverage->ran, coverage->ran + coverage->missed);
		vld_append_cstring(out, coverage->ran + coverage->missed == 1 ? " block ran" : " blocks ran");
	}
	if (coverage && coverage->branches) {
		VLD_APPEND(out, ", ");
		vld_append_share(out, coverage->taken, coverage->branches);
		VLD_APPEND(out, " branches taken");
	}
}

void vld_append_line_of_file(vld_buffer *out, vld_text file, uint32_t line)
{
	vld_append_visible(out, file);
	vld_append_char(out, ':');
	vld_append_number(out, line);
}

void vld_append_call_site(vld_buffer *out, vld_call_site site)
{
	if (!site.origin) {
		VLD_APPEND(out, "PHP itself");
		return;
	}
	vld_append_visible(out, site.origin->name);
	VLD_APPEND(out, " at ");
	vld_append_line_of_file(out, site.origin->file, site.line);
}

static int compare_places(const void *left, const void *right)
{
	const vld_origin *a = &(*(const vld_body *const *) left)->origin;
	const vld_origin *b = &(*(const vld_body *const *) right)->origin;

	return vld_compare_places(a, a->line_start, b, b->line_start);
}

static int compare_calls(const void *left, const void *right)
{
	const vld_body *a = *(const vld_body *const *) left;
	const vld_body *b = *(const vld_body *const *) right;

	if (a->results.calls && a->results.calls->count != b->results.calls->count) {
		return a->results.calls->count < b->results.calls->count ? 1 : -1;
	}
	return compare_places(left, right);
}

void vld_sort_by_calls(const vld_body **bodies, size_t count)
{
	qsort((void *) bodies, count, sizeof(const vld_body *), compare_calls);
}

void vld_sort_by_place(const vld_body **bodies, size_t count)
{
	qsort((void *) bodies, count, sizeof(const vld_body *), compare_places);
}

void vld_append_missed_edge(vld_buffer *out, const vld_body *body, const vld_block *block, const vld_edge *edge)
{
	VLD_APPEND(out, "never taken: ");
	vld_append_edge_label(out, body, block, edge);
	if (block->finally_try != VLD_NONE && edge->target != VLD_EXIT) {
		VLD_APPEND(out, " at B");
		vld_append_number(out, edge->target);
	}
}

void vld_render_trace_line(vld_canvas *canvas, const vld_event *event)
{
	vld_buffer *out = canvas->out;

	VLD_APPEND(out, "trace: ");
	if (event->fiber) {
		vld_append_number(out, event->fiber);
		vld_append_char(out, '/');
	}
	vld_append_number(out, event->depth);
	vld_append_char(out, ' ');
	vld_append(out, vld_event_names[event->kind]);
	vld_append_char(out, ' ');
	vld_append_visible(out, event->name);
	if (event->file.data) {
		vld_append_char(out, ' ');
		vld_append_line_of_file(out, event->file, event->line);
	}
	vld_append_char(out, '\n');
}
