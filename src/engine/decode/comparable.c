#include "src/engine/decode/comparable.h"
#include "src/engine/compat.h"
#include "src/engine/decode/attributes.h"
#include "src/engine/decode/declarations.h"

#define ANONYMOUS "@anonymous"

static const char *skip_digits(const char *at, const char *end)
{
	while (at < end && *at >= '0' && *at <= '9') {
		at++;
	}
	return at;
}

/* Text such as `__CLASS__ . 'abc'` can follow, so digits count only while they give a number that has been used. */
static const char *skip_serial_number(const char *at, const char *end)
{
	static const char digits[] = "0123456789abcdef";
	const char *digit;
	uint64_t number = 0;

	while (at < end && (digit = memchr(digits, *at, sizeof(digits) - 1))) {
		number = number * 16 + (uint64_t) (digit - digits);
		if (number >= CG(rtd_key_counter)) {
			break;
		}
		at++;
		if (!number) {
			break;
		}
	}
	return at;
}

/* The end of the "FILE:LINE$SERIAL" that starts here, or NULL. */
static const char *skip_place(const char *at, const char *end)
{
	while ((at = memchr(at, ':', (size_t) (end - at)))) {
		const char *line = at + 1;

		at = skip_digits(line, end);
		if (at > line && at < end && *at == '$') {
			return skip_serial_number(at + 1, end);
		}
	}
	return NULL;
}

/* The engine names an anonymous class "class@anonymous", then a NUL and its place. Any string can hold such names. */
static vld_text without_places(vld_arena *arena, vld_text text)
{
	if (!text.data || !memchr(text.data, '\0', text.length)) {
		return text;
	}
	const char *end = text.data + text.length;
	const char *rest = text.data;
	char *copy = VLD_NEW(arena, char, text.length);
	char *to = copy;
	const char *name;
	const char *place_end;

	while ((name = zend_memnstr(rest, ANONYMOUS, sizeof(ANONYMOUS), end)) && (place_end = skip_place(name, end))) {
		to = vld_put(to, (vld_text){rest, (size_t) (name - rest) + strlen(ANONYMOUS)});
		rest = place_end;
	}
	to = vld_put(to, (vld_text){rest, (size_t) (end - rest)});
	return (vld_text){copy, (size_t) (to - copy)};
}

vld_decoder vld_comparable_decoder(vld_arena *arena, bool handlers)
{
	return (vld_decoder){
		.arena = arena, .detail = true, .handlers = handlers, .attributes = true, .rewrite = without_places};
}

/* From PHP 8.4 on, the engine's name of a closure holds its line. */
static vld_text name_of(const vld_node *node, vld_arena *arena)
{
	if (node->ce) {
		return vld_class_name(node->ce);
	}
	return node->op_array->fn_flags & ZEND_ACC_CLOSURE ? VLD_TEXT("{closure}") : vld_body_name(node->op_array, arena);
}

static void make_op_comparable(vld_decoder *decoder, const zend_op *opline, vld_op *op)
{
	/* A nested function is known by its index, or on PHP 8.0 by a key with its line. The order says as much. */
	if (op->op2.kind == VLD_OPERAND_FUNCTION) {
		op->op2.kind = VLD_OPERAND_NONE;
	}
	if (opline->opcode == ZEND_DECLARE_LAMBDA_FUNCTION) {
		op->op1.kind = VLD_OPERAND_NONE;
	}
	/* From PHP 8.5 on, a constant outside a class can have attributes, which are a literal of this kind. */
	if (opline->op1_type == IS_CONST && Z_TYPE_P(RT_CONSTANT(opline, opline->op1)) == IS_PTR) {
		vld_literal *attributes = VLD_NEW(decoder->arena, vld_literal, 1);

		*attributes = (vld_literal){.type = VLD_LITERAL_EXPRESSION,
			.text = vld_decode_attributes(decoder, Z_PTR_P(RT_CONSTANT(opline, opline->op1)), 0)};
		op->op1.value = attributes;
	}
}

vld_body *vld_decode_comparable_body(vld_decoder *decoder, const vld_node *nodes, uint32_t index)
{
	const vld_node *node = &nodes[index];
	vld_body *body = vld_decode_body(decoder, node->op_array);

	body->origin.id = node->id;
	body->origin.name = name_of(node, decoder->arena);
	if (node->declarer != VLD_NONE) {
		body->declared_in = name_of(&nodes[node->declarer], decoder->arena);
	}
	for (uint32_t n = 0; n < body->op_count; n++) {
		make_op_comparable(decoder, &node->op_array->opcodes[n], &body->ops[n]);
	}
	return body;
}
