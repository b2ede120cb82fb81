#include "src/model/literal.h"
#include "src/base/escape.h"

void vld_append_literal_token(vld_buffer *out, const vld_literal *value)
{
	switch ((vld_literal_type) value->type) {
		case VLD_LITERAL_NULL:
			VLD_APPEND(out, "null");
			break;
		case VLD_LITERAL_BOOL:
			vld_append(out, value->integer ? VLD_TEXT("true") : VLD_TEXT("false"));
			break;
		case VLD_LITERAL_INT:
			/* PHP would read the digits of the least integer as a float. */
			if (value->integer == ZEND_LONG_MIN) {
				VLD_APPEND(out, "PHP_INT_MIN");
			} else {
				vld_append_integer(out, value->integer);
			}
			break;
		case VLD_LITERAL_FLOAT:
			vld_append_float(out, value->real);
			break;
		case VLD_LITERAL_STRING:
			vld_append_php_string(out, value->text);
			break;
		case VLD_LITERAL_ARRAY:
			vld_append_char(out, '[');
			if (value->integer) {
				VLD_APPEND(out, "/* ");
				vld_append_integer(out, value->integer);
				VLD_APPEND(out, " */ ");
			}
			break;
		case VLD_LITERAL_EXPRESSION:
			vld_append_visible(out, value->text);
			break;
		case VLD_LITERAL_OPAQUE:
			vld_append_char(out, '<');
			vld_append(out, value->text);
			vld_append_char(out, '>');
			break;
	}
}

static zend_always_inline void append_whole(vld_buffer *out, const vld_literal *value, bool with_counts)
{
	for (uint32_t depth = 0;; value += 2) {
		if (with_counts || value->type != VLD_LITERAL_ARRAY) {
			vld_append_literal_token(out, value);
		} else {
			vld_append_char(out, '[');
		}
		depth += value->type == VLD_LITERAL_ARRAY;
		for (uint32_t i = 0; i < value->closes; i++, depth--) {
			vld_append_char(out, ']');
		}
		if (!depth) {
			return;
		}
		if (value->type != VLD_LITERAL_ARRAY || value->closes) {
			VLD_APPEND(out, ", ");
		}
		if (!value[1].implied) {
			vld_append_literal_token(out, &value[1]);
			VLD_APPEND(out, " => ");
		}
	}
}

void vld_append_literal(vld_buffer *out, const vld_literal *value)
{
	append_whole(out, value, true);
}

void vld_append_literal_without_counts(vld_buffer *out, const vld_literal *value)
{
	append_whole(out, value, false);
}
