/* The records as PHP arrays. */
#ifndef VLD_ARRAYS_H
#define VLD_ARRAYS_H

#include "src/render/records/writer.h"

typedef struct vld_array_writer {
	vld_writer base;
	vld_buffer open;     /* The arrays that are being filled, outermost first */
	HashTable *words;    /* zend_string by the address of its bytes, so that equal keys share one */
	HashTable *reusable; /* Arrays by vld_identity */
	vld_identity next;   /* Of the next array that is opened */
	bool remembers_next;
} vld_array_writer;

/* Records are appended to `list`. */
void vld_array_writer_begin(vld_array_writer *writer, zend_array *list);
void vld_array_writer_end(vld_array_writer *writer);

#endif
