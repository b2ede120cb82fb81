#include "src/base/escape.h"
#include "ext/standard/html.h"

#define ANY (VLD_IN_TEXT | VLD_IN_DOT_STRING)
#define ANY_4 ANY, ANY, ANY, ANY
#define ANY_16 ANY_4, ANY_4, ANY_4, ANY_4

/* clang-format off */
const uint8_t vld_plain_bytes[256] = {
	[' '] = ANY, ANY, ['"'] = VLD_IN_TEXT, ANY, ANY, ANY, ['&'] = VLD_IN_TEXT,
	ANY, ANY_4, ANY_4, ['0'] = ANY_16, ANY_16, ANY_4, ANY_4, ANY_4, ['\\'] = VLD_IN_TEXT, ANY, ANY, ANY,
	['`'] = ANY_16, ANY_4, ANY_4, ANY_4, ANY, ANY, ['~'] = ANY,
};
/* clang-format on */

#define URL_BYTES "-.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz"

/* How much text is escaped for each reservation of room. */
#define STRETCH ((size_t) 4096)

/* What stands for one byte that is ASCII or is not UTF-8. It has the size that one instruction copies. */
typedef struct spelling {
	char bytes[7];
	uint8_t length;
} spelling;

/* Scripts hold long binary strings, on which a test of each byte would mispredict. A table needs no test. */
static spelling spellings[VLD_ESCAPING_COUNT][256];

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
		zend_result status = SUCCESS; /* Before PHP 8.2 the function takes an int, which has the same size */
		uint32_t code = php_next_utf8_char((const unsigned char *) text->data, text->length, &length, (void *) &status);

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
	unsigned char all_bits = 0;

	for (size_t i = 0; i < text.length; i++) {
		all_bits |= (unsigned char) text.data[i];
	}
	while (all_bits >= 0x80 && text.length) {
		if (vld_take_character(&text).class == VLD_CHARACTER_INVALID) {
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

static spelling hex_spelling(const char *prefix, int byte)
{
	spelling result = {.length = (uint8_t) (strlen(prefix) + 2)};

	vld_put(result.bytes, vld_text_of_cstring(prefix));
	result.bytes[result.length - 2] = "0123456789ABCDEF"[byte >> 4];
	result.bytes[result.length - 1] = "0123456789ABCDEF"[byte & 0xF];
	return result;
}

/* `pairs` has each byte, followed by what stands for it after a backslash. */
static void add_short_escapes(vld_escaping escaping, const char *pairs)
{
	for (; *pairs; pairs += 2) {
		spellings[escaping][(unsigned char) pairs[0]] = (spelling){{'\\', pairs[1]}, 2};
	}
}

void vld_escapes_startup(void)
{
	const spelling replacement = {"\xEF\xBF\xBD", 3};

	for (int byte = 0; byte < 256; byte++) {
		spelling itself = {{(char) byte}, 1};
		spelling visible = byte >= 0x80 || is_control((uint32_t) byte) ? hex_spelling("\\x", byte) : itself;

		spellings[VLD_AS_VISIBLE][byte] = spellings[VLD_AS_PHP_NAME][byte] = spellings[VLD_AS_PHP_STRING][byte] =
			visible;
		spellings[VLD_AS_UTF8][byte] = byte >= 0x80 ? replacement : itself;
		spellings[VLD_AS_JSON][byte] =
			byte < 0x80 && is_control((uint32_t) byte) ? hex_spelling("\\u00", byte) : spellings[VLD_AS_UTF8][byte];
		spellings[VLD_AS_URL][byte] = byte && strchr(URL_BYTES, byte) ? itself : hex_spelling("%", byte);
	}
	spellings[VLD_AS_URL][' '] = (spelling){"+", 1};
	add_short_escapes(VLD_AS_PHP_NAME, "\nn\rr\tt\vv\ff\033e\"\"$$");
	add_short_escapes(VLD_AS_PHP_STRING, "\nn\rr\tt\vv\ff\033e\"\"$$\\\\");
	add_short_escapes(VLD_AS_JSON, "\nn\rr\tt\"\"\\\\");
}

/* For the first character of a text, when that may have several bytes. */
static void move_character(vld_buffer *out, vld_text *text, vld_escaping escaping)
{
	vld_character character = vld_take_character(text);

	if (character.class == VLD_CHARACTER_INVALID) {
		const spelling *invalid = &spellings[escaping][character.code];

		vld_append(out, (vld_text){invalid->bytes, invalid->length});
	} else if (character.class == VLD_CHARACTER_PLAIN || escaping == VLD_AS_UTF8) {
		vld_append(out, character.bytes);
	} else {
		vld_append(out, escaping == VLD_AS_JSON ? VLD_TEXT("\\u") : VLD_TEXT("\\u{"));
		vld_append_hex(out, character.code, 4);
		vld_append(out, escaping == VLD_AS_JSON ? VLD_TEXT("") : VLD_TEXT("}"));
	}
}

static zend_always_inline char *put_spelling(char *to, const spelling *entry)
{
	size_t length = entry->length;

	memcpy(to, entry, sizeof(spelling));
	return to + length;
}

/* A character of several bytes starts with the bits 11, and goes on with the bits 10. */
static zend_always_inline bool starts_character(const unsigned char *at, const unsigned char *end)
{
	return ((at[0] << 8 | at[at + 1 < end]) & 0xC0C0) == 0xC080;
}

bool vld_append_escaped(vld_buffer *out, vld_text text, vld_escaping escaping)
{
	const spelling *table = spellings[escaping];
	const unsigned char *from = (const unsigned char *) text.data;
	const unsigned char *end = from + text.length;
	unsigned all_bits = 0;

	while (from < end) {
		const unsigned char *limit = from + MIN((size_t) (end - from), STRETCH);
		char *to = vld_reserve(out, (size_t) (limit - from) * sizeof(spelling));
		uint32_t four;

		/* Four bytes at a time while they are ASCII, or always where characters do not matter. */
		for (; limit - from >= 4 && (memcpy(&four, from, 4), !(four & 0x80808080) || escaping == VLD_AS_URL);
			 from += 4) {
			to = put_spelling(put_spelling(to, &table[from[0]]), &table[from[1]]);
			to = put_spelling(put_spelling(to, &table[from[2]]), &table[from[3]]);
		}
		for (; from < limit && (escaping == VLD_AS_URL || !starts_character(from, end)); from++) {
			all_bits |= *from;
			to = put_spelling(to, &table[*from]);
		}
		vld_commit(out, to);
		if (from < limit) {
			all_bits |= *from;
			text = (vld_text){(const char *) from, (size_t) (end - from)};
			move_character(out, &text, escaping);
			from = (const unsigned char *) text.data;
		}
	}
	return all_bits < 0x80;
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
	vld_append_char(out, '"');
	vld_append_escaped(out, text, has_capital_after_each_backslash(text) ? VLD_AS_PHP_NAME : VLD_AS_PHP_STRING);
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
