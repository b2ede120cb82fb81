#include "src/recording/footprints.h"

void vld_footprints_begin(vld_footprints *footprints)
{
	zend_hash_init(&footprints->evicted, 0, NULL, NULL, true);
}

void vld_footprints_end(vld_footprints *footprints)
{
	zend_hash_destroy(&footprints->evicted);
}

void vld_wipe_footprints(vld_footprints *footprints)
{
	memset(footprints->slots, 0, sizeof(footprints->slots));
	zend_hash_clean(&footprints->evicted);
}

void vld_take_footprint_slot(vld_footprints *footprints, vld_footprint_slot *slot, const zend_execute_data *frame)
{
	HashTable *evicted = &footprints->evicted;
	vld_footprint_slot taken = {frame, NULL};

	if (zend_hash_num_elements(evicted)
		&& (taken.footprint = zend_hash_index_find_ptr(evicted, vld_address_key(frame)))) {
		zend_hash_index_del(evicted, vld_address_key(frame));
	}
	if (slot->footprint) {
		zend_hash_index_update_ptr(evicted, vld_address_key(slot->frame), slot->footprint);
	}
	*slot = taken;
}
