/* Decodes literals. */
#include "src/base/buffer.h"
#include "src/engine/decode/decoder.h"
#include "src/engine/decode/expressions.h"

#define LARGE_ARRAY 32

typedef struct array_cursor {
	HashTable *array;
	HashPosition position;
	bool is_list;
} array_cursor;

static vld_literal text_value(vld_literal_type type, vld_text text)
{
	return (vld_literal){.type = type, .text = text};
}

static zend_always_inline vld_literal decode_shallow(vld_decoder *decoder, const zval *value)
{
	switch (Z_TYPE_P(value)) {
		case IS_STRING:
			return text_value(VLD_LITERAL_STRING, vld_decode_text(decoder, Z_STR_P(value)));
		case IS_LONG:
			return (vld_literal){.type = VLD_LITERAL_INT, .integer = Z_LVAL_P(value)};
		case IS_NULL:
			return (vld_literal){.type = VLD_LITERAL_NULL};
		case IS_FALSE:
		case IS_TRUE:
			return (vld_literal){.type = VLD_LITERAL_BOOL, .integer = Z_TYPE_P(value) == IS_TRUE};
		case IS_DOUBLE:
			return (vld_literal){.type = VLD_LITERAL_FLOAT, .real = Z_DVAL_P(value)};
		case IS_ARRAY:
			return (vld_literal){.type = VLD_LITERAL_ARRAY, .integer = zend_hash_num_elements(Z_ARR_P(value))};
		case IS_CONSTANT_AST:
			return text_value(VLD_LITERAL_EXPRESSION,
				decoder->detail ? vld_export_expression(decoder, Z_ASTVAL_P(value)) : VLD_TEXT(""));
		case IS_OBJECT:
			return text_value(VLD_LITERAL_OPAQUE, VLD_TEXT("object"));
		case IS_RESOURCE:
			return text_value(VLD_LITERAL_OPAQUE, VLD_TEXT("resource"));
		default:
			return text_value(VLD_LITERAL_OPAQUE, VLD_TEXT("internal value"));
	}
}

void vld_decode_key(const vld_decoder *decoder, vld_literal *key, zend_ulong index, const zend_string *name)
{
	*key = name ? text_value(VLD_LITERAL_STRING, vld_decode_text(decoder, name))
				: (vld_literal){.type = VLD_LITERAL_INT, .integer = (zend_long) index};
}

/* Counts nested elements too, and gives up once they are past the limit. */
static size_t count_elements(HashTable *root)
{
	vld_buffer pending = {0};
	size_t count = zend_hash_num_elements(root);

	VLD_PUSH(&pending, HashTable *) = root;
	while (pending.length && count <= VLD_MAX_ARRAY_ELEMENTS) {
		HashTable *array = VLD_TOP(&pending, HashTable *);
		const zval *element;

		VLD_DROP(&pending, HashTable *);
		ZEND_HASH_FOREACH_VAL(array, element) {
			if (Z_TYPE_P(element) == IS_ARRAY) {
				count += zend_hash_num_elements(Z_ARR_P(element));
				VLD_PUSH(&pending, HashTable *) = Z_ARR_P(element);
			}
		}
		ZEND_HASH_FOREACH_END();
	}
	vld_buffer_free(&pending);
	return count;
}

static array_cursor open_array(HashTable *array)
{
	array_cursor cursor = {.array = array, .is_list = true};
	zend_ulong expected = 0;
	zend_ulong index;
	const zend_string *name;

	ZEND_HASH_FOREACH_KEY(array, index, name) {
		if (name || index != expected++) {
			cursor.is_list = false;
			break;
		}
	}
	ZEND_HASH_FOREACH_END();
	zend_hash_internal_pointer_reset_ex(array, &cursor.position);
	return cursor;
}

/* Writes the keys and values that follow `last`, the array itself. */
static void decode_elements(vld_decoder *decoder, HashTable *root, vld_literal *last)
{
	vld_buffer open = {0};

	VLD_PUSH(&open, array_cursor) = open_array(root);
	while (open.length) {
		array_cursor *cursor = &VLD_TOP(&open, array_cursor);
		const zval *element = zend_hash_get_current_data_ex(cursor->array, &cursor->position);
		zend_string *name = NULL;
		zend_ulong index = 0;

		if (!element) {
			last->closes++;
			VLD_DROP(&open, array_cursor);
			continue;
		}
		zend_hash_get_current_key_ex(cursor->array, &name, &index, &cursor->position);
		zend_hash_move_forward_ex(cursor->array, &cursor->position);
		vld_decode_key(decoder, ++last, index, name);
		last->implied = cursor->is_list;
		*++last = decode_shallow(decoder, element);
		if (last->type == VLD_LITERAL_ARRAY) {
			VLD_PUSH(&open, array_cursor) = open_array(Z_ARR_P(element));
		}
	}
	vld_buffer_free(&open);
}

static const vld_literal *decode_array(vld_decoder *decoder, const zval *array)
{
	zend_ulong address = (zend_ulong) (uintptr_t) Z_ARR_P(array) / ZEND_MM_ALIGNMENT;
	vld_literal *values = decoder->large_arrays ? zend_hash_index_find_ptr(decoder->large_arrays, address) : NULL;

	if (values) {
		return values;
	}
	size_t count = count_elements(Z_ARR_P(array));

	if (count > VLD_MAX_ARRAY_ELEMENTS) {
		values = VLD_NEW(decoder->arena, vld_literal, 1);
		*values = text_value(
			VLD_LITERAL_OPAQUE, VLD_TEXT("array of more than " ZEND_TOSTR(VLD_MAX_ARRAY_ELEMENTS) " elements"));
	} else {
		values = VLD_NEW(decoder->arena, vld_literal, 1 + 2 * count);
		*values = decode_shallow(decoder, array);
		decode_elements(decoder, Z_ARR_P(array), values);
	}
	if (count >= LARGE_ARRAY) {
		if (!decoder->large_arrays) {
			decoder->large_arrays = zend_new_array(0);
		}
		zend_hash_index_add_new_ptr(decoder->large_arrays, address, values);
	}
	return values;
}

const vld_literal *vld_decode_literal(vld_decoder *decoder, const zval *value)
{
	if (UNEXPECTED(decoder->detail && Z_TYPE_P(value) == IS_ARRAY)) {
		return decode_array(decoder, value);
	}
	vld_literal *decoded = VLD_NEW(decoder->arena, vld_literal, 1);

	*decoded = decode_shallow(decoder, value);
	return decoded;
}

const vld_literal *vld_decode_expression(vld_decoder *decoder, zend_ast *ast)
{
	vld_literal *decoded = VLD_NEW(decoder->arena, vld_literal, 1);

	*decoded = text_value(VLD_LITERAL_EXPRESSION, vld_export_expression(decoder, ast));
	return decoded;
}

void vld_decoder_finish(vld_decoder *decoder)
{
	if (decoder->large_arrays) {
		zend_array_destroy(decoder->large_arrays);
		decoder->large_arrays = NULL;
	}
}
