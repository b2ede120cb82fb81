/* Names the specialised VM handler that an op runs. */
#ifndef VLD_HANDLERS_H
#define VLD_HANDLERS_H

#include "src/model.h"

/* For an op that the JIT or our recording has taken over, the handler that the VM would choose. NULL if it has no name.
 */
const vld_handler *vld_find_handler(const zend_op_array *op_array, uint32_t op);

/* Frees the index that the first lookup makes. */
void vld_free_handler_index(HashTable *index);

#endif
