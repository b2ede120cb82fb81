/* Makes the lines of the ops in a call the same, whether or not its callee was loaded when it was compiled. */
#ifndef VLD_CALL_LINES_H
#define VLD_CALL_LINES_H

#include "src/model/body.h"

/* Changes the `line` of some ops in calls that span several lines. */
void vld_settle_call_lines(vld_body *body, vld_arena *arena);

#endif
