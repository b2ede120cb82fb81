/* The graph, in Graphviz's DOT language: one cluster for each body. The canvas's state counts the clusters. */
#include "src/render/dot/stubs.h"
#include "src/analysis/coverage.h"
#include "src/base/escape.h"
#include "src/render/notation.h"
#include "src/render/dead_reasons.h"
#include "src/render/results.h"

/* Longer texts are cut: they would make the picture unreadable, and Graphviz refuses very long ones. */
#define OP_WIDTH 72
#define EDGE_WIDTH 40
#define TITLE_WIDTH 160
#define MOST_CALLERS 3

#define DEAD_STYLE "fillcolor=\"#f0f0f0\", color=\"#b0b0b0\", fontcolor=\"#808080\", style=\"filled,dashed\""
#define EXIT_STYLE "shape=oval, fillcolor=\"#ffebe9\", label=\"exit\""
#define RAN_STYLE "fillcolor=\"#dafbe1\""
#define NOT_RUN_STYLE "fillcolor=\"#fff1c2\""

/* Moves the scratch buffer, which holds only visible text, into a quoted string. */
static void append_scratch(const vld_canvas *canvas, size_t width)
{
	vld_text text = vld_text_start(vld_buffer_text(canvas->scratch), width);
	bool is_cut = text.length < canvas->scratch->length;

	while (text.length) {
		vld_move_plain_start(canvas->out, &text, VLD_IN_DOT_STRING);
		if (!text.length) {
			break;
		}
		vld_character character = vld_take_character(&text);

		/* Graphviz reads HTML entities in any label. */
		if (character.code == '&') {
			VLD_APPEND(canvas->out, "&amp;");
			continue;
		}
		if (character.code == '"' || character.code == '\\') {
			vld_append_char(canvas->out, '\\');
		}
		vld_append(canvas->out, character.bytes);
	}
	vld_append(canvas->out, is_cut ? VLD_TEXT("...") : VLD_TEXT(""));
	canvas->scratch->length = 0;
}

/* Such as g0_b3 for a block, g0_d14 for the dead ops from 14 on, and g0_entry. */
static void append_node(const vld_canvas *canvas, const char *kind, uint32_t number)
{
	vld_append_char(canvas->out, 'g');
	vld_append_number(canvas->out, canvas->state);
	vld_append_char(canvas->out, '_');
	vld_append_cstring(canvas->out, number == VLD_EXIT ? "exit" : kind);
	if (number < VLD_EXIT) {
		vld_append_number(canvas->out, number);
	}
}

static void begin_node(const vld_canvas *canvas, const char *kind, uint32_t number)
{
	VLD_APPEND(canvas->out, "  ");
	append_node(canvas, kind, number);
}

static void begin_edge(const vld_canvas *canvas, const char *kind, uint32_t from, const char *to_kind, uint32_t to)
{
	begin_node(canvas, kind, from);
	VLD_APPEND(canvas->out, " -> ");
	append_node(canvas, to_kind, to);
}

static void append_lines(vld_buffer *out, const vld_body *body, uint32_t first_op, uint32_t last_op)
{
	uint32_t first = UINT32_MAX;
	uint32_t last = 0;

	for (uint32_t n = first_op; n <= last_op; n++) {
		first = MIN(first, body->ops[n].line);
		last = MAX(last, body->ops[n].line);
	}
	vld_append(out, first == last ? VLD_TEXT("line ") : VLD_TEXT("lines "));
	vld_append_number(out, first);
	if (first != last) {
		vld_append_char(out, '-');
		vld_append_number(out, last);
	}
}

static void append_ops(const vld_canvas *canvas, const vld_body *body, uint32_t first, uint32_t last)
{
	for (uint32_t n = first; n <= last; n++) {
		VLD_APPEND(canvas->out, "\\l");
		vld_commit(canvas->out, VLD_PUT(vld_put_aligned(vld_reserve(canvas->out, VLD_NUMBER_ROOM), n, 3), "  "));
		vld_append_op(canvas->scratch, body, &body->ops[n]);
		append_scratch(canvas, OP_WIDTH);
	}
	VLD_APPEND(canvas->out, "\\l\"");
}

static void append_block_result(vld_buffer *out, const vld_body *body, uint32_t number)
{
	uint32_t stopping_op = vld_stopping_op(body, number);

	if (!vld_block_ran(body, number)) {
		vld_append_cstring(out, vld_block_is_missed(body, number) ? "   did not run" : "   need not run");
		return;
	}
	VLD_APPEND(out, "   ran");
	if (body->results.coverage->is_exact) {
		vld_append_char(out, ' ');
		vld_append_quantity(out, vld_block_count(body, number), "time");
	}
	if (stopping_op != VLD_NONE) {
		vld_append_numbered(out, VLD_TEXT(" up to "), stopping_op);
	}
}

/* A block that was cut short before an op that counts is not green. */
static const char *result_style(const vld_body *body, uint32_t number)
{
	for (uint32_t n = body->blocks[number].first_op; n <= body->blocks[number].last_op; n++) {
		if (vld_op_is_missed(body, n)) {
			return ", " NOT_RUN_STYLE;
		}
	}
	return vld_block_ran(body, number) ? ", " RAN_STYLE : "";
}

static void append_edge_result(vld_buffer *out, const vld_body *body, uint32_t edge)
{
	uint64_t count = vld_edge_count(body, edge);

	if (count && body->results.coverage->is_exact) {
		VLD_APPEND(out, " [penwidth=2, xlabel=\"");
		vld_append_number(out, count);
		VLD_APPEND(out, " \"]");
	} else if (count) {
		VLD_APPEND(out, " [penwidth=2]");
	} else {
		vld_append_cstring(out,
			body->edges[edge].is_fallback ? " [style=dotted, color=\"#b0b0b0\", fontcolor=\"#808080\"]"
										  : " [style=dotted]");
	}
}

static void append_block(const vld_canvas *canvas, const vld_body *body, uint32_t number)
{
	const vld_block *block = &body->blocks[number];

	begin_node(canvas, "b", number);
	VLD_APPEND(canvas->out, " [label=\"B");
	vld_append_number(canvas->out, number);
	VLD_APPEND(canvas->out, "   ");
	append_lines(canvas->out, body, block->first_op, block->last_op);
	if (body->results.coverage) {
		append_block_result(canvas->out, body, number);
	}
	append_ops(canvas, body, block->first_op, block->last_op);
	if (body->results.coverage) {
		vld_append_cstring(canvas->out, result_style(body, number));
	}
	VLD_APPEND(canvas->out, "];\n");
}

/* Ends the name of an edge's target, to make that of its stub: g0_b40_b3 is where block 3 goes to block 40. */
static void append_stub_suffix(const vld_canvas *canvas, uint32_t from)
{
	VLD_APPEND(canvas->out, "_b");
	vld_append_number(canvas->out, from);
}

static void append_stub(const vld_canvas *canvas, uint32_t from, uint32_t target)
{
	begin_node(canvas, "b", target);
	append_stub_suffix(canvas, from);
	if (target == VLD_EXIT) {
		VLD_APPEND(canvas->out, " [" EXIT_STYLE "];\n");
		return;
	}
	VLD_APPEND(canvas->out, " [shape=oval, fillcolor=\"#ddf4ff\", label=\"to B");
	vld_append_number(canvas->out, target);
	VLD_APPEND(canvas->out, "\"];\n");
}

static void append_edge(
	const vld_canvas *canvas, const vld_body *body, uint32_t from, const vld_edge *edge, bool is_stub)
{
	const vld_block *block = &body->blocks[from];

	if (is_stub) {
		append_stub(canvas, from, edge->target);
	}
	begin_edge(canvas, "b", from, "b", edge->target);
	if (is_stub) {
		append_stub_suffix(canvas, from);
	}
	if (vld_edge_has_label(body, block, edge)) {
		vld_append_edge_label(canvas->scratch, body, block, edge);

		vld_text label = vld_buffer_text(canvas->scratch);
		if (zend_binary_strcmp(label.data, label.length, ZEND_STRL("true")) == 0) {
			VLD_APPEND(canvas->out, " [color=\"#1a7f37\", label=\" ");
		} else if (zend_binary_strcmp(label.data, label.length, ZEND_STRL("false")) == 0) {
			VLD_APPEND(canvas->out, " [color=\"#cf222e\", label=\" ");
		} else {
			VLD_APPEND(canvas->out, " [label=\" ");
		}
		append_scratch(canvas, EDGE_WIDTH);
		VLD_APPEND(canvas->out, "\"]");
	}
	if (body->results.coverage) {
		append_edge_result(canvas->out, body, (uint32_t) (edge - body->edges));
	}
	VLD_APPEND(canvas->out, ";\n");
}

/* An exception can come from any op of a try. The edge is drawn from the first live one. */
static void append_exception_edge(const vld_canvas *canvas, const vld_body *body, uint32_t handler)
{
	const vld_block *block = &body->blocks[handler];
	uint32_t n = body->tries[block->entry_try].try_op;

	while (body->ops[n].block == VLD_NONE) {
		n++;
	}
	begin_edge(canvas, "b", body->ops[n].block, "b", handler);
	VLD_APPEND(canvas->out, " [style=dashed, color=\"#9a6700\", label=\" ");
	vld_append(canvas->out, block->entry == VLD_ENTRY_CATCH ? VLD_TEXT("catch\"];\n") : VLD_TEXT("exception\"];\n"));
}

static void append_dead_run(const vld_canvas *canvas, const vld_body *body, const vld_dead_run *run)
{
	begin_node(canvas, "d", run->first_op);
	VLD_APPEND(canvas->out, " [" DEAD_STYLE ", label=\"");
	if (run->first_real_op == VLD_NONE) {
		VLD_APPEND(canvas->out, "filler");
	} else {
		VLD_APPEND(canvas->out, "dead: ");
		vld_append_dead_reason(canvas->out, run);
	}
	append_ops(canvas, body, run->first_op, run->last_op);
	VLD_APPEND(canvas->out, "];\n");

	/* Nothing leads here, but it belongs below what it follows. */
	uint32_t before = body->ops[run->first_op - 1].block;
	begin_edge(
		canvas, before == VLD_NONE ? "d" : "b", before == VLD_NONE ? run[-1].first_op : before, "d", run->first_op);
	VLD_APPEND(canvas->out, " [style=invis];\n");
}

static void append_title(const vld_canvas *canvas, const vld_body *body)
{
	VLD_APPEND(canvas->out, "  label=\"");
	vld_append_visible(canvas->scratch, body->origin.name);
	append_scratch(canvas, TITLE_WIDTH);
	VLD_APPEND(canvas->out, "\\l");
	vld_append_place(canvas->scratch, &body->origin);
	append_scratch(canvas, TITLE_WIDTH);
	VLD_APPEND(canvas->out, ", ");
	vld_append_cstring(canvas->out, vld_stage_name(body->stage));
	if (body->results.calls || body->results.goals) {
		VLD_APPEND(canvas->out, "\\l");
		vld_append_results(canvas->out, body);
	}
	for (uint32_t i = 0; body->results.calls && i < MIN(body->results.calls->caller_count, MOST_CALLERS); i++) {
		VLD_APPEND(canvas->out, "\\l");
		vld_append_number(canvas->scratch, body->results.calls->callers[i].calls);
		VLD_APPEND(canvas->scratch, " from ");
		vld_append_call_site(canvas->scratch, body->results.calls->callers[i].site);
		append_scratch(canvas, TITLE_WIDTH);
	}
	if (body->results.calls && body->results.calls->caller_count > MOST_CALLERS) {
		VLD_APPEND(canvas->out, "\\l...");
	}
	VLD_APPEND(canvas->out, "\\l\";\n");
}

static void render_body(vld_canvas *canvas, const vld_body *body)
{
	vld_set stubs = vld_choose_stubs(body, canvas->arena);

	canvas->scratch->length = 0;
	VLD_APPEND(canvas->out, "subgraph cluster_");
	vld_append_number(canvas->out, canvas->state);
	VLD_APPEND(canvas->out, " {\n");
	append_title(canvas, body);
	begin_node(canvas, "entry", VLD_NONE);
	VLD_APPEND(canvas->out, " [shape=oval, fillcolor=\"#dafbe1\", label=\"entry\"];\n");
	begin_node(canvas, "b", VLD_EXIT);
	VLD_APPEND(canvas->out, " [" EXIT_STYLE "];\n");
	begin_edge(canvas, "entry", VLD_NONE, "b", 0);
	VLD_APPEND(canvas->out, ";\n");

	for (uint32_t b = 0; b < body->block_count; b++) {
		const vld_block *block = &body->blocks[b];

		append_block(canvas, body, b);
		for (uint32_t edge = block->first_edge; edge < block->first_edge + block->edge_count; edge++) {
			append_edge(canvas, body, b, &body->edges[edge], vld_set_has(stubs, edge));
		}
		if (block->entry_try != VLD_NONE) {
			append_exception_edge(canvas, body, b);
		}
	}
	for (uint32_t i = 0; i < body->dead_run_count; i++) {
		append_dead_run(canvas, body, &body->dead_runs[i]);
	}
	VLD_APPEND(canvas->out, "}\n");
	canvas->state++;
}

const vld_view vld_dot_view = {.wants_detail = true,
	.header = "digraph vld {\n"
			  "graph [fontname=\"Helvetica\", fontsize=12, labeljust=l, color=\"#d0d7de\", nodesep=0.3, ranksep=0.3];\n"
			  "node [fontname=\"Courier\", fontsize=10, shape=box, style=filled, fillcolor=white, height=0.3];\n"
			  "edge [fontname=\"Helvetica\", fontsize=9, arrowsize=0.7];\n",
	.footer = "}\n",
	.body = render_body};
