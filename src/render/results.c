#include "src/render/results.h"
#include "src/analysis/coverage.h"
#include "src/base/escape.h"
#include "src/render/notation.h"

#define EVENT(kind, name) [VLD_EVENT_##kind] = {name, sizeof(name) - 1}
const vld_text vld_event_names[] = {EVENT(CALL, "call"), EVENT(RESUME, "resume"), EVENT(RETURN, "return"),
	EVENT(YIELD, "yield"), EVENT(UNWIND, "unwind")};

void vld_append_share(vld_buffer *out, vld_share share)
{
	vld_append_number(out, share.covered);
	VLD_APPEND(out, " of ");
	vld_append_number(out, share.total);
}

void vld_append_results(vld_buffer *out, const vld_body *body)
{
	const vld_coverage *coverage = body->results.coverage;

	if (body->results.calls) {
		vld_append_quantity(out, body->results.calls->count, "call");
		vld_append_cstring(out, body->results.goals ? ", " : "");
	}
	if (!coverage) {
		vld_append_cstring(out, body->results.has_other_graph ? "no coverage, as it compiled differently then" : "");
		return;
	}
	if (coverage->lines.total) {
		vld_append_share(out, coverage->lines);
		vld_append_cstring(out, coverage->lines.total == 1 ? " line ran" : " lines ran");
	} else {
		VLD_APPEND(out, "no line counts");
	}
	if (coverage->branches.total) {
		VLD_APPEND(out, ", ");
		vld_append_share(out, coverage->branches);
		vld_append_cstring(out, coverage->branches.total == 1 ? " branch taken" : " branches taken");
	}
	if (coverage->is_exact) {
		VLD_APPEND(out, ", ");
		vld_append_quantity(out, coverage->ops_run, "op");
		VLD_APPEND(out, " run");
	}
}

void vld_append_missed_lines(vld_buffer *out, const vld_body *body)
{
	const uint32_t *lines = body->results.goals->lines;
	const uint64_t *counts = body->results.coverage->line_counts;
	uint32_t total = body->results.goals->line_count;
	const char *separator = "";

	for (uint32_t i = 0; i < total; i++) {
		uint32_t first = i;

		if (counts[i]) {
			continue;
		}
		while (i + 1 < total && !counts[i + 1]) {
			i++;
		}
		vld_append_numbered(out, vld_text_of_cstring(separator), lines[first]);
		if (i > first) {
			vld_append_numbered(out, VLD_TEXT("-"), lines[i]);
		}
		separator = ", ";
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

static int compare_work(const void *left, const void *right)
{
	const vld_body *a = *(const vld_body *const *) left;
	const vld_body *b = *(const vld_body *const *) right;

	if (a->results.coverage && a->results.coverage->is_exact
		&& a->results.coverage->ops_run != b->results.coverage->ops_run) {
		return a->results.coverage->ops_run < b->results.coverage->ops_run ? 1 : -1;
	}
	return compare_calls(left, right);
}

void vld_sort_by_work(const vld_body **bodies, size_t count)
{
	qsort((void *) bodies, count, sizeof(const vld_body *), compare_work);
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
