/* The tables and sizes of a body in records. */
#include "src/render/records/fields.h"

static void write_live_ranges(const vld_canvas *c, const vld_frame *frame)
{
	open_list(c, KEY("live_ranges"));
	for (const vld_live_range *range = frame->live_ranges; range < frame->live_ranges + frame->live_range_count;
		 range++) {
		open_object(c, ITEM);
		write_number(c, KEY("slot"), range->temporary.number);
		write_number(c, KEY("first_op"), range->first_op);
		write_number(c, KEY("end_op"), range->end_op);
		write_word(c, KEY("kind"), range->kind);
		close_object(c);
	}
	close_list(c);
}

void vld_write_frame(const vld_canvas *c, const vld_body *body)
{
	const vld_frame *frame = body->frame;

	open_object(c, KEY("frame"));
	write_number(c, KEY("variables"), body->variable_count);
	write_number(c, KEY("temporaries"), frame->temporary_count);
	write_number(c, KEY("cache_slots"), frame->cache_slot_count);
	write_number(c, KEY("bytes"), frame->bytes);
	write_number(c, KEY("stack_bytes"), frame->stack_bytes);
	write_live_ranges(c, frame);
	open_list(c, KEY("literals"));
	for (uint32_t i = 0; i < frame->literal_count; i++) {
		open_object(c, ITEM);
		vld_write_literal(c, frame->literals[i]);
		close_object(c);
	}
	close_list(c);
	close_object(c);
}
