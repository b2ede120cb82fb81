#include "src/engine/compile/allocations.h"
#include "src/base/buffer.h"

/* The allocator calls us without a context, so each thread has one journal. */
ZEND_TLS struct {
	vld_buffer entries; /* Addresses; a freed one has its lowest bit set */
	zend_mm_heap *heap;
	vld_allocator below;
	size_t limit; /* For the size of the heap, or 0 */
} journal;

#define FREED ((uintptr_t) 1)

/* The allocator never gives back a page of 8-byte blocks, and that page would keep a whole chunk in use. */
#define ROUNDED(size) MAX(size, 16)

void vld_limit_journal(size_t limit)
{
	journal.limit = limit;
}

static void check_limit(size_t size)
{
	if (UNEXPECTED(journal.limit) && zend_memory_usage(true) + size > journal.limit) {
		journal.limit = 0;
		zend_error_noreturn(E_ERROR, "the compiler needs more memory than the limit allows");
	}
}

static void *journal_allocate(size_t size VLD_ALLOCATOR_PARAMETERS)
{
	check_limit(size);

	void *block = journal.below.allocate ? journal.below.allocate(size VLD_ALLOCATOR_ARGUMENTS)
										 : zend_mm_alloc(journal.heap, ROUNDED(size));

	VLD_PUSH(&journal.entries, uintptr_t) = (uintptr_t) block;
	return block;
}

static void journal_release(void *block VLD_ALLOCATOR_PARAMETERS)
{
	if (journal.entries.length && VLD_TOP(&journal.entries, uintptr_t) == (uintptr_t) block) {
		VLD_DROP(&journal.entries, uintptr_t);
	} else {
		VLD_PUSH(&journal.entries, uintptr_t) = (uintptr_t) block | FREED;
	}
	if (journal.below.release) {
		journal.below.release(block VLD_ALLOCATOR_ARGUMENTS);
	} else {
		zend_mm_free(journal.heap, block);
	}
}

static void *journal_reallocate(void *block, size_t size VLD_ALLOCATOR_PARAMETERS)
{
	check_limit(size);

	uintptr_t before = (uintptr_t) block;
	void *moved = journal.below.reallocate ? journal.below.reallocate(block, size VLD_ALLOCATOR_ARGUMENTS)
										   : zend_mm_realloc(journal.heap, block, ROUNDED(size));

	if ((uintptr_t) moved != before) {
		VLD_PUSH(&journal.entries, uintptr_t) = before | FREED;
		VLD_PUSH(&journal.entries, uintptr_t) = (uintptr_t) moved;
	}
	return moved;
}

void vld_journal_begin(void)
{
	journal.heap = zend_mm_get_heap();
	VLD_GET_ALLOCATOR(journal.heap, journal.below);

	vld_allocator ours = {
		journal_allocate, journal_release, journal_reallocate, journal.below.collect, journal.below.shut_down};

	VLD_SET_ALLOCATOR(journal.heap, ours);
}

/* The latest entry for an address says whether its block survives. */
static void free_surviving_blocks(const vld_buffer *entries)
{
	HashTable seen;

	zend_hash_init(&seen, 0, NULL, NULL, true);
	for (size_t i = VLD_COUNT(entries, uintptr_t); i-- > 0;) {
		uintptr_t entry = VLD_ITEMS(entries, uintptr_t)[i];

		if (zend_hash_index_add_empty_element(&seen, entry / ZEND_MM_ALIGNMENT) && !(entry & FREED)) {
			efree((void *) entry); /* NOLINT(performance-no-int-to-ptr) */
		}
	}
	zend_hash_destroy(&seen);
}

void vld_journal_end(bool free_survivors)
{
	VLD_SET_ALLOCATOR(journal.heap, journal.below);
	if (free_survivors) {
		free_surviving_blocks(&journal.entries);
	}
	vld_buffer_free(&journal.entries);
}
