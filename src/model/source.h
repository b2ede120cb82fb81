/* The text that was compiled, by line. */
#ifndef VLD_SOURCE_H
#define VLD_SOURCE_H

#include "src/base/buffer.h"

typedef struct vld_source_line {
	vld_text text; /* Without its line end */
	bool shown;    /* A view has printed it whole */
} vld_source_line;

typedef struct vld_source {
	vld_text text;    /* Absent if it could not be had */
	bool from_string; /* It came from eval() or the like, so no file holds it */
	vld_buffer lines; /* Of vld_source_line, made on first use */
} vld_source;

/* Lines count from 1, and end in LF, CRLF or CR as in PHP's lexer. NULL if there is no such line. */
vld_source_line *vld_source_line_at(vld_source *source, uint32_t number);
void vld_source_free(vld_source *source);

#endif
