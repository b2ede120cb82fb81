/* Notes what a call could run that its op does not name: a built name, a callback, or a string. */
#include "src/values/declarations.h"

#define FILTER_CALLBACK 1024

void vld_note_doubt(vld_machine *m, uint32_t op)
{
	if (m->state->has_doubt && m->follows_code) {
		zval cause = vld_special(VLD_IS_UNKNOWN, m->state->disturbance);

		vld_note(m, VLD_FOUND_ASSUMPTION, op, VLD_NO_TEXT, &cause);
	}
}

/* Such as "Cart::add", or "::add" for the method of an object. NULL unless it is such a pair. */
static zend_string *method_named_by(const zval *pair)
{
	const zval *holder = zend_hash_index_find(Z_ARR_P(pair), 0);
	const zval *method = zend_hash_index_find(Z_ARR_P(pair), 1);

	if (!holder || !method || Z_TYPE_P(method) != IS_STRING) {
		return NULL;
	}
	vld_text class_name = Z_TYPE_P(holder) == IS_STRING ? vld_text_of(Z_STR_P(holder)) : VLD_TEXT("");

	return zend_string_concat3(
		class_name.data, class_name.length, ZEND_STRL("::"), Z_STRVAL_P(method), Z_STRLEN_P(method));
}

zval vld_resolve_callable(vld_machine *m, uint32_t op, const zval *callable)
{
	zend_string *name = Z_TYPE_P(callable) == IS_ARRAY ? method_named_by(callable) : NULL;
	zval target = *callable;

	if (Z_TYPE_P(callable) == IS_STRING) {
		name = zend_string_copy(Z_STR_P(callable));
	}
	if (name) {
		size_t skipped = ZSTR_VAL(name)[0] == '\\';

		vld_note(m, VLD_FOUND_BUILT_CALL, op, (vld_text){ZSTR_VAL(name) + skipped, ZSTR_LEN(name) - skipped}, NULL);
		target = vld_function_named(m, name, false);
		zend_string_release(name);
	} else if (Z_TYPE_P(callable) == IS_ARRAY && zend_hash_index_exists(Z_ARR_P(callable), 1)) {
		target = *zend_hash_index_find(Z_ARR_P(callable), 1);
	}
	if (Z_TYPE(target) != VLD_IS_UNKNOWN && Z_TYPE(target) != VLD_IS_ROUTINE && Z_TYPE(target) != VLD_IS_CALLEE) {
		target = vld_unknown(m, "the value cannot be called");
	}
	if (Z_TYPE(target) == VLD_IS_UNKNOWN) {
		vld_note(m, VLD_FOUND_DYNAMIC_CALL, op, VLD_NO_TEXT, &target);
	} else {
		vld_note_doubt(m, op);
	}
	return target;
}

/* False if it is no callback, but a value such as null that stands for none. */
static bool note_callback(vld_machine *m, uint32_t op, const zval *callback)
{
	if (Z_TYPE_P(callback) < IS_STRING) {
		return false;
	}
	zval target = vld_resolve_callable(m, op, callback);
	const vld_callee *callee = Z_TYPE(target) == VLD_IS_CALLEE ? vld_callee_at(m, &target) : NULL;

	if (Z_TYPE(target) == VLD_IS_ROUTINE && vld_number_of(&target) != VLD_NONE) {
		vld_routine_at(m, vld_number_of(&target))->is_exposed = true;
	}
	/* We do not follow its arguments. */
	if (callee && callee->runs_strings) {
		vld_note(m, VLD_FOUND_RUNS_STRING, op, vld_text_of(callee->name), NULL);
	} else if (callee && callee->callbacks.rule != VLD_CALLBACKS_NONE) {
		target = vld_unknown(m, "the callback %s() takes a callback itself", ZSTR_VAL(callee->name));
		vld_note(m, VLD_FOUND_DYNAMIC_CALL, op, VLD_NO_TEXT, &target);
	}
	return true;
}

static bool note_callbacks_in(vld_machine *m, uint32_t op, const zval *array)
{
	const zval *callback;

	if (Z_TYPE_P(array) != IS_ARRAY) {
		return note_callback(m, op, array);
	}
	m->steps += zend_hash_num_elements(Z_ARR_P(array));
	ZEND_HASH_FOREACH_VAL(Z_ARR_P(array), callback) {
		note_callback(m, op, callback);
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

/* The filter is one argument and its options are the next, or else an array holds both for each field. */
static bool note_filter(vld_machine *m, uint32_t op, const vld_callee *callee, vld_arguments arguments)
{
	uint32_t position = callee->callbacks.positions;
	const zval *filter = position < arguments.count ? &arguments.items[position].value : NULL;
	const zval *options = position + 1 < arguments.count ? &arguments.items[position + 1].value : NULL;

	if (!filter || (Z_TYPE_P(filter) == IS_LONG && Z_LVAL_P(filter) != FILTER_CALLBACK)) {
		return false;
	}
	if (ZSTR_VAL(callee->name)[ZSTR_LEN(callee->name) - 1] == 'y') {
		zval unknown = vld_unknown(m, "the filters of %s() can be callbacks", ZSTR_VAL(callee->name));

		return note_callback(m, op, &unknown);
	}
	if (options && Z_TYPE_P(options) == IS_ARRAY) {
		options = zend_hash_str_find(Z_ARR_P(options), ZEND_STRL("options"));
	}
	return options && note_callback(m, op, options);
}

/* With named arguments, most built-ins call their one callback "callback". */
static const zval *named_callback(const vld_machine *m, vld_arguments arguments)
{
	const vld_routine *routine = m->frame->routine;

	for (uint32_t i = arguments.positional_count; i < arguments.count; i++) {
		const zval *name = &routine->literals[routine->ops[arguments.items[i].op].op2.number];

		if (Z_TYPE_P(name) == IS_STRING && zend_string_equals_literal(Z_STR_P(name), "callback")) {
			return &arguments.items[i].value;
		}
	}
	return NULL;
}

bool vld_note_callbacks(vld_machine *m, uint32_t op, const vld_callee *callee, vld_arguments arguments)
{
	vld_callbacks callbacks = callee->callbacks;
	uint32_t count = arguments.positional_count;
	bool has_all = count == arguments.count && !arguments.spread;
	bool has_callback = false;

	if (callbacks.rule == VLD_CALLBACKS_NONE) {
		return false;
	}
	if (has_all && callbacks.rule == VLD_CALLBACKS_FILTER) {
		return note_filter(m, op, callee, arguments);
	}
	if (count && callbacks.rule == VLD_CALLBACKS_IN_ARRAY) {
		return note_callbacks_in(m, op, &arguments.items[0].value);
	}
	for (uint32_t i = 0; i < count; i++) {
		if (callbacks.rule == VLD_CALLBACKS_AT ? i < 32 && (callbacks.positions >> i & 1)
											   : has_all && i + callbacks.positions >= count) {
			has_callback |= note_callback(m, op, &arguments.items[i].value);
		}
	}
	if (has_all || (callbacks.rule == VLD_CALLBACKS_AT && (count >= 32 || !(callbacks.positions >> count)))) {
		return has_callback;
	}
	const zval *named = arguments.spread ? arguments.spread : named_callback(m, arguments);
	zval unknown = vld_unknown(m, "named arguments are not followed");

	return note_callback(m, op, named ? named : &unknown) || has_callback;
}

/* Modifiers are the letters at the end, which older PHPs let white space separate. */
static bool has_e_modifier(const zend_string *pattern)
{
	size_t length = strlen(ZSTR_VAL(pattern));

	while (length
		&& (isalpha((unsigned char) ZSTR_VAL(pattern)[length - 1])
			|| isspace((unsigned char) ZSTR_VAL(pattern)[length - 1]))) {
		if (ZSTR_VAL(pattern)[--length] == 'e') {
			return true;
		}
	}
	return false;
}

static bool could_have_e_modifier(const zval *pattern)
{
	return Z_TYPE_P(pattern) == IS_STRING ? has_e_modifier(Z_STR_P(pattern)) : Z_TYPE_P(pattern) > IS_STRING;
}

/* The pattern that makes it so, or NULL. */
static const zval *pattern_that_runs(vld_machine *m, const zval *patterns)
{
	vld_measure measure = {0};
	const zval *pattern;

	vld_measure_value(&measure, patterns, 0);
	vld_charge(m, measure.size);
	if (Z_TYPE_P(patterns) != IS_ARRAY) {
		return could_have_e_modifier(patterns) ? patterns : NULL;
	}
	ZEND_HASH_FOREACH_VAL(Z_ARR_P(patterns), pattern) {
		if (could_have_e_modifier(pattern)) {
			return pattern;
		}
	}
	ZEND_HASH_FOREACH_END();
	return NULL;
}

bool vld_note_strings_run(vld_machine *m, uint32_t op, const vld_callee *callee, vld_arguments arguments)
{
	const char *name = ZSTR_VAL(callee->name);
	uint32_t position = strncmp(name, "mb_", strlen("mb_")) == 0 ? 3 : 0;
	const zval *cause = position < arguments.positional_count ? &arguments.items[position].value : arguments.spread;

	/* The PHPs that run strings have no named arguments. */
	if (!callee->runs_strings || !cause) {
		return false;
	}
	if (strncmp(name, "preg_", strlen("preg_")) == 0 || position) {
		cause = pattern_that_runs(m, cause);
	} else if (strcmp(name, "assert") == 0 && Z_TYPE_P(cause) != IS_STRING && Z_TYPE_P(cause) != VLD_IS_UNKNOWN) {
		cause = NULL;
	}
	if (cause) {
		vld_note(
			m, VLD_FOUND_RUNS_STRING, op, vld_text_of(callee->name), Z_TYPE_P(cause) == VLD_IS_UNKNOWN ? cause : NULL);
	} else {
		vld_note_doubt(m, op);
	}
	return cause != NULL;
}
