/*
 * Leads from the code that is running to what the recorder keeps for its body. That outlives the code, which the
 * engine can free at any time, and other code can then get the same address.
 */
#ifndef VLD_TRACKED_BODIES_H
#define VLD_TRACKED_BODIES_H

#include "src/model/body.h"

/* All the op arrays that were compiled from one body share one of these. */
typedef struct vld_tracked_body {
	vld_origin origin;
	bool is_recorded;  /* If not, it is filtered out, and is known only as a caller */
	uint32_t op_count; /* This and the hash tell the code from other code at the same address */
	zend_ulong file_hash;
	struct vld_watch *watch;   /* With branches */
	struct vld_tally *tallies; /* With calls: a list, with one for each site */
} vld_tracked_body;

typedef struct vld_tracked_bodies {
	vld_arena *arena;
	HashTable by_code;   /* The recorded ones, by the address of their ops */
	HashTable by_origin; /* The others, by name and file */
	vld_arena scratch;
} vld_tracked_bodies;

/* Addresses are aligned, so their low bits would crowd a hash table. */
static zend_always_inline zend_ulong vld_address_key(const void *address)
{
	uintptr_t bits = (uintptr_t) address;

	return (zend_ulong) (bits ^ (bits >> 5) ^ (bits >> 13));
}

void vld_tracked_bodies_begin(vld_tracked_bodies *bodies, vld_arena *arena);
void vld_tracked_bodies_end(vld_tracked_bodies *bodies);

vld_tracked_body *vld_track_body(vld_tracked_bodies *bodies, const zend_op_array *op_array);

/* The copies that closures, traits and inheritance make share the ops, and so this. NULL means filtered out. */
void vld_assign_code(vld_tracked_bodies *bodies, const zend_op_array *op_array, vld_tracked_body *tracked);

/* NULL unless the code is recorded. */
static zend_always_inline vld_tracked_body *vld_recorded_body(
	const vld_tracked_bodies *bodies, const zend_op_array *op_array)
{
	vld_tracked_body *tracked = zend_hash_index_find_ptr(&bodies->by_code, vld_address_key(op_array->opcodes));

	/* An excluded file assigns nothing, and can get the address of code that has been freed. */
	return tracked && tracked->op_count == op_array->last
			&& tracked->file_hash == zend_string_hash_val(op_array->filename)
		? tracked
		: NULL;
}

/* Never NULL. */
vld_tracked_body *vld_any_body(vld_tracked_bodies *bodies, const zend_op_array *op_array);

#endif
