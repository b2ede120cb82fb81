#include "src/recording/calls.h"
#include "src/analysis/coverage.h"

#define RECENT_TALLIES 4096

/* The calls of one body from one line. */
typedef struct vld_tally {
	vld_caller caller;
	const vld_tracked_body *callee;
	struct vld_tally *next_of_callee, *next_of_hash;
} vld_tally;

void vld_tallies_begin(vld_tallies *tallies, vld_arena *arena)
{
	tallies->arena = arena;
	tallies->recent = VLD_NEW_ZEROED(arena, vld_tally *, RECENT_TALLIES);
	zend_hash_init(&tallies->by_hash, 0, NULL, NULL, true);
}

void vld_tallies_end(vld_tallies *tallies)
{
	zend_hash_destroy(&tallies->by_hash);
}

static zend_always_inline bool is_for(const vld_tally *tally, const vld_tracked_body *callee, vld_call_site site)
{
	return tally->callee == callee && tally->caller.site.origin == site.origin && tally->caller.site.line == site.line;
}

static vld_tally *find_or_add_tally(vld_tallies *tallies, vld_tracked_body *callee, vld_call_site site, zend_ulong hash)
{
	vld_tally *first = zend_hash_index_find_ptr(&tallies->by_hash, hash);
	vld_tally *tally = first;

	while (tally && !is_for(tally, callee, site)) {
		tally = tally->next_of_hash;
	}
	if (!tally) {
		tally = VLD_NEW(tallies->arena, vld_tally, 1);
		*tally = (vld_tally){
			.caller.site = site, .callee = callee, .next_of_callee = callee->tallies, .next_of_hash = first};
		callee->tallies = zend_hash_index_update_ptr(&tallies->by_hash, hash, tally);
	}
	return tally;
}

void vld_count_call(vld_tallies *tallies, vld_tracked_body *callee, vld_call_site site)
{
	zend_ulong hash = vld_address_key(callee) * 31 + vld_address_key(site.origin) + site.line;
	vld_tally **recent = &tallies->recent[hash % RECENT_TALLIES];

	if (!*recent || !is_for(*recent, callee, site)) {
		*recent = find_or_add_tally(tallies, callee, site, hash);
	}
	(*recent)->caller.calls++;
}

void vld_reset_tallies(vld_tallies *tallies)
{
	vld_tally *first;

	ZEND_HASH_FOREACH_PTR(&tallies->by_hash, first) {
		for (vld_tally *tally = first; tally; tally = tally->next_of_hash) {
			tally->caller.calls = 0;
		}
	}
	ZEND_HASH_FOREACH_END();
}

const vld_calls *vld_sum_calls(const vld_tallies *tallies, const vld_tracked_body *callee)
{
	vld_calls *calls = VLD_NEW_ZEROED(tallies->arena, vld_calls, 1);
	size_t room = 0;

	for (const vld_tally *tally = callee->tallies; tally; tally = tally->next_of_callee) {
		room++;
	}
	calls->callers = VLD_NEW(tallies->arena, vld_caller, room);
	for (const vld_tally *tally = callee->tallies; tally; tally = tally->next_of_callee) {
		if (tally->caller.calls) {
			calls->callers[calls->caller_count++] = tally->caller;
			calls->count += tally->caller.calls;
		}
	}
	vld_sort_callers(calls);
	return calls;
}
