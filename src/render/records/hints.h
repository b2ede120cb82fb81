/* The records of Vld\find_hints(). */
#ifndef VLD_RECORD_HINTS_H
#define VLD_RECORD_HINTS_H

#include "src/model/probe.h"
#include "src/render/view.h"

/* The hints on names, for a unit that was compiled with probes. The canvas's context is their vld_probes. */
extern const vld_view vld_name_hint_view;

/* The hints on bodies whose `types` have an obstacle. The context is a buffer with the line of each `try`, in order. */
extern const vld_view vld_obstacle_hint_view;

void vld_write_declared_symbols(const vld_canvas *c, const vld_probes *probes);

#endif
