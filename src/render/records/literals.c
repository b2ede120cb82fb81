/* The texts and literals in records. */
#include "src/base/escape.h"
#include "src/render/records/fields.h"
#include "ext/standard/base64.h"

void vld_write_exact_text(const vld_canvas *c, vld_key exact_key, vld_text text)
{
	if (!vld_is_utf8(text)) {
		zend_string *exact = php_base64_encode((const unsigned char *) text.data, text.length);

		if (c->arrays) {
			write_string(c, exact_key, vld_text_of(exact));
		} else {
			write_plain(c, exact_key, vld_text_of(exact));
		}
		zend_string_release(exact);
	}
}

void vld_write_array_text(const vld_canvas *c, vld_key key, vld_key exact_key, vld_text text)
{
	if (EXPECTED(vld_is_utf8(text))) {
		write_string(c, key, text);
		return;
	}
	vld_append_escaped(c->scratch, text, VLD_AS_UTF8);
	write_scratch(c, key);
	vld_write_exact_text(c, exact_key, text);
}

void vld_write_integer(const vld_canvas *c, vld_key key, zend_long integer)
{
	if (c->arrays) {
		vld_array_integer(c->arrays, key, integer);
		return;
	}
	vld_json_raw(c->out, key, VLD_TEXT(""));
	vld_append_integer(c->out, integer);
	vld_append_char(c->out, ',');
}

static void write_real(const vld_canvas *c, vld_key key, double real)
{
	if (c->arrays) {
		vld_array_real(c->arrays, key, real);
		return;
	}
	vld_json_raw(c->out, key, VLD_TEXT(""));
	vld_append_float(c->out, real);
	vld_append_char(c->out, ',');
}

void vld_write_id(const vld_canvas *c, vld_key key, uint64_t id)
{
	char digits[16];

	for (size_t i = 0; i < sizeof(digits); i++) {
		digits[i] = "0123456789abcdef"[(id >> (60 - 4 * i)) & 0xF];
	}
	if (id) {
		write_string(c, key, (vld_text){digits, sizeof(digits)});
	}
}

void vld_write_key(const vld_canvas *c, const vld_literal *key)
{
	if (key->type == VLD_LITERAL_INT) {
		vld_write_integer(c, KEY("key"), key->integer);
	} else {
		WRITE_TEXT(c, "key", key->text);
	}
}

/* For an array, it leaves the list of elements open. */
static void write_token(const vld_canvas *c, const vld_literal *value)
{
	static const char *const types[] = {[VLD_LITERAL_NULL] = "null",
		[VLD_LITERAL_BOOL] = "bool",
		[VLD_LITERAL_INT] = "int",
		[VLD_LITERAL_FLOAT] = "float",
		[VLD_LITERAL_STRING] = "string",
		[VLD_LITERAL_ARRAY] = "array",
		[VLD_LITERAL_EXPRESSION] = "expression",
		[VLD_LITERAL_OPAQUE] = "opaque"};

	write_word(c, KEY("type"), types[value->type]);
	switch (value->type) {
		case VLD_LITERAL_NULL:
			write_null(c, KEY("value"));
			break;
		case VLD_LITERAL_BOOL:
			write_boolean(c, KEY("value"), value->integer);
			break;
		case VLD_LITERAL_INT:
			vld_write_integer(c, KEY("value"), value->integer);
			break;
		case VLD_LITERAL_FLOAT:
			if (zend_finite(value->real)) {
				write_real(c, KEY("value"), value->real);
			} else {
				vld_append_float(c->scratch, value->real);
				write_scratch(c, KEY("value"));
			}
			break;
		case VLD_LITERAL_ARRAY:
			open_list(c, KEY("value"));
			break;
		default:
			WRITE_TEXT(c, "value", value->text);
	}
}

void vld_write_literal(const vld_canvas *c, const vld_literal *value)
{
	for (uint32_t depth = 0;; value += 2) {
		write_token(c, value);
		if (value->type == VLD_LITERAL_ARRAY) {
			depth++;
		} else if (depth) {
			close_object(c);
		}
		for (uint32_t i = 0; i < value->closes; i++) {
			close_list(c);
			if (--depth) {
				close_object(c);
			}
		}
		if (!depth) {
			return;
		}
		open_object(c, ITEM);
		vld_write_key(c, &value[1]);
	}
}
