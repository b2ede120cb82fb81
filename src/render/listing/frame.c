/* The tables and sizes of a body, in the listing. */
#include "src/render/listing/listing.h"
#include "src/render/notation.h"

static void append_heading(vld_canvas *canvas, vld_text heading)
{
	PAINT(canvas, BOLD);
	VLD_APPEND(canvas->out, "\n  ");
	vld_append(canvas->out, heading);
	PAINT(canvas, PLAIN);
}

static void append_sizes(vld_buffer *out, const vld_body *body)
{
	const vld_frame *frame = body->frame;

	vld_append_quantity(out, body->variable_count, "variable");
	vld_append_numbered(out, VLD_TEXT(", "), frame->temporary_count);
	vld_append(out, frame->temporary_count == 1 ? VLD_TEXT(" temporary, ") : VLD_TEXT(" temporaries, "));
	vld_append_quantity(out, frame->cache_slot_count, "cache slot");
	VLD_APPEND(out, "; ");
	vld_append_number(out, frame->bytes);
	VLD_APPEND(out, " bytes of code, and ");
	vld_append_number(out, frame->stack_bytes);
	VLD_APPEND(out, " for each call\n");
}

void vld_listing_frame(vld_canvas *canvas, const vld_body *body)
{
	const vld_frame *frame = body->frame;
	vld_buffer *out = canvas->out;

	append_heading(canvas, VLD_TEXT("frame: "));
	append_sizes(out, body);
	if (frame->live_range_count) {
		append_heading(canvas, VLD_TEXT("live ranges:\n"));
	}
	for (const vld_live_range *range = frame->live_ranges; range < frame->live_ranges + frame->live_range_count;
		 range++) {
		VLD_APPEND(out, "    ");
		vld_append_operand(out, body, &body->ops[range->first_op], &range->temporary);
		vld_append_numbered(out, VLD_TEXT(" from op "), range->first_op);
		vld_append_numbered(out, VLD_TEXT(" until op "), range->end_op);
		VLD_APPEND(out, ", ");
		vld_append_cstring(out, range->kind);
		vld_append_char(out, '\n');
	}
	if (frame->literal_count) {
		append_heading(canvas, VLD_TEXT("literals:\n"));
	}
	for (uint32_t i = 0; i < frame->literal_count; i++) {
		append_aligned(out, i, 5);
		VLD_APPEND(out, "  ");
		vld_append_literal(out, frame->literals[i]);
		vld_append_char(out, '\n');
	}
}
