/* The table of ops in the classic view. */
#include "src/base/escape.h"
#include "src/render/classic/classic.h"

/* Enough for the cells of a row but for its fetch word and its separators, or for an operand but for its string. */
#define ROW_ROOM 256
#define SEPARATORS_IN_ROW 9
#define PADDED_WIDTH 112

#define OPCODE_WIDTH 32
#define FETCH_WIDTH 14
#define RESULT_WIDTH 8

/* `style` is a constant in the usual case, so that the compiler makes a copy of the code without the other two. */
#define SEPARATED 1U
#define WRAPPED 2U /* Verbosity 3 */

static void append_literal(const vld_classic *c, const vld_literal *value)
{
	switch ((vld_literal_type) value->type) {
		case VLD_LITERAL_STRING:
			vld_append_char(c->out, '\'');
			vld_append_escaped(c->out, value->text, VLD_AS_URL);
			vld_append_char(c->out, '\'');
			break;
		case VLD_LITERAL_INT:
			vld_append_integer(c->out, value->integer);
			break;
		case VLD_LITERAL_NULL:
			VLD_APPEND(c->out, "null");
			break;
		case VLD_LITERAL_BOOL:
			vld_append(c->out, value->integer ? VLD_TEXT("<true>") : VLD_TEXT("<false>"));
			break;
		case VLD_LITERAL_FLOAT:
			vld_append_float(c->out, value->real);
			break;
		case VLD_LITERAL_ARRAY:
			VLD_APPEND(c->out, "<array>");
			break;
		case VLD_LITERAL_EXPRESSION:
			VLD_SAY(c, "<const ast>", "<constast>");
			break;
		case VLD_LITERAL_OPAQUE:
			/* With detail, an array that is too large to show is opaque too. */
			vld_append(
				c->out, strncmp(value->text.data, ZEND_STRL("array")) ? VLD_TEXT("<unknown>") : VLD_TEXT("<array>"));
			break;
	}
}

static void append_table(const vld_classic *c, const vld_op *op)
{
	VLD_SAY(c, "[ ", "[");
	for (uint32_t i = 0; i < op->op2.number; i++) {
		VLD_SAY(c, "", VLD_PIECE);
		append_literal(c, op->successors[i].key);
		VLD_APPEND(c->out, ":->");
		vld_append_number(c->out, op->successors[i].target);
		VLD_SAY(c, ", ", ",");
	}
	VLD_SAY(c, "]", VLD_PIECE "]");
}

static zend_always_inline bool is_variable(const vld_operand *operand)
{
	return operand->kind >= VLD_OPERAND_CV && operand->kind <= VLD_OPERAND_VAR;
}

static zend_always_inline char *put_variable(char *to, const vld_operand *operand)
{
	static const char sigils[] = {[VLD_OPERAND_CV] = '!', [VLD_OPERAND_TMP] = '~', [VLD_OPERAND_VAR] = '$'};

	*to = sigils[operand->kind];
	return vld_put_number(to + 1, operand->number);
}

static zend_always_inline bool is_shown(const vld_op *op, const vld_operand *operand)
{
	return (operand->kind >= VLD_OPERAND_CV && operand->kind <= VLD_OPERAND_TABLE)
		|| (operand->kind == VLD_OPERAND_FUNCTION && (op->opcode->traits & VLD_TRAIT_SHOWS_FUNCTION));
}

static zend_always_inline void append_bare_operand(const vld_classic *c, const vld_op *op, const vld_operand *operand)
{
	char *to = vld_reserve(c->out, ROW_ROOM);

	if (is_variable(operand)) {
		vld_commit(c->out, put_variable(to, operand));
	} else if (operand->kind == VLD_OPERAND_LITERAL) {
		append_literal(c, operand->value);
	} else if (operand->kind == VLD_OPERAND_JUMP) {
		vld_commit(c->out, vld_put_number(VLD_PUT(to, "->"), operand->number));
	} else if (operand->kind == VLD_OPERAND_TABLE) {
		append_table(c, op);
	} else {
		vld_commit(c->out, VLD_PUT(vld_put_number(VLD_PUT(to, "["), operand->number), "]"));
	}
}

static void append_wrapped_operand(const vld_classic *c, const vld_op *op, const vld_operand *operand, const char *slot)
{
	static const char *const types[] = {[VLD_OPERAND_CV] = "IS_CV",
		[VLD_OPERAND_TMP] = "IS_TMP_VAR",
		[VLD_OPERAND_VAR] = "IS_VAR",
		[VLD_OPERAND_LITERAL] = "IS_CONST",
		[VLD_OPERAND_JUMP] = "IS_UNUSED",
		[VLD_OPERAND_TABLE] = "IS_CONST",
		[VLD_OPERAND_FUNCTION] = "IS_UNUSED"};

	vld_append_cstring(c->out, slot);
	VLD_SAY(c, "[  ", "[");
	vld_append_cstring(c->out, types[operand->kind]);
	if (operand->kind == VLD_OPERAND_LITERAL) {
		VLD_SAY(c, " (", "(");
		vld_append_number(c->out, operand->number);
		vld_append_char(c->out, ')');
	}
	VLD_SAY(c, " ", "");
	append_bare_operand(c, op, operand);
	VLD_SAY(c, " ]", "]");
}

static zend_always_inline void append_operand(
	const vld_classic *c, const vld_op *op, const vld_operand *operand, const char *slot, unsigned style)
{
	if (style & SEPARATED) {
		vld_append(c->out, c->separator);
	}
	if (style & WRAPPED) {
		append_wrapped_operand(c, op, operand, slot);
	} else {
		append_bare_operand(c, op, operand);
	}
}

static void append_last_operand(const vld_classic *c, const vld_op *op)
{
	if (op->extra.kind == VLD_OPERAND_JUMP) {
		VLD_SAY(c, ", ->", VLD_PIECE ",->");
		vld_append_number(c->out, op->extra.number);
		return;
	}
	VLD_SAY(c, ", ", VLD_PIECE "," VLD_PIECE);
	for (const char *letter = op->extra.word; *letter; letter++) {
		vld_append_char(c->out, (char) (*letter == '_' ? '_' : *letter - 'a' + 'A'));
	}
}

static zend_always_inline void append_operands(const vld_classic *c, const vld_op *op, unsigned style)
{
	bool has_op1 = is_shown(op, &op->op1);

	if (has_op1) {
		append_operand(c, op, &op->op1, "OP1", style);
	}
	if (is_shown(op, &op->op2)) {
		if (has_op1) {
			VLD_SAY(c, ", ", VLD_PIECE ",");
		}
		append_operand(c, op, &op->op2, "OP2", style);
	}
	if (op->extra.kind == VLD_OPERAND_JUMP || op->extra.kind == VLD_OPERAND_INCLUDE) {
		append_last_operand(c, op);
	}
}

/* The word in the fetch column, or NULL. */
static zend_always_inline const char *fetch_word(const vld_op *op)
{
	if (op->op1.kind == VLD_OPERAND_CLASS) {
		return op->op1.word;
	}
	if (op->op2.kind == VLD_OPERAND_CLASS || op->op2.kind == VLD_OPERAND_HOOK) {
		return op->op2.word;
	}
	if (EXPECTED(op->extra.kind == VLD_OPERAND_NONE && !op->flags)) {
		return NULL;
	}
	if (op->opcode->traits & VLD_TRAIT_SHOWS_SCOPE) {
		return op->flags & VLD_FLAG(GLOBAL) ? "global" : "local";
	}
	return (op->opcode->traits & VLD_TRAIT_SHOWS_OPERATOR) || op->extra.kind == VLD_OPERAND_CALLEE ? op->extra.word
																								   : NULL;
}

/* A padded row starts as spaces, so to pad is to step forward. */
static zend_always_inline char *pad(char *to, char *cell, size_t width, unsigned style)
{
	return style & SEPARATED ? to : MAX(to, cell + width);
}

static zend_always_inline char *put_if_separated(char *to, vld_text separator, unsigned style)
{
	return style & SEPARATED ? vld_put(to, separator) : to;
}

/* Unlike vld_put_number(), it leaves the spaces after the number alone. */
static zend_always_inline char *put_cell_number(char *to, uint32_t number, size_t width, unsigned style)
{
	to = style & SEPARATED ? vld_put_number(to, number) : vld_put_aligned(to, number, width);
	memset(to, ' ', 4);
	return to;
}

static zend_always_inline char *put_mark(char *to, bool is_set, char mark, unsigned style)
{
	*to = (char) (is_set ? mark : ' ');
	return to + (style & SEPARATED ? is_set : 2);
}

static zend_always_inline char *put_marks(
	char *to, const vld_classic *c, const vld_body *body, uint32_t n, unsigned style)
{
	const vld_op *op = &body->ops[n];
	bool analysed = c->options->dump_paths;
	bool live = analysed && op->block != VLD_NONE;
	bool starts = live && body->blocks[op->block].first_op == n;
	bool enters = starts && (body->blocks[op->block].entry != VLD_ENTRY_NONE || op->flow == VLD_FLOW_CATCH);

	to = put_mark(to, !live, '*', style);
	to = put_mark(to, enters, 'E', style);
	to = put_mark(to, starts, '>', style);
	return put_mark(to, (live && op->flow != VLD_FLOW_NEXT) || (analysed && n + 1 == body->op_count), '>', style);
}

static zend_always_inline char *put_opcode(char *to, const vld_op *op, unsigned style)
{
	if (style & WRAPPED) {
		to = VLD_PUT(put_cell_number(VLD_PUT(to, "<"), op->opcode->number, 3, style), "> ") - (style & SEPARATED);
	}
	memcpy(to, op->opcode->name, VLD_OPCODE_NAME_SIZE);
	return pad(to + op->opcode->name_length, to, OPCODE_WIDTH, style) + !(style & SEPARATED);
}

static zend_always_inline char *put_ext(char *to, const vld_op *op, unsigned style)
{
	char *cell = to;

	if (op->opcode->traits & VLD_TRAIT_SHOWS_EXTENDED) {
		to = put_cell_number(to, op->extended, 3, style) + (style & SEPARATED ? 0 : 2);
	} else if (UNEXPECTED(op->flags & VLD_FLAG(LAST_CATCH))) {
		to = VLD_PUT(to, "last");
	} else if (UNEXPECTED(op->opcode->traits & VLD_TRAIT_SHOWS_CACHE_SLOT)) {
		to = put_cell_number(VLD_PUT(to, "s"), op->extended, 0, SEPARATED) + !(style & SEPARATED);
	}
	return pad(to, cell, 5, style);
}

static zend_always_inline void append_row(const vld_classic *c, const vld_body *body, uint32_t n, unsigned style)
{
	const vld_op *op = &body->ops[n];
	const char *fetch = fetch_word(op);
	size_t fetch_length = fetch ? strlen(fetch) : 0;
	size_t room = ROW_ROOM + fetch_length + (style & SEPARATED ? SEPARATORS_IN_ROW * c->separator.length : 0);
	bool has_result =
		op->result.kind != VLD_OPERAND_NONE && !(op->flags & (VLD_FLAG(FUSED_JMPZ) | VLD_FLAG(FUSED_JMPNZ)));
	char *to = vld_reserve(c->out, room);
	char *cell;

	memset(to, ' ', fetch_length > FETCH_WIDTH ? room : PADDED_WIDTH);
	cell = to = put_if_separated(to, c->separator, style);
	if (n == 0 || op->line != op[-1].line) {
		to = put_cell_number(to, op->line, 5, style);
	}
	to = pad(to, cell, 5, style) + !(style & SEPARATED);

	to = put_cell_number(put_if_separated(to, c->separator, style), n, 5, style);
	to = put_marks(put_if_separated(to, c->inner_separator, style), c, body, n, style);
	to = put_opcode(put_if_separated(to, c->inner_separator, style), op, style);
	cell = to = put_if_separated(to, c->inner_separator, style);
	if (fetch) {
		to = vld_put(to, (vld_text){fetch, fetch_length});
	}
	to = pad(to, cell, FETCH_WIDTH, style) + !(style & SEPARATED);

	to = put_ext(put_if_separated(to, c->separator, style), op, style);
	cell = to = put_if_separated(to, c->separator, style);
	if (has_result && (style & WRAPPED)) {
		vld_commit(c->out, to);
		append_wrapped_operand(c, op, &op->result, "RES");
		VLD_SAY(c, "  ", "");
	} else {
		if (has_result) {
			to = put_variable(to, &op->result);
			memset(to, ' ', RESULT_WIDTH);
		}
		vld_commit(c->out, pad(to + !(style & SEPARATED), cell, RESULT_WIDTH, style));
	}

	append_operands(c, op, style);
	vld_commit(c->out, VLD_PUT(put_if_separated(vld_reserve(c->out, room), c->separator, style), "\n"));
}

void vld_classic_rows(const vld_classic *classic, const vld_body *body)
{
	unsigned style = (classic->separated ? SEPARATED : 0) | (classic->options->verbosity >= 3 ? WRAPPED : 0);

	if (style) {
		for (uint32_t n = 0; n < body->op_count; n++) {
			append_row(classic, body, n, style);
		}
		return;
	}
	for (uint32_t n = 0; n < body->op_count; n++) {
		append_row(classic, body, n, 0);
	}
}
