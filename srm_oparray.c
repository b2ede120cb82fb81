/*
 * The engine describes each opcode's operands in flags, so one routine decodes them all, even for an opcode that we
 * have never seen. The flags do not say where an op goes next: that comes from the table in decode/opcodes.c.
 */
#include "srm_oparray.h"
#include "src/engine/decode/extras.h"
#include "src/engine/decode/frame.h"
#include "src/engine/decode/handlers.h"

typedef struct decoding {
	vld_decoder *decoder;
	const zend_op_array *op_array;
	bool *calls_exit; /* For each call that is being prepared, outermost first */
	uint32_t call_depth;
} decoding;

static const char *class_fetch_name(uint32_t fetch_type)
{
	switch (fetch_type & ZEND_FETCH_CLASS_MASK) {
		case ZEND_FETCH_CLASS_SELF:
			return "self";
		case ZEND_FETCH_CLASS_PARENT:
			return "parent";
		case ZEND_FETCH_CLASS_STATIC:
			return "static";
		default:
			return NULL;
	}
}

/* An operand of type IS_UNUSED can still hold something, as the opcode's flags say. */
static void decode_unused(const decoding *d, const zend_op *opline, znode_op node, vld_operand *operand)
{
	operand->number = node.num;
	switch (operand->kind) {
		case VLD_OPERAND_JUMP:
			if (opline->opcode == ZEND_CATCH && (opline->extended_value & ZEND_LAST_CATCH)) {
				operand->kind = VLD_OPERAND_NONE;
			} else {
				operand->number = (uint32_t) (OP_JMP_ADDR(opline, node) - d->op_array->opcodes);
			}
			break;
		case VLD_OPERAND_TRY:
			/* -1 means none, and the optimizer leaves any number at all for a try that it has removed. */
			operand->kind = node.num < (uint32_t) d->op_array->last_try_catch ? VLD_OPERAND_TRY : VLD_OPERAND_NONE;
			break;
		case VLD_OPERAND_CLASS:
			operand->word = class_fetch_name(node.num);
			operand->kind = operand->word ? VLD_OPERAND_CLASS : VLD_OPERAND_NONE;
			break;
		case VLD_OPERAND_HOOK:
			operand->word = VLD_HOOK_NAME(node.num);
			break;
		default:
			break;
	}
}

static zend_always_inline void decode_operand(
	const decoding *d, const zend_op *opline, uint8_t type, znode_op node, uint8_t unused_kind, vld_operand *operand)
{
	static const uint8_t variable_kinds[] = {
		[IS_CV] = VLD_OPERAND_CV, [IS_TMP_VAR] = VLD_OPERAND_TMP, [IS_VAR] = VLD_OPERAND_VAR};

	if (type == IS_CONST) {
		const zval *literal = RT_CONSTANT(opline, node);

		operand->kind = VLD_OPERAND_LITERAL;
		operand->number = (uint32_t) (literal - d->op_array->literals);
		operand->value = vld_decode_literal(d->decoder, literal);
		return;
	}
	operand->kind = type == IS_UNUSED ? unused_kind : variable_kinds[type];
	operand->number = EX_VAR_TO_NUM(node.var);
	if (unused_kind != VLD_OPERAND_NONE && type == IS_UNUSED) {
		decode_unused(d, opline, node, operand);
	}
}

static zend_always_inline void add_successor(vld_op *op, uint32_t target, const char *label)
{
	op->successors[op->successor_count++] = (vld_successor){.target = target, .label = label};
}

static uint32_t next_op(const decoding *d, const zend_op *opline)
{
	uint32_t next = (uint32_t) (opline - d->op_array->opcodes) + 1;

	return next < d->op_array->last ? next : VLD_EXIT;
}

static void decode_table(const decoding *d, const zend_op *opline, vld_op *op)
{
	const vld_opcode_info *info = &vld_opcodes[opline->opcode];
	HashTable *table = Z_ARRVAL_P(RT_CONSTANT(opline, opline->op2));
	uint32_t count = zend_hash_num_elements(table);
	vld_literal *keys = VLD_NEW(d->decoder->arena, vld_literal, count);
	zend_ulong index;
	const zend_string *name;
	const zval *offset;

	op->op2 = (vld_operand){.kind = VLD_OPERAND_TABLE, .number = count};
	op->successors = VLD_NEW(d->decoder->arena, vld_successor, count + 2);
	ZEND_HASH_FOREACH_KEY_VAL(table, index, name, offset) {
		vld_decode_key(d->decoder, keys, index, name);
		op->successors[op->successor_count++] = (vld_successor){
			.target = (uint32_t) ZEND_OFFSET_TO_OPLINE_NUM(d->op_array, opline, Z_LVAL_P(offset)), .key = keys++};
	}
	ZEND_HASH_FOREACH_END();
	add_successor(op, op->extra.number, info->jump_label);
	if (opline->opcode != ZEND_MATCH) {
		add_successor(op, next_op(d, opline), info->next_label);
	}
}

/* Not through zend_is_true() alone, which warns about NAN. */
static bool is_truthy(zval *literal)
{
	return Z_TYPE_P(literal) == IS_DOUBLE ? Z_DVAL_P(literal) != 0.0 : zend_is_true(literal);
}

static void decode_branch(const decoding *d, const zend_op *opline, vld_op *op)
{
	const vld_opcode_info *info = &vld_opcodes[opline->opcode];
	const vld_operand *jump = op->op2.kind == VLD_OPERAND_JUMP ? &op->op2
		: op->extra.kind == VLD_OPERAND_JUMP                   ? &op->extra
															   : &op->op1;
	bool can_stay = true;
	bool can_jump = true;

	if (opline->op1_type == IS_CONST && (opline->opcode == ZEND_JMPZ || opline->opcode == ZEND_JMPNZ)) {
		bool truthy = is_truthy(RT_CONSTANT(opline, opline->op1));

		op->flow = truthy ? VLD_FLOW_ALWAYS_TRUE : VLD_FLOW_ALWAYS_FALSE;
		can_jump = truthy == (opline->opcode == ZEND_JMPNZ);
		can_stay = !can_jump;
	}
	if (op->op2.kind == VLD_OPERAND_JUMP && op->extra.kind == VLD_OPERAND_JUMP) {
		add_successor(op, op->op2.number, info->jump_label);
		add_successor(op, op->extra.number, info->next_label);
		return;
	}
	if (can_stay) {
		add_successor(op, next_op(d, opline), info->next_label);
	}
	if (can_jump) {
		add_successor(op, jump->kind == VLD_OPERAND_JUMP ? jump->number : VLD_EXIT, info->jump_label);
	}
}

static void decode_successors(const decoding *d, const zend_op *opline, vld_op *op)
{
	if (op->extra.kind == VLD_OPERAND_JUMP && opline->op2_type == IS_CONST) {
		decode_table(d, opline, op);
		return;
	}
	op->successors = VLD_NEW(d->decoder->arena, vld_successor, 2);
	switch (op->flow) {
		case VLD_FLOW_BRANCH:
		case VLD_FLOW_CATCH:
			decode_branch(d, opline, op);
			break;
		case VLD_FLOW_JUMP:
		case VLD_FLOW_ENTER_FINALLY:
			add_successor(op, op->op1.number, vld_opcodes[opline->opcode].jump_label);
			break;
		case VLD_FLOW_EXIT:
			add_successor(op, VLD_EXIT, "exit");
			break;
		default:
			add_successor(op, VLD_EXIT, vld_opcodes[opline->opcode].jump_label);
	}
}

/* Where exit is a function, the op that makes the call leaves the body. Arguments nest calls, hence the stack. */
static void follow_call(decoding *d, const zend_op *opline, vld_call_role role, vld_op *op)
{
	if (VLD_OPENS_CALL(role)) {
		const zend_string *name = opline->opcode == ZEND_INIT_FCALL ? Z_STR_P(RT_CONSTANT(opline, opline->op2)) : NULL;

		d->calls_exit[d->call_depth++] =
			name && (zend_string_equals_literal(name, "exit") || zend_string_equals_literal(name, "die"));
	} else if (d->call_depth && d->calls_exit[--d->call_depth] && role == VLD_CALL_RUNS) {
		op->flow = VLD_FLOW_EXIT;
	}
}

static zend_always_inline void decode_op(decoding *d, const zend_op *opline, vld_op *op)
{
	const vld_opcode_info *info = &vld_opcodes[opline->opcode];
	uint8_t result_type = opline->result_type & (IS_CV | IS_TMP_VAR | IS_VAR);

	op->opcode = &info->opcode;
	op->extra.kind = VLD_OPERAND_NONE;
	op->handler = NULL;
	op->successor_count = 0;
	op->line = opline->lineno;
	op->extended = opline->extended_value;
	op->block = VLD_NONE;
	op->flow = info->flow;
	op->filler = false;
	op->flags = (opline->result_type & IS_SMART_BRANCH_JMPZ ? VLD_FLAG(FUSED_JMPZ) : 0)
		| (opline->result_type & IS_SMART_BRANCH_JMPNZ ? VLD_FLAG(FUSED_JMPNZ) : 0)
		| (info->unused_op2 == VLD_OPERAND_ARGUMENT && opline->op2_type == IS_CONST ? VLD_FLAG(NAMED) : 0);

	decode_operand(d, opline, result_type, opline->result, VLD_OPERAND_NONE, &op->result);
	decode_operand(d, opline, opline->op1_type, opline->op1, info->unused_op1, &op->op1);
	decode_operand(d, opline, opline->op2_type, opline->op2, info->unused_op2, &op->op2);
	if (info->has_extras) {
		vld_decode_extras(d->decoder, d->op_array, opline, op);
	}
	if (info->opcode.call != VLD_CALL_NONE) {
		follow_call(d, opline, info->opcode.call, op);
	}
	if (op->flow != VLD_FLOW_NEXT) {
		decode_successors(d, opline, op);
	}
}

static uint32_t op_or_none(uint32_t op)
{
	return op ? op : VLD_NONE;
}

static void decode_tries(vld_arena *arena, const zend_op_array *op_array, vld_body *body)
{
	body->try_count = (uint32_t) op_array->last_try_catch;
	body->tries = VLD_NEW(arena, vld_try, body->try_count);
	for (uint32_t i = 0; i < body->try_count; i++) {
		const zend_try_catch_element *element = &op_array->try_catch_array[i];

		body->tries[i] = (vld_try){.try_op = element->try_op,
			.catch_op = op_or_none(element->catch_op),
			.finally_op = op_or_none(element->finally_op),
			.finally_end = op_or_none(element->finally_end)};
	}
}

static void decode_variables(const vld_decoder *decoder, const zend_op_array *op_array, vld_body *body)
{
	body->variable_count = (uint32_t) op_array->last_var;
	body->slot_count = body->variable_count + op_array->T;
	body->variables = VLD_NEW(decoder->arena, vld_text, body->variable_count);
	for (uint32_t i = 0; i < body->variable_count; i++) {
		body->variables[i] = vld_decode_text(decoder, op_array->vars[i]);
	}
}

void vld_decode_op_array(vld_decoder *decoder, const zend_op_array *op_array, vld_body *body)
{
	decoding d = {.decoder = decoder, .op_array = op_array};

	d.calls_exit = VLD_NEW(decoder->arena, bool, op_array->last);
	decode_variables(decoder, op_array, body);
	decode_tries(decoder->arena, op_array, body);
	body->op_count = op_array->last;
	body->ops = VLD_NEW(decoder->arena, vld_op, body->op_count);
	for (uint32_t n = 0; n < body->op_count; n++) {
		decode_op(&d, &op_array->opcodes[n], &body->ops[n]);
	}

	/* The optimizer can leave a last op that nothing reaches and that ends nothing. No walk may run past it. */
	vld_op *last = &body->ops[body->op_count - 1];
	if (last->flow == VLD_FLOW_NEXT) {
		last->flow = VLD_FLOW_RETURN;
		decode_successors(&d, &op_array->opcodes[body->op_count - 1], last);
	}
	if (decoder->frame) {
		body->frame = vld_decode_frame(decoder, op_array, body);
	}
	for (uint32_t n = 0; decoder->handlers && n < body->op_count; n++) {
		body->ops[n].handler = vld_find_handler(decoder, op_array, n);
	}
}
