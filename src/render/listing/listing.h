/* What the files of the listing share. */
#ifndef VLD_LISTING_H
#define VLD_LISTING_H

#include "src/render/view.h"

#define BOLD "\033[1m"
#define DIM "\033[2m"
#define RED "\033[31m"
#define GREEN "\033[32m"
#define YELLOW "\033[33m"
#define MAGENTA "\033[35m"
#define CYAN "\033[36m"
#define PLAIN "\033[0m"

#define PAINT(canvas, style) (UNEXPECTED((canvas)->color) ? VLD_APPEND((canvas)->out, style) : (void) 0)

static inline void append_aligned(vld_buffer *out, uint64_t number, size_t width)
{
	vld_commit(out, vld_put_aligned(vld_reserve(out, VLD_NUMBER_ROOM), number, width));
}

static inline void append_spaces(vld_buffer *out, size_t count)
{
	memset(vld_extend(out, count), ' ', count);
}

/* The notes of one op, which line up in a column after it. */
typedef struct vld_notes {
	vld_canvas *canvas;
	size_t op_length;
	bool any;
} vld_notes;

/* Starts one more note, and gives the buffer for its text. */
vld_buffer *vld_begin_note(vld_notes *notes);

/* Ends the line with the place of a body or class. */
void vld_listing_end_title(vld_canvas *canvas, const vld_origin *origin);

void vld_listing_frame(vld_canvas *canvas, const vld_body *body);
void vld_listing_covering_paths(vld_canvas *canvas, const vld_body *body);

/* The results of vld.record: under a body's title, and at the end as a table and a list of what was left out. */
void vld_listing_results(vld_buffer *out, const vld_body *body);
void vld_listing_totals(vld_canvas *canvas, const vld_body **bodies, size_t count);

/* Eight columns before a live op of a recorded body, and the notes after any op of one. */
void vld_listing_op_result(vld_canvas *canvas, const vld_body *body, uint32_t number);
void vld_listing_result_notes(vld_notes *notes, const vld_body *body, uint32_t number);

#endif
