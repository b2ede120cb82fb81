/* Decodes what an op says beside its three operands: extended_value, and flags hidden in unused operands. */
#ifndef VLD_EXTRAS_H
#define VLD_EXTRAS_H

#include "src/engine/decode/decoder.h"
#include "src/engine/decode/opcodes.h"

/* False if vld_decode_extras() would add nothing to any op of this kind. */
bool vld_has_extras(const vld_opcode_info *info);

/* Sets the op's `extra` and adds to its flags. */
void vld_decode_extras(vld_decoder *decoder, const zend_op_array *op_array, const zend_op *opline, vld_op *op);

#endif
