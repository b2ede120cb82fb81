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
	VLD_IN_DOT_STRING = 1 << 1,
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

typedef enum {
	VLD_AS_VISIBLE,    /* With \xNN or \u{NNNN} in place of what is not plain */
	VLD_AS_PHP_STRING, /* For the inside of a double-quoted literal */
	VLD_AS_PHP_NAME,   /* The same, but backslashes stay single */
	VLD_AS_UTF8,       /* With U+FFFD in place of each invalid byte */
	VLD_AS_JSON,       /* The same, for the inside of a JSON string */
	VLD_AS_URL,        /* As urlencode() */
	VLD_ESCAPING_COUNT,
} vld_escaping;

void vld_escapes_startup(void);

/* True if the text was all ASCII. That is not known with VLD_AS_URL. */
bool vld_append_escaped(vld_buffer *out, vld_text text, vld_escaping escaping);

static inline void vld_append_visible(vld_buffer *out, vld_text text)
{
	vld_append_escaped(out, text, VLD_AS_VISIBLE);
}

/* A double-quoted PHP literal. */
void vld_append_php_string(vld_buffer *out, vld_text text);

/* At most `length` bytes of the text, cut between characters. */
vld_text vld_text_start(vld_text text, size_t length);

#endif
