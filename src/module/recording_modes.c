#include "src/module/recording_modes.h"
#include "php_main.h"
#include "src/module/outputs.h"
#include "src/output/message.h"
#include "src/recording/observer.h"
#include "src/recording/traps.h"
#include "zend_ini.h"

#define TRAPPED_MODES (VLD_RECORD_BRANCHES | VLD_RECORD_COUNTS | VLD_RECORD_MANUAL)

/* A server would otherwise say it for every request. */
#define TELL_ONCE(...) \
	do { \
		static bool told; \
		if (!told) { \
			told = true; \
			vld_message(__VA_ARGS__); \
		} \
	} while (0)

unsigned vld_modes_asked_for(const vld_settings *settings)
{
	unsigned modes = vld_dumps(settings) ? vld_recording_modes(settings) : 0;

	return modes & VLD_RECORD_MANUAL ? VLD_RECORD_MANUAL | VLD_RECORD_BRANCHES : modes;
}

static bool is_on(const char *setting)
{
	const zend_ini_entry *entry = zend_hash_str_find_ptr(EG(ini_directives), setting, strlen(setting));

	return entry && entry->value && zend_ini_parse_bool(entry->value);
}

/* OPcache shares its code with processes that have no traps, and a trapped op would crash them. */
static bool bypass_opcache(void)
{
	if (!is_on("opcache.enable") || (vld_is_command_line() && !is_on("opcache.enable_cli"))) {
		return true;
	}
	zend_string *name = zend_string_init(ZEND_STRL("opcache.enable"), false);
	zend_string *value = ZSTR_CHAR('0');

	/* By force, since a [HOST] section or a php_admin_value locks the entry. */
	bool is_off = zend_alter_ini_entry_ex(name, value, ZEND_INI_SYSTEM, ZEND_INI_STAGE_RUNTIME, true) == SUCCESS;

	zend_string_release(name);
	if (is_off) {
		TELL_ONCE("vld.record=branches switches off OPcache and its JIT");
	}
	return is_off;
}

/* Once they are registered, all code gets traps, so even requests that record nothing must bypass OPcache. */
static bool prepare_traps(bool are_wanted)
{
	if (!are_wanted && !vld_traps_are_registered()) {
		return false;
	}
	if (!bypass_opcache()) {
		TELL_ONCE("vld.record=branches is refused: OPcache cannot be switched off");
		vld_unregister_traps();
		return false;
	}
	vld_register_traps();
	vld_traps_begin_request();
	return true;
}

unsigned vld_prepare_modes(const vld_settings *settings)
{
	/* Preloading runs in a request of its own, whose code goes to OPcache. FPM also begins one as a pool loads us. */
	if (php_during_module_startup() || !(PG(during_request_startup) || EG(current_execute_data))) {
		return 0;
	}
	unsigned modes = vld_modes_asked_for(settings);
	unsigned too_late = vld_observer_is_registered() ? 0 : modes & VLD_OBSERVED_MODES;

	if ((modes & VLD_RECORD_MANUAL) && (settings->record & ~modes)) {
		TELL_ONCE("vld.record=manual records branches alone, so the other modes are left out");
	}
	if (too_late) {
		TELL_ONCE("vld.record=%s is refused: it must be set as PHP starts, in php.ini or with -d, and not for a pool "
				  "or a host; and the extension must be loaded there too",
			too_late == VLD_OBSERVED_MODES     ? "calls,trace"
				: too_late == VLD_RECORD_CALLS ? "calls"
											   : "trace");
	}
	modes &= ~too_late;
	return prepare_traps(modes & VLD_RECORD_BRANCHES) ? modes : modes & ~TRAPPED_MODES;
}
