#include "src/engine/decode/frame.h"

/* A live range does not say whether its slot is a TMP or a VAR. The nearest op before it that writes the slot does. */
static vld_operand find_temporary(const vld_body *body, const uint32_t *writer, uint32_t slot)
{
	return writer[slot] == VLD_NONE ? (vld_operand){.kind = VLD_OPERAND_TMP, .number = slot}
									: body->ops[writer[slot]].result;
}

/* The engine sorts them by their first op. */
static void decode_live_ranges(vld_arena *arena, const zend_op_array *op_array, const vld_body *body, vld_frame *frame)
{
	static const char *const kinds[ZEND_LIVE_MASK + 1] = {[ZEND_LIVE_TMPVAR] = "value",
		[ZEND_LIVE_LOOP] = "loop",
		[ZEND_LIVE_SILENCE] = "silence",
		[ZEND_LIVE_ROPE] = "rope",
		[ZEND_LIVE_NEW] = "new"};
	uint32_t *writer = vld_new_numbers(arena, body->slot_count);
	uint32_t n = 0;

	frame->live_range_count = (uint32_t) op_array->last_live_range;
	frame->live_ranges = VLD_NEW(arena, vld_live_range, frame->live_range_count);
	for (uint32_t i = 0; i < frame->live_range_count; i++) {
		const zend_live_range *range = &op_array->live_range[i];
		const char *kind = kinds[range->var & ZEND_LIVE_MASK];

		for (; n < range->start; n++) {
			if (body->ops[n].result.kind != VLD_OPERAND_NONE) {
				writer[body->ops[n].result.number] = n;
			}
		}
		frame->live_ranges[i] =
			(vld_live_range){find_temporary(body, writer, EX_VAR_TO_NUM(range->var & ~ZEND_LIVE_MASK)), range->start,
				range->end, kind ? kind : "other"};
	}
}

const vld_frame *vld_decode_frame(vld_decoder *decoder, const zend_op_array *op_array, const vld_body *body)
{
	vld_frame *frame = VLD_NEW(decoder->arena, vld_frame, 1);

	decode_live_ranges(decoder->arena, op_array, body, frame);
	frame->literal_count = (uint32_t) op_array->last_literal;
	frame->literals = VLD_NEW(decoder->arena, const vld_literal *, frame->literal_count);
	for (uint32_t i = 0; i < frame->literal_count; i++) {
		frame->literals[i] = vld_decode_literal(decoder, &op_array->literals[i]);
	}
	frame->temporary_count = op_array->T;
	frame->cache_slot_count = (uint32_t) ((size_t) op_array->cache_size / sizeof(void *));
	frame->bytes = sizeof(zend_op_array) + body->op_count * sizeof(zend_op) + frame->literal_count * sizeof(zval)
		+ body->variable_count * sizeof(zend_string *) + frame->live_range_count * sizeof(zend_live_range)
		+ body->try_count * sizeof(zend_try_catch_element);
	frame->stack_bytes = (ZEND_CALL_FRAME_SLOT + body->slot_count) * sizeof(zval);
	return frame;
}
