/* A body's ops as a few columns, which is how the report stores them. */
#ifndef VLD_PACKED_OPS_H
#define VLD_PACKED_OPS_H

#include "src/render/view.h"

/* Adds "packed_ops" to the body record that is open. It stands in place of "ops". */
void vld_write_packed_ops(const vld_canvas *c, const vld_body *body);

#endif
