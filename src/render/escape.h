/* Keeps users' bytes from acting as anything but text. */
#ifndef VLD_ESCAPE_H
#define VLD_ESCAPE_H

#include "src/buffer.h"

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

/* Copies the longest start of the text that is printable ASCII other than the three bytes given, and takes it off. */
static zend_always_inline void vld_move_plain_start(vld_buffer *out, vld_text *text, char a, char b, char c)
{
	char *to = vld_reserve(out, text->length);
	size_t i = 0;

	for (; i < text->length; i++) {
		char byte = text->data[i];

		if ((unsigned char) (byte - ' ') > '~' - ' ' || byte == a || byte == b || byte == c) {
			break;
		}
		to[i] = byte;
	}
	out->length += i;
	*text = (vld_text){text->data + i, text->length - i};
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
