/* Changes a syntax tree, so that its ops show what each unqualified name would compile to with a backslash. */
#ifndef VLD_PLANTING_H
#define VLD_PLANTING_H

#include "src/engine/probes/places.h"

/* The tree's code must never run. It must be the one that vld_find_places() gave. */
void vld_plant_probes(zend_ast *root, const vld_places *places, vld_probes *probes);

#endif
