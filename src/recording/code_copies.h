/*
 * The op arrays that were compiled from one body, so that their traps can be armed again.
 *
 * Named functions and methods last until the request ends. The engine frees top-level code and closures as soon as
 * nothing needs them, and tells only Zend extensions. But it then also releases their table of attributes. So we keep
 * a reference to that table, giving the code an empty one if it has none, and the code is gone when ours is the last.
 */
#ifndef VLD_CODE_COPIES_H
#define VLD_CODE_COPIES_H

#include "src/recording/watch.h"

/* `all` is a list of the copies of every watch, which is NULL at first. */
void vld_add_code_copy(
	vld_watch *watch, zend_op_array *op_array, bool can_be_freed, struct vld_code_copy **all, vld_arena *arena);

void vld_arm_code_copies(const vld_watch *watch);

/* Call it when no more code can run. */
void vld_release_code_copies(struct vld_code_copy *all);

#endif
