/* A constant in the code, and the one way in which it is spelled as PHP source. */
#ifndef VLD_LITERAL_H
#define VLD_LITERAL_H

#include "src/base/buffer.h"

typedef enum {
	VLD_LITERAL_NULL,
	VLD_LITERAL_BOOL,
	VLD_LITERAL_INT,
	VLD_LITERAL_FLOAT,
	VLD_LITERAL_STRING,
	VLD_LITERAL_ARRAY,
	VLD_LITERAL_EXPRESSION, /* Evaluated at run time; the text (detail) is its source */
	VLD_LITERAL_OPAQUE,     /* Cannot be shown; the text says what it is */
} vld_literal_type;

/* With detail, an array is followed in memory by a key and a value for each element, depth first. */
typedef struct vld_literal {
	uint8_t type;    /* vld_literal_type */
	bool implied;    /* A key of a list, which source code leaves out */
	uint32_t closes; /* How many arrays end with this value */
	union {
		zend_long integer; /* An int, a bool, or the number of an array's elements */
		double real;
		vld_text text;
	};
} vld_literal;

/* As PHP source that is safe for a terminal, with each array's count in a comment. */
void vld_append_literal(vld_buffer *out, const vld_literal *value);
void vld_append_literal_without_counts(vld_buffer *out, const vld_literal *value);

/* The same, but of an array only the opening bracket and the count. */
void vld_append_literal_token(vld_buffer *out, const vld_literal *value);

#endif
