/* A buffer that empties into a file descriptor. After one failure it drops everything. */
#ifndef VLD_SINK_H
#define VLD_SINK_H

#include "src/base/buffer.h"
#include "src/base/platform.h"

/* Shared by the sinks of a request. */
typedef struct vld_failures {
	bool has_failed;
	bool was_told; /* By the request before, so this one keeps quiet */
} vld_failures;

typedef struct vld_sink {
	vld_buffer buffer;
	int descriptor;     /* Owned; negative after a failure */
	char *name;         /* Owned; for messages */
	const char *footer; /* Kept at the end of the file after each flush, or NULL */
	vld_failures *failures;
	bool has_written;
} vld_sink;

/* For stdout or stderr. */
void vld_sink_open_stream(vld_sink *sink, int descriptor, const char *name, vld_failures *failures);
void vld_sink_open_file(vld_sink *sink, const char *path, vld_open_mode mode, vld_failures *failures);

void vld_sink_flush(vld_sink *sink);

/* Says that the buffer ends in a whole body. One write takes whole bodies, so other processes cannot split them. */
void vld_sink_checkpoint(vld_sink *sink);

/* Nothing is written until the next flush, which then takes one write that no other process can split. */
void vld_sink_hold(vld_sink *sink);

/* Does not flush. */
void vld_sink_close(vld_sink *sink);

#endif
