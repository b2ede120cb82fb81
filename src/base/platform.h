/* The system calls, which are all that differs between platforms. */
#ifndef VLD_PLATFORM_H
#define VLD_PLATFORM_H

#include "src/base/text.h"

#define VLD_STDOUT 1
#define VLD_STDERR 2

typedef enum {
	VLD_OPEN_APPEND,
	VLD_OPEN_REPLACE,
} vld_open_mode;

/* Opens a file that only its owner can read, never through a link. On failure, -1 and a reason. */
int vld_platform_open_private(const char *path, vld_open_mode mode, const char **reason);

/* A descriptor that stays ours if the script closes the original, and that its child processes do not get. */
int vld_platform_duplicate(int descriptor);
void vld_platform_close(int descriptor);

/* Writes all of it, waiting if need be. NULL, or the reason why it could not. */
const char *vld_platform_write(int descriptor, vld_text text);

/* The next write replaces the last `length` bytes. */
void vld_platform_step_back(int descriptor, size_t length);

bool vld_platform_is_terminal(int descriptor);
zend_long vld_platform_process_id(void);

/* 0 where the system does not tell. */
zend_long vld_platform_parent_process_id(void);

/* From now on the function is called in the child of each fork, before fork() returns there. */
void vld_platform_watch_forks(void (*on_fork)(void));

/* Whether a plain file holds this text, given that it did at some time after `since`. */
bool vld_platform_file_holds(const char *path, vld_text text, time_t since);

/*
 * Memory outside PHP's heap; `size` can be rounded up, and is needed to free it. A large block asks for huge pages, as
 * the faults of small ones took a sixth of the time of dumping a large body.
 */
void *vld_platform_allocate(size_t *size);
void vld_platform_free(void *memory, size_t size);

#endif
