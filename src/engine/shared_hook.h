/* The engine's hooks belong to the process. With threads, the first user of one swaps it and the last restores it. */
#ifndef VLD_SHARED_HOOK_H
#define VLD_SHARED_HOOK_H

#include "php.h"

typedef struct vld_shared_hook {
	void (*install)(void);
	void (*restore)(void);
	unsigned users;
} vld_shared_hook;

void vld_shared_hooks_startup(void);
void vld_shared_hooks_shutdown(void);

void vld_acquire_hook(vld_shared_hook *hook);
void vld_release_hook(vld_shared_hook *hook);

/* Counts the requests of the process, from 1. */
uint64_t vld_next_request_number(void);

#endif
