/* How the views spell inferred types. */
#ifndef VLD_RENDER_TYPES_H
#define VLD_RENDER_TYPES_H

#include "src/model/body.h"

/* Such as: int 1..max */
void vld_append_type(vld_buffer *out, const vld_type *type);

/* The type, after the operand's name unless it is the op's result. Such as: $i: int 1..max */
void vld_append_definition(vld_buffer *out, const vld_body *body, const vld_op *op, const vld_definition *definition);

/* Why a body has no types, such as: compact() on line 9 reaches variables by name */
void vld_append_obstacle(vld_buffer *out, const vld_body *body);

#endif
