/* The settings, and the options of the PHP functions, which are read by the same rules. */
#ifndef VLD_SETTINGS_H
#define VLD_SETTINGS_H

#include "src/render/view.h"

#define VLD_UNSET (-1)
#define VLD_MAX_PATHS_LIMIT 1000000

typedef enum {
	VLD_VIEW_CLASSIC,
	VLD_VIEW_LISTING,
	VLD_VIEW_JSON,
	VLD_VIEW_COUNTERS,
	VLD_VIEW_DOT, /* An option only; the setting for it is vld.save_paths */
} vld_view_choice;

/* Strings are borrowed from the INI entry or the caller's array, and NULL when empty. */
typedef struct vld_settings {
	/* What to show, and how */
	zend_long view; /* vld_view_choice */
	const char *only, *exclude;
	vld_view_options shown;

	/* Options only */
	bool color, fold_constants, portable, only_dead, as_file;
	const char *filename;
	HashTable *counters; /* Of an earlier run, by the id of a body; can be NULL */
	zend_long passes;    /* Of the optimizer, as a mask; 0 for those that OPcache would run */

	/* The request */
	bool active, execute, save_paths, skip_prepend, skip_append;
	const char *output, *save_dir;
	zend_long max_evals;
	zend_long record; /* vld_recording_mode bits */

	bool active_is_set, view_is_set;
} vld_settings;

typedef enum {
	VLD_FOR_INI = 1 << 0,
	VLD_FOR_FUNCTION = 1 << 1, /* inspect_function() */
	VLD_FOR_INSPECT = 1 << 2,  /* inspect_file() and inspect_code() */
	VLD_FOR_RENDER = 1 << 3,   /* render_file() and render_code() */
} vld_setting_use;

typedef struct vld_setting vld_setting;

/* The name has no "vld." before it. NULL if there is no such setting for that use. */
const vld_setting *vld_find_setting(vld_text name, vld_setting_use use);

bool vld_is_string_setting(const vld_setting *setting);

/* If false, the setting takes no array. */
bool vld_apply_array_setting(const vld_setting *setting, vld_settings *settings, HashTable *value);

/* A NULL value means that it is not set. If false, the value is not allowed and nothing has changed. */
bool vld_apply_setting(
	const vld_setting *setting, vld_settings *settings, const zend_string *value, vld_setting_use use);

/* Such as: classic, listing or json */
void vld_append_allowed_values(vld_buffer *out, const vld_setting *setting, vld_setting_use use);
void vld_append_setting_names(vld_buffer *out, vld_setting_use use);

const vld_view *vld_chosen_view(const vld_settings *settings);

/* The vld_recording_mode bits that the settings ask for, outright or by implication. */
unsigned vld_recording_modes(const vld_settings *settings);

/* Whether the settings ask for dumps, outright or by implication. */
bool vld_dumps(const vld_settings *settings);

#endif
