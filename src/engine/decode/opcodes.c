#include "src/engine/decode/opcodes.h"
#include "src/engine/decode/extras.h"

vld_opcode_info vld_opcodes[VLD_OPCODE_LIMIT];

static const struct {
	int opcode;
	vld_flow flow;
	const char *next_label, *jump_label;
} flows[] = {
	{ZEND_JMP, VLD_FLOW_JUMP, NULL, NULL},
	{ZEND_JMPZ, VLD_FLOW_BRANCH, "true", "false"},
	{ZEND_JMPZ_EX, VLD_FLOW_BRANCH, "true", "false"},
	{ZEND_JMPZNZ, VLD_FLOW_BRANCH, "true", "false"},
	{ZEND_JMPNZ, VLD_FLOW_BRANCH, "false", "true"},
	{ZEND_JMPNZ_EX, VLD_FLOW_BRANCH, "false", "true"},
	{ZEND_JMP_SET, VLD_FLOW_BRANCH, "false", "true"},
	{ZEND_COALESCE, VLD_FLOW_BRANCH, "null", "not null"},
	{ZEND_JMP_NULL, VLD_FLOW_BRANCH, "not null", "null"},
	{ZEND_ASSERT_CHECK, VLD_FLOW_BRANCH, "assertions on", "assertions off"},
	{ZEND_FE_RESET_R, VLD_FLOW_BRANCH, "loop", "skip loop"},
	{ZEND_FE_RESET_RW, VLD_FLOW_BRANCH, "loop", "skip loop"},
	{ZEND_FE_FETCH_R, VLD_FLOW_BRANCH, "item", "done"},
	{ZEND_FE_FETCH_RW, VLD_FLOW_BRANCH, "item", "done"},
	{ZEND_SWITCH_LONG, VLD_FLOW_BRANCH, "not an int", "default"},
	{ZEND_SWITCH_STRING, VLD_FLOW_BRANCH, "not a string", "default"},
	{ZEND_MATCH, VLD_FLOW_BRANCH, NULL, "default"},
	{ZEND_BIND_INIT_STATIC_OR_JMP, VLD_FLOW_BRANCH, "first run", "initialized"},
	{ZEND_JMP_FRAMELESS, VLD_FLOW_BRANCH, "namespaced function", "global function"},
	{ZEND_CATCH, VLD_FLOW_CATCH, "caught", "not caught"},
	{ZEND_FAST_CALL, VLD_FLOW_ENTER_FINALLY, NULL, "finally"},
	{ZEND_FAST_RET, VLD_FLOW_LEAVE_FINALLY, NULL, "rethrow"},
	{ZEND_RETURN, VLD_FLOW_RETURN, NULL, "return"},
	{ZEND_RETURN_BY_REF, VLD_FLOW_RETURN, NULL, "return"},
	{ZEND_GENERATOR_RETURN, VLD_FLOW_RETURN, NULL, "return"},
	{ZEND_THROW, VLD_FLOW_THROW, NULL, "throw"},
	{ZEND_MATCH_ERROR, VLD_FLOW_THROW, NULL, "throw"},
	{ZEND_VERIFY_NEVER_TYPE, VLD_FLOW_THROW, NULL, "throw"},
	{ZEND_EXIT, VLD_FLOW_EXIT, NULL, "exit"},
};

static vld_purpose purpose_of(int opcode)
{
	switch (opcode) {
		case ZEND_NOP:
		case ZEND_JMP:
		case ZEND_FREE:
		case ZEND_FE_FREE:
		case ZEND_FAST_CALL:
		case ZEND_FAST_RET:
		case ZEND_DISCARD_EXCEPTION:
		case ZEND_END_SILENCE:
		case ZEND_MATCH_ERROR:
		case ZEND_VERIFY_NEVER_TYPE:
		case ZEND_DECLARE_CLASS_DELAYED: /* The class is hoisted if its parent is loaded */
		case ZEND_TICKS:
		case ZEND_EXT_STMT:
		case ZEND_EXT_NOP:
		case ZEND_EXT_FCALL_END:
			return VLD_PURPOSE_HOUSEKEEPING;
		case ZEND_QM_ASSIGN:
		case ZEND_BOOL:
		case ZEND_VERIFY_RETURN_TYPE:
		case ZEND_RETURN:
		case ZEND_RETURN_BY_REF:
		case ZEND_GENERATOR_RETURN:
		case ZEND_YIELD:
			return VLD_PURPOSE_HANDOVER;
		case ZEND_ECHO:
			return VLD_PURPOSE_OUTPUT;
		default:
			return VLD_PURPOSE_WORK;
	}
}

static vld_fallback fallback_of(int opcode)
{
	switch (opcode) {
		case ZEND_FE_RESET_R:
		case ZEND_FE_RESET_RW:
		case ZEND_ASSERT_CHECK:
		case ZEND_BIND_INIT_STATIC_OR_JMP:
			return VLD_FALLBACK_JUMPS;
		case ZEND_SWITCH_LONG:
		case ZEND_SWITCH_STRING:
		case ZEND_JMP_FRAMELESS:
			return VLD_FALLBACK_FOLLOWS;
		default:
			return VLD_FALLBACK_NONE;
	}
}

static bool starts_with(const char *name, const char *prefix)
{
	return strncmp(name, prefix, strlen(prefix)) == 0;
}

static vld_shortcut shortcut_of(int opcode)
{
	switch (opcode) {
		case ZEND_JMPZ_EX:
			return VLD_SHORTCUT_FALSE;
		case ZEND_JMPNZ_EX:
		case ZEND_JMP_SET:
			return VLD_SHORTCUT_TRUE;
		case ZEND_COALESCE:
			return VLD_SHORTCUT_NOT_NULL;
		case ZEND_JMP_NULL:
			return VLD_SHORTCUT_NULL;
		default:
			return VLD_SHORTCUT_NONE;
	}
}

static vld_trait traits_of(int opcode)
{
	switch (opcode) {
		case ZEND_RECV:
		case ZEND_RECV_VARIADIC:
			return VLD_TRAIT_RECEIVES;
		case ZEND_IS_EQUAL:
		case ZEND_CASE:
			return VLD_TRAIT_TESTS_EQUALITY;
		case ZEND_IS_IDENTICAL:
		case ZEND_CASE_STRICT:
			return VLD_TRAIT_TESTS_IDENTITY;
		case ZEND_MATCH_ERROR:
			return VLD_TRAIT_MATCH_ERROR;
		case ZEND_VERIFY_RETURN_TYPE:
			return VLD_TRAIT_CHECKS_RETURN;
		case ZEND_GENERATOR_CREATE:
			return VLD_TRAIT_MAKES_GENERATOR;
		case ZEND_CHECK_FUNC_ARG:
		case ZEND_CHECK_UNDEF_ARGS:
		case ZEND_DECLARE_CLASS:
		case ZEND_DECLARE_CLASS_DELAYED:
			return VLD_TRAIT_DEPENDS_ON_LOADING;
		case ZEND_BOOL:
			return VLD_TRAIT_TO_BOOL;
		case ZEND_TYPE_ASSERT:
			return VLD_TRAIT_REPLACES_CALL;
		case ZEND_FETCH_THIS:
			return VLD_TRAIT_FETCHES_THIS;
		case ZEND_BOOL_NOT:
			return VLD_TRAIT_NEGATES;
		case ZEND_TYPE_CHECK:
			return VLD_TRAIT_CHECKS_TYPE | VLD_TRAIT_SHOWS_EXTENDED;
		case ZEND_ASSIGN_DIM_OP:
			return VLD_TRAIT_SHOWS_OPERATOR | VLD_TRAIT_SHOWS_EXTENDED;
		case ZEND_ASSIGN_OP:
		case ZEND_ASSIGN_OBJ_OP:
		case ZEND_ASSIGN_STATIC_PROP_OP:
		case ZEND_CAST:
		case ZEND_ROPE_INIT:
		case ZEND_ROPE_ADD:
		case ZEND_ROPE_END:
		case ZEND_DO_FCALL:
		case ZEND_SEND_VAR_NO_REF:
		case ZEND_THROW:
		case ZEND_FETCH_CLASS:
		case ZEND_ISSET_ISEMPTY_VAR:
		case ZEND_ISSET_ISEMPTY_DIM_OBJ:
		case ZEND_INIT_USER_CALL:
			return VLD_TRAIT_SHOWS_EXTENDED;
		case ZEND_FETCH_R:
		case ZEND_FETCH_W:
		case ZEND_FETCH_RW:
		case ZEND_FETCH_FUNC_ARG:
			return VLD_TRAIT_SHOWS_SCOPE;
		case ZEND_DECLARE_LAMBDA_FUNCTION:
			return VLD_TRAIT_SHOWS_FUNCTION;
		case ZEND_JMP_FRAMELESS:
			return VLD_TRAIT_SHOWS_CACHE_SLOT;
		default:
			return 0;
	}
}

static const char *builtin_of(int opcode)
{
	switch (opcode) {
		case ZEND_STRLEN:
			return "strlen";
		case ZEND_COUNT:
			return "count";
		case ZEND_DEFINED:
			return "defined";
		case ZEND_IN_ARRAY:
			return "in_array";
		case ZEND_ARRAY_KEY_EXISTS:
			return "array_key_exists";
		case ZEND_FUNC_NUM_ARGS:
			return "func_num_args";
		case ZEND_FUNC_GET_ARGS:
			return "func_get_args";
		case ZEND_GET_CLASS:
			return "get_class";
		case ZEND_GET_CALLED_CLASS:
			return "get_called_class";
		case ZEND_GET_TYPE:
			return "gettype";
		case ZEND_EXIT:
			return "exit";
		default:
			return NULL;
	}
}

static vld_call_role call_role_of(int opcode, const char *name)
{
	switch (opcode) {
		case ZEND_INIT_FCALL:
		case ZEND_INIT_FCALL_BY_NAME:
			return VLD_CALL_OF_FUNCTION;
		case ZEND_INIT_NS_FCALL_BY_NAME:
			return VLD_CALL_IN_NAMESPACE;
		case ZEND_INIT_USER_CALL:
			return VLD_CALL_OF_CALLBACK;
		case ZEND_INIT_METHOD_CALL:
		case ZEND_INIT_STATIC_METHOD_CALL:
			return VLD_CALL_OF_METHOD;
		case ZEND_NEW:
			return VLD_CALL_OF_CONSTRUCTOR;
		case ZEND_INIT_PARENT_PROPERTY_HOOK_CALL:
			return VLD_CALL_OF_PARENT_HOOK;
		default:
			break;
	}
	if (starts_with(name, "INIT_") && strstr(name, "CALL")) {
		return VLD_CALL_OF_VALUE;
	}
	if (starts_with(name, "CALLABLE_CONVERT")) {
		return VLD_CALL_BECOMES_CLOSURE;
	}
	return starts_with(name, "DO_") ? VLD_CALL_RUNS : VLD_CALL_NONE;
}

static vld_operand_kind kind_of_number(int opcode, const char *name)
{
	if (starts_with(name, "RECV") || starts_with(name, "SEND_") || opcode == ZEND_CHECK_FUNC_ARG) {
		return VLD_OPERAND_ARGUMENT;
	}
	if (starts_with(name, "DECLARE_")) {
		return VLD_OPERAND_FUNCTION;
	}
	if (opcode == ZEND_INIT_PARENT_PROPERTY_HOOK_CALL) {
		return VLD_OPERAND_HOOK;
	}
	/* The frame size of a call is a hint for the allocator, like a cache slot. */
	return opcode == ZEND_INIT_FCALL ? VLD_OPERAND_NONE : VLD_OPERAND_NUMBER;
}

static vld_operand_kind kind_when_unused(const vld_opcode_info *info, const char *name, uint32_t operand_flags)
{
	switch (operand_flags & ZEND_VM_OP_MASK) {
		case ZEND_VM_OP_NUM:
			return kind_of_number(info->opcode.number, name);
		case ZEND_VM_OP_JMP_ADDR:
			return VLD_OPERAND_JUMP;
		case ZEND_VM_OP_TRY_CATCH:
			return VLD_OPERAND_TRY;
		case ZEND_VM_OP_THIS:
			return VLD_OPERAND_THIS;
		case ZEND_VM_OP_NEXT:
			/* An array element without a key needs no word. */
			return info->vm_flags & ZEND_VM_EXT_REF ? VLD_OPERAND_NONE : VLD_OPERAND_APPEND;
		case ZEND_VM_OP_CLASS_FETCH:
			return VLD_OPERAND_CLASS;
		case ZEND_VM_OP_CONSTRUCTOR:
			return VLD_OPERAND_CONSTRUCTOR;
		default:
			return VLD_OPERAND_NONE;
	}
}

static void describe(vld_opcode_info *info, uint8_t number)
{
	const char *name = number <= ZEND_VM_LAST_OPCODE ? zend_get_opcode_name(number) : NULL;

	info->vm_flags = name ? zend_get_opcode_flags(number) : 0;
	name = name ? name + strlen("ZEND_") : "UNKNOWN";

	info->opcode.number = number;
	info->opcode.purpose = purpose_of(number);
	info->opcode.fallback = fallback_of(number);
	info->opcode.shortcut = shortcut_of(number);
	info->opcode.call = call_role_of(number, name);
	info->opcode.traits = traits_of(number);
	info->opcode.builtin = builtin_of(number);
	info->opcode.name_length = (uint8_t) MIN(strlen(name), VLD_OPCODE_NAME_SIZE);
	memset(info->opcode.name, ' ', VLD_OPCODE_NAME_SIZE);
	memcpy(info->opcode.name, name, info->opcode.name_length);

	info->unused_op1 = kind_when_unused(info, name, ZEND_VM_OP1_FLAGS(info->vm_flags));
	info->unused_op2 = kind_when_unused(info, name, ZEND_VM_OP2_FLAGS(info->vm_flags));
	if (strstr(name, "STATIC_PROP")) {
		/* The flags say so only for the ops that read. */
		info->unused_op2 = VLD_OPERAND_CLASS;
	}
	info->has_extras = vld_has_extras(info);

	/* An opcode that jumps and is not listed can go either way. */
	if (info->unused_op1 == VLD_OPERAND_JUMP || info->unused_op2 == VLD_OPERAND_JUMP
		|| (info->vm_flags & ZEND_VM_EXT_MASK) == ZEND_VM_EXT_JMP_ADDR) {
		info->flow = VLD_FLOW_BRANCH;
		info->next_label = "next";
		info->jump_label = "jump";
	}
}

void vld_opcodes_startup(void)
{
	for (int number = 0; number < VLD_OPCODE_LIMIT; number++) {
		describe(&vld_opcodes[number], (uint8_t) number);
	}
	for (size_t i = 0; i < sizeof(flows) / sizeof(*flows); i++) {
		if (flows[i].opcode < VLD_OPCODE_LIMIT) {
			vld_opcode_info *info = &vld_opcodes[flows[i].opcode];

			info->flow = flows[i].flow;
			info->next_label = flows[i].next_label;
			info->jump_label = flows[i].jump_label;
		}
	}
}
