#include "src/render/records/arrays.h"
#include "src/engine/memory_limit.h"

static zend_string *shared_word(const vld_array_writer *writer, vld_key word)
{
	zend_ulong address = (zend_ulong) (uintptr_t) word.data;
	zval *known = zend_hash_index_find(writer->words, address);

	if (UNEXPECTED(!known)) {
		zval string;

		ZVAL_STRINGL(&string, word.data, word.length);
		zend_string_hash_val(Z_STR(string));
		known = zend_hash_index_add_new(writer->words, address, &string);
	}
	return Z_STR_P(known);
}

static void add(vld_array_writer *writer, vld_key key, zval *value)
{
	zend_array *array = VLD_TOP(&writer->open, zend_array *);

	if (key.data) {
		zend_hash_add_new(array, shared_word(writer, key), value);
	} else {
		zend_hash_next_index_insert_new(array, value);
	}
}

void vld_array_open(vld_array_writer *writer, vld_key key)
{
	zval array;

	vld_require_memory(0);
	array_init(&array);
	add(writer, key, &array);
	VLD_PUSH(&writer->open, zend_array *) = Z_ARR(array);
	if (writer->remembers_next) {
		writer->remembers_next = false;
		zend_hash_str_add_new_ptr(writer->reusable, (const char *) &writer->next, sizeof(vld_identity), Z_ARR(array));
	}
}

void vld_array_close(vld_array_writer *writer)
{
	VLD_DROP(&writer->open, zend_array *);
}

void vld_array_null(vld_array_writer *writer, vld_key key)
{
	zval value;

	ZVAL_NULL(&value);
	add(writer, key, &value);
}

void vld_array_boolean(vld_array_writer *writer, vld_key key, bool boolean)
{
	zval value;

	ZVAL_BOOL(&value, boolean);
	add(writer, key, &value);
}

void vld_array_integer(vld_array_writer *writer, vld_key key, zend_long integer)
{
	zval value;

	ZVAL_LONG(&value, integer);
	add(writer, key, &value);
}

void vld_array_real(vld_array_writer *writer, vld_key key, double real)
{
	zval value;

	ZVAL_DOUBLE(&value, real);
	add(writer, key, &value);
}

void vld_array_word(vld_array_writer *writer, vld_key key, vld_key word)
{
	zval value;

	ZVAL_STR_COPY(&value, shared_word(writer, word));
	add(writer, key, &value);
}

void vld_array_string(vld_array_writer *writer, vld_key key, vld_text text)
{
	zval value;

	vld_require_memory(text.length);
	ZVAL_STRINGL_FAST(&value, text.data, text.length);
	add(writer, key, &value);
}

bool vld_array_reuse(vld_array_writer *writer, vld_key key, const vld_identity *identity)
{
	zend_array *array = zend_hash_str_find_ptr(writer->reusable, (const char *) identity, sizeof(vld_identity));
	zval value;

	if (!array) {
		writer->next = *identity;
		writer->remembers_next = true;
		return false;
	}
	GC_ADDREF(array);
	ZVAL_ARR(&value, array);
	add(writer, key, &value);
	return true;
}

void vld_array_writer_begin(vld_array_writer *writer, zend_array *list)
{
	*writer = (vld_array_writer){0};
	VLD_PUSH(&writer->open, zend_array *) = list;
	writer->words = zend_new_array(512);
	zend_hash_real_init_mixed(writer->words);
	writer->reusable = zend_new_array(0);
}

void vld_array_writer_end(vld_array_writer *writer)
{
	zend_array_destroy(writer->words);
	zend_array_destroy(writer->reusable);
	vld_buffer_free(&writer->open);
}
