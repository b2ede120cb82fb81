/* Hears from the engine's observer API as PHP code is entered and left, for the calls and the trace. */
#ifndef VLD_OBSERVER_H
#define VLD_OBSERVER_H

#include "src/recording/tracked_bodies.h"

#define VLD_OBSERVED_MODES (VLD_RECORD_CALLS | VLD_RECORD_TRACE)

/* In MINIT only. It slows every call a little, recorded or not. */
void vld_observer_register(void);
void vld_observer_unregister(void);
bool vld_observer_is_registered(void);

/* For the time after RSHUTDOWN, on a PHP whose observer API would then use freed memory. */
void vld_observer_suspend(bool suspended);

/* A call and its return on `line`, which the observer API does not report. */
void vld_observe_instant_call(vld_tracked_body *callee, const zend_execute_data *caller, uint32_t line);

#endif
