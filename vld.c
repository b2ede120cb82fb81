/* The module: its lifecycle, and its INI entries. */
#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "php_vld.h"
#include "ext/standard/info.h"
#include "src/engine/decode/handlers.h"
#include "src/engine/compile/isolate.h"
#include "src/engine/decode/opcodes.h"
#include "src/engine/shared_hook.h"
#include "php_main.h"
#include "src/base/escape.h"
#include "src/engine/compile/syntax_tree.h"
#include "src/engine/types.h"
#include "src/module/globals.h"
#include "src/module/lost_settings.h"
#include "src/output/message.h"
#include "src/recording/observer.h"
#include "vld_arginfo.h"

ZEND_DECLARE_MODULE_GLOBALS(vld)

/* A pool has loaded us, and its vld.execute has not come yet. Only FPM does that, and it has no threads. */
static bool execute_may_be_lost;

/* `mh_arg1` is the value to use instead of a wrong one, where the default would not be safe or would hide the dump. */
static ZEND_INI_MH(on_setting)
{
	vld_text name = {ZSTR_VAL(entry->name) + strlen("vld."), ZSTR_LEN(entry->name) - strlen("vld.")};
	const vld_setting *setting = vld_find_setting(name, VLD_FOR_INI);
	const char *stand_in = mh_arg1;
	vld_buffer allowed = {0};

	if (stage == ZEND_INI_STAGE_ACTIVATE && zend_string_equals_literal(entry->name, "vld.execute")) {
		execute_may_be_lost = false;
	}
	if (vld_apply_setting(setting, &VLD_G(settings), new_value, VLD_FOR_INI)) {
		return SUCCESS;
	}
	vld_append_allowed_values(&allowed, setting, VLD_FOR_INI);
	vld_append_char(&allowed, '\0');
	vld_message("%s must be %s, not \"%s\"; using %s", ZSTR_VAL(entry->name), allowed.data, ZSTR_VAL(new_value),
		stand_in ? stand_in : "the default");
	vld_buffer_free(&allowed);
	if (!stand_in) {
		return FAILURE;
	}
	zend_string *value = zend_string_init(stand_in, strlen(stand_in), true);

	vld_apply_setting(setting, &VLD_G(settings), value, VLD_FOR_INI);
	zend_string_release(value);
	return SUCCESS;
}

static ZEND_INI_MH(on_log)
{
	vld_log_messages_to(new_value ? ZSTR_VAL(new_value) : NULL);
	return SUCCESS;
}

#define VLD_INI_ENTRY(name, default_value, stand_in) \
	PHP_INI_ENTRY1("vld." name, default_value, PHP_INI_SYSTEM, on_setting, stand_in)

/* clang-format off */
PHP_INI_BEGIN()
	PHP_INI_ENTRY("vld.log", NULL, PHP_INI_SYSTEM, on_log)
	VLD_INI_ENTRY("active", NULL, NULL)
	VLD_INI_ENTRY("execute", "1", "0")
	VLD_INI_ENTRY("view", NULL, "classic")
	VLD_INI_ENTRY("output", NULL, NULL)
	VLD_INI_ENTRY("only", NULL, NULL)
	VLD_INI_ENTRY("exclude", NULL, NULL)
	VLD_INI_ENTRY("stage", NULL, NULL)
	VLD_INI_ENTRY("record", NULL, NULL)
	VLD_INI_ENTRY("handlers", "0", NULL)
	VLD_INI_ENTRY("types", "0", NULL)
	VLD_INI_ENTRY("frame", "0", NULL)
	VLD_INI_ENTRY("order", NULL, NULL)
	VLD_INI_ENTRY("max_paths", "256", NULL)
	VLD_INI_ENTRY("max_evals", NULL, "0")
	VLD_INI_ENTRY("verbosity", "1", NULL)
	VLD_INI_ENTRY("dump_paths", "1", NULL)
	VLD_INI_ENTRY("format", "0", NULL)
	VLD_INI_ENTRY("col_sep", "\t", NULL)
	VLD_INI_ENTRY("save_paths", "0", NULL)
	VLD_INI_ENTRY("save_dir", "/tmp", NULL)
	VLD_INI_ENTRY("skip_prepend", "0", NULL)
	VLD_INI_ENTRY("skip_append", "0", NULL)
PHP_INI_END()
/* clang-format on */

static PHP_GINIT_FUNCTION(vld)
{
#if defined(ZTS) && defined(COMPILE_DL_VLD)
	ZEND_TSRMLS_CACHE_UPDATE();
#endif
	*vld_globals = (zend_vld_globals){.settings.fold_constants = true};
}

static PHP_MINIT_FUNCTION(vld)
{
	char *log;

	vld_escapes_startup();
	/* The first messages come before the INI entries exist. */
	cfg_get_string("vld.log", &log);
	vld_log_messages_to(log);
	vld_running_php_version = Z_STRVAL_P(zend_get_constant_str(ZEND_STRL("PHP_VERSION")));
	vld_opcodes_startup();
	vld_shared_hooks_startup();
	vld_syntax_tree_startup();
	vld_check_setting_names(ini_entries);
	if (type == MODULE_PERSISTENT && !php_during_module_startup()) {
		execute_may_be_lost = vld_hold_back_unless_execute_is_set();
	}
	REGISTER_INI_ENTRIES();
	vld_recording_startup(&VLD_G(settings), type == MODULE_PERSISTENT);
	return SUCCESS;
}

static PHP_MSHUTDOWN_FUNCTION(vld)
{
	UNREGISTER_INI_ENTRIES();
	vld_recording_shutdown();
	vld_syntax_tree_shutdown();
	vld_shared_hooks_shutdown();
	return SUCCESS;
}

static void end_request(void)
{
	if (VLD_G(hooks).installed) {
		vld_hooks_remove();
		vld_request_end();
	}
}

static PHP_RINIT_FUNCTION(vld)
{
	/* FPM also calls this as a pool loads us, before any request and before the rest of the pool's settings. */
	end_request();
	if (execute_may_be_lost && PG(during_request_startup)) {
		execute_may_be_lost = false;
		vld_message("nothing will run: this pool loads the extension itself, so FPM may have dropped a vld.execute=0. "
					"Load it in php.ini, or set php_admin_value[vld.execute] above the line that loads it");
	}
	if (VLD_G(settings).shown.types && vld_why_no_types()) {
		vld_message("vld.types is refused: %s", vld_why_no_types());
		VLD_G(settings).shown.types = false;
	}
	vld_note_builtin_map_pointers();
	vld_recording_begin(&VLD_G(recording), &VLD_G(settings));
	if (vld_hooks_are_needed()) {
		vld_request_begin();
		vld_hooks_install();
	}
	return SUCCESS;
}

static PHP_RSHUTDOWN_FUNCTION(vld)
{
	vld_observer_suspend(true);
	if (VLD_G(recording).recorder.modes) {
		vld_request_keep_settings();
	}
	return SUCCESS;
}

/* After RSHUTDOWN, PHP still calls session handlers and stream wrappers, which can compile code and call our functions.
 */
static ZEND_MODULE_POST_ZEND_DEACTIVATE_D(vld)
{
	vld_observer_suspend(false);
	end_request();
	vld_forget_builtins();
	vld_forget_handlers();
	vld_forget_opcache_compiles();
	return SUCCESS;
}

static PHP_MINFO_FUNCTION(vld)
{
	php_info_print_table_start();
	php_info_print_table_row(2, "vld support", "enabled");
	php_info_print_table_row(2, "Version", PHP_VLD_VERSION);
	php_info_print_table_end();
	DISPLAY_INI_ENTRIES();
}

zend_module_entry vld_module_entry = {
	STANDARD_MODULE_HEADER,
	"vld",
	ext_functions,
	PHP_MINIT(vld),
	PHP_MSHUTDOWN(vld),
	PHP_RINIT(vld),
	PHP_RSHUTDOWN(vld),
	PHP_MINFO(vld),
	PHP_VLD_VERSION,
	PHP_MODULE_GLOBALS(vld),
	PHP_GINIT(vld),
	NULL,
	ZEND_MODULE_POST_ZEND_DEACTIVATE_N(vld),
	STANDARD_MODULE_PROPERTIES_EX,
};

#ifdef COMPILE_DL_VLD
#ifdef ZTS
ZEND_TSRMLS_CACHE_DEFINE()
#endif

/*
 * `vld run` loads the extension into each child process, whose own settings may load it too. PHP would warn of that in
 * the child's output, so there the second load gets an empty module.
 */
ZEND_DLEXPORT zend_module_entry *get_module(void)
{
	static zend_module_entry stand_in = {STANDARD_MODULE_HEADER, "vld-run", NULL, NULL, NULL, NULL, NULL, NULL,
		PHP_VLD_VERSION, STANDARD_MODULE_PROPERTIES};
	bool is_loaded = zend_hash_str_exists(&module_registry, ZEND_STRL("vld"));

	return is_loaded && cfg_get_entry(ZEND_STRL("vld_run.build")) ? &stand_in : &vld_module_entry;
}
#endif
