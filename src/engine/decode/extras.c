#include "src/engine/decode/extras.h"

#define BIT_FIELDS \
	(ZEND_VM_EXT_VAR_FETCH | ZEND_VM_EXT_ISSET | ZEND_VM_EXT_ARRAY_INIT | ZEND_VM_EXT_REF | ZEND_VM_EXT_FETCH_REF \
		| ZEND_VM_EXT_DIM_WRITE)

/* It pastes the name itself, as passing it on would expand STRICT, which Windows defines. */
#define FLAG_IF(condition, flag) ((condition) ? 1U << VLD_FLAG_##flag : 0)

static vld_operand number_operand(vld_operand_kind kind, uint32_t number)
{
	return (vld_operand){.kind = kind, .number = number};
}

static vld_operand word_operand(vld_operand_kind kind, const char *word)
{
	return (vld_operand){.kind = word ? kind : VLD_OPERAND_NONE, .word = word};
}

static const char *operator_name(uint32_t opcode)
{
	static const char *const names[] = {[ZEND_ADD] = "+=",
		[ZEND_SUB] = "-=",
		[ZEND_MUL] = "*=",
		[ZEND_DIV] = "/=",
		[ZEND_MOD] = "%=",
		[ZEND_SL] = "<<=",
		[ZEND_SR] = ">>=",
		[ZEND_CONCAT] = ".=",
		[ZEND_BW_OR] = "|=",
		[ZEND_BW_AND] = "&=",
		[ZEND_BW_XOR] = "^=",
		[ZEND_POW] = "**="};

	return opcode < sizeof(names) / sizeof(*names) ? names[opcode] : zend_get_opcode_name((uint8_t) opcode);
}

static const char *include_name(uint32_t kind)
{
	switch (kind) {
		case ZEND_INCLUDE:
			return "include";
		case ZEND_INCLUDE_ONCE:
			return "include_once";
		case ZEND_REQUIRE:
			return "require";
		case ZEND_REQUIRE_ONCE:
			return "require_once";
		default:
			return "eval";
	}
}

/* Such as "int|float", or "not null" for a mask that lacks one type only. */
static const char *type_mask_name(vld_arena *arena, uint32_t mask)
{
	static const struct {
		uint32_t mask;
		const char *name;
	} types[] = {{MAY_BE_NULL, "null"}, {MAY_BE_BOOL, "bool"}, {MAY_BE_FALSE, "false"}, {MAY_BE_TRUE, "true"},
		{MAY_BE_LONG, "int"}, {MAY_BE_DOUBLE, "float"}, {MAY_BE_STRING, "string"}, {MAY_BE_ARRAY, "array"},
		{MAY_BE_OBJECT, "object"}, {MAY_BE_RESOURCE, "resource"}};
	vld_text name = VLD_TEXT("");

	for (size_t i = 0; i < sizeof(types) / sizeof(*types); i++) {
		if (mask == types[i].mask && !name.length) {
			return types[i].name;
		}
		if (mask == (MAY_BE_ANY & ~types[i].mask)) {
			return vld_arena_join(arena, VLD_TEXT("not"), VLD_TEXT(" "), vld_text_of_cstring(types[i].name)).data;
		}
	}
	for (size_t i = 0; i < sizeof(types) / sizeof(*types); i++) {
		if ((mask & types[i].mask) == types[i].mask) {
			name = vld_arena_join(
				arena, name, name.length ? VLD_TEXT("|") : VLD_TEXT(""), vld_text_of_cstring(types[i].name));
			mask &= ~types[i].mask;
		}
	}
	return name.data;
}

/* Such as "array for arg 2". The type is in the low byte, and the argument's number in the high half. */
static const char *asserted_type_name(vld_arena *arena, uint32_t value)
{
	char *name = VLD_NEW(arena, char, 64);

	snprintf(name, 64, "%s for arg %u", zend_get_type_by_const((int) (value & 0xFF)), value >> 16);
	return name;
}

static void decode_number(const vld_opcode_info *info, uint32_t number, vld_op *op)
{
	if (info->opcode.number == ZEND_IN_ARRAY) {
		op->flags |= FLAG_IF(number, STRICT);
	} else if (VLD_OPENS_CALL(info->opcode.call)) {
		op->extra = number_operand(VLD_OPERAND_ARGUMENT_COUNT, number);
	} else if (!(info->vm_flags & ZEND_VM_EXT_CACHE_SLOT)) {
		op->extra =
			number_operand(info->opcode.number == ZEND_ROPE_INIT ? VLD_OPERAND_SIZE : VLD_OPERAND_NUMBER, number);
	}
}

static void decode_by_kind(vld_decoder *decoder, const zend_op_array *op_array, const zend_op *opline, vld_op *op)
{
	const vld_opcode_info *info = &vld_opcodes[opline->opcode];
	uint32_t value = opline->extended_value;

	switch (info->vm_flags & ZEND_VM_EXT_MASK) {
		case ZEND_VM_EXT_NUM:
			decode_number(info, value, op);
			break;
		case ZEND_VM_EXT_LAST_CATCH:
			op->flags |= FLAG_IF(value & ZEND_LAST_CATCH, LAST_CATCH);
			break;
		case ZEND_VM_EXT_JMP_ADDR:
			op->extra = number_operand(VLD_OPERAND_JUMP, (uint32_t) ZEND_OFFSET_TO_OPLINE_NUM(op_array, opline, value));
			break;
		case ZEND_VM_EXT_OP:
			op->extra = word_operand(VLD_OPERAND_OPERATOR, operator_name(value));
			break;
		case ZEND_VM_EXT_TYPE:
			op->extra = word_operand(VLD_OPERAND_TYPE, zend_get_type_by_const((int) value));
			break;
		case ZEND_VM_EXT_TYPE_MASK:
			op->extra = word_operand(VLD_OPERAND_TYPE, type_mask_name(decoder->arena, value));
			break;
		case ZEND_VM_EXT_EVAL:
			op->extra = word_operand(VLD_OPERAND_INCLUDE, include_name(value));
			break;
		case ZEND_VM_EXT_SRC:
			/* The implicit return has all bits set. */
			if (value != (uint32_t) -1) {
				op->flags |= FLAG_IF(value & ZEND_RETURNS_FUNCTION, CALL_RESULT);
				op->flags |= FLAG_IF(value & ZEND_RETURNS_VALUE, PLAIN_VALUE);
			}
			break;
		default:
			break;
	}
}

static void decode_bit_fields(uint32_t fields, uint32_t value, vld_op *op)
{
	if (fields & ZEND_VM_EXT_VAR_FETCH) {
		op->flags |= value & (ZEND_FETCH_GLOBAL | ZEND_FETCH_GLOBAL_LOCK) ? VLD_FLAG(GLOBAL) : VLD_FLAG(LOCAL);
		op->flags |= FLAG_IF(value & ZEND_FETCH_GLOBAL_LOCK, LOCK);
	}
	if (fields & ZEND_VM_EXT_ISSET) {
		op->flags |= value & ZEND_ISEMPTY ? VLD_FLAG(EMPTY) : VLD_FLAG(ISSET);
	}
	if (fields & ZEND_VM_EXT_ARRAY_INIT) {
		op->extra = number_operand(VLD_OPERAND_SIZE, value >> ZEND_ARRAY_SIZE_SHIFT);
		op->flags |= FLAG_IF(!(value & ZEND_ARRAY_NOT_PACKED), PACKED);
	}
	if (fields & ZEND_VM_EXT_REF) {
		op->flags |= FLAG_IF(value & ZEND_ARRAY_ELEMENT_REF, BY_REFERENCE);
	}
	if (fields & (ZEND_VM_EXT_FETCH_REF | ZEND_VM_EXT_DIM_WRITE)) {
		op->flags |= FLAG_IF((value & ZEND_FETCH_OBJ_FLAGS) == ZEND_FETCH_REF, BY_REFERENCE);
		op->flags |= FLAG_IF((value & ZEND_FETCH_OBJ_FLAGS) == ZEND_FETCH_DIM_WRITE, DIM_WRITE);
	}
}

/* Only an initial value belongs to the code. A captured variable, or a static one that is in use, holds run-time data.
 */
static void decode_static_value(vld_decoder *decoder, const zend_op_array *op_array, uint32_t offset, vld_op *op)
{
	if (!decoder->detail || !(offset & ZEND_BIND_REF) || !op_array->static_variables) {
		return;
	}
	const zval *value = &op_array->static_variables->arData[offset / sizeof(Bucket)].val;

	if (Z_TYPE_P(value) > IS_NULL && !Z_ISREF_P(value)) {
		op->extra = (vld_operand){.kind = VLD_OPERAND_LITERAL, .value = vld_decode_literal(decoder, value)};
	}
}

/* What the engine's flags do not describe. Keep in step with vld_has_extras(). */
static void decode_by_opcode(vld_decoder *decoder, const zend_op_array *op_array, const zend_op *opline, vld_op *op)
{
	uint32_t value = opline->extended_value;

	switch ((int) opline->opcode) {
		case ZEND_THROW:
			op->flags |= FLAG_IF(value == ZEND_THROW_IS_EXPR, EXPRESSION);
			break;
		case ZEND_FREE:
		case ZEND_FE_FREE:
			op->flags |= FLAG_IF(value & ZEND_FREE_ON_RETURN, EARLY_EXIT);
			break;
		case ZEND_JMP_NULL:
			op->flags |=
				FLAG_IF((value & ZEND_SHORT_CIRCUITING_CHAIN_MASK) == ZEND_SHORT_CIRCUITING_CHAIN_ISSET, ISSET);
			op->flags |=
				FLAG_IF((value & ZEND_SHORT_CIRCUITING_CHAIN_MASK) == ZEND_SHORT_CIRCUITING_CHAIN_EMPTY, EMPTY);
			break;
		case ZEND_FETCH_CONSTANT:
			op->flags |= FLAG_IF(opline->op1.num & IS_CONSTANT_UNQUALIFIED_IN_NAMESPACE, OR_GLOBAL);
			break;
		case ZEND_FETCH_CLASS:
			op->flags |= FLAG_IF(opline->op1.num & ZEND_FETCH_CLASS_NO_AUTOLOAD, NO_AUTOLOAD);
			op->flags |= FLAG_IF(opline->op1.num & ZEND_FETCH_CLASS_SILENT, SILENT);
			break;
		case ZEND_BIND_STATIC:
			decode_static_value(decoder, op_array, value, op);
			op->flags |= FLAG_IF(value & ZEND_BIND_IMPLICIT, IMPLICIT);
			break;
		case ZEND_TYPE_ASSERT:
			op->extra = word_operand(VLD_OPERAND_TYPE, asserted_type_name(decoder->arena, value));
			break;
		case ZEND_CALLABLE_CONVERT_PARTIAL:
			/* The rest of the number is a cache slot. */
			op->extra.kind = VLD_OPERAND_NONE;
			op->flags |= FLAG_IF(value & ZEND_PARTIAL_USES_VARIADIC_PLACEHOLDER, VARIADIC);
			break;
		case ZEND_BIND_LEXICAL:
			op->flags |= FLAG_IF(value & ZEND_BIND_IMPLICIT, IMPLICIT);
			break;
		default:
			if (VLD_IS_FRAMELESS_CALL(opline->opcode)) {
				op->extra = word_operand(VLD_OPERAND_CALLEE, VLD_FRAMELESS_CALLEE(opline));
			}
	}
}

bool vld_has_extras(const vld_opcode_info *info)
{
	switch (info->opcode.number) {
		case ZEND_THROW:
		case ZEND_FREE:
		case ZEND_FE_FREE:
		case ZEND_JMP_NULL:
		case ZEND_FETCH_CONSTANT:
		case ZEND_FETCH_CLASS:
			return true;
		default:
			return (info->vm_flags & (ZEND_VM_EXT_MASK | BIT_FIELDS)) || VLD_IS_FRAMELESS_CALL(info->opcode.number);
	}
}

void vld_decode_extras(vld_decoder *decoder, const zend_op_array *op_array, const zend_op *opline, vld_op *op)
{
	uint32_t fields = vld_opcodes[opline->opcode].vm_flags & BIT_FIELDS;

	decode_by_kind(decoder, op_array, opline, op);
	if (fields) {
		decode_bit_fields(fields, opline->extended_value, op);
	}
	decode_by_opcode(decoder, op_array, opline, op);
}
