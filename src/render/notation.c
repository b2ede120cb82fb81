#include "src/render/notation.h"
#include "src/base/escape.h"

#define MOST_KEYS_IN_LABEL 6

#define FLAG_NAME(flag, name) {name, sizeof(name) - 1},
const vld_text vld_flag_names[VLD_FLAG_COUNT] = {VLD_FLAGS(FLAG_NAME)};

const char *vld_stage_name(vld_stage stage)
{
	return stage == VLD_STAGE_OPTIMIZED ? "optimized" : "compiled";
}

void vld_append_quantity(vld_buffer *out, uint64_t count, const char *noun)
{
	vld_append_number(out, count);
	vld_append_char(out, ' ');
	vld_append_cstring(out, noun);
	if (count != 1) {
		vld_append_char(out, 's');
	}
}

void vld_append_target(vld_buffer *out, const vld_body *body, uint32_t op)
{
	uint32_t block = body->ops[op].block;

	if (block != VLD_NONE && body->blocks[block].first_op == op) {
		vld_append_numbered(out, VLD_TEXT("B"), block);
	} else {
		vld_append_numbered(out, VLD_TEXT("#"), op);
	}
}

/* The op that is being spelled. */
typedef struct spelling {
	vld_buffer *out;
	const vld_body *body;
	const vld_op *op;
	vld_buffer *spans; /* NULL unless they are asked for */
} spelling;

/* The span ends where the text does now. */
static zend_always_inline void add_span(const spelling *s, vld_span span)
{
	if (UNEXPECTED(s->spans)) {
		span.end = s->out->length;
		VLD_PUSH(s->spans, vld_span) = span;
	}
}

static void append_table(const spelling *s)
{
	const vld_op *op = s->op;
	vld_buffer *out = s->out;

	vld_append_char(out, '[');
	for (const vld_successor *entry = op->successors; entry < op->successors + op->op2.number; entry++) {
		vld_append(out, entry > op->successors ? VLD_TEXT(", ") : VLD_TEXT(""));

		size_t start = out->length;
		vld_append_literal_token(out, entry->key);
		add_span(
			s, (vld_span){VLD_SPAN_OPERAND, start, .operand = {VLD_OPERAND_LITERAL, .value = entry->key}, &op->op2});
		VLD_APPEND(out, " => ");
		start = out->length;
		vld_append_target(out, s->body, entry->target);
		add_span(s,
			(vld_span){
				VLD_SPAN_OPERAND, start, .operand = {.kind = VLD_OPERAND_JUMP, .number = entry->target}, &op->op2});
	}
	vld_append_char(out, ']');
}

static void append_bare_operand(const spelling *s, const vld_operand *operand)
{
	const vld_body *body = s->body;
	vld_buffer *out = s->out;

	switch ((vld_operand_kind) operand->kind) {
		case VLD_OPERAND_CV:
			vld_append_char(out, '$');
			vld_append_visible(out, body->variables[operand->number]);
			break;
		case VLD_OPERAND_TMP:
			vld_append_numbered(out, VLD_TEXT("~"), operand->number);
			break;
		case VLD_OPERAND_VAR:
			vld_append_numbered(out, VLD_TEXT("@"), operand->number);
			break;
		case VLD_OPERAND_LITERAL:
			vld_append_literal(out, operand->value);
			break;
		case VLD_OPERAND_JUMP:
			vld_append_target(out, body, operand->number);
			break;
		case VLD_OPERAND_TABLE:
			append_table(s);
			break;
		case VLD_OPERAND_FUNCTION:
			vld_append_numbered(out, VLD_TEXT("function "), operand->number);
			break;
		case VLD_OPERAND_ARGUMENT:
			vld_append_numbered(out, VLD_TEXT("arg "), operand->number);
			break;
		case VLD_OPERAND_TRY:
			vld_append_numbered(out, VLD_TEXT("inside try "), operand->number);
			break;
		case VLD_OPERAND_ARGUMENT_COUNT:
			vld_append_quantity(out, operand->number, "arg");
			break;
		case VLD_OPERAND_SIZE:
			vld_append_numbered(out, VLD_TEXT("size "), operand->number);
			break;
		case VLD_OPERAND_NUMBER:
			vld_append_number(out, operand->number);
			break;
		case VLD_OPERAND_THIS:
			VLD_APPEND(out, "$this");
			break;
		case VLD_OPERAND_APPEND:
			VLD_APPEND(out, "append");
			break;
		case VLD_OPERAND_CONSTRUCTOR:
			VLD_APPEND(out, "constructor");
			break;
		default:
			vld_append_cstring(out, operand->word);
	}
}

static zend_always_inline void append_operand(const spelling *s, const vld_operand *operand)
{
	size_t start = s->out->length;

	append_bare_operand(s, operand);
	if (UNEXPECTED(s->spans) && operand->kind != VLD_OPERAND_TABLE) {
		add_span(s, (vld_span){VLD_SPAN_OPERAND, start, .operand = *operand, operand});
	}
}

static bool follows_operands(const vld_operand *extra)
{
	return extra->kind == VLD_OPERAND_JUMP || extra->kind == VLD_OPERAND_LITERAL;
}

/* What says how the op works stands in brackets after its name. */
static void append_qualifiers(const spelling *s)
{
	const vld_op *op = s->op;
	vld_buffer *out = s->out;
	bool has_extra = op->extra.kind != VLD_OPERAND_NONE && !follows_operands(&op->extra);
	uint32_t flags = op->flags & ~VLD_FLAG(NAMED);

	if (!has_extra && !flags) {
		return;
	}
	size_t start = out->length + 1;

	VLD_APPEND(out, " (");
	if (has_extra) {
		append_bare_operand(s, &op->extra);
	}
	for (uint32_t flag = 0; flags >> flag; flag++) {
		if ((flags >> flag) & 1) {
			vld_append(out, has_extra || (flags & ((1U << flag) - 1)) ? VLD_TEXT(", ") : VLD_TEXT(""));
			vld_append(out, vld_flag_names[flag]);
		}
	}
	vld_append_char(out, ')');
	add_span(s, (vld_span){.kind = VLD_SPAN_QUALIFIERS, .start = start});
}

static void append_separator(vld_buffer *out, bool follows_another)
{
	if (follows_another) {
		vld_append_char(out, ',');
	}
	vld_append_char(out, ' ');
}

void vld_append_op_with_spans(vld_buffer *out, const vld_body *body, const vld_op *op, vld_buffer *spans)
{
	const spelling *s = &(spelling){out, body, op, spans};
	bool has_op1 = op->op1.kind != VLD_OPERAND_NONE;

	if (op->result.kind != VLD_OPERAND_NONE) {
		append_operand(s, &op->result);
		VLD_APPEND(out, " = ");
	}
	memcpy(vld_reserve(out, VLD_OPCODE_NAME_SIZE), op->opcode->name, VLD_OPCODE_NAME_SIZE);
	out->length += op->opcode->name_length;
	add_span(s, (vld_span){.kind = VLD_SPAN_OPCODE, .start = out->length - op->opcode->name_length});
	append_qualifiers(s);

	if (has_op1) {
		append_separator(out, false);
		append_operand(s, &op->op1);
	}
	if (op->op2.kind != VLD_OPERAND_NONE) {
		append_separator(out, has_op1);
		if (op->flags & VLD_FLAG(NAMED)) {
			VLD_APPEND(out, "arg ");
		}
		append_operand(s, &op->op2);
	}
	if (follows_operands(&op->extra)) {
		append_separator(out, true);
		if (op->op2.kind == VLD_OPERAND_TABLE) {
			VLD_APPEND(out, "default ");
		} else if (op->extra.kind == VLD_OPERAND_LITERAL) {
			VLD_APPEND(out, "initially ");
		}
		append_operand(s, &op->extra);
	}
}

void vld_append_op(vld_buffer *out, const vld_body *body, const vld_op *op)
{
	if (UNEXPECTED(body->op_spellings)) {
		vld_append(out, body->op_spellings[op - body->ops]);
	} else {
		vld_append_op_with_spans(out, body, op, NULL);
	}
}

void vld_append_operand(vld_buffer *out, const vld_body *body, const vld_op *op, const vld_operand *operand)
{
	append_bare_operand(&(spelling){out, body, op, NULL}, operand);
}

bool vld_edge_has_label(const vld_body *body, const vld_block *block, const vld_edge *edge)
{
	const vld_successor *successor =
		edge->successor == VLD_NONE ? NULL : &vld_last_op(body, block)->successors[edge->successor];

	return successor && (successor->label || successor->key);
}

void vld_append_edge_label(vld_buffer *out, const vld_body *body, const vld_block *block, const vld_edge *edge)
{
	const vld_successor *successors = vld_last_op(body, block)->successors;
	uint32_t count = 0;

	for (uint32_t i = edge->successor; i != VLD_NONE; i = successors[i].next_alike, count++) {
		if (successors[i].key && count > MOST_KEYS_IN_LABEL) {
			continue;
		}
		vld_append(out, count ? VLD_TEXT(" or ") : VLD_TEXT(""));
		if (!successors[i].key) {
			vld_append_cstring(out, successors[i].label);
		} else if (count == MOST_KEYS_IN_LABEL) {
			VLD_APPEND(out, "...");
		} else {
			vld_append(out, count ? VLD_TEXT("") : VLD_TEXT("case "));
			vld_append_literal_token(out, successors[i].key);
		}
	}
}

void vld_append_place(vld_buffer *out, const vld_origin *origin)
{
	vld_append_visible(out, origin->file);
	vld_append_numbered(out, VLD_TEXT(":"), origin->line_start);
	if (origin->line_end != origin->line_start) {
		vld_append_numbered(out, VLD_TEXT("-"), origin->line_end);
	}
}
