#include "set.h"

vld_set vld_set_new(vld_arena *arena, uint32_t size)
{
	return VLD_NEW_ZEROED(arena, zend_ulong, zend_bitset_len(size));
}

vld_worklist vld_worklist_new(vld_arena *arena, uint32_t size)
{
	vld_set seen = vld_set_new(arena, size);

	return (vld_worklist){.seen = seen, .items = VLD_NEW(arena, uint32_t, size)};
}

bool vld_worklist_offer(vld_worklist *worklist, uint32_t number)
{
	if (vld_set_has(worklist->seen, number)) {
		return false;
	}
	vld_set_add(worklist->seen, number);
	worklist->items[worklist->count++] = number;
	return true;
}

bool vld_worklist_take(vld_worklist *worklist, uint32_t *number)
{
	if (worklist->taken == worklist->count) {
		return false;
	}
	*number = worklist->items[worklist->taken++];
	return true;
}
