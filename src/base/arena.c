#include "src/base/arena.h"
#include "src/base/platform.h"

#define FIRST_CHUNK_SIZE ((size_t) 32 * 1024)

typedef struct vld_arena_chunk {
	struct vld_arena_chunk *older;
	size_t size;
	uint64_t memory[];
} vld_arena_chunk;

static void start_chunk(vld_arena *arena, vld_arena_chunk *chunk)
{
	*arena = (vld_arena){.cursor = (char *) chunk->memory, .room = chunk->size, .chunk = chunk};
}

static void free_chunks(vld_arena_chunk *chunk)
{
	while (chunk) {
		vld_arena_chunk *older = chunk->older;
		vld_platform_free(chunk, sizeof(vld_arena_chunk) + chunk->size);
		chunk = older;
	}
}

void vld_arena_grow(vld_arena *arena, size_t size)
{
	size += sizeof(vld_arena_chunk) + (arena->chunk ? arena->chunk->size + arena->chunk->size / 2 : FIRST_CHUNK_SIZE);

	vld_arena_chunk *chunk = vld_platform_allocate(&size);
	chunk->older = arena->chunk;
	chunk->size = size - sizeof(vld_arena_chunk);
	start_chunk(arena, chunk);
}

void vld_arena_reset(vld_arena *arena)
{
	if (arena->chunk) {
		free_chunks(arena->chunk->older);
		arena->chunk->older = NULL;
		start_chunk(arena, arena->chunk);
	}
}

void vld_arena_free(vld_arena *arena)
{
	free_chunks(arena->chunk);
	*arena = (vld_arena){0};
}

vld_text vld_arena_copy(vld_arena *arena, vld_text text)
{
	return text.data ? vld_arena_join(arena, text, VLD_TEXT(""), VLD_TEXT("")) : text;
}

vld_text vld_arena_join(vld_arena *arena, vld_text left, vld_text middle, vld_text right)
{
	size_t length = left.length + middle.length + right.length;
	char *data = vld_arena_alloc(arena, length + 1);

	memcpy(data, left.data, left.length);
	memcpy(data + left.length, middle.data, middle.length);
	memcpy(data + left.length + middle.length, right.data, right.length);
	data[length] = '\0';
	return (vld_text){data, length};
}
