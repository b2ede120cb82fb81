#include "src/values/declarations.h"
#include "src/base/patterns.h"
#include "zend_constants.h"

/* The built-in constants that are flags for functions. Most others tell of the server, and so are unknown. */
#define FIXED_CONSTANTS "STR_PAD_*,ENT_*,SEEK_*,FILE_*,FILTER_*,ZLIB_ENCODING_*,CASE_*,COUNT_*,PHP_EOL"

void vld_declare_function(vld_machine *m, uint32_t routine)
{
	const vld_callee *callee = vld_callee_named(m, vld_routine_at(m, routine)->name);
	zval *cell = vld_cell(m->state, callee->address);

	/* To declare it twice is a fatal error, so whatever goes on from here has this one. */
	*cell = vld_special(VLD_IS_ROUTINE, routine);
}

void vld_hoist_functions(vld_machine *m, uint32_t layer)
{
	const vld_layer *holder = vld_layer_at(&m->report, layer);

	m->steps += holder->routine_count;
	for (uint32_t i = holder->first_routine; i < holder->first_routine + holder->routine_count; i++) {
		const vld_routine *routine = vld_routine_at(m, i);

		if (routine->is_function) {
			vld_callee_named(m, routine->name)->is_in_script = true;
		}
		if (routine->is_hoisted) {
			vld_declare_function(m, i);
		}
	}
}

static vld_text without_namespace(const zend_string *name)
{
	const char *backslash = zend_memrchr(ZSTR_VAL(name), '\\', ZSTR_LEN(name));
	const char *start = backslash ? backslash + 1 : ZSTR_VAL(name);

	return (vld_text){start, (size_t) (ZSTR_VAL(name) + ZSTR_LEN(name) - start)};
}

zval vld_function_named(vld_machine *m, zend_string *name, bool is_in_namespace)
{
	vld_callee *callee = vld_callee_named(m, name);

	/* An op that has once found the global function keeps to it. */
	if (is_in_namespace && callee->is_in_script && callee->global) {
		return vld_unknown(m, "%s() is declared after the global function was called in its place", ZSTR_VAL(name));
	}
	if (is_in_namespace && !callee->is_in_script) {
		if (!callee->global) {
			vld_text text = without_namespace(name);
			zend_string *global_name = zend_string_init(text.data, text.length, false);

			callee->global = vld_callee_named(m, global_name);
			zend_string_release(global_name);
		}
		callee = callee->global;

		/* Code that we did not follow could have declared it in the namespace. */
		if (m->state->disturbance != VLD_NONE) {
			m->state->has_doubt = m->has_assumed = true;
		}
	}
	const zval *cell = vld_cell(m->state, callee->address);

	if (Z_TYPE_P(cell) == VLD_IS_ROUTINE) {
		return *cell;
	}
	/* Where it is not certain that the script has declared it, a built-in function of that name could be meant. */
	if (Z_TYPE_P(cell) == VLD_IS_UNKNOWN || (is_in_namespace && callee->is_in_script && !callee->builtin)) {
		return vld_unknown(m, "it is not certain that %s() is declared", ZSTR_VAL(callee->name));
	}
	return vld_special(VLD_IS_CALLEE, callee->number);
}

zval vld_function_exists(vld_machine *m, const zval *name)
{
	const vld_callee *callee = Z_TYPE_P(name) == IS_STRING ? vld_callee_named(m, Z_STR_P(name)) : NULL;
	const zval *cell = callee ? vld_cell(m->state, callee->address) : NULL;

	if (cell && Z_TYPE_P(cell) == VLD_IS_ROUTINE) {
		return vld_boolean(true);
	}
	/* A script that guards its own helper is taken to run alone. The code that this skips is reported. */
	if (cell && Z_ISUNDEF_P(cell) && callee->is_in_script && !callee->builtin && m->state->disturbance == VLD_NONE) {
		m->has_assumed = true;
		return vld_boolean(false);
	}
	return vld_unknown(m, "function_exists() depends on the server");
}

/* A namespace has no letter case, and the rest of the name has. */
static zval *constant_cell(vld_machine *m, const zend_string *name, bool is_global)
{
	vld_text rest = without_namespace(name);
	size_t length = is_global ? 0 : ZSTR_LEN(name) - rest.length;
	zend_string *prefix = zend_string_concat2(ZEND_STRL("const "), ZSTR_VAL(name), length);

	zend_str_tolower(ZSTR_VAL(prefix), ZSTR_LEN(prefix));

	uint32_t address = vld_declared_named(m, vld_text_of(prefix), rest);

	zend_string_release(prefix);
	return vld_cell(m->state, address);
}

static const zend_constant *builtin_constant(vld_text name)
{
	const zend_constant *constant = zend_hash_str_find_ptr(EG(zend_constants), name.data, name.length);

	return constant && (ZEND_CONSTANT_FLAGS(constant) & CONST_PERSISTENT) ? constant : NULL;
}

void vld_define_constant(vld_machine *m, const zval *name, const zval *value)
{
	/* It could be any constant, and a later definition of that one would then fail. */
	if (Z_TYPE_P(name) != IS_STRING) {
		vld_disturb(m, vld_unknown(m, "a constant whose name is unknown is defined"));
		return;
	}
	zval *cell = constant_cell(m, Z_STR_P(name), false);

	if (!Z_ISUNDEF_P(cell) || builtin_constant(vld_text_of(Z_STR_P(name)))) {
		m->is_upset = true;
	} else if (m->state->disturbance != VLD_NONE) {
		*cell = vld_special(VLD_IS_UNKNOWN, m->state->disturbance);
	} else {
		*cell = vld_copy_of(value);
	}
}

zval vld_constant_named(vld_machine *m, const zval *name, bool is_in_namespace)
{
	if (Z_TYPE_P(name) != IS_STRING) {
		return *name;
	}
	vld_text global_name = is_in_namespace ? without_namespace(Z_STR_P(name)) : vld_text_of(Z_STR_P(name));
	const zend_constant *builtin = builtin_constant(global_name);
	const zval *cell = constant_cell(m, Z_STR_P(name), false);

	if (is_in_namespace) {
		zval own = *cell;

		cell = constant_cell(m, Z_STR_P(name), true);
		if (!Z_ISUNDEF(own)) {
			/* An op that has once found the global constant keeps to it. */
			return builtin || !Z_ISUNDEF_P(cell)
				? vld_unknown(m, "%s could be either of two constants", Z_STRVAL_P(name))
				: vld_copy_of(&own);
		}
	}
	if (!Z_ISUNDEF_P(cell)) {
		m->is_upset |= Z_TYPE_P(cell) == VLD_IS_UNKNOWN;
		return vld_copy_of(cell);
	}
	if (builtin && Z_TYPE(builtin->value) <= IS_STRING && vld_patterns_match_name(FIXED_CONSTANTS, global_name)) {
		return vld_copy_literal(&builtin->value);
	}
	m->is_upset |= !builtin;
	return vld_unknown(m, "the constant %.*s depends on the server", (int) global_name.length, global_name.data);
}
