/* Names the specialised VM handler that an op runs. */
#ifndef VLD_HANDLERS_H
#define VLD_HANDLERS_H

#include "src/engine/decode/decoder.h"

/* For an op that the JIT or a trap has taken over, it is the handler that the VM would choose. It can be NULL. */
const vld_handler *vld_find_handler(const vld_decoder *decoder, const zend_op_array *op_array, uint32_t op);

/* Frees the index that the first lookup of a request makes. */
void vld_forget_handlers(void);

#endif
