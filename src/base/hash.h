/* A quick hash that is the same on every machine (FNV-1a). It tells things apart, and resists no attacker. */
#ifndef VLD_HASH_H
#define VLD_HASH_H

#include "src/base/text.h"

#define VLD_HASH_START UINT64_C(0xCBF29CE484222325)

static inline uint64_t vld_hash_number(uint64_t hash, uint64_t number)
{
	return (hash ^ number) * UINT64_C(0x100000001B3);
}

static inline uint64_t vld_hash_text(uint64_t hash, vld_text text)
{
	for (size_t i = 0; i < text.length; i++) {
		hash = vld_hash_number(hash, (unsigned char) text.data[i]);
	}
	return vld_hash_number(hash, text.length);
}

#endif
