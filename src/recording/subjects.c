#include "src/recording/subjects.h"
#include "src/engine/decode/declarations.h"

void vld_subjects_begin(vld_subjects *subjects, vld_arena *arena)
{
	subjects->arena = arena;
	zend_hash_init(&subjects->by_code, 0, NULL, NULL, true);
	zend_hash_init(&subjects->by_origin, 0, NULL, NULL, true);
}

void vld_subjects_end(vld_subjects *subjects)
{
	zend_hash_destroy(&subjects->by_code);
	zend_hash_destroy(&subjects->by_origin);
	vld_arena_free(&subjects->scratch);
}

vld_subject *vld_new_subject(vld_subjects *subjects, const zend_op_array *op_array)
{
	vld_decoder decoder = {.arena = subjects->arena, .copies_texts = true};
	vld_subject *subject = VLD_NEW(subjects->arena, vld_subject, 1);

	*subject = (vld_subject){.origin = vld_decode_origin(&decoder, op_array),
		.is_recorded = true,
		.op_count = op_array->last,
		.file_hash = zend_string_hash_val(op_array->filename)};
	return subject;
}

void vld_assign_subject(vld_subjects *subjects, const zend_op_array *op_array, vld_subject *subject)
{
	if (subject) {
		zend_hash_index_update_ptr(&subjects->by_code, vld_address_key(op_array->opcodes), subject);
	} else {
		zend_hash_index_del(&subjects->by_code, vld_address_key(op_array->opcodes));
	}
}

vld_subject *vld_any_subject(vld_subjects *subjects, const zend_op_array *op_array)
{
	vld_subject *subject = vld_recorded_subject(subjects, op_array);

	if (subject) {
		return subject;
	}
	vld_arena_reset(&subjects->scratch);

	vld_text key = vld_arena_join(&subjects->scratch, vld_body_name(op_array, &subjects->scratch), VLD_TEXT("\0"),
		vld_text_of(op_array->filename));

	subject = zend_hash_str_find_ptr(&subjects->by_origin, key.data, key.length);
	if (!subject) {
		subject = vld_new_subject(subjects, op_array);
		subject->is_recorded = false;
		zend_hash_str_add_new_ptr(&subjects->by_origin, key.data, key.length, subject);
	}
	return subject;
}
