#include "src/render/results.h"
#include "src/render/escape.h"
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
	const vld_coverage *coverage = body->coverage;

	if (body->calls) {
		vld_append_quantity(out, body->calls->count, "call");
		vld_append_cstring(out, coverage ? ", " : "");
	}
	if (coverage) {
		vld_append_share(out, coverage->ran, body->block_count);
		vld_append_cstring(out, body->block_count == 1 ? " block ran" : " blocks ran");
	}
	if (coverage && coverage->branches) {
		VLD_APPEND(out, ", ");
		vld_append_share(out, coverage->taken, coverage->branches);
		VLD_APPEND(out, " branches taken");
	}
}

static void append_line_of_file(vld_buffer *out, vld_text file, uint32_t line)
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
	append_line_of_file(out, site.origin->file, site.line);
}

static int compare_bodies(const void *left, const void *right)
{
	const vld_body *a = *(const vld_body *const *) left;
	const vld_body *b = *(const vld_body *const *) right;

	if (a->calls && a->calls->count != b->calls->count) {
		return a->calls->count < b->calls->count ? 1 : -1;
	}
	return vld_compare_places(&a->origin, a->origin.line_start, &b->origin, b->origin.line_start);
}

void vld_sort_by_calls(const vld_body **bodies, size_t count)
{
	qsort((void *) bodies, count, sizeof(const vld_body *), compare_bodies);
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
		append_line_of_file(out, event->file, event->line);
	}
	vld_append_char(out, '\n');
}
