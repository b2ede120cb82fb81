/*
 * A growing run of bytes outside memory_limit: the output of the views, and a vector for anything else.
 *
 * vld_append_*() check for room. Hot code calls vld_reserve() once, writes with vld_put_*(), then vld_commit().
 */
#ifndef VLD_BUFFER_H
#define VLD_BUFFER_H

#include "src/base/text.h"

/* All zeros is an empty buffer. */
typedef struct vld_buffer {
	char *data;
	size_t length;
	size_t capacity;
	void (*drain)(struct vld_buffer *buffer); /* If set, empties the buffer before it grows past 32 MiB */
} vld_buffer;

/* Room that vld_put_number() and its kin need. */
#define VLD_NUMBER_ROOM 24

/* The numbers 0 to 9999, right-aligned in four bytes each. */
extern const char vld_small_numbers[];

void vld_buffer_grow(vld_buffer *buffer, size_t size);
void vld_buffer_free(vld_buffer *buffer);

char *vld_put_large_number(char *to, uint64_t number);
void vld_append_integer(vld_buffer *buffer, zend_long integer);

/* The shortest form that reads back the same, as var_export() writes it. */
void vld_append_float(vld_buffer *buffer, double real);

static zend_always_inline char *vld_reserve(vld_buffer *buffer, size_t size)
{
	if (UNEXPECTED(size >= buffer->capacity - buffer->length)) {
		vld_buffer_grow(buffer, size);
	}
	return buffer->data + buffer->length;
}

static zend_always_inline void vld_commit(vld_buffer *buffer, const char *end)
{
	buffer->length = (size_t) (end - buffer->data);
}

static zend_always_inline void *vld_extend(vld_buffer *buffer, size_t size)
{
	char *start = vld_reserve(buffer, size);
	buffer->length += size;
	return start;
}

static zend_always_inline char *vld_put(char *to, vld_text text)
{
	memcpy(to, text.data, text.length);
	return to + text.length;
}

/* For a number up to 9999. May write up to three bytes past the end that it returns, as vld_put_number() may. */
static zend_always_inline char *vld_put_small_number(char *to, uint64_t number)
{
	size_t length = (size_t) 1 + (number > 9) + (number > 99) + (number > 999);

	memcpy(to, vld_small_numbers + number * 4 + 4 - length, 4);
	return to + length;
}

static zend_always_inline char *vld_put_number(char *to, uint64_t number)
{
	return UNEXPECTED(number > 9999) ? vld_put_large_number(to, number) : vld_put_small_number(to, number);
}

/* As printf's %3u or %5u, for a width from 3 to 5. */
static zend_always_inline char *vld_put_aligned(char *to, uint64_t number, size_t width)
{
	if (UNEXPECTED(number > 9999)) {
		return vld_put_large_number(to, number);
	}
	if (width < 4) {
		size_t length = (size_t) 3 + (number > 999);
		memcpy(to, vld_small_numbers + number * 4 + 4 - length, 4);
		return to + length;
	}
	memset(to, ' ', 4);
	memcpy(to + width - 4, vld_small_numbers + number * 4, 4);
	return to + width;
}

static zend_always_inline void vld_append(vld_buffer *buffer, vld_text text)
{
	vld_put(vld_extend(buffer, text.length), text);
}

static zend_always_inline void vld_append_char(vld_buffer *buffer, char character)
{
	*(char *) vld_extend(buffer, 1) = character;
}

static inline void vld_append_cstring(vld_buffer *buffer, const char *string)
{
	vld_append(buffer, vld_text_of_cstring(string));
}

static inline void vld_append_number(vld_buffer *buffer, uint64_t number)
{
	vld_commit(buffer, vld_put_number(vld_reserve(buffer, VLD_NUMBER_ROOM), number));
}

static inline void vld_append_numbered(vld_buffer *out, vld_text prefix, uint32_t number)
{
	vld_commit(out, vld_put_number(vld_put(vld_reserve(out, prefix.length + VLD_NUMBER_ROOM), prefix), number));
}

static inline vld_text vld_buffer_text(const vld_buffer *buffer)
{
	return (vld_text){buffer->data ? buffer->data : "", buffer->length};
}

#define VLD_PUT(to, literal) vld_put(to, VLD_TEXT(literal))
#define VLD_APPEND(buffer, literal) vld_append(buffer, VLD_TEXT(literal))

/* The buffer as a vector. A push can move the items. */
#define VLD_ITEMS(buffer, type) ((type *) (void *) (buffer)->data)
#define VLD_COUNT(buffer, type) ((buffer)->length / sizeof(type))
#define VLD_PUSH(buffer, type) (*(type *) vld_extend(buffer, sizeof(type)))
#define VLD_TOP(buffer, type) (VLD_ITEMS(buffer, type)[VLD_COUNT(buffer, type) - 1])
#define VLD_DROP(buffer, type) ((buffer)->length -= sizeof(type))

#endif
