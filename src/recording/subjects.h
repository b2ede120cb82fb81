/* Finds our notes on the code that is running. They outlive it, and its address can be used again. */
#ifndef VLD_SUBJECTS_H
#define VLD_SUBJECTS_H

#include "src/model/body.h"

/* A body, as the recording knows it. */
typedef struct vld_subject {
	vld_origin origin;
	bool is_recorded; /* If not, it is filtered out, and is known only as a caller */
	uint32_t op_count;
	zend_ulong file_hash;
	struct vld_watch *watch;   /* With branches */
	struct vld_tally *tallies; /* With calls: a list, with one for each site */
	struct vld_tally *latest_tally;
} vld_subject;

typedef struct vld_subjects {
	vld_arena *arena;
	HashTable by_code;   /* The recorded ones, by the address of their ops */
	HashTable by_origin; /* The others */
	vld_arena scratch;
} vld_subjects;

/* Addresses are aligned, so their low bits would crowd a hash table. */
static zend_always_inline zend_ulong vld_address_key(const void *address)
{
	uintptr_t bits = (uintptr_t) address;

	return (zend_ulong) (bits ^ (bits >> 5) ^ (bits >> 13));
}

void vld_subjects_begin(vld_subjects *subjects, vld_arena *arena);
void vld_subjects_end(vld_subjects *subjects);

vld_subject *vld_new_subject(vld_subjects *subjects, const zend_op_array *op_array);

/* It holds for the copies that closures, traits and inheritance make too. NULL says that the code is filtered out. */
void vld_assign_subject(vld_subjects *subjects, const zend_op_array *op_array, vld_subject *subject);

/* NULL unless the code is recorded. */
static zend_always_inline vld_subject *vld_recorded_subject(const vld_subjects *subjects, const zend_op_array *op_array)
{
	vld_subject *subject = zend_hash_index_find_ptr(&subjects->by_code, vld_address_key(op_array->opcodes));

	/* An excluded file assigns nothing, and can get the address of code that has been freed. */
	return subject && subject->op_count == op_array->last
			&& subject->file_hash == zend_string_hash_val(op_array->filename)
		? subject
		: NULL;
}

/* Never NULL. */
vld_subject *vld_any_subject(vld_subjects *subjects, const zend_op_array *op_array);

#endif
