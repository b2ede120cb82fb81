/* Changes a syntax tree, so that its ops show what each unqualified name would compile to with a backslash. */
#ifndef VLD_PLANTING_H
#define VLD_PLANTING_H

#include "src/engine/probes/places.h"

/* The tree's code must never run. `places` must have seen it being parsed. */
void vld_plant_probes(zend_ast *root, const vld_places *places, vld_probes *probes);

#endif
