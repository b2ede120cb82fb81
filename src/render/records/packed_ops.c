/*
 * A body's ops as a few columns. An array for each op would take several times as long to build and to compress.
 *
 * "text" has a line for each op. Tabs cut a line into pieces, which are in turn punctuation and spans. The notation
 * never holds a tab or a newline of its own. The first character of a span gives its kind:
 *
 *     o opcode    q qualifiers    v variable    s string    l other literal    w other operand    a our own aside
 *
 * and its text follows. A temporary (~ or @), a block (B) or an op (#) has its sign as its kind, and then a step: its
 * number less the last one of its series. Steps repeat where numbers do not, so they compress far better. "lines"
 * holds steps too. cli/Report/assets/packing.js reads all of this back.
 */
#include "src/render/records/packed_ops.h"
#include "src/analysis/call_targets.h"
#include "src/analysis/coverage.h"
#include "src/base/escape.h"
#include "src/render/dot/stubs.h"
#include "src/render/notation.h"
#include "src/render/records/fields.h"
#include "src/render/types.h"

/* A literal can be megabytes long, and no reader wants that in a row of a page. */
#define LONGEST_SPAN 1000

typedef struct text_column {
	vld_buffer *out;
	vld_buffer op_text, spans; /* Of the op at hand */
	uint32_t last_temporary, last_block, last_op;
} text_column;

static void append_step(vld_buffer *out, char sign, uint32_t number, uint32_t *last)
{
	vld_append_char(out, sign);
	if (number < *last) {
		vld_append_char(out, '-');
	}
	vld_append_number(out, MAX(number, *last) - MIN(number, *last));
	*last = number;
}

static char kind_of(const vld_span *span)
{
	if (span->kind != VLD_SPAN_OPERAND) {
		return span->kind == VLD_SPAN_OPCODE ? 'o' : 'q';
	}
	if (span->operand.kind == VLD_OPERAND_LITERAL) {
		return span->operand.value->type == VLD_LITERAL_STRING ? 's' : 'l';
	}
	return span->operand.kind == VLD_OPERAND_CV || span->operand.kind == VLD_OPERAND_THIS ? 'v' : 'w';
}

static void append_shortened(vld_buffer *out, vld_text text)
{
	vld_text start = text.length > LONGEST_SPAN ? vld_text_start(text, LONGEST_SPAN) : text;

	vld_append(out, start);
	if (start.length < text.length) {
		VLD_APPEND(out, "\t...\ta");
		vld_append_quantity(out, text.length - start.length, "more byte");
	}
}

static void append_span(text_column *column, const vld_body *body, const vld_span *span)
{
	vld_text text = {column->op_text.data + span->start, span->end - span->start};
	uint32_t number = span->operand.number;

	if (span->operand.kind == VLD_OPERAND_TMP || span->operand.kind == VLD_OPERAND_VAR) {
		append_step(column->out, text.data[0], number, &column->last_temporary);
	} else if (span->operand.kind != VLD_OPERAND_JUMP) {
		vld_append_char(column->out, kind_of(span));
		append_shortened(column->out, text);
	} else if (body->ops[number].block != VLD_NONE && body->blocks[body->ops[number].block].first_op == number) {
		append_step(column->out, 'B', body->ops[number].block, &column->last_block);
	} else {
		append_step(column->out, '#', number, &column->last_op);
	}
}

static void append_op(text_column *column, const vld_body *body, const vld_op *op)
{
	size_t done = 0;

	column->op_text.length = column->spans.length = 0;
	vld_append_op_with_spans(&column->op_text, body, op, &column->spans);
	for (size_t i = 0; i < VLD_COUNT(&column->spans, vld_span); i++) {
		const vld_span *span = &VLD_ITEMS(&column->spans, vld_span)[i];

		vld_append(column->out, i ? VLD_TEXT("\t") : VLD_TEXT(""));
		vld_append(column->out, (vld_text){column->op_text.data + done, span->start - done});
		vld_append_char(column->out, '\t');
		append_span(column, body, span);
		done = span->end;
	}
	if (done < column->op_text.length) {
		vld_append_char(column->out, '\t');
		vld_append(column->out, (vld_text){column->op_text.data + done, column->op_text.length - done});
	}
}

static void write_text_column(const vld_canvas *c, const vld_body *body)
{
	text_column column = {.out = c->scratch};

	for (uint32_t n = 0; n < body->op_count; n++) {
		vld_append(column.out, n ? VLD_TEXT("\n") : VLD_TEXT(""));
		append_op(&column, body, &body->ops[n]);
	}
	vld_buffer_free(&column.op_text);
	vld_buffer_free(&column.spans);
	write_scratch(c, KEY("text"));
}

/* The letters are the keys of OP_STATES in packing.js. */
static char state_of(const vld_body *body, uint32_t op)
{
	if (body->ops[op].block == VLD_NONE) {
		return body->ops[op].filler ? 'f' : 'd';
	}
	if (!body->results.coverage) {
		return 'l';
	}
	return vld_op_count(body, op) ? 'r' : vld_op_is_missed(body, op) ? 'm' : 'u';
}

static void write_counts(const vld_canvas *c, const vld_body *body)
{
	open_list(c, KEY("counts"));
	for (uint32_t n = 0; n < body->op_count; n++) {
		write_number(c, ITEM, vld_op_count(body, n));
	}
	close_list(c);
}

/* The page names a call where it says which condition never went one of its ways. */
static void write_callees(const vld_canvas *c, const vld_body *body)
{
	vld_body with_targets = *body;

	vld_find_call_targets(&with_targets, c->arena);
	open_list(c, KEY("callees"));
	for (uint32_t i = 0; i < with_targets.call_target_count; i++) {
		const vld_call_target *target = &with_targets.call_targets[i];

		if (target->name.data && target->last_op != VLD_NONE && target->last_op != target->first_op) {
			open_list(c, ITEM);
			write_number(c, ITEM, target->last_op);
			vld_append_visible(c->scratch, target->global_name.data ? target->global_name : target->name);
			write_scratch(c, ITEM);
			close_list(c);
		}
	}
	close_list(c);
}

static void write_types(const vld_canvas *c, const vld_body *body)
{
	const vld_types *types = body->types;

	vld_append_type(c->scratch, &types->returned);
	write_scratch(c, KEY("returns"));
	open_list(c, KEY("types"));
	for (uint32_t n = 0; n < body->op_count; n++) {
		for (uint32_t i = types->first_definition[n]; i < types->first_definition[n + 1]; i++) {
			vld_append(c->scratch, i > types->first_definition[n] ? VLD_TEXT(", ") : VLD_TEXT(""));
			vld_append_definition(c->scratch, body, &body->ops[n], &types->definitions[i]);
		}
		write_scratch(c, ITEM);
	}
	close_list(c);
}

/* The edges, numbered in the order of the blocks, that are too long to draw whole. */
static void write_stubs(const vld_canvas *c, const vld_body *body)
{
	vld_set stubs = vld_choose_stubs(body, c->arena);

	open_list(c, KEY("stubs"));
	for (uint32_t edge = 0; edge < body->edge_count; edge++) {
		if (vld_set_has(stubs, edge)) {
			write_number(c, ITEM, edge);
		}
	}
	close_list(c);
}

void vld_write_packed_ops(const vld_canvas *c, const vld_body *body)
{
	open_object(c, KEY("packed_ops"));
	write_text_column(c, body);

	open_list(c, KEY("lines"));
	for (uint32_t n = 0; n < body->op_count; n++) {
		vld_write_integer(c, ITEM, (zend_long) body->ops[n].line - (n ? body->ops[n - 1].line : 0));
	}
	close_list(c);

	for (uint32_t n = 0; n < body->op_count; n++) {
		vld_append_char(c->scratch, state_of(body, n));
	}
	write_scratch(c, KEY("states"));
	write_stubs(c, body);
	if (body->results.coverage) {
		write_callees(c, body);
	}
	if (body->results.coverage && body->results.coverage->is_exact) {
		write_counts(c, body);
	}
	if (body->types && body->types->obstacle == VLD_OBSTACLE_NONE) {
		write_types(c, body);
	}
	close_object(c);
}
