/* Decodes the attributes of a declaration. */
#ifndef VLD_ATTRIBUTES_H
#define VLD_ATTRIBUTES_H

#include "src/engine/decode/decoder.h"

/*
 * As source, such as `#[A, B(1, c: 2)]`. The text is absent if there are none, or if the decoder does not ask for them.
 * `offset` is 0 for the declaration's own attributes, and counts from 1 for those of a function's parameters.
 */
vld_text vld_decode_attributes(vld_decoder *decoder, HashTable *attributes, uint32_t offset);

#endif
