/* How the views say why code is dead. */
#ifndef VLD_DEAD_REASONS_H
#define VLD_DEAD_REASONS_H

#include "src/model/dead_run.h"

/* Such as: after the return on line 11 */
void vld_append_dead_reason(vld_buffer *out, const vld_dead_run *run);

/* The word for it in records. */
const char *vld_cause_name(vld_cause cause);

#endif
