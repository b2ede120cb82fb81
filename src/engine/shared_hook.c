#include "src/engine/shared_hook.h"

#ifdef ZTS
static MUTEX_T mutex;
#define LOCK() tsrm_mutex_lock(mutex)
#define UNLOCK() tsrm_mutex_unlock(mutex)
#else
#define LOCK() ((void) 0)
#define UNLOCK() ((void) 0)
#endif

void vld_shared_hooks_startup(void)
{
#ifdef ZTS
	mutex = tsrm_mutex_alloc();
#endif
}

void vld_shared_hooks_shutdown(void)
{
#ifdef ZTS
	tsrm_mutex_free(mutex);
#endif
}

void vld_acquire_hook(vld_shared_hook *hook)
{
	LOCK();
	if (hook->users++ == 0) {
		hook->install();
	}
	UNLOCK();
}

void vld_release_hook(vld_shared_hook *hook)
{
	LOCK();
	if (--hook->users == 0) {
		hook->restore();
	}
	UNLOCK();
}

uint64_t vld_next_request_number(void)
{
	static uint64_t requests;

	LOCK();
	uint64_t number = ++requests;
	UNLOCK();
	return number;
}
