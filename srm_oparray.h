/* Decodes the ops of a zend_op_array into the model: typed operands and successors. */
#ifndef VLD_SRM_OPARRAY_H
#define VLD_SRM_OPARRAY_H

#include "src/engine/decode/decoder.h"

/* Fills the body's ops, variables and tries. Never writes to the op array, which can be OPcache's. */
void vld_decode_op_array(vld_decoder *decoder, const zend_op_array *op_array, vld_body *body);

#endif
