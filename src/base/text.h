/* A run of bytes that somebody else owns. */
#ifndef VLD_TEXT_H
#define VLD_TEXT_H

#include "php.h"

typedef struct vld_text {
	const char *data; /* NULL when the text is absent; may hold any byte, and need not end in NUL */
	size_t length;
} vld_text;

#define VLD_TEXT(literal) ((vld_text){"" literal, sizeof(literal) - 1})
#define VLD_NO_TEXT ((vld_text){NULL, 0})

static inline vld_text vld_text_of(const zend_string *string)
{
	return string ? (vld_text){ZSTR_VAL(string), ZSTR_LEN(string)} : VLD_NO_TEXT;
}

static inline vld_text vld_text_of_cstring(const char *string)
{
	return (vld_text){string, strlen(string)};
}

#endif
