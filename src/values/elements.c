#include "src/values/elements.h"

#define MAX_ELEMENTS (VLD_MAX_VALUE_SIZE / VLD_ELEMENT_SIZE)

/* A key as an array holds it. */
typedef struct array_key {
	zend_string *name; /* NULL for an index */
	zend_ulong index;
} array_key;

/* False for a key that is unknown, or that some PHP refuses or warns about. */
static bool to_array_key(vld_machine *m, const zval *key, array_key *found)
{
	*found = (array_key){NULL, Z_TYPE_P(key) == IS_TRUE};
	switch (Z_TYPE_P(key)) {
		case IS_LONG:
			found->index = (zend_ulong) Z_LVAL_P(key);
			return true;
		case IS_STRING:
			vld_charge(m, Z_STRLEN_P(key));
			found->name = ZEND_HANDLE_NUMERIC_STR(Z_STRVAL_P(key), Z_STRLEN_P(key), found->index) ? NULL : Z_STR_P(key);
			return true;
		case IS_DOUBLE:
			if (!(Z_DVAL_P(key) >= 0 && Z_DVAL_P(key) <= INT32_MAX)) {
				return false;
			}
			found->index = (zend_ulong) Z_DVAL_P(key);
			return (double) found->index == Z_DVAL_P(key);
		default:
			return Z_TYPE_P(key) == IS_FALSE || Z_TYPE_P(key) == IS_TRUE;
	}
}

static zval *find_element(const HashTable *array, array_key key)
{
	return key.name ? zend_hash_find(array, key.name) : zend_hash_index_find(array, key.index);
}

static zval unknown_element(vld_machine *m, const zval *container, const zval *key)
{
	m->is_upset = true;
	if (Z_TYPE_P(container) == VLD_IS_UNKNOWN || Z_TYPE_P(key) == VLD_IS_UNKNOWN) {
		return Z_TYPE_P(container) == VLD_IS_UNKNOWN ? *container : *key;
	}
	return vld_unknown(m, "this use of [] is not followed");
}

/* False unless the key is the offset of a byte that the string has. */
static bool to_offset(vld_machine *m, const zval *string, const zval *key, size_t *offset)
{
	array_key found;

	if (!to_array_key(m, key, &found) || found.name) {
		return false;
	}
	m->is_upset |= Z_TYPE_P(key) != IS_LONG && Z_TYPE_P(key) != IS_STRING;
	*offset = (zend_long) found.index < 0 ? found.index + Z_STRLEN_P(string) : found.index;
	return *offset < Z_STRLEN_P(string);
}

zval vld_element_of(vld_machine *m, const zval *container, const zval *key, bool is_quiet)
{
	zval element = vld_special(IS_NULL, 0);
	array_key found;
	size_t offset;

	if (Z_TYPE_P(container) == IS_STRING && to_offset(m, container, key, &offset)) {
		ZVAL_INTERNED_STR(&element, ZSTR_CHAR((zend_uchar) Z_STRVAL_P(container)[offset]));
		return element;
	}
	if (Z_TYPE_P(container) == IS_ARRAY && to_array_key(m, key, &found)) {
		const zval *known = find_element(Z_ARR_P(container), found);

		if (known) {
			return vld_copy_of(known);
		}
	} else if (Z_TYPE_P(container) == IS_STRING && Z_TYPE_P(key) == IS_LONG) {
		if (!is_quiet) {
			ZVAL_EMPTY_STRING(&element);
		}
	} else if (Z_TYPE_P(container) >= IS_STRING) {
		return unknown_element(m, container, key);
	}
	m->is_upset |= !is_quiet;
	return element;
}

static void own_array(vld_machine *m, zval *container)
{
	if (Z_TYPE_P(container) <= IS_NULL) {
		array_init(container);
	} else if (Z_REFCOUNT_P(container) > 1) {
		m->steps += zend_hash_num_elements(Z_ARR_P(container));
		SEPARATE_ARRAY(container);
	}
}

/* It is added if it is missing. If the result is NULL, the container has become unknown. */
static zval *element_to_write(vld_machine *m, zval *container, const zval *key)
{
	bool appends = Z_TYPE_P(key) == VLD_IS_APPEND;
	zval null = vld_special(IS_NULL, 0);
	zval *element = NULL;
	array_key found;

	if ((Z_TYPE_P(container) <= IS_NULL || Z_TYPE_P(container) == IS_ARRAY)
		&& (appends || to_array_key(m, key, &found))) {
		own_array(m, container);

		HashTable *array = Z_ARR_P(container);

		if (zend_hash_num_elements(array) >= MAX_ELEMENTS) {
			vld_replace(container, vld_too_large(m));
		} else if (appends) {
			element = zend_hash_next_index_insert(array, &null);
		} else if (!(element = find_element(array, found))) { /* NOLINT(bugprone-assignment-in-if-condition) */
			element = found.name ? zend_hash_add_new(array, found.name, &null)
								 : zend_hash_index_add(array, found.index, &null);
		}
	}
	if (!element) {
		vld_replace(container, unknown_element(m, container, key));
	}
	return element;
}

zval *vld_reach(vld_machine *m, vld_place place)
{
	zval *value = vld_cell_to_write(m, place.address);
	const zval *key;

	/* What the variable holds afterwards depends on what it held. */
	vld_note_use(m, place.address);
	if (value && place.keys) {
		ZEND_HASH_FOREACH_VAL(Z_ARR_P(place.keys), key) {
			value = value ? element_to_write(m, value, key) : NULL;
		}
		ZEND_HASH_FOREACH_END();
	}
	return value;
}

static void set_byte(vld_machine *m, zval *string, const zval *key, const zval *value)
{
	size_t offset;

	if (!to_offset(m, string, key, &offset) || Z_TYPE_P(value) != IS_STRING || Z_STRLEN_P(value) != 1) {
		vld_replace(string, unknown_element(m, Z_TYPE_P(value) == VLD_IS_UNKNOWN ? value : string, key));
		return;
	}
	if (!Z_REFCOUNTED_P(string) || Z_REFCOUNT_P(string) > 1) {
		zval copy;

		vld_charge(m, Z_STRLEN_P(string));
		ZVAL_STRINGL(&copy, Z_STRVAL_P(string), Z_STRLEN_P(string));
		vld_replace(string, copy);
	}
	Z_STRVAL_P(string)[offset] = Z_STRVAL_P(value)[0];
	zend_string_forget_hash_val(Z_STR_P(string));
}

void vld_set_element(vld_machine *m, zval *container, uint32_t depth, const zval *key, const zval *value)
{
	vld_measure measure = {0};

	if (Z_TYPE_P(container) == IS_STRING) {
		set_byte(m, container, key, value);
		return;
	}
	zval *element = element_to_write(m, container, key);

	if (element) {
		vld_measure_value(&measure, value, depth + 1);
		m->steps += measure.element_count;
		vld_replace(
			element, measure.is_too_deep || measure.size > VLD_MAX_VALUE_SIZE ? vld_too_large(m) : vld_copy_of(value));
	}
}

void vld_unset_element(vld_machine *m, zval *container, const zval *key)
{
	array_key found;

	if (Z_TYPE_P(container) == IS_ARRAY && to_array_key(m, key, &found)) {
		own_array(m, container);
		found.name ? zend_hash_del(Z_ARR_P(container), found.name)
				   : zend_hash_index_del(Z_ARR_P(container), found.index);
	} else if (Z_TYPE_P(container) > IS_NULL) {
		vld_replace(container, unknown_element(m, container, key));
	}
}

uint32_t vld_variable_named_by(vld_machine *m, zval *name, bool is_global)
{
	zval text = vld_cast(m, name, IS_STRING);
	uint32_t address = is_global ? VLD_ANY_GLOBAL : VLD_ANY_LOCAL;

	if (Z_TYPE(text) == IS_STRING) {
		address = vld_variable_named(m, Z_STR(text), is_global);
	}
	vld_replace(name, text);
	return address;
}

vld_place vld_place_within(vld_machine *m, vld_place place, zval *key)
{
	if (place.address == VLD_GLOBAL_TABLE) {
		return (vld_place){vld_variable_named_by(m, key, true), NULL};
	}
	if (vld_depth_of(place) + 1 >= VLD_MAX_NESTING) {
		vld_escape(m, place.address, vld_too_large(m));
		return place;
	}
	place.keys = place.keys ? place.keys : vld_hold(m, vld_special(IS_NULL, 0));
	own_array(m, place.keys);

	zval copy = vld_copy_of(key);

	zend_hash_next_index_insert(Z_ARR_P(place.keys), &copy);
	return place;
}
