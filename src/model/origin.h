/* What names a body or a class. */
#ifndef VLD_ORIGIN_H
#define VLD_ORIGIN_H

#include "src/base/text.h"

/* Where a body or class comes from. */
typedef struct vld_origin {
	vld_text name; /* "{main}", a function's or class's full name, or "Class::method" */
	vld_text file;
	uint64_t id; /* With the file, it names a body in every process (detail). It is 0 where it is not known. */
	uint32_t line_start, line_end;
} vld_origin;

/* Orders a line of each: by file, line and name. */
static inline int vld_compare_places(const vld_origin *a, uint32_t a_line, const vld_origin *b, uint32_t b_line)
{
	int by_file = zend_binary_strcmp(a->file.data, a->file.length, b->file.data, b->file.length);

	if (by_file || a_line == b_line) {
		return by_file ? by_file : zend_binary_strcmp(a->name.data, a->name.length, b->name.data, b->name.length);
	}
	return a_line < b_line ? -1 : 1;
}

#endif
