/* The records as PHP arrays. */
#ifndef VLD_ARRAYS_H
#define VLD_ARRAYS_H

#include "src/base/buffer.h"

/* A plain ASCII name whose bytes stay where they are. Inside a list, and for a whole record, it is absent. */
typedef vld_text vld_key;

/* Says which array this is, so that equal ones can be shared. */
typedef struct vld_identity {
	uint32_t kind, number;
	const void *address;
} vld_identity;

typedef struct vld_array_writer {
	vld_buffer open;     /* The arrays that are being filled, outermost first */
	HashTable *words;    /* zend_string by the address of its bytes, so that equal keys share one */
	HashTable *reusable; /* Arrays by vld_identity */
	vld_identity next;   /* Of the next array that is opened */
	bool remembers_next;
} vld_array_writer;

/* Records are appended to `list`. */
void vld_array_writer_begin(vld_array_writer *writer, zend_array *list);
void vld_array_writer_end(vld_array_writer *writer);

/* Each adds one value to the array that is open. */
void vld_array_open(vld_array_writer *writer, vld_key key);
void vld_array_close(vld_array_writer *writer);
void vld_array_null(vld_array_writer *writer, vld_key key);
void vld_array_boolean(vld_array_writer *writer, vld_key key, bool boolean);
void vld_array_integer(vld_array_writer *writer, vld_key key, zend_long integer);
void vld_array_real(vld_array_writer *writer, vld_key key, double real);
void vld_array_word(vld_array_writer *writer, vld_key key, vld_key word);
void vld_array_string(vld_array_writer *writer, vld_key key, vld_text text);

/* Adds an array that it has met before. Otherwise it returns false, and remembers the next one that is opened. */
bool vld_array_reuse(vld_array_writer *writer, vld_key key, const vld_identity *identity);

#endif
