/* The options `record` and `counters` of the PHP functions, which show code with the results of an earlier run. */
#ifndef VLD_STORED_COUNTERS_H
#define VLD_STORED_COUNTERS_H

#include "src/module/pipeline.h"

/* Like vld_render_unit(). Without counters, the bodies are shown as if they had never run. */
void vld_render_unit_with_results(const vld_unit *unit, vld_canvases canvases);

#endif
