/* A buffer that empties into a file descriptor. After one failure it drops everything. */
#ifndef VLD_SINK_H
#define VLD_SINK_H

#include "src/buffer.h"
#include "src/platform.h"

typedef struct vld_sink {
	vld_buffer buffer;
	int descriptor;     /* Owned; negative after a failure */
	char *name;         /* Owned; for messages */
	const char *footer; /* Kept at the end of the file after each flush, or NULL */
	bool *has_failed;   /* Shared by the sinks that may give one message between them */
} vld_sink;

/* For stdout or stderr. */
void vld_sink_open_stream(vld_sink *sink, int descriptor, const char *name, bool *has_failed);
void vld_sink_open_file(vld_sink *sink, const char *path, vld_open_mode mode, bool *has_failed);

void vld_sink_flush(vld_sink *sink);

/* Says that the buffer ends in a whole body. One write takes whole bodies, so other processes cannot split them. */
void vld_sink_checkpoint(vld_sink *sink);

/* Does not flush. */
void vld_sink_close(vld_sink *sink);

#endif
