/* Calls a pure function, once its arguments are known and its result is sure to fit the limits. */
#include "src/values/declarations.h"
#include "src/values/pure.h"

#define CALL_STEPS 2

static bool is_free_of_locale(const vld_machine *m, const vld_callee *callee, const vld_pure_call *c)
{
	const zval *text = &c->arguments[0];
	bool is_format = (callee->pure->traits & VLD_FORMATS) != 0;

	if (MIN(m->state->meddling, m->state->disturbance) != VLD_NONE) {
		/* Only the formats of floats heed the locale. */
		return is_format && c->count && Z_TYPE_P(text) == IS_STRING
			&& strcspn(Z_STRVAL_P(text), "fgG") == Z_STRLEN_P(text);
	}
	for (size_t i = 0; !is_format && c->count && Z_TYPE_P(text) == IS_STRING && i < Z_STRLEN_P(text); i++) {
		if (Z_STRVAL_P(text)[i] & 0x80) {
			return false;
		}
	}
	return true;
}

static zval call_engine(vld_machine *m, const vld_callee *callee, const vld_pure_call *c)
{
	zval result = vld_special(IS_UNDEF, 0);
	vld_measure measure = {0};

	zend_call_known_function(callee->builtin, NULL, NULL, &result, c->count, c->arguments, NULL);

	/* What a script goes on with after a failure is nothing that it was packed to run. */
	if (Z_TYPE(result) == IS_FALSE && m->problem.error.message.data) {
		result = vld_unknown(m, "PHP warns \"%s\"", m->problem.error.message.data);
		if (callee->pure->traits & VLD_INFLATES) {
			vld_charge(m, VLD_MAX_VALUE_SIZE);
			result = strstr(m->problem.error.message.data, "insufficient memory") ? vld_too_large(m) : result;
		}
	}
	result = vld_checked(m, result);
	vld_measure_value(&measure, &result, 0);
	m->steps += CALL_STEPS + measure.element_count;
	vld_charge(m, measure.size);
	if (measure.size > VLD_MAX_VALUE_SIZE) {
		vld_replace(&result, vld_too_large(m));
	}
	return result;
}

static zval call_if_bounded(vld_machine *m, const vld_callee *callee, zval *arguments, uint32_t count)
{
	const vld_pure *pure = callee->pure;
	vld_pure_call c = {.arguments = arguments, .count = count};
	bool has_parts = !((pure->traits & VLD_IGNORES_PARTS) && count == 1 && Z_TYPE(arguments[0]) == IS_ARRAY);
	zval unknown;

	if (has_parts && !vld_can_compute(m, arguments, count, &c.measure, &unknown)) {
		return unknown;
	}
	if (!(pure->traits & VLD_TAKES_FLOATS) && !vld_can_write_floats(m, &c.measure, &unknown)) {
		return unknown;
	}
	if ((pure->traits & VLD_NEEDS_LOCALE) && !is_free_of_locale(m, callee, &c)) {
		m->is_upset = true;
		return vld_unknown(m, "%s() depends on the locale", ZSTR_VAL(callee->name));
	}
	vld_bound limit = pure->bound_of(&c);

	if (!(limit.size <= VLD_MAX_VALUE_SIZE)) {
		return vld_too_large(m);
	}
	if (!(limit.work / VLD_BYTES_PER_STEP + (double) m->steps <= (double) m->step_limit)) {
		m->is_upset = true;
		return vld_unknown(m, "%s() could take too many steps", ZSTR_VAL(callee->name));
	}
	m->steps += (uint64_t) (limit.work / VLD_BYTES_PER_STEP);

	zval limited[] = {count ? arguments[0] : vld_special(IS_NULL, 0), vld_integer(VLD_MAX_VALUE_SIZE)};
	double own_limit = (pure->traits & VLD_INFLATES) && count == 2 ? zval_get_double(&arguments[1]) : 0;

	if ((pure->traits & VLD_INFLATES) && (count == 1 || count == 2)
		&& !(own_limit >= 1 && own_limit <= VLD_MAX_VALUE_SIZE)) {
		c = (vld_pure_call){.arguments = limited, .count = 2};
	}
	return call_engine(m, callee, &c);
}

/* str_replace() takes its pairs one after the other. So do we, since each can multiply the size. */
static zval replace_each(vld_machine *m, const vld_callee *callee, zval *arguments)
{
	zval pair[] = {arguments[0], arguments[1], vld_cast(m, &arguments[2], IS_STRING)};
	HashTable *replacements = Z_TYPE(arguments[1]) == IS_ARRAY ? Z_ARR(arguments[1]) : NULL;
	HashPosition position = 0;
	const zval *search;

	ZEND_HASH_FOREACH_VAL(Z_ARR(arguments[0]), search) {
		const zval *replacement = replacements ? zend_hash_get_current_data_ex(replacements, &position) : &arguments[1];

		if (replacements) {
			zend_hash_move_forward_ex(replacements, &position);
		}
		pair[0] = *search;
		ZVAL_EMPTY_STRING(&pair[1]);
		pair[1] = replacement ? *replacement : pair[1];
		vld_replace(&pair[2], call_if_bounded(m, callee, pair, 3));
		if (Z_TYPE(pair[2]) != IS_STRING) {
			break;
		}
	}
	ZEND_HASH_FOREACH_END();
	return pair[2];
}

zval vld_call_pure(vld_machine *m, const vld_callee *callee, zval *arguments, uint32_t count)
{
	if (!callee->builtin) {
		m->is_upset = true;
		return vld_unknown(m, "this PHP lacks %s()%s", ZSTR_VAL(callee->name),
			callee->pure->traits & VLD_INFLATES ? ", which needs its zlib extension" : "");
	}
	if ((callee->pure->traits & VLD_REPLACES) && count == 3 && Z_TYPE(arguments[0]) == IS_ARRAY
		&& Z_TYPE(arguments[2]) != IS_ARRAY) {
		return replace_each(m, callee, arguments);
	}
	return call_if_bounded(m, callee, arguments, count);
}

const vld_callee *vld_mapped_function(vld_machine *m, const vld_callee *callee, const zval *arguments, uint32_t count)
{
	if (count != 2 || !callee->builtin || !zend_string_equals_literal(callee->name, "array_map")
		|| Z_TYPE(arguments[0]) != IS_STRING || Z_TYPE(arguments[1]) != IS_ARRAY) {
		return NULL;
	}
	zval target = vld_function_named(m, Z_STR(arguments[0]), false);
	const vld_callee *mapped = Z_TYPE(target) == VLD_IS_CALLEE ? vld_callee_at(m, &target) : NULL;

	return mapped && mapped->pure && mapped->builtin ? mapped : NULL;
}

zval vld_map_pure(vld_machine *m, const vld_callee *callee, const zval *array)
{
	vld_measure measure = {0};
	zend_ulong index;
	zend_string *key;
	zval *element;
	zval result;

	/* PHP gives an empty array back as it is, with its next free key. */
	if (!zend_hash_num_elements(Z_ARR_P(array))) {
		return vld_copy_of(array);
	}
	array_init(&result);
	ZEND_HASH_FOREACH_KEY_VAL(Z_ARR_P(array), index, key, element) {
		zval value = vld_call_pure(m, callee, element, 1);

		measure.size += VLD_ELEMENT_SIZE + (key ? ZSTR_LEN(key) : 0);
		vld_measure_value(&measure, &value, 1);
		if (measure.is_too_deep || measure.size > VLD_MAX_VALUE_SIZE) {
			vld_replace(&value, vld_too_large(m));
		}
		if (!vld_is_plain(&value)) {
			/* The elements that are left could warn, or be objects. */
			m->is_upset = true;
			vld_replace(&result, value);
			break;
		}
		if (key) {
			zend_hash_add_new(Z_ARR(result), key, &value);
		} else {
			zend_hash_index_add_new(Z_ARR(result), index, &value);
		}
	}
	ZEND_HASH_FOREACH_END();
	return result;
}
