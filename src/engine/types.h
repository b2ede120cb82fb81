/* Asks the engine's type inference about finished code, without changing that code. */
#ifndef VLD_ENGINE_TYPES_H
#define VLD_ENGINE_TYPES_H

#include "src/engine/outline.h"

/* A larger body is not analysed, as the engine's analysis recurses once for each block. */
#define VLD_MOST_BLOCKS_FOR_TYPES 20000

/* What in the ops keeps the engine from analysing them, and no more than that. It is quick, and works on every PHP. */
vld_types vld_find_obstacle(const zend_op_array *op_array);

/* NULL if this PHP can infer types, else a sentence that says why not. */
const char *vld_why_no_types(void);

/* Sets the `types` of the outline's bodies, if this PHP can. They live in the arena, and borrow nothing. */
void vld_infer_types(const vld_unit *unit, const vld_buffer *outline, vld_arena *arena);

#endif
