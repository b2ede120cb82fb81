/*
 * What the files of the classic view share.
 *
 * VLD's output is a row of pieces. Normally they are padded with spaces. With vld.format=1 each starts with the
 * separator instead and loses its spaces, and so does a separator that stands inside a piece.
 */
#ifndef VLD_CLASSIC_H
#define VLD_CLASSIC_H

#include "src/render/view.h"

typedef struct vld_classic {
	vld_buffer *out;
	vld_arena *arena;
	const vld_view_options *options;
	bool separated;
	vld_text separator;
	vld_text inner_separator; /* Without its white space */
} vld_classic;

/* In a phrase: where a piece starts, and where a separator stands inside one. */
#define VLD_PIECE "\1"
#define VLD_INNER "\2"

/* Writes a phrase with those marks in it for vld.format=1. */
void vld_append_separated(const vld_classic *classic, const char *phrase);

/* A phrase is written out in both forms, so that the usual one is a plain copy. */
#define VLD_SAY(classic, padded, separated_form) \
	(UNEXPECTED((classic)->separated) ? vld_append_separated(classic, separated_form) \
									  : VLD_APPEND((classic)->out, padded))

void vld_classic_trace(const vld_classic *classic, const vld_body *body);
void vld_classic_rows(const vld_classic *classic, const vld_body *body);
void vld_classic_branches(const vld_classic *classic, const vld_body *body);
void vld_classic_paths(const vld_classic *classic, const vld_body *body);
void vld_classic_coverage(vld_buffer *out, const vld_body *body);
void vld_classic_call_counts(vld_canvas *canvas, const vld_body **bodies, size_t count);

#endif
