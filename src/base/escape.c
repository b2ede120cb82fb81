#include "src/base/escape.h"
#include "ext/standard/html.h"
#include "src/engine/compat.h"

#define ANY (VLD_IN_TEXT | VLD_IN_PHP_STRING | VLD_IN_JSON_STRING | VLD_IN_DOT_STRING)
#define ANY_4 ANY, ANY, ANY, ANY
#define ANY_16 ANY_4, ANY_4, ANY_4, ANY_4

/* clang-format off */
const uint8_t vld_plain_bytes[256] = {
	[' '] = ANY, ANY, ['"'] = VLD_IN_TEXT, ANY, ['$'] = ANY & ~VLD_IN_PHP_STRING, ANY, ['&'] = ANY & ~VLD_IN_DOT_STRING,
	ANY, ANY_4, ANY_4, ['0'] = ANY_16, ANY_16, ANY_4, ANY_4, ANY_4, ['\\'] = VLD_IN_TEXT, ANY, ANY, ANY,
	['`'] = ANY_16, ANY_4, ANY_4, ANY_4, ANY, ANY, ['~'] = ANY,
};
/* clang-format on */

static bool is_control(uint32_t code)
{
	return code < 0x20 || (code >= 0x7F && code <= 0x9F) /* C0, DEL and C1 */
		|| code == 0x061C || code == 0x200B || code == 0x200E || code == 0x200F || (code >= 0x2028 && code <= 0x202E)
		|| (code >= 0x2066 && code <= 0x2069)                  /* Separators and bidi */
		|| code == 0xFEFF || code == 0xFFFE || code == 0xFFFF; /* The last two break XML */
}

vld_character vld_take_character(vld_text *text)
{
	vld_character character = {VLD_CHARACTER_PLAIN, (unsigned char) text->data[0], {text->data, 1}};

	if (character.code >= 0x80) {
		size_t length = 0;
		vld_utf8_status status = SUCCESS;
		uint32_t code = php_next_utf8_char((const unsigned char *) text->data, text->length, &length, &status);

		if (status == SUCCESS) {
			character.code = code;
			character.bytes.length = length;
		} else {
			character.class = VLD_CHARACTER_INVALID;
		}
	}
	if (character.class == VLD_CHARACTER_PLAIN && is_control(character.code)) {
		character.class = VLD_CHARACTER_CONTROL;
	}
	*text = (vld_text){text->data + character.bytes.length, text->length - character.bytes.length};
	return character;
}

bool vld_is_utf8(vld_text text)
{
	while (text.length) {
		if ((unsigned char) text.data[0] < 0x80) {
			text = (vld_text){text.data + 1, text.length - 1};
		} else if (vld_take_character(&text).class == VLD_CHARACTER_INVALID) {
			return false;
		}
	}
	return true;
}

void vld_append_hex(vld_buffer *out, uint32_t number, int digits)
{
	while (digits-- > 0) {
		vld_append_char(out, "0123456789ABCDEF"[(number >> (4 * digits)) & 0xF]);
	}
}

static void append_character(vld_buffer *out, vld_character character)
{
	if (character.class == VLD_CHARACTER_PLAIN) {
		vld_append(out, character.bytes);
	} else if (character.bytes.length == 1) {
		VLD_APPEND(out, "\\x");
		vld_append_hex(out, character.code, 2);
	} else {
		VLD_APPEND(out, "\\u{");
		vld_append_hex(out, character.code, 4);
		vld_append_char(out, '}');
	}
}

void vld_append_visible(vld_buffer *out, vld_text text)
{
	while (text.length) {
		vld_move_plain_start(out, &text, VLD_IN_TEXT);
		if (text.length) {
			append_character(out, vld_take_character(&text));
		}
	}
}

/* As in a class name. PHP reads no escape there but \X, so such backslashes need not be doubled. */
static bool has_capital_after_each_backslash(vld_text text)
{
	const char *end = text.data + text.length;

	for (const char *at = text.data; (at = memchr(at, '\\', (size_t) (end - at))); at++) {
		if (at + 1 == end || at[1] < 'A' || at[1] > 'Z' || at[1] == 'X') {
			return false;
		}
	}
	return true;
}

void vld_append_php_string(vld_buffer *out, vld_text text)
{
	static const char escapes[0x80] = {['\n'] = 'n',
		['\r'] = 'r',
		['\t'] = 't',
		['\v'] = 'v',
		['\f'] = 'f',
		['\033'] = 'e',
		['"'] = '"',
		['\\'] = '\\',
		['$'] = '$'};

	bool keeps_backslashes = has_capital_after_each_backslash(text);

	vld_append_char(out, '"');
	while (text.length) {
		vld_move_plain_start(out, &text, VLD_IN_PHP_STRING);
		if (!text.length) {
			break;
		}
		vld_character character = vld_take_character(&text);

		if (character.code < sizeof(escapes) && escapes[character.code]
			&& !(character.code == '\\' && keeps_backslashes)) {
			vld_append_char(out, '\\');
			vld_append_char(out, escapes[character.code]);
		} else {
			append_character(out, character);
		}
	}
	vld_append_char(out, '"');
}

vld_text vld_text_start(vld_text text, size_t length)
{
	if (text.length <= length) {
		return text;
	}
	for (int i = 0; i < 3 && length && (text.data[length] & 0xC0) == 0x80; i++) {
		length--;
	}
	return (vld_text){text.data, length};
}
