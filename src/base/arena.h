/* Memory that is freed all at once. Unlike zend_arena it lies outside memory_limit and can outlive a request. */
#ifndef VLD_ARENA_H
#define VLD_ARENA_H

#include "src/base/text.h"

/* All zeros is an empty arena. */
typedef struct vld_arena {
	char *cursor;
	size_t room;                   /* Bytes left after the cursor */
	struct vld_arena_chunk *chunk; /* The newest and largest chunk, which links to the older ones */
} vld_arena;

void vld_arena_grow(vld_arena *arena, size_t size);

/* Frees all allocations, but keeps the largest chunk for the next ones. */
void vld_arena_reset(vld_arena *arena);
void vld_arena_free(vld_arena *arena);

vld_text vld_arena_copy(vld_arena *arena, vld_text text);
vld_text vld_arena_join(vld_arena *arena, vld_text left, vld_text middle, vld_text right);

static inline void *vld_arena_alloc(vld_arena *arena, size_t size)
{
	size = ZEND_MM_ALIGNED_SIZE_EX(size, sizeof(uint64_t));
	if (UNEXPECTED(size >= arena->room)) {
		vld_arena_grow(arena, size);
	}
	void *memory = arena->cursor;
	arena->cursor += size;
	arena->room -= size;
	return memory;
}

static inline void *vld_arena_filled(vld_arena *arena, size_t size, int byte)
{
	return memset(vld_arena_alloc(arena, size), byte, size);
}

#define VLD_NEW(arena, type, count) ((type *) vld_arena_alloc(arena, sizeof(type) * (size_t) (count)))
#define VLD_NEW_ZEROED(arena, type, count) ((type *) vld_arena_filled(arena, sizeof(type) * (size_t) (count), 0))

#endif
