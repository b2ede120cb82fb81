#include "src/module/stored/fields.h"
#include "ext/standard/base64.h"
#include "src/base/escape.h"

#define KEY_SIZE 32

/* An array literal whose elements are being read. */
typedef struct open_array {
	const HashTable *elements;
	uint32_t next;
	bool is_list;
} open_array;

const zval *vld_field(const HashTable *object, const char *key, int type)
{
	const zval *value = zend_hash_str_find(object, key, strlen(key));

	return value && Z_TYPE_P(value) == type ? value : NULL;
}

const HashTable *vld_array_field(const HashTable *object, const char *key)
{
	const zval *value = vld_field(object, key, IS_ARRAY);

	return value ? Z_ARR_P(value) : &zend_empty_array;
}

const HashTable *vld_item(const HashTable *list, uint32_t index)
{
	const zval *value = zend_hash_index_find(list, index);

	return value && Z_TYPE_P(value) == IS_ARRAY ? Z_ARR_P(value) : &zend_empty_array;
}

uint64_t vld_count_field(const HashTable *object, const char *key)
{
	const zval *value = vld_field(object, key, IS_LONG);

	return value && Z_LVAL_P(value) > 0 ? (uint64_t) Z_LVAL_P(value) : 0;
}

uint32_t vld_index_field(vld_record_reader *reader, const HashTable *object, const char *key, uint32_t limit)
{
	const zval *value = vld_field(object, key, IS_LONG);
	bool fits = value && (zend_ulong) Z_LVAL_P(value) < limit;

	reader->is_damaged |= value && !fits;
	return fits ? (uint32_t) Z_LVAL_P(value) : VLD_NONE;
}

bool vld_word_field_is(const HashTable *object, const char *key, const char *word)
{
	const zval *value = vld_field(object, key, IS_STRING);

	return value && zend_binary_strcmp(Z_STRVAL_P(value), Z_STRLEN_P(value), word, strlen(word)) == 0;
}

vld_text vld_text_field(const vld_record_reader *reader, const HashTable *object, const char *key)
{
	char exact_key[KEY_SIZE];

	snprintf(exact_key, sizeof(exact_key), "%s_base64", key);

	const zval *exact = vld_field(object, exact_key, IS_STRING);
	const zval *plain = vld_field(object, key, IS_STRING);

	if (!exact) {
		return plain ? vld_text_of(Z_STR_P(plain)) : VLD_NO_TEXT;
	}
	zend_string *bytes = php_base64_decode_str(Z_STR_P(exact));
	vld_text text = vld_arena_copy(reader->arena, vld_text_of(bytes));

	if (bytes) {
		zend_string_release(bytes);
	}
	return text;
}

vld_text vld_notation_field(const vld_record_reader *reader, const HashTable *object, const char *key)
{
	const zval *value = vld_field(object, key, IS_STRING);

	reader->scratch->length = 0;
	vld_append_visible(reader->scratch, value ? vld_text_of(Z_STR_P(value)) : VLD_TEXT(""));
	vld_append_char(reader->scratch, '\0');

	vld_text text = vld_arena_copy(reader->arena, vld_buffer_text(reader->scratch));

	text.length--;
	return text;
}

static vld_text text_or_empty(const vld_record_reader *reader, const HashTable *object, const char *key)
{
	vld_text text = vld_text_field(reader, object, key);

	return text.data ? text : VLD_TEXT("");
}

vld_origin vld_read_origin(const vld_record_reader *reader, const HashTable *record)
{
	return (vld_origin){.name = text_or_empty(reader, record, "name"),
		.file = text_or_empty(reader, record, "file"),
		.line_start = vld_number_field(record, "line_start"),
		.line_end = vld_number_field(record, "line_end")};
}

/* The value of a literal, or the key of an element. Of an array it reads only the size. */
static vld_literal read_token(const vld_record_reader *reader, const HashTable *object, const char *key)
{
	const zval *value = zend_hash_str_find(object, key, strlen(key));

	switch (value ? Z_TYPE_P(value) : IS_NULL) {
		case IS_FALSE:
		case IS_TRUE:
			return (vld_literal){.type = VLD_LITERAL_BOOL, .integer = Z_TYPE_P(value) == IS_TRUE};
		case IS_LONG:
			return (vld_literal){.type = VLD_LITERAL_INT, .integer = Z_LVAL_P(value)};
		case IS_DOUBLE:
			return (vld_literal){.type = VLD_LITERAL_FLOAT, .real = Z_DVAL_P(value)};
		case IS_STRING:
			return (vld_literal){.type = VLD_LITERAL_STRING, .text = text_or_empty(reader, object, key)};
		case IS_ARRAY:
			return (vld_literal){.type = VLD_LITERAL_ARRAY, .integer = zend_hash_num_elements(Z_ARR_P(value))};
		default:
			return (vld_literal){.type = VLD_LITERAL_NULL};
	}
}

static bool is_list(const HashTable *elements)
{
	for (uint32_t i = 0; i < zend_hash_num_elements(elements); i++) {
		const zval *key = vld_field(vld_item(elements, i), "key", IS_LONG);

		if (!key || Z_LVAL_P(key) != i) {
			return false;
		}
	}
	return true;
}

/* Adds the object's value to the tokens, and opens it if it is an array. */
static void add_value(const vld_record_reader *reader, const HashTable *object, vld_buffer *tokens, vld_buffer *open)
{
	vld_literal token = read_token(reader, object, "value");
	const HashTable *elements = vld_array_field(object, "value");

	/* An expression, INF and NAN are stored as their source. */
	if (token.type == VLD_LITERAL_STRING && !vld_word_field_is(object, "type", "string")) {
		token.type = VLD_LITERAL_EXPRESSION;
	}
	VLD_PUSH(tokens, vld_literal) = token;
	if (token.type == VLD_LITERAL_ARRAY) {
		VLD_PUSH(open, open_array) = (open_array){.elements = elements, .is_list = is_list(elements)};
	}
}

const vld_literal *vld_read_literal(const vld_record_reader *reader, const HashTable *object)
{
	vld_buffer tokens = {0};
	vld_buffer open = {0};

	if (!vld_field(object, "type", IS_STRING)) {
		return NULL;
	}
	add_value(reader, object, &tokens, &open);
	while (open.length) {
		open_array *array = &VLD_TOP(&open, open_array);

		if (array->next == zend_hash_num_elements(array->elements)) {
			VLD_TOP(&tokens, vld_literal).closes++;
			VLD_DROP(&open, open_array);
			continue;
		}
		const HashTable *element = vld_item(array->elements, array->next++);
		vld_literal key = read_token(reader, element, "key");

		key.implied = array->is_list;
		VLD_PUSH(&tokens, vld_literal) = key;
		add_value(reader, element, &tokens, &open);
	}
	const vld_literal *literal = memcpy(vld_arena_alloc(reader->arena, tokens.length), tokens.data, tokens.length);

	vld_buffer_free(&tokens);
	vld_buffer_free(&open);
	return literal;
}
