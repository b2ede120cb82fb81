#include "src/output/sink.h"
#include "src/output/message.h"

/* Large enough to make the system call cheap, small enough to stay in the processor's cache. */
#define WRITE_SIZE ((size_t) 64 * 1024)

static void fail(vld_sink *sink, const char *reason)
{
	if (!sink->failures->was_told) {
		vld_message("cannot write %s: %s", sink->name, reason);
	}
	sink->failures->has_failed = true;
	if (sink->descriptor >= 0) {
		vld_platform_close(sink->descriptor);
		sink->descriptor = -1;
	}
}

static void write_text(vld_sink *sink, vld_text text)
{
	const char *reason = sink->descriptor < 0 ? NULL : vld_platform_write(sink->descriptor, text);

	sink->has_written |= text.length > 0;
	if (reason) {
		fail(sink, reason);
	}
}

static void drain(vld_buffer *buffer)
{
	write_text((vld_sink *) buffer, vld_buffer_text(buffer));
	buffer->length = 0;
}

static void begin(vld_sink *sink, int descriptor, const char *name, vld_failures *failures)
{
	*sink = (vld_sink){.buffer.drain = drain, .descriptor = descriptor, .name = pestrdup(name, true)};
	sink->failures = failures;
}

void vld_sink_open_stream(vld_sink *sink, int descriptor, const char *name, vld_failures *failures)
{
	begin(sink, vld_platform_duplicate(descriptor), name, failures);
	if (sink->descriptor < 0) {
		fail(sink, "it is closed");
	}
}

void vld_sink_open_file(vld_sink *sink, const char *path, vld_open_mode mode, vld_failures *failures)
{
	const char *reason;

	begin(sink, vld_platform_open_private(path, mode, &reason), path, failures);
	if (sink->descriptor < 0) {
		fail(sink, reason);
	}
}

void vld_sink_flush(vld_sink *sink)
{
	sink->buffer.drain = drain;
	if (!sink->footer) {
		drain(&sink->buffer);
		return;
	}
	/* The file is complete whenever the script runs, however that ends. */
	vld_append_cstring(&sink->buffer, sink->footer);
	drain(&sink->buffer);
	if (sink->descriptor >= 0) {
		vld_platform_step_back(sink->descriptor, strlen(sink->footer));
	}
}

void vld_sink_checkpoint(vld_sink *sink)
{
	if (sink->buffer.length >= WRITE_SIZE && sink->buffer.drain) {
		vld_sink_flush(sink);
	}
}

void vld_sink_hold(vld_sink *sink)
{
	sink->buffer.drain = NULL;
}

void vld_sink_close(vld_sink *sink)
{
	if (sink->name && sink->descriptor >= 0) {
		vld_platform_close(sink->descriptor);
	}
	pefree(sink->name, true);
	vld_buffer_free(&sink->buffer);
	*sink = (vld_sink){0};
}
