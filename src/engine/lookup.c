#include "src/engine/lookup.h"
#include "src/engine/compat.h"
#include "zend_closures.h"

static void *find_by_name(const HashTable *table, vld_text name)
{
	size_t skipped = name.length && name.data[0] == '\\';

	return zend_hash_str_find_ptr_lc(table, name.data + skipped, name.length - skipped);
}

static zend_function *find_method(const zend_class_entry *ce, vld_text class, vld_text method, uint32_t argument)
{
	ce = ce ? ce : find_by_name(EG(class_table), class);
	if (!ce) {
		zend_argument_value_error(
			argument, "names the class %.*s, which is not loaded", (int) class.length, class.data);
		return NULL;
	}
	zend_function *function = find_by_name(&ce->function_table, method);

	if (!function) {
		zend_argument_value_error(
			argument, "names the method %s::%s(), which does not exist", ZSTR_VAL(ce->name), method.data);
	}
	return function;
}

static zend_function *find_by_string(const zend_string *name, uint32_t argument)
{
	const char *colons = strstr(ZSTR_VAL(name), "::");

	if (colons) {
		size_t length = (size_t) (colons - ZSTR_VAL(name));

		return find_method(
			NULL, (vld_text){ZSTR_VAL(name), length}, (vld_text){colons + 2, ZSTR_LEN(name) - length - 2}, argument);
	}
	zend_function *function = find_by_name(EG(function_table), vld_text_of(name));

	if (!function) {
		zend_argument_value_error(argument, "names the function %s(), which does not exist", ZSTR_VAL(name));
	}
	return function;
}

static zend_function *find_by_pair(const HashTable *pair, uint32_t argument)
{
	const zval *class = zend_hash_index_find_deref((HashTable *) pair, 0);
	const zval *method = zend_hash_index_find_deref((HashTable *) pair, 1);

	if (zend_hash_num_elements(pair) == 2 && class && method && Z_TYPE_P(method) == IS_STRING) {
		if (Z_TYPE_P(class) == IS_OBJECT) {
			return find_method(Z_OBJCE_P(class), VLD_NO_TEXT, vld_text_of(Z_STR_P(method)), argument);
		}
		if (Z_TYPE_P(class) == IS_STRING) {
			return find_method(NULL, vld_text_of(Z_STR_P(class)), vld_text_of(Z_STR_P(method)), argument);
		}
	}
	zend_argument_value_error(argument, "must hold a class or an object, and the name of a method");
	return NULL;
}

zend_op_array *vld_find_user_function(zval *subject, uint32_t argument)
{
	zend_function *function = NULL;

	if (Z_TYPE_P(subject) == IS_STRING) {
		function = find_by_string(Z_STR_P(subject), argument);
	} else if (Z_TYPE_P(subject) == IS_ARRAY) {
		function = find_by_pair(Z_ARR_P(subject), argument);
	} else if (Z_TYPE_P(subject) == IS_OBJECT && Z_OBJCE_P(subject) == zend_ce_closure) {
		function = (zend_function *) zend_get_closure_method_def(Z_OBJ_P(subject));
	} else {
		zend_argument_type_error(
			argument, "must be of type Closure|array|string, %s given", zend_zval_type_name(subject));
	}
	if (function && function->type != ZEND_USER_FUNCTION) {
		zend_argument_value_error(argument, "is built into PHP, and has no opcodes");
		return NULL;
	}
	return function ? &function->op_array : NULL;
}
