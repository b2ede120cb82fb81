/* The ops in records. */
#include "src/render/notation.h"
#include "src/render/records/fields.h"

static void write_cases(const vld_canvas *c, const vld_op *op)
{
	open_list(c, KEY("cases"));
	for (uint32_t i = 0; i < op->op2.number; i++) {
		open_object(c, ITEM);
		vld_write_key(c, op->successors[i].key);
		write_number(c, KEY("op"), op->successors[i].target);
		close_object(c);
	}
	close_list(c);
}

/* Most operands occur many times, and arrays of their own would not fit the memory limit. */
static bool reuse_operand(const vld_canvas *c, vld_key key, const vld_body *body, const vld_operand *operand)
{
	vld_identity identity = {.kind = operand->kind};

	if (operand->kind == VLD_OPERAND_LITERAL) {
		const vld_literal *value = operand->value;

		identity.kind |= (value->type + 1U) << 8;
		if (value->type == VLD_LITERAL_STRING) {
			identity.address = value->text.data;
		} else if (value->type <= VLD_LITERAL_INT && (zend_ulong) value->integer <= UINT16_MAX) {
			identity.number = (uint32_t) value->integer;
		} else {
			return false;
		}
	} else if (operand->kind == VLD_OPERAND_TABLE || VLD_OPERAND_HAS_WORD(operand->kind)) {
		return false;
	} else if (operand->kind < VLD_OPERAND_THIS) {
		identity.number = operand->number;
		identity.address = operand->kind == VLD_OPERAND_CV ? body->variables[operand->number].data : NULL;
	}
	return vld_array_reuse(c->arrays, key, &identity);
}

static zend_always_inline void write_operand(
	const vld_canvas *c, vld_key key, const vld_body *body, const vld_op *op, const vld_operand *operand)
{
#define KIND(kind, name) [VLD_OPERAND_##kind] = { name, sizeof(name) - 1 }
	static const vld_key kinds[] = {KIND(CV, "cv"), KIND(TMP, "tmp"), KIND(VAR, "var"), KIND(LITERAL, "literal"),
		KIND(JUMP, "jump"), KIND(TABLE, "table"), KIND(FUNCTION, "function"), KIND(ARGUMENT, "argument"),
		KIND(TRY, "try"), KIND(ARGUMENT_COUNT, "argument_count"), KIND(SIZE, "size"), KIND(NUMBER, "number"),
		KIND(CLASS, "class"), KIND(OPERATOR, "operator"), KIND(TYPE, "type"), KIND(INCLUDE, "include"),
		KIND(CALLEE, "callee"), KIND(HOOK, "hook"), KIND(THIS, "this"), KIND(APPEND, "append"),
		KIND(CONSTRUCTOR, "constructor")};

	if (operand->kind == VLD_OPERAND_NONE || (c->arrays && reuse_operand(c, key, body, operand))) {
		return;
	}
	open_object(c, key);
	write_plain(c, KEY("kind"), kinds[operand->kind]);
	if (operand->kind == VLD_OPERAND_LITERAL) {
		vld_write_literal(c, operand->value);
	} else if (operand->kind == VLD_OPERAND_TABLE) {
		write_cases(c, op);
	} else if (VLD_OPERAND_HAS_WORD(operand->kind)) {
		write_string(c, KEY("name"), vld_text_of_cstring(operand->word));
	} else if (operand->kind < VLD_OPERAND_THIS) {
		write_number(c, KEY("number"), operand->number);
	}
	if (operand->kind == VLD_OPERAND_CV) {
		WRITE_TEXT(c, "name", body->variables[operand->number]);
	}
	close_object(c);
}

static void write_flags(const vld_canvas *c, uint32_t flags)
{
	vld_identity identity = {.kind = VLD_OPERAND_NONE, .number = flags};

	if (!flags || (c->arrays && vld_array_reuse(c->arrays, KEY("flags"), &identity))) {
		return;
	}
	open_list(c, KEY("flags"));
	for (uint32_t flag = 0; flags >> flag; flag++) {
		if ((flags >> flag) & 1) {
			write_plain(c, ITEM, vld_flag_names[flag]);
		}
	}
	close_list(c);
}

static void write_handler(const vld_canvas *c, const vld_handler *handler)
{
	vld_identity identity = {.kind = VLD_OPERAND_NONE, .address = handler};

	if (!handler || (c->arrays && vld_array_reuse(c->arrays, KEY("handler"), &identity))) {
		return;
	}
	open_object(c, KEY("handler"));
	write_number(c, KEY("index"), handler->index);
	write_word(c, KEY("name"), handler->name);
	close_object(c);
}

void vld_write_ops(const vld_canvas *c, const vld_body *body)
{
	open_list(c, KEY("ops"));
	for (const vld_op *op = body->ops; op < body->ops + body->op_count; op++) {
		open_object(c, ITEM);
		write_plain(c, KEY("opcode"), vld_opcode_name(op->opcode));
		write_number(c, KEY("line"), op->line);
		write_boolean(c, KEY("dead"), op->block == VLD_NONE);
		if (op->filler) {
			write_boolean(c, KEY("filler"), true);
		}
		if (UNEXPECTED(body->results.coverage) && op->block != VLD_NONE) {
			vld_write_op_results(c, body, op);
		}
		vld_append_op(c->scratch, body, op);
		write_scratch(c, KEY("text"));
		write_operand(c, KEY("result"), body, op, &op->result);
		write_operand(c, KEY("op1"), body, op, &op->op1);
		write_operand(c, KEY("op2"), body, op, &op->op2);
		write_operand(c, KEY("extra"), body, op, &op->extra);
		write_flags(c, op->flags);
		write_handler(c, op->handler);
		if (body->types) {
			vld_write_op_types(c, body->types, (uint32_t) (op - body->ops));
		}
		close_object(c);
	}
	close_list(c);
}
