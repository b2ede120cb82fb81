/*
 * A body's ops as a few columns. An array for each op would take several times as long to build and to compress.
 *
 * "text" has a line for each op. Tabs cut a line into pieces, which are in turn punctuation and spans. The notation
 * never holds a tab or a newline of its own. The first character of a span gives its kind:
 *
 *     o opcode    q qualifiers    v variable    s string    l any other literal    w any other operand
 *
 * and its text follows. A temporary (~ or @), a block (B) or an op (#) has its sign as its kind, and then a step: its
 * number less the last one of its series. Steps repeat where numbers do not, so they compress far better. "lines"
 * holds steps too. cli/Report/assets/packing.js reads all of this back.
 */
#include "src/render/records/packed_ops.h"
#include "src/render/dot/stubs.h"
#include "src/render/notation.h"
#include "src/render/records/fields.h"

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

static void append_span(text_column *column, const vld_body *body, const vld_span *span)
{
	vld_text text = {column->op_text.data + span->start, span->end - span->start};
	uint32_t number = span->operand.number;

	if (span->operand.kind == VLD_OPERAND_TMP || span->operand.kind == VLD_OPERAND_VAR) {
		append_step(column->out, text.data[0], number, &column->last_temporary);
	} else if (span->operand.kind != VLD_OPERAND_JUMP) {
		vld_append_char(column->out, kind_of(span));
		vld_append(column->out, text);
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
static char state_of(const vld_op *op)
{
	if (op->block == VLD_NONE) {
		return op->filler ? 'f' : 'd';
	}
	return 'l';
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
		vld_append_char(c->scratch, state_of(&body->ops[n]));
	}
	write_scratch(c, KEY("states"));
	write_stubs(c, body);
	close_object(c);
}
