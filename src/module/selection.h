/* Applies vld.only and vld.exclude to the outline of a unit. */
#ifndef VLD_SELECTION_H
#define VLD_SELECTION_H

#include "src/engine/outline.h"
#include "src/module/settings.h"

/* True if vld.exclude leaves out all of the file. */
bool vld_excludes_file(const vld_settings *settings, vld_text file);

/* By node: whether it is shown. */
const bool *vld_select_nodes(const vld_settings *settings, vld_text file, const vld_buffer *nodes, vld_arena *arena);

/* The name of a body or class. */
vld_text vld_node_name(const vld_node *node, vld_arena *arena);

#endif
