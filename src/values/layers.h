/* Compiles the layers of a script for the machine. */
#ifndef VLD_LAYERS_H
#define VLD_LAYERS_H

#include "src/engine/compile/isolate.h"
#include "src/values/machine.h"

/* Keeps the layer's routines. If it does not compile, it has none, and `problem` says why. */
vld_outcome vld_load_layer(vld_machine *m, uint32_t number, vld_problem *problem);

#endif
