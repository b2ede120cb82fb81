/* Writes bodies and classes as the parts of a snapshot. */
#ifndef VLD_PARTS_H
#define VLD_PARTS_H

#include "src/model/body.h"
#include "src/model/snapshot.h"

/* All zeros but for `out` and `arena` is ready for use. */
typedef struct vld_part_writer {
	vld_buffer *out;  /* The snapshot so far */
	vld_arena *arena; /* For what is needed during one call */

	/* The part that is being written */
	vld_buffer lines, names, title, text;

	vld_buffer op_text, spans;
} vld_part_writer;

void vld_write_body_part(vld_part_writer *writer, const vld_body *body);
void vld_write_class_part(vld_part_writer *writer, const vld_class *class);
void vld_free_part_writer(vld_part_writer *writer);

#endif
