/*
 * The holes of a body get their names in one pass over its ops. A label is named after its place among the labels. A
 * temporary is named after the value that it holds, and not after its slot, since the optimizer gives one slot to many
 * values. A write starts a new value, unless the last one is still unread and a jump has come since: that is how the
 * arms of a ternary write their one result.
 */
#include "src/render/diff/parts.h"
#include "src/base/escape.h"
#include "src/render/notation.h"
#include "src/render/signatures.h"

#define INDENT "    "

typedef struct slot {
	uint32_t value; /* Its number plus one, or 0 before the first */
	uint32_t jumps_before_write;
	bool is_unread;
} slot;

/* Where a try, catch or finally starts or ends. */
typedef struct mark {
	const char *text;
	struct mark *next; /* At the same op */
} mark;

typedef struct naming {
	slot *slots;
	uint32_t value_count, jump_count;
	uint32_t *labels; /* By op: its number, or VLD_NONE if nothing jumps there */
} naming;

static void end_line(vld_part_writer *w, vld_line_kind kind, uint32_t source_line, uint32_t op)
{
	VLD_PUSH(&w->lines, vld_line) = (vld_line){.text_end = w->text.length,
		.names_end = (uint32_t) VLD_COUNT(&w->names, uint32_t),
		.kind = kind,
		.source_line = source_line,
		.op = op};
}

static void end_part(vld_part_writer *w, uint64_t id, bool is_class)
{
	vld_buffer *pieces[] = {&w->lines, &w->names, &w->title, &w->text};

	VLD_PUSH(w->out, vld_part_header) = (vld_part_header){.id = id,
		.text_length = w->text.length,
		.line_count = (uint32_t) VLD_COUNT(&w->lines, vld_line),
		.hole_count = (uint32_t) VLD_COUNT(&w->names, uint32_t),
		.title_length = (uint32_t) w->title.length,
		.is_class = is_class};
	for (size_t i = 0; i < sizeof(pieces) / sizeof(vld_buffer *); i++) {
		vld_append(w->out, vld_buffer_text(pieces[i]));
		pieces[i]->length = 0;
	}
	while (VLD_SNAPSHOT_PADDING(w->out->length)) {
		vld_append_char(w->out, '\0');
	}
}

static void add_hole(vld_part_writer *w, char sigil, uint32_t name)
{
	vld_append_char(&w->text, sigil);
	vld_append_char(&w->text, VLD_HOLE);
	VLD_PUSH(&w->names, uint32_t) = name;
}

static bool is_temporary(const vld_operand *operand)
{
	return operand->kind == VLD_OPERAND_TMP || operand->kind == VLD_OPERAND_VAR;
}

static uint32_t name_value(naming *names, const vld_operand *operand, bool is_written)
{
	if (!is_temporary(operand)) {
		return VLD_NONE;
	}
	slot *slot = &names->slots[operand->number];
	bool is_another_arm = slot->is_unread && slot->jumps_before_write < names->jump_count;

	if (!slot->value || (is_written && !is_another_arm)) {
		slot->value = ++names->value_count;
		slot->jumps_before_write = names->jump_count;
	}
	slot->is_unread = is_written;
	return VLD_VALUE_NAME(slot->value - 1);
}

static uint32_t *number_labels(const vld_body *body, vld_arena *arena)
{
	uint32_t *labels = vld_new_numbers(arena, body->op_count);
	uint32_t count = 0;

	for (const vld_op *op = body->ops; op < body->ops + body->op_count; op++) {
		const vld_operand *operands[] = {&op->op1, &op->op2, &op->extra};

		for (size_t i = 0; i < sizeof(operands) / sizeof(vld_operand *); i++) {
			if (operands[i]->kind == VLD_OPERAND_JUMP) {
				labels[operands[i]->number] = 0;
			}
		}
		for (uint32_t i = 0; op->op2.kind == VLD_OPERAND_TABLE && i < op->op2.number; i++) {
			labels[op->successors[i].target] = 0;
		}
	}
	for (uint32_t n = 0; n < body->op_count; n++) {
		if (labels[n] != VLD_NONE) {
			labels[n] = count++;
		}
	}
	return labels;
}

static void add_mark(mark **marks, uint32_t op, const char *text, vld_arena *arena)
{
	if (op != VLD_NONE) {
		mark *added = VLD_NEW(arena, mark, 1);

		*added = (mark){text, marks[op]};
		marks[op] = added;
	}
}

/* By op. Each list is built from its end, so that it starts with the outermost try. */
static mark **find_marks(const vld_body *body, vld_arena *arena)
{
	mark **marks = VLD_NEW_ZEROED(arena, mark *, body->op_count);

	for (uint32_t i = body->try_count; i-- > 0;) {
		add_mark(marks, body->tries[i].finally_end, "  end of finally:", arena);
		add_mark(marks, body->tries[i].finally_op, "  finally:", arena);
		add_mark(marks, body->tries[i].catch_op, "  catch:", arena);
		add_mark(marks, body->tries[i].try_op, "  try:", arena);
	}
	return marks;
}

static bool is_opening(const vld_op *op)
{
	return is_temporary(&op->result) || VLD_OPENS_CALL(op->opcode->call) || op->op2.kind == VLD_OPERAND_ARGUMENT
		|| (op->flags & VLD_FLAG(NAMED));
}

static void append_op(vld_part_writer *w, const vld_body *body, const vld_op *op, naming *names)
{
	/* The operands are read before the result is written. Only the op that fetches a foreach's value writes to op2. */
	uint32_t op1 = name_value(names, &op->op1, false);
	uint32_t op2 = name_value(names, &op->op2, op->extra.kind == VLD_OPERAND_JUMP);
	uint32_t result = name_value(names, &op->result, true);
	size_t copied = 0;

	w->op_text.length = w->spans.length = 0;
	vld_append_op_with_spans(&w->op_text, body, op, &w->spans);
	VLD_APPEND(&w->text, INDENT);
	for (size_t i = 0; i < VLD_COUNT(&w->spans, vld_span); i++) {
		const vld_span *span = &VLD_ITEMS(&w->spans, vld_span)[i];

		if (span->kind != VLD_SPAN_OPERAND
			|| !(is_temporary(&span->operand) || span->operand.kind == VLD_OPERAND_JUMP)) {
			continue;
		}
		vld_append(&w->text, (vld_text){w->op_text.data + copied, span->start - copied});
		copied = span->end;
		if (span->operand.kind == VLD_OPERAND_JUMP) {
			add_hole(w, 'L', VLD_LABEL_NAME(names->labels[span->operand.number]));
		} else {
			uint32_t operand = span->place == &op->op1 ? op1 : op2;

			add_hole(w, w->op_text.data[span->start], span->place == &op->result ? result : operand);
		}
	}
	vld_append(&w->text, (vld_text){w->op_text.data + copied, w->op_text.length - copied});
	if (op->handler) {
		/* Its index is left out, as that differs between any two versions of PHP. */
		VLD_APPEND(&w->text, "  ; ");
		vld_append_cstring(&w->text, op->handler->name);
	}
}

static void write_ops(vld_part_writer *w, const vld_body *body)
{
	naming names = {.slots = VLD_NEW_ZEROED(w->arena, slot, body->slot_count), .labels = number_labels(body, w->arena)};
	mark **marks = find_marks(body, w->arena);

	for (uint32_t n = 0; n < body->op_count; n++) {
		const vld_op *op = &body->ops[n];

		if (names.labels[n] != VLD_NONE) {
			VLD_APPEND(&w->text, "  ");
			add_hole(w, 'L', VLD_LABEL_NAME(names.labels[n]));
			vld_append_char(&w->text, ':');
			end_line(w, VLD_LINE_LABEL, op->line, VLD_NONE);
		}
		for (const mark *mark = marks[n]; mark; mark = mark->next) {
			vld_append_cstring(&w->text, mark->text);
			end_line(w, VLD_LINE_TEXT, op->line, VLD_NONE);
		}
		append_op(w, body, op, &names);
		names.jump_count += op->flow != VLD_FLOW_NEXT;
		end_line(w, is_opening(op) ? VLD_LINE_OPENING_OP : VLD_LINE_OP, op->line, n);
	}
}

void vld_write_body_part(vld_part_writer *writer, const vld_body *body)
{
	vld_append_visible(&writer->title, body->origin.name);
	if (body->declared_in.data) {
		VLD_APPEND(&writer->title, " in ");
		vld_append_visible(&writer->title, body->declared_in);
	}
	vld_append_signature(&writer->text, body);
	end_line(writer, VLD_LINE_TEXT, body->origin.line_start, VLD_NONE);
	write_ops(writer, body);
	end_part(writer, body->origin.id, false);
}

void vld_write_class_part(vld_part_writer *writer, const vld_class *class)
{
	vld_append_visible(&writer->title, class->origin.name);
	vld_append_class_signature(&writer->text, class);
	end_line(writer, VLD_LINE_TEXT, class->origin.line_start, VLD_NONE);
	for (const vld_member *member = class->members; member < class->members + class->member_count; member++) {
		VLD_APPEND(&writer->text, INDENT);
		vld_append_declaration(&writer->text, member);
		if (member->value) {
			VLD_APPEND(&writer->text, " = ");
			vld_append_literal_without_counts(&writer->text, member->value);
		}
		end_line(writer, VLD_LINE_TEXT, class->origin.line_start, VLD_NONE);
	}
	end_part(writer, class->origin.id, true);
}

void vld_free_part_writer(vld_part_writer *writer)
{
	vld_buffer *buffers[] = {
		&writer->lines, &writer->names, &writer->title, &writer->text, &writer->op_text, &writer->spans};

	for (size_t i = 0; i < sizeof(buffers) / sizeof(vld_buffer *); i++) {
		vld_buffer_free(buffers[i]);
	}
}
