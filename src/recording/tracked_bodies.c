#include "src/recording/tracked_bodies.h"
#include "src/engine/decode/declarations.h"

void vld_tracked_bodies_begin(vld_tracked_bodies *bodies, vld_arena *arena)
{
	bodies->arena = arena;
	zend_hash_init(&bodies->by_code, 0, NULL, NULL, true);
	zend_hash_init(&bodies->by_origin, 0, NULL, NULL, true);
}

void vld_tracked_bodies_end(vld_tracked_bodies *bodies)
{
	zend_hash_destroy(&bodies->by_code);
	zend_hash_destroy(&bodies->by_origin);
	vld_arena_free(&bodies->scratch);
}

vld_tracked_body *vld_track_body(vld_tracked_bodies *bodies, const zend_op_array *op_array)
{
	vld_decoder decoder = {.arena = bodies->arena, .copies_texts = true};
	vld_tracked_body *tracked = VLD_NEW(bodies->arena, vld_tracked_body, 1);

	*tracked = (vld_tracked_body){.origin = vld_decode_origin(&decoder, op_array),
		.is_recorded = true,
		.op_count = op_array->last,
		.file_hash = zend_string_hash_val(op_array->filename)};
	return tracked;
}

void vld_assign_code(vld_tracked_bodies *bodies, const zend_op_array *op_array, vld_tracked_body *tracked)
{
	if (tracked) {
		zend_hash_index_update_ptr(&bodies->by_code, vld_address_key(op_array->opcodes), tracked);
	} else {
		zend_hash_index_del(&bodies->by_code, vld_address_key(op_array->opcodes));
	}
}

vld_tracked_body *vld_any_body(vld_tracked_bodies *bodies, const zend_op_array *op_array)
{
	vld_tracked_body *tracked = vld_recorded_body(bodies, op_array);

	if (tracked) {
		return tracked;
	}
	vld_arena_reset(&bodies->scratch);

	vld_text key = vld_arena_join(
		&bodies->scratch, vld_body_name(op_array, &bodies->scratch), VLD_TEXT("\0"), vld_text_of(op_array->filename));

	tracked = zend_hash_str_find_ptr(&bodies->by_origin, key.data, key.length);
	if (!tracked) {
		tracked = vld_track_body(bodies, op_array);
		tracked->is_recorded = false;
		zend_hash_str_add_new_ptr(&bodies->by_origin, key.data, key.length, tracked);
	}
	return tracked;
}
