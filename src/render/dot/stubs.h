/*
 * Finds the edges that the graph draws as a stub, which names its target.
 *
 * Graphviz makes a node of each row that an edge passes. With the many long edges of a switch, or of a row of early
 * returns, it would take minutes, and draw a bundle that nobody can follow.
 */
#ifndef VLD_DOT_STUBS_H
#define VLD_DOT_STUBS_H

#include "set.h"
#include "src/model/body.h"

/* A set of edges. It is empty unless the body has many long ones. */
vld_set vld_choose_stubs(const vld_body *body, vld_arena *arena);

#endif
