#include "src/output/message.h"
#include "src/base/platform.h"
#include "src/base/escape.h"

ZEND_TLS int destination = VLD_STDERR;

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
	vld_platform_write(destination, vld_buffer_text(&line));
	vld_buffer_free(&line);
}
