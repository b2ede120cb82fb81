#include "src/module/settings.h"
#include "src/model/body.h"

typedef enum {
	BOOLEAN_SETTING,
	INTEGER_SETTING,
	CHOICE_SETTING,
	CHOICES_SETTING, /* Several, with a bit for each */
	STRING_SETTING,
	ARRAY_SETTING,
} setting_type;

struct vld_setting {
	const char *name;
	size_t offset;
	setting_type type;
	unsigned uses;              /* vld_setting_use bits */
	zend_long maximum;          /* Of an integer, whose least value is 0 */
	const char *const *choices; /* By value; one that is "" cannot be named, and NULL ends them */
};

static const char *const views[] = {[VLD_VIEW_CLASSIC] = "classic",
	[VLD_VIEW_LISTING] = "listing",
	[VLD_VIEW_JSON] = "json",
	[VLD_VIEW_COUNTERS] = "counters",
	[VLD_VIEW_DOT] = "dot",
	NULL};
static const char *const stages[] = {
	[VLD_STAGE_DEFAULT] = "", [VLD_STAGE_COMPILED] = "compiled", [VLD_STAGE_OPTIMIZED] = "optimized", NULL};
static const char *const orders[] = {[VLD_ORDER_CODE] = "code", [VLD_ORDER_FLOW] = "flow", NULL};
static const char *const recording_modes[] = {"calls", "branches", "trace", "counts", "manual", NULL};

#define FOR_COMPILES (VLD_FOR_INSPECT | VLD_FOR_RENDER)
#define FOR_ALL (VLD_FOR_INI | VLD_FOR_FUNCTION | FOR_COMPILES)
#define FIELD(field) .name = #field, .offset = offsetof(vld_settings, field)
#define SHOWN(field) .name = #field, .offset = offsetof(vld_settings, shown.field)

static const vld_setting table[] = {
	{FIELD(view), .type = CHOICE_SETTING, .uses = VLD_FOR_INI | VLD_FOR_RENDER, .choices = views},
	{SHOWN(stage), .type = CHOICE_SETTING, .uses = VLD_FOR_INI | FOR_COMPILES, .choices = stages},
	{FIELD(only), .type = STRING_SETTING, .uses = VLD_FOR_INI | FOR_COMPILES},
	{FIELD(exclude), .type = STRING_SETTING, .uses = VLD_FOR_INI | FOR_COMPILES},
	{SHOWN(max_paths), .type = INTEGER_SETTING, .uses = FOR_ALL, .maximum = VLD_MAX_PATHS_LIMIT},
	{SHOWN(handlers), .type = BOOLEAN_SETTING, .uses = FOR_ALL},
	{SHOWN(types), .type = BOOLEAN_SETTING, .uses = FOR_ALL},
	{SHOWN(frame), .type = BOOLEAN_SETTING, .uses = FOR_ALL},
	{SHOWN(order), .type = CHOICE_SETTING, .uses = VLD_FOR_INI | VLD_FOR_RENDER, .choices = orders},
	{FIELD(color), .type = BOOLEAN_SETTING, .uses = VLD_FOR_RENDER},
	{FIELD(fold_constants), .type = BOOLEAN_SETTING, .uses = FOR_COMPILES},
	{FIELD(passes), .type = INTEGER_SETTING, .uses = FOR_COMPILES, .maximum = INT32_MAX},
	{SHOWN(packed_ops), .type = BOOLEAN_SETTING, .uses = VLD_FOR_INSPECT},
	{FIELD(portable), .type = BOOLEAN_SETTING, .uses = FOR_COMPILES},
	{FIELD(only_dead), .type = BOOLEAN_SETTING, .uses = VLD_FOR_INSPECT},
	{FIELD(filename), .type = STRING_SETTING, .uses = FOR_COMPILES},
	{FIELD(as_file), .type = BOOLEAN_SETTING, .uses = FOR_COMPILES},
	{SHOWN(verbosity), .type = INTEGER_SETTING, .uses = VLD_FOR_INI | VLD_FOR_RENDER, .maximum = 3},
	{SHOWN(dump_paths), .type = BOOLEAN_SETTING, .uses = VLD_FOR_INI | VLD_FOR_RENDER},
	{SHOWN(format), .type = BOOLEAN_SETTING, .uses = VLD_FOR_INI | VLD_FOR_RENDER},
	{SHOWN(col_sep), .type = STRING_SETTING, .uses = VLD_FOR_INI | VLD_FOR_RENDER},
	{FIELD(active), .type = BOOLEAN_SETTING, .uses = VLD_FOR_INI},
	{FIELD(execute), .type = BOOLEAN_SETTING, .uses = VLD_FOR_INI},
	{FIELD(save_paths), .type = BOOLEAN_SETTING, .uses = VLD_FOR_INI},
	{FIELD(skip_prepend), .type = BOOLEAN_SETTING, .uses = VLD_FOR_INI},
	{FIELD(skip_append), .type = BOOLEAN_SETTING, .uses = VLD_FOR_INI},
	{FIELD(output), .type = STRING_SETTING, .uses = VLD_FOR_INI},
	{FIELD(save_dir), .type = STRING_SETTING, .uses = VLD_FOR_INI},
	{FIELD(max_evals), .type = INTEGER_SETTING, .uses = VLD_FOR_INI, .maximum = INT32_MAX},
	{FIELD(record), .type = CHOICES_SETTING, .uses = VLD_FOR_INI | FOR_COMPILES, .choices = recording_modes},
	{FIELD(counters), .type = ARRAY_SETTING, .uses = FOR_COMPILES},
	{0},
};

const vld_setting *vld_find_setting(vld_text name, vld_setting_use use)
{
	for (const vld_setting *setting = table; setting->name; setting++) {
		if ((setting->uses & use)
			&& zend_binary_strcmp(name.data, name.length, setting->name, strlen(setting->name)) == 0) {
			return setting;
		}
	}
	return NULL;
}

bool vld_is_string_setting(const vld_setting *setting)
{
	return setting->type == STRING_SETTING;
}

bool vld_apply_array_setting(const vld_setting *setting, vld_settings *settings, HashTable *value)
{
	if (setting->type == ARRAY_SETTING) {
		*(HashTable **) ((char *) settings + setting->offset) = value;
	}
	return setting->type == ARRAY_SETTING;
}

static bool is_offered(const vld_setting *setting, zend_long choice, vld_setting_use use)
{
	return setting->choices[choice][0] && !(setting->choices == views && choice == VLD_VIEW_DOT && use == VLD_FOR_INI);
}

static bool equals(const zend_string *value, const char *word)
{
	return zend_binary_strcasecmp(ZSTR_VAL(value), ZSTR_LEN(value), word, strlen(word)) == 0;
}

/* The INI parser turns an unquoted "off" into an empty string. */
static bool parse_boolean(const zend_string *value, bool *result)
{
	static const char *const words[] = {"0", "1", "off", "on", "no", "yes", "false", "true", ""};

	for (size_t i = 0; i < sizeof(words) / sizeof(*words); i++) {
		if (equals(value, words[i])) {
			*result = i % 2;
			return true;
		}
	}
	return false;
}

static bool parse_integer(const zend_string *value, zend_long maximum, zend_long *result)
{
	zend_long integer = 0;

	if (ZSTR_LEN(value) && is_numeric_string(ZSTR_VAL(value), ZSTR_LEN(value), &integer, NULL, false) != IS_LONG) {
		return false;
	}
	if (integer < 0 || integer > maximum) {
		return false;
	}
	*result = integer;
	return true;
}

static bool parse_choice(const vld_setting *setting, const zend_string *value, vld_setting_use use, zend_long *result)
{
	for (zend_long i = 0; setting->choices[i]; i++) {
		if (!ZSTR_LEN(value) || (is_offered(setting, i, use) && equals(value, setting->choices[i]))) {
			*result = i;
			return true;
		}
	}
	return false;
}

static bool parse_choices(const vld_setting *setting, const zend_string *value, zend_long *result)
{
	const char *end = ZSTR_VAL(value) + ZSTR_LEN(value);
	zend_long bits = 0;

	for (const char *word = ZSTR_VAL(value); (word += strspn(word, ", ")) < end;) {
		size_t length = strcspn(word, ", ");
		const char *const *choice = setting->choices;

		while (*choice && zend_binary_strcasecmp(word, length, *choice, strlen(*choice)) != 0) {
			choice++;
		}
		if (!*choice) {
			return false;
		}
		bits |= 1 << (choice - setting->choices);
		word += length;
	}
	*result = bits;
	return true;
}

static bool store(const vld_setting *setting, void *field, const zend_string *value, vld_setting_use use)
{
	switch (setting->type) {
		case BOOLEAN_SETTING:
			return parse_boolean(value, field);
		case INTEGER_SETTING:
			return parse_integer(value, setting->maximum, field);
		case CHOICE_SETTING:
			return parse_choice(setting, value, use, field);
		case CHOICES_SETTING:
			return parse_choices(setting, value, field);
		case ARRAY_SETTING:
			return !ZSTR_LEN(value);
		default:
			if (strlen(ZSTR_VAL(value)) != ZSTR_LEN(value)) {
				return false;
			}
			*(const char **) field = ZSTR_LEN(value) ? ZSTR_VAL(value) : NULL;
			return true;
	}
}

bool vld_apply_setting(
	const vld_setting *setting, vld_settings *settings, const zend_string *value, vld_setting_use use)
{
	void *field = (char *) settings + setting->offset;

	if (!store(setting, field, value ? value : ZSTR_EMPTY_ALLOC(), use)) {
		return false;
	}
	if (field == &settings->active) {
		settings->active_is_set = value != NULL;
	} else if (field == &settings->view) {
		settings->view_is_set = value && ZSTR_LEN(value);
	} else if (field == &settings->max_evals && !value) {
		settings->max_evals = VLD_UNSET;
	}
	return true;
}

void vld_append_allowed_values(vld_buffer *out, const vld_setting *setting, vld_setting_use use)
{
	if (setting->type == BOOLEAN_SETTING) {
		VLD_APPEND(out, "0 or 1");
	} else if (setting->type == INTEGER_SETTING) {
		VLD_APPEND(out, "a whole number from 0 to ");
		vld_append_integer(out, setting->maximum);
	} else if (setting->type == STRING_SETTING) {
		VLD_APPEND(out, "a string without NUL bytes");
	} else if (setting->type == ARRAY_SETTING) {
		VLD_APPEND(out, "an array");
	} else if (setting->type == CHOICES_SETTING) {
		VLD_APPEND(out, "a comma-separated list of ");
	}
	for (zend_long i = 0, shown = 0; setting->choices && setting->choices[i]; i++) {
		if (is_offered(setting, i, use)) {
			bool is_last = !setting->choices[i + 1] || !is_offered(setting, i + 1, use);

			vld_append_cstring(out, shown++ ? is_last ? " or " : ", " : "");
			vld_append_cstring(out, setting->choices[i]);
		}
	}
}

void vld_append_setting_names(vld_buffer *out, vld_setting_use use)
{
	const char *separator = "";

	for (const vld_setting *setting = table; setting->name; setting++) {
		if (setting->uses & use) {
			vld_append_cstring(out, separator);
			vld_append_cstring(out, setting->name);
			separator = ", ";
		}
	}
}

/* The classic view has no place for these. */
static bool needs_listing(const vld_settings *settings)
{
	return settings->shown.types || settings->shown.frame || settings->shown.order != VLD_ORDER_CODE;
}

unsigned vld_recording_modes(const vld_settings *settings)
{
	bool needs_a_mode =
		!(settings->record & VLD_RECORD_CALLS) && (settings->view == VLD_VIEW_COUNTERS || settings->counters);
	bool implies_branches = needs_a_mode || (settings->record & (VLD_RECORD_COUNTS | VLD_RECORD_MANUAL));

	return (unsigned) settings->record | (implies_branches ? VLD_RECORD_BRANCHES : 0);
}

bool vld_dumps(const vld_settings *settings)
{
	if (settings->active_is_set) {
		return settings->active;
	}
	return !settings->execute || settings->save_paths || settings->view_is_set || needs_listing(settings)
		|| settings->max_evals != VLD_UNSET || settings->record;
}

const vld_view *vld_chosen_view(const vld_settings *settings)
{
	static const vld_view *const views[] = {[VLD_VIEW_CLASSIC] = &vld_classic_view,
		[VLD_VIEW_LISTING] = &vld_listing_view,
		[VLD_VIEW_JSON] = &vld_record_view,
		[VLD_VIEW_COUNTERS] = &vld_counters_view,
		[VLD_VIEW_DOT] = &vld_dot_view};

	return views[!settings->view_is_set && needs_listing(settings) ? VLD_VIEW_LISTING : settings->view];
}
