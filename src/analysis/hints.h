/* Reads from a body's ops what the hints say. */
#ifndef VLD_HINTS_H
#define VLD_HINTS_H

#include "src/model/body.h"
#include "src/model/probe.h"

/* What a name gains from a backslash. */
typedef struct vld_gain {
	const vld_probe *probe;
	const vld_opcode *opcode; /* The op that then does its work, or NULL if it becomes a literal */
} vld_gain;

/* Appends a vld_gain for each live probe in the body whose name is no longer called or fetched. */
void vld_read_probes(const vld_body *body, vld_probes *probes, vld_buffer *gains);

/* The first line of the body's first live loop, or 0 if it has none. */
uint32_t vld_first_loop_line(const vld_body *body);

/* The line of what stops the body's type inference. `try_lines` has that of each `try` in the source, in order. */
uint32_t vld_obstacle_line(const vld_body *body, const vld_buffer *try_lines);

#endif
