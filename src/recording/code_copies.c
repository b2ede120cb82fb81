#include "src/recording/code_copies.h"
#include "src/recording/traps.h"

typedef struct vld_code_copy {
	zend_op *ops;
	HashTable *attributes;      /* NULL if the code lasts */
	struct vld_code_copy *next; /* The copies of one watch form a ring */
	struct vld_code_copy *next_of_all;
} vld_code_copy;

static bool is_alive(const vld_code_copy *copy)
{
	return !copy->attributes || GC_REFCOUNT(copy->attributes) > 1;
}

static HashTable *hold_attributes(zend_op_array *op_array)
{
	if (!op_array->attributes) {
		op_array->attributes = pemalloc(sizeof(HashTable), true);
		zend_hash_init(op_array->attributes, 0, NULL, NULL, true);
		GC_MAKE_PERSISTENT_LOCAL(op_array->attributes);
		zend_hash_real_init_packed(op_array->attributes);
	}
	GC_ADDREF(op_array->attributes);
	return op_array->attributes;
}

static void release_attributes(HashTable *attributes)
{
	/* A quick shutdown does not free op arrays one by one, so the engine may never let go of a table of ours. */
	if (attributes && (GC_FLAGS(attributes) & IS_ARRAY_PERSISTENT)) {
		GC_SET_REFCOUNT(attributes, 1);
	}
	if (attributes) {
		zend_hash_release(attributes);
	}
}

void vld_add_code_copy(
	vld_watch *watch, zend_op_array *op_array, bool can_be_freed, vld_code_copy **all, vld_arena *arena)
{
	/* Each call moves on round the ring and takes a dead copy's place, so the ring grows only with the live ones. */
	vld_code_copy *candidate = watch->copies ? watch->copies->next : NULL;
	vld_code_copy *copy = candidate;

	if (candidate && !is_alive(candidate)) {
		release_attributes(copy->attributes);
	} else {
		copy = VLD_NEW(arena, vld_code_copy, 1);
		copy->next = candidate ? candidate->next : copy;
		copy->next_of_all = *all;
		*all = copy;
		if (candidate) {
			candidate->next = copy;
		}
	}
	copy->ops = op_array->opcodes;
	copy->attributes = can_be_freed ? hold_attributes(op_array) : NULL;
	watch->copies = copy;
}

void vld_arm_code_copies(const vld_watch *watch)
{
	const vld_code_copy *copy = watch->copies;

	do {
		for (uint32_t n = 0, count = is_alive(copy) ? watch->body->op_count : 0; n < count; n++) {
			vld_arm_trap(&copy->ops[n]);
		}
		copy = copy->next;
	} while (copy != watch->copies);
}

void vld_release_code_copies(vld_code_copy *all)
{
	for (; all; all = all->next_of_all) {
		release_attributes(all->attributes);
	}
}
