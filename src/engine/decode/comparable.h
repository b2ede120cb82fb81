/* Decodes code so that only what it does shows, and not where it stands in its file. */
#ifndef VLD_COMPARABLE_H
#define VLD_COMPARABLE_H

#include "src/engine/decode/decoder.h"
#include "src/engine/outline.h"

/* It is for code that a throwaway compile has just made. */
vld_decoder vld_comparable_decoder(vld_arena *arena, bool handlers);

vld_body *vld_decode_comparable_body(vld_decoder *decoder, const vld_node *nodes, uint32_t index);

#endif
