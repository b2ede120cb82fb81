/* Decodes the tables and sizes of an op array. */
#ifndef VLD_DECODE_FRAME_H
#define VLD_DECODE_FRAME_H

#include "src/engine/decode/decoder.h"

const vld_frame *vld_decode_frame(vld_decoder *decoder, const zend_op_array *op_array, const vld_body *body);

#endif
