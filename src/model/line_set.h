/* Some of the lines of a source. */
#ifndef VLD_LINE_SET_H
#define VLD_LINE_SET_H

#include "php.h"

/* All zeros is the empty set. */
typedef struct vld_line_set {
	const bool *has; /* By line */
	uint32_t end;    /* No line from here on is in the set */
} vld_line_set;

static inline bool vld_has_line(vld_line_set set, uint32_t line)
{
	return line < set.end && set.has[line];
}

#endif
