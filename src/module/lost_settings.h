/*
 * PHP drops a setting in silence if its name is mistyped, or if it comes before the extension is loaded. Where the lost
 * one may have been meant to hold code back, nothing runs.
 */
#ifndef VLD_LOST_SETTINGS_H
#define VLD_LOST_SETTINGS_H

#include "php.h"

/* Names each unknown setting in PHP's configuration. Call both before the INI entries are registered. */
void vld_check_setting_names(const zend_ini_entry_def *known);

/* For an extension that an FPM pool has loaded. True if vld.execute was not set, and is now 0. */
bool vld_hold_back_unless_execute_is_set(void);

#endif
