/* Takes nested data one call at a time. record.c says what to write; JSON text and PHP arrays are the two results. */
#ifndef VLD_WRITER_H
#define VLD_WRITER_H

#include "src/render/view.h"

/* A plain ASCII name whose bytes stay where they are. Inside a list, and for a whole record, it is absent. */
typedef vld_text vld_key;

/* Equal bytes mean equal objects. */
typedef struct vld_identity {
	uint32_t kind, number;
	const void *address;
} vld_identity;

typedef struct vld_writer vld_writer;

struct vld_writer {
	void (*open)(vld_writer *writer, vld_key key, bool is_list);
	void (*close)(vld_writer *writer, bool is_list);
	void (*null)(vld_writer *writer, vld_key key);
	void (*boolean)(vld_writer *writer, vld_key key, bool value);
	void (*integer)(vld_writer *writer, vld_key key, zend_long value);
	void (*real)(vld_writer *writer, vld_key key, double value);     /* Finite */
	void (*word)(vld_writer *writer, vld_key key, vld_key value);    /* Like a key */
	void (*string)(vld_writer *writer, vld_key key, vld_text value); /* Valid UTF-8 */

	/* Optional. Writes an object that it has met before, or else returns false and remembers the next one opened. */
	bool (*reuse)(vld_writer *writer, vld_key key, const vld_identity *identity);
};

#endif
