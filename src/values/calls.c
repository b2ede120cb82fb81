/* An open call is a temporary that holds its target. Its arguments are the temporaries after it. */
#include "src/values/declarations.h"
#include "src/values/ops.h"
#include "src/values/pure.h"

#define MAX_PLAIN_ARGUMENTS 64

/* After this many calls that forked, a function is no longer followed, or nested calls would multiply the work. */
#define MAX_FORKED_CALLS 64

static zval method_target(vld_machine *m)
{
	const vld_kept_op *op = m->op;
	bool constructs = op->call == VLD_CALL_OF_CONSTRUCTOR;
	const zval *holder = vld_read(m, op->op1);
	const zval *method = vld_read(m, op->op2);
	bool has_class = Z_TYPE_P(holder) == IS_STRING && op->opcode != ZEND_INIT_METHOD_CALL;
	bool is_class_built = op->op1.kind == VLD_OPERAND_VAR || op->op1.kind == VLD_OPERAND_TMP;
	vld_text class_name = has_class ? vld_text_of(Z_STR_P(holder)) : VLD_TEXT("");
	vld_text name = Z_TYPE_P(method) == IS_STRING ? vld_text_of(Z_STR_P(method)) : VLD_TEXT("__construct");

	if (constructs && is_class_built && Z_TYPE_P(holder) == VLD_IS_ROUTINE) {
		return vld_unknown(m, "an anonymous class is not followed");
	}
	if (constructs ? is_class_built && !has_class : Z_TYPE_P(method) > IS_STRING) {
		return vld_resolve_callable(
			m, vld_current_op(m), vld_hold(m, vld_unknown_from(m, constructs ? holder : method)));
	}
	zval *full_name = vld_hold(m, vld_special(IS_NULL, 0));

	ZVAL_STR(
		full_name, zend_string_concat3(class_name.data, class_name.length, ZEND_STRL("::"), name.data, name.length));
	if (constructs ? is_class_built : op->op2.kind != VLD_OPERAND_LITERAL && Z_TYPE_P(method) == IS_STRING) {
		return vld_resolve_callable(m, vld_current_op(m), full_name);
	}
	return vld_function_named(m, Z_STR_P(full_name), false);
}

static zval target_of(vld_machine *m)
{
	const vld_kept_op *op = m->op;

	if (op->call == VLD_CALL_OF_METHOD || op->call == VLD_CALL_OF_CONSTRUCTOR) {
		return method_target(m);
	}
	if (op->call == VLD_CALL_OF_PARENT_HOOK) {
		return vld_unknown(m, "objects are not followed");
	}
	const zval *name = vld_read(m, op->op2);

	if (op->call == VLD_CALL_OF_VALUE || op->call == VLD_CALL_OF_CALLBACK || Z_TYPE_P(name) != IS_STRING) {
		return vld_resolve_callable(m, vld_current_op(m), name);
	}
	zval target = vld_function_named(m, Z_STR_P(name), op->call == VLD_CALL_IN_NAMESPACE);

	if (Z_TYPE(target) == VLD_IS_UNKNOWN && op->is_site) {
		vld_note(m, VLD_FOUND_DYNAMIC_CALL, vld_current_op(m), VLD_NO_TEXT, &target);
	}
	return target;
}

void vld_open_call(vld_machine *m)
{
	zval target = target_of(m);
	const vld_callee *callee = Z_TYPE(target) == VLD_IS_CALLEE ? vld_callee_at(m, &target) : NULL;

	/* It may not exist, or need an autoloader. */
	m->is_upset |=
		Z_TYPE(target) == VLD_IS_UNKNOWN || (callee && !callee->builtin) || m->op->call >= VLD_CALL_OF_METHOD;
	if (m->op->call == VLD_CALL_OF_CONSTRUCTOR) {
		vld_set_result(m, vld_unknown(m, "objects are not followed"));
	}
	vld_add_temporary(m, VLD_OPEN_CALL, target);
}

bool vld_fetches_reference(vld_machine *m)
{
	const vld_temporary *call = vld_find_temporary(m, VLD_OPEN_CALL);

	return !call || call->position;
}

/* The routine that the target stands for, if we have it. */
static vld_routine *routine_of(const vld_machine *m, const zval *target)
{
	bool is_kept = Z_TYPE_P(target) == VLD_IS_ROUTINE && vld_number_of(target) != VLD_NONE;

	return is_kept ? vld_routine_at(m, vld_number_of(target)) : NULL;
}

/* The position counts from 1, and is 0 if it is not known. */
static bool may_take_reference(const vld_machine *m, const zval *target, uint32_t position)
{
	const vld_routine *routine = routine_of(m, target);
	const vld_callee *callee = Z_TYPE_P(target) == VLD_IS_CALLEE ? vld_callee_at(m, target) : NULL;

	if (routine && position && routine->is_followable) {
		return position <= routine->parameter_count && routine->parameters[position - 1].by_reference;
	}
	if (!callee || !callee->builtin) {
		return !callee || !(callee->pure || callee->runs_strings);
	}
	for (uint32_t i = 1; !position && i <= callee->builtin->common.num_args + 1; i++) {
		position = ARG_SHOULD_BE_SENT_BY_REF(callee->builtin, i) ? i : 0;
	}
	return position && ARG_SHOULD_BE_SENT_BY_REF(callee->builtin, position);
}

static void spread(vld_machine *m, bool may_be_reference)
{
	vld_kept_operand operand = m->op->op1;
	const zval *list = vld_read(m, operand);
	bool is_known =
		Z_TYPE_P(list) == IS_ARRAY && !may_be_reference && zend_hash_num_elements(Z_ARR_P(list)) <= MAX_PLAIN_ARGUMENTS;
	const zend_string *key;
	const zval *element;

	ZEND_HASH_FOREACH_STR_KEY_VAL(is_known ? Z_ARR_P(list) : (HashTable *) &zend_empty_array, key, element) {
		if (key) {
			is_known = false;
			break;
		}
		vld_add_temporary(m, VLD_ARGUMENT, vld_copy_of(element));
	}
	ZEND_HASH_FOREACH_END();
	if (!is_known) {
		zval unknown = Z_TYPE_P(list) == VLD_IS_UNKNOWN ? *list : vld_unknown(m, "this use of ... is not followed");

		if (may_be_reference && operand.kind == VLD_OPERAND_CV) {
			vld_forget(m, vld_address_of(m, operand), unknown);
		}
		vld_add_temporary(m, VLD_ARGUMENT, unknown)->position = true;
		m->is_upset = true;
	}
}

void vld_send_argument(vld_machine *m)
{
	const vld_kept_op *op = m->op;
	vld_temporary *call = vld_find_temporary(m, VLD_OPEN_CALL);
	bool has_position = op->op2.kind != VLD_OPERAND_LITERAL && op->opcode != ZEND_SEND_UNPACK;
	bool may_be_reference = !call || may_take_reference(m, &call->value, has_position ? op->op2.number : 0);
	bool is_variable = op->opcode == ZEND_SEND_VAR_EX || op->opcode == ZEND_SEND_FUNC_ARG;

	if (op->opcode == ZEND_CHECK_FUNC_ARG) {
		if (call) {
			call->position = may_be_reference;
		}
	} else if (op->opcode == ZEND_SEND_UNPACK) {
		spread(m, may_be_reference);
	} else if (op->opcode == ZEND_SEND_REF || (is_variable && may_be_reference)) {
		vld_place place = vld_take_place(m, op->op1);
		zval unknown = vld_unknown(m, "it is passed by reference");

		/* Only a whole variable can get an alias. */
		if (place.keys) {
			vld_escape(m, place.address, unknown);
		}
		vld_add_temporary(m, VLD_ARGUMENT, unknown)->address = place.keys ? VLD_UNTRACKED : place.address;
	} else {
		vld_add_temporary(m, VLD_ARGUMENT, vld_copy_of(vld_read(m, op->op1)));
	}
}

/* Gathers the arguments after the call. A temporary that no op has used up can lie between them. */
static vld_arguments arguments_of(vld_machine *m, vld_temporary *call)
{
	vld_arguments arguments = {.items = call + 1};
	const vld_kept_op *ops = m->frame->routine->ops;

	for (vld_temporary *each = call + 1; each < m->state->temporaries + m->state->temporary_count; each++) {
		if (each->slot != VLD_ARGUMENT) {
			continue;
		}
		vld_temporary *argument = call + 1 + arguments.count++;
		vld_temporary displaced = *argument;

		*argument = *each;
		*each = each == argument ? *argument : displaced;
		if (argument->position) {
			arguments.spread = &argument->value;
		}
		arguments.positional_count += !arguments.spread && ops[argument->op].op2.kind != VLD_OPERAND_LITERAL;
	}
	return arguments;
}

static void for_each_reference(
	vld_machine *m, vld_arguments arguments, void (*lose)(vld_machine *, uint32_t, zval), zval unknown)
{
	for (uint32_t i = 0; i < arguments.count; i++) {
		if (arguments.items[i].address != VLD_NONE) {
			lose(m, arguments.items[i].address, unknown);
		}
	}
}

static zval call_unseen(vld_machine *m, const char *name, vld_arguments arguments)
{
	bool lacks_class = name && name[0] == ':' && name[1] == ':';
	zval unknown = name
		? vld_unknown(m, "%s%s() is not followed", lacks_class ? "the method " : "", lacks_class ? name + 2 : name)
		: vld_unknown(m, "a call is not followed");

	for_each_reference(m, arguments, vld_lend, unknown);
	vld_disturb(m, unknown);
	return unknown;
}

/* The result is undefined if the function has nothing special to it. */
static zval call_special(vld_machine *m, const vld_callee *callee, zval *values, uint32_t count)
{
	const zend_string *name = callee->name;
	zval result = vld_special(IS_UNDEF, 0);

	if (callee->pure) {
		return vld_call_pure(m, callee, values, count);
	}
	if (count == 1 && zend_string_equals_literal(name, "function_exists")) {
		return vld_function_exists(m, &values[0]);
	}
	if (count >= 2 && zend_string_equals_literal(name, "define")) {
		vld_define_constant(m, &values[0], &values[1]);
		return vld_unknown(m, "define() may fail");
	}
	vld_read_own_file(m, callee, values, count, &result);
	return result;
}

/* Whether it is a call of ini_set() for a setting on which nothing that we follow depends. */
static bool sets_idle_setting(const vld_callee *callee, vld_arguments arguments)
{
	const zval *name = arguments.positional_count ? &arguments.items[0].value : NULL;

	return zend_string_equals_literal(callee->name, "ini_set") && name && Z_TYPE_P(name) == IS_STRING
		&& vld_is_listed("display_errors log_errors error_reporting max_execution_time memory_limit html_errors",
			vld_text_of(Z_STR_P(name)));
}

static zval call_impure(vld_machine *m, const vld_callee *callee, vld_arguments arguments)
{
	const zend_string *name = callee->name;
	zval unknown = vld_unknown(m, "%s() is not followed", ZSTR_VAL(name));

	if (zend_string_equals_literal(name, "extract")) {
		/* With flags, it can make references. */
		(arguments.count > 1 || arguments.spread ? vld_escape : vld_forget)(m, VLD_ANY_LOCAL, unknown);
	} else if (zend_string_equals_literal(name, "get_defined_vars")) {
		vld_escape_aliases(m, unknown);
	} else if (callee->effect == VLD_EFFECT_OUTSIDE && !sets_idle_setting(callee, arguments)) {
		m->state->meddling = MIN(m->state->meddling, vld_number_of(&unknown));
		if (m->has_classes || zend_string_equals_literal(name, "define")) {
			vld_disturb(m, unknown);
		}
	}
	for (uint32_t i = 0; i < arguments.count; i++) {
		if (Z_TYPE(arguments.items[i].value) >= IS_ARRAY && !callee->pure) {
			m->state->stream_offset = -1;
		}
	}
	for_each_reference(m, arguments, vld_forget, unknown);
	m->is_upset = true;
	return unknown;
}

/* PHP compiles some built-in functions to one op, which reads a variable only after the later arguments are computed.
 */
static bool is_unchanged(vld_machine *m, const vld_temporary *argument)
{
	const vld_kept_op *send = &m->frame->routine->ops[argument->op];

	if (send->op1.kind != VLD_OPERAND_CV || send->opcode == ZEND_SEND_UNPACK || !vld_is_plain(&argument->value)) {
		return true;
	}
	uint32_t address = vld_resolve(m->state, vld_address_of(m, send->op1));
	const zval *cell = VLD_IS_CELL(address) ? vld_cell(m->state, address) : NULL;
	size_t work = 0;
	bool is_same = cell && vld_same_value(Z_ISUNDEF_P(cell) ? &EG(uninitialized_zval) : cell, &argument->value, &work);

	vld_charge(m, work);
	return is_same;
}

static zval call_by_name(vld_machine *m, uint32_t op, const vld_callee *callee, vld_arguments arguments)
{
	bool is_plain = arguments.positional_count == arguments.count && arguments.count <= MAX_PLAIN_ARGUMENTS;
	bool runs_code = vld_note_callbacks(m, op, callee, arguments);
	zval values[MAX_PLAIN_ARGUMENTS];

	if (vld_note_strings_run(m, op, callee, arguments)) {
		vld_lend(m, VLD_ANY_LOCAL, vld_unknown(m, "%s() could run a string", ZSTR_VAL(callee->name)));
		runs_code = true;
	}
	for (uint32_t i = 0; is_plain && i < arguments.count; i++) {
		values[i] = arguments.items[i].value;
		is_plain = arguments.items[i].address == VLD_NONE
			&& (i + 1 == arguments.count || is_unchanged(m, &arguments.items[i]));
	}
	const vld_callee *mapped = is_plain ? vld_mapped_function(m, callee, values, arguments.count) : NULL;

	if (mapped) {
		return vld_map_pure(m, mapped, &values[1]);
	}
	if (runs_code || callee->effect == VLD_EFFECT_ANY) {
		return call_unseen(m, ZSTR_VAL(callee->spelling), arguments);
	}
	zval result = is_plain ? call_special(m, callee, values, arguments.count) : vld_special(IS_UNDEF, 0);

	/* Our own call converts arguments that the script's would refuse. */
	m->is_upset |= m->frame->routine->is_strict;
	return Z_ISUNDEF(result) ? call_impure(m, callee, arguments) : result;
}

static void enter(vld_machine *m, vld_routine *routine, vld_arguments arguments)
{
	routine->was_called |= m->is_in_main_run;
	if (!vld_enter(m, routine)) {
		return;
	}
	for (uint32_t i = 0; i < MIN(arguments.count, routine->parameter_count); i++) {
		const vld_temporary *argument = &arguments.items[i];
		vld_place parameter = {VLD_ITEMS(&m->frame->addresses, uint32_t)[i], NULL};

		if (argument->address != VLD_NONE) {
			vld_bind(m, parameter, (vld_place){argument->address, NULL});
		} else if (VLD_IS_CELL(parameter.address)) {
			*vld_cell(m->state, parameter.address) = vld_copy_of(&argument->value);
		}
	}
}

static bool can_follow(const vld_routine *routine, vld_arguments arguments)
{
	for (uint32_t i = 0; i < arguments.count; i++) {
		if (arguments.items[i].address == VLD_ANY_LOCAL) {
			return false;
		}
	}
	/* Recursion under a test that is not decided would not end. */
	return routine->is_followable && !routine->open_forked_calls && routine->forked_calls < MAX_FORKED_CALLS
		&& arguments.positional_count == arguments.count;
}

/* A closure of a function behaves as its name does, unless it binds arguments. */
static zval make_closure(vld_machine *m, const vld_temporary *call, vld_arguments arguments)
{
	/* It can also be called through its methods, with arguments that we do not see. */
	if (Z_TYPE(call->value) == VLD_IS_CALLEE) {
		zval unknown = vld_unknown(m, "the arguments of a closure are not followed");

		vld_note_callbacks(m, call->op, vld_callee_at(m, &call->value), (vld_arguments){.spread = &unknown});
		vld_note_strings_run(m, call->op, vld_callee_at(m, &call->value), (vld_arguments){.spread = &unknown});
	}
	return strstr(zend_get_opcode_name(m->op->opcode), "PARTIAL") ? call_unseen(m, NULL, arguments) : call->value;
}

void vld_close_call(vld_machine *m)
{
	const vld_kept_op *op = m->op;
	vld_temporary *call = vld_find_temporary(m, VLD_OPEN_CALL);

	if (!call) {
		vld_set_result(m, call_unseen(m, NULL, (vld_arguments){0}));
		return;
	}
	uint32_t first = (uint32_t) (call - m->state->temporaries);
	vld_arguments arguments = arguments_of(m, call);
	vld_routine *routine = routine_of(m, &call->value);
	zval result;

	if (op->call == VLD_CALL_BECOMES_CLOSURE) {
		result = make_closure(m, call, arguments);
	} else if (routine && can_follow(routine, arguments)) {
		enter(m, routine, arguments);
		vld_drop_temporaries(m->state, first);
		return;
	} else if (Z_TYPE(call->value) == VLD_IS_CALLEE) {
		result = call_by_name(m, call->op, vld_callee_at(m, &call->value), arguments);
	} else if (routine) {
		routine->is_exposed = true;
		result = call_unseen(m, ZSTR_VAL(routine->name), arguments);
	} else {
		result = call_unseen(m, NULL, arguments);
	}
	vld_drop_temporaries(m->state, first);
	vld_set_result(m, result);
	if (op->flow == VLD_FLOW_EXIT) {
		m->state->op = VLD_NONE;
	}
}
