#include "src/values/value.h"

#include <math.h>

/* At the usual settings, PHP writes a whole float below this as it writes an int. */
#define SHORT_FLOAT_LIMIT 1e14

/* NOLINTBEGIN(misc-no-recursion): VLD_MAX_NESTING bounds the depth. */

static void measure_array(vld_measure *measure, HashTable *array, uint32_t depth)
{
	const zend_string *key;
	const zval *element;

	measure->is_too_deep |= depth >= VLD_MAX_NESTING;
	ZEND_HASH_FOREACH_STR_KEY_VAL(array, key, element) {
		if (measure->is_too_deep || measure->size > VLD_MAX_VALUE_SIZE) {
			break;
		}
		measure->size += VLD_ELEMENT_SIZE + (key ? ZSTR_LEN(key) : 0);
		measure->element_count++;
		vld_measure_value(measure, element, depth + 1);
	}
	ZEND_HASH_FOREACH_END();
}

void vld_measure_value(vld_measure *measure, const zval *value, uint32_t depth)
{
	if (Z_TYPE_P(value) == IS_STRING) {
		measure->size += Z_STRLEN_P(value);
	} else if (Z_TYPE_P(value) == IS_ARRAY) {
		measure_array(measure, Z_ARR_P(value), depth);
	} else if (Z_TYPE_P(value) == IS_DOUBLE) {
		double real = Z_DVAL_P(value);

		measure->has_float = true;
		measure->has_fraction |= !(fabs(real) < SHORT_FLOAT_LIMIT && real == floor(real));
	} else if (!vld_is_plain(value) && !measure->special) {
		measure->special = value;
	}
}

static bool same_array(HashTable *left, HashTable *right, size_t *work)
{
	HashPosition position;
	zend_ulong index;
	zend_string *key;
	const zval *element;

	if (zend_hash_num_elements(left) != zend_hash_num_elements(right)
		|| left->nNextFreeElement != right->nNextFreeElement) {
		return false;
	}
	zend_hash_internal_pointer_reset_ex(right, &position);
	ZEND_HASH_FOREACH_KEY_VAL(left, index, key, element) {
		zend_ulong other_index = 0;
		zend_string *other_key = NULL;

		zend_hash_get_current_key_ex(right, &other_key, &other_index, &position);
		*work += VLD_ELEMENT_SIZE;
		if (*work > VLD_MAX_VALUE_SIZE
			|| !(key ? other_key && zend_string_equals(key, other_key) : !other_key && index == other_index)
			|| !vld_same_value(element, zend_hash_get_current_data_ex(right, &position), work)) {
			return false;
		}
		zend_hash_move_forward_ex(right, &position);
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

bool vld_same_value(const zval *left, const zval *right, size_t *work)
{
	if (Z_TYPE_P(left) != Z_TYPE_P(right)) {
		return false;
	}
	switch (Z_TYPE_P(left)) {
		case IS_UNDEF:
		case IS_NULL:
		case IS_FALSE:
		case IS_TRUE:
		case VLD_IS_UNKNOWN:
		case VLD_IS_ESCAPED:
			return true;
		case IS_DOUBLE:
			return Z_DVAL_P(left) == Z_DVAL_P(right) && !signbit(Z_DVAL_P(left)) == !signbit(Z_DVAL_P(right));
		case IS_STRING:
			*work += Z_STR_P(left) != Z_STR_P(right) && Z_STRLEN_P(left) == Z_STRLEN_P(right) ? Z_STRLEN_P(left) : 0;
			return zend_string_equals(Z_STR_P(left), Z_STR_P(right));
		case IS_ARRAY:
			return Z_ARR_P(left) == Z_ARR_P(right) || same_array(Z_ARR_P(left), Z_ARR_P(right), work);
		default:
			return Z_LVAL_P(left) == Z_LVAL_P(right);
	}
}

zval vld_copy_literal(const zval *literal)
{
	zval copy = *literal;
	zend_ulong index;
	const zend_string *key;
	const zval *element;

	if (Z_TYPE_P(literal) == IS_STRING) {
		ZVAL_STRINGL_FAST(&copy, Z_STRVAL_P(literal), Z_STRLEN_P(literal));
	} else if (Z_TYPE_P(literal) == IS_ARRAY) {
		array_init(&copy);
		ZEND_HASH_FOREACH_KEY_VAL(Z_ARR_P(literal), index, key, element) {
			zval value = vld_copy_literal(element);

			if (key) {
				zend_hash_str_add_new(Z_ARR(copy), ZSTR_VAL(key), ZSTR_LEN(key), &value);
			} else {
				zend_hash_index_add_new(Z_ARR(copy), index, &value);
			}
		}
		ZEND_HASH_FOREACH_END();
	}
	return copy;
}

/* NOLINTEND(misc-no-recursion) */
