/* A buffer that empties into a file descriptor. After one failure it drops everything. */
#ifndef VLD_SINK_H
#define VLD_SINK_H

#include "src/base/buffer.h"
#include "src/base/platform.h"

/* Shared by sinks that give one message between them. */
typedef struct vld_failures {
	bool has_failed;
	bool was_told;
} vld_failures;

typedef struct vld_sink {
	vld_buffer buffer;
	int descriptor;     /* Owned; negative after a failure */
	char *name;         /* Owned; for messages */
	const char *footer; /* Kept at the end of the file after each flush, or NULL */
	vld_failures *failures;
} vld_sink;

/* For stdout or stderr. */
void vld_sink_open_stream(vld_sink *sink, int descriptor, const char *name, vld_failures *failures);
void vld_sink_open_file(vld_sink *sink, const char *path, vld_open_mode mode, vld_failures *failures);

void vld_sink_flush(vld_sink *sink);

/* Says that the buffer ends in a whole body. One write takes whole bodies, so other processes cannot split them. */
void vld_sink_checkpoint(vld_sink *sink);

/* Does not flush. */
void vld_sink_close(vld_sink *sink);

#endif
