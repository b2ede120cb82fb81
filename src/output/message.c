#include "src/output/message.h"
#include "src/base/platform.h"
#include "src/base/escape.h"

ZEND_TLS int destination = VLD_STDERR;
ZEND_TLS const char *log_path;

void vld_log_messages_to(const char *path)
{
	log_path = path && *path ? path : NULL;
}

/* A log is for programs whose stderr must stay as it is, so a failure is told nowhere. */
static void append_to_log(vld_text line)
{
	const char *reason;
	int descriptor = vld_platform_open_private(log_path, VLD_OPEN_APPEND, &reason);

	if (descriptor >= 0) {
		vld_platform_write(descriptor, line);
		vld_platform_close(descriptor);
	}
}

void vld_send_messages_to(int descriptor)
{
	destination = descriptor;
}

void vld_message(const char *format, ...)
{
	char text[2 * MAXPATHLEN];
	vld_buffer line = {0};
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(text, sizeof(text), format, arguments);
	va_end(arguments);

	VLD_APPEND(&line, "vld: ");
	vld_append_visible(&line, vld_text_of_cstring(text));
	vld_append_char(&line, '\n');
	if (log_path) {
		append_to_log(vld_buffer_text(&line));
	} else {
		vld_platform_write(destination, vld_buffer_text(&line));
	}
	vld_buffer_free(&line);
}
