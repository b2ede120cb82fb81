#include "src/message.h"
#include "src/globals.h"
#include "src/platform.h"
#include "src/render/escape.h"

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
	vld_platform_write(VLD_G(request).begun ? VLD_G(request).stderr_copy : VLD_STDERR, vld_buffer_text(&line));
	vld_buffer_free(&line);
}
