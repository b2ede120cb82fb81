/* Keeps users' bytes from acting as anything but text. */
#ifndef VLD_ESCAPE_H
#define VLD_ESCAPE_H

#include "src/base/buffer.h"

typedef enum {
	VLD_CHARACTER_PLAIN,
	VLD_CHARACTER_CONTROL, /* Valid UTF-8 that steers a terminal, reorders text or cannot be seen */
	VLD_CHARACTER_INVALID, /* One byte that is not UTF-8 */
} vld_character_class;

typedef struct vld_character {
	vld_character_class class;
	uint32_t code; /* The code point, or the invalid byte */
	vld_text bytes;
} vld_character;

/* Takes the first character off a text that is not empty. */
vld_character vld_take_character(vld_text *text);

/* Where text goes. Each has its own bytes that need a second look, beside those that are not printable ASCII. */
typedef enum {
	VLD_IN_TEXT = 1 << 0,
	VLD_IN_PHP_STRING = 1 << 1,
	VLD_IN_JSON_STRING = 1 << 2,
	VLD_IN_DOT_STRING = 1 << 3,
} vld_context;

/* By byte: the contexts in which it stands for itself. */
extern const uint8_t vld_plain_bytes[256];

/* Copies the longest start of the text whose bytes stand for themselves, and takes it off. */
static zend_always_inline void vld_move_plain_start(vld_buffer *out, vld_text *text, vld_context context)
{
	const unsigned char *from = (const unsigned char *) text->data;
	char *to = vld_reserve(out, text->length);
	size_t length = text->length;
	size_t i = 0;

	for (; i + 4 <= length; i += 4) {
		if (!(vld_plain_bytes[from[i]] & vld_plain_bytes[from[i + 1]] & vld_plain_bytes[from[i + 2]]
				& vld_plain_bytes[from[i + 3]] & context)) {
			break;
		}
		memcpy(to + i, from + i, 4);
	}
	for (; i < length && (vld_plain_bytes[from[i]] & context); i++) {
		to[i] = (char) from[i];
	}
	out->length += i;
	*text = (vld_text){text->data + i, length - i};
}

bool vld_is_utf8(vld_text text);

/* `digits` upper-case hexadecimal digits. */
void vld_append_hex(vld_buffer *out, uint32_t number, int digits);

/* As it is, but for \xNN or \u{NNNN} in place of what is not plain. */
void vld_append_visible(vld_buffer *out, vld_text text);

/* A double-quoted PHP literal. */
void vld_append_php_string(vld_buffer *out, vld_text text);

/* At most `length` bytes of the text, cut between characters. */
vld_text vld_text_start(vld_text text, size_t length);

#endif
