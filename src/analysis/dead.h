/* Says why dead ops are dead, and tells dead source from the compiler's own filler. */
#ifndef VLD_DEAD_H
#define VLD_DEAD_H

#include "src/model/body.h"

void vld_explain_dead_ops(vld_body *body, vld_arena *arena);

/* Whether any dead op is more than filler. */
bool vld_has_dead_source(const vld_body *body);

#endif
