/* The files to which ops.c hands ops. Each function follows the machine's current op. */
#ifndef VLD_OPS_H
#define VLD_OPS_H

#include "src/values/elements.h"

/* accesses.c: ops that name a variable or an element. False for any other. */
bool vld_follow_access(vld_machine *m);

/* branches.c */
void vld_follow_branch(vld_machine *m);

/* calls.c */
void vld_open_call(vld_machine *m);
void vld_send_argument(vld_machine *m);
void vld_close_call(vld_machine *m);

/* Whether the argument that is being fetched may be passed by reference. */
bool vld_fetches_reference(vld_machine *m);

/* layers.c */
void vld_follow_include(vld_machine *m);

#endif
