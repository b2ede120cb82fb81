/* Where a request's dumps go: the chosen view to vld.output, and the graph to its file. */
#ifndef VLD_OUTPUTS_H
#define VLD_OUTPUTS_H

#include "src/module/settings.h"
#include "src/output/sink.h"

#define VLD_MOST_OUTPUTS 2

/* All zeros is a valid state, in which nothing is open. */
typedef struct vld_outputs {
	vld_sink sinks[VLD_MOST_OUTPUTS];
	vld_canvas canvases[VLD_MOST_OUTPUTS];
	uint32_t count;
	zend_long process; /* That opened them, or 0 */
	uint64_t request_number;
	char *directory; /* Owned; where the request started, as servers and scripts change directory */
	vld_failures failures;
} vld_outputs;

void vld_outputs_begin(vld_outputs *outputs);

/* Opens the files on first use, and again in a forked child. */
void vld_outputs_open(vld_outputs *outputs, const vld_settings *settings, int stderr_copy);

void vld_outputs_flush(vld_outputs *outputs);
void vld_outputs_end(vld_outputs *outputs);

/* If not, this is a server, with many requests. */
bool vld_is_command_line(void);

#endif
