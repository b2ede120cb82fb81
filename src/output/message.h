/* Our own messages. They bypass PHP's error handling, which would change the script's output or call its handlers. */
#ifndef VLD_MESSAGE_H
#define VLD_MESSAGE_H

#include "php.h"

/* Writes "vld: ", the text made safe for a terminal, and a line end to stderr. */
void vld_message(const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 1, 2);

/* For the messages of this thread, in place of stderr. */
void vld_send_messages_to(int descriptor);

/* The same for a file, which takes precedence. The path is borrowed, and can be NULL or empty for none. */
void vld_log_messages_to(const char *path);

#endif
