#include "src/module/lost_settings.h"
#include "php_ini.h"
#include "src/base/text.h"
#include "src/output/message.h"

#define PREFIX "vld."
#define LONGEST_NAME 32 /* Of ours */

/* A slip is the right name in another letter case, with a few edits, or cut short after some letters. */
#define MOST_EDITS 2
#define FEWEST_LETTERS 4

static bool starts_with(vld_text text, vld_text start)
{
	return zend_binary_strncasecmp(text.data, text.length, start.data, start.length, start.length) == 0;
}

/* Levenshtein's distance, in any letter case. The start of a name is as good as all of it. */
static size_t count_edits(vld_text given, vld_text known)
{
	size_t row[LONGEST_NAME + 1];

	if (starts_with(known, given)) {
		return 0;
	}
	for (size_t k = 0; k <= known.length; k++) {
		row[k] = k;
	}
	for (size_t g = 0; g < given.length; g++) {
		size_t diagonal = row[0]++;

		for (size_t k = 0; k < known.length; k++) {
			size_t replacing = diagonal + (zend_binary_strcasecmp(&given.data[g], 1, &known.data[k], 1) != 0);

			diagonal = row[k + 1];
			row[k + 1] = MIN(replacing, MIN(row[k], diagonal) + 1);
		}
	}
	return row[known.length];
}

/* The setting that holds code back and that this is a slip for, or NULL. */
static const char *find_guard(vld_text name)
{
	static const char *const guards[] = {PREFIX "execute", PREFIX "max_evals"};

	for (size_t i = 0; i < sizeof(guards) / sizeof(*guards); i++) {
		vld_text guard = vld_text_of_cstring(guards[i]);
		bool has_likely_length =
			name.length >= strlen(PREFIX) + FEWEST_LETTERS && name.length <= guard.length + MOST_EDITS;

		if (has_likely_length && count_edits(name, guard) <= MOST_EDITS) {
			return guards[i];
		}
	}
	return NULL;
}

static const char *find_nearest(vld_text name, const zend_ini_entry_def *known)
{
	const char *nearest = NULL;

	for (size_t fewest = SIZE_MAX; known->name; known++) {
		size_t edits = count_edits(name, vld_text_of_cstring(known->name));

		if (edits < fewest) {
			fewest = edits;
			nearest = known->name;
		}
	}
	return nearest;
}

static bool is_known(const zend_string *name, const zend_ini_entry_def *known)
{
	while (known->name && strcmp(known->name, ZSTR_VAL(name)) != 0) {
		known++;
	}
	return known->name != NULL;
}

static void hold_back(HashTable *configuration)
{
	zval zero;

	ZVAL_CHAR(&zero, '0');
	zend_hash_str_update(configuration, ZEND_STRL(PREFIX "execute"), &zero);
}

static void check_section(HashTable *section, const zend_ini_entry_def *known)
{
	const zend_string *name;
	bool has_slip = false;

	ZEND_HASH_FOREACH_STR_KEY(section, name) {
		if (!name || is_known(name, known)) {
			continue;
		}
		const char *guard = find_guard(vld_text_of(name));

		if (guard) {
			vld_message(
				"there is no setting %s; did you mean %s? Nothing will run, in case you did", ZSTR_VAL(name), guard);
			has_slip = true;
		} else if (starts_with(vld_text_of(name), VLD_TEXT(PREFIX))) {
			vld_message(
				"there is no setting %s; did you mean %s?", ZSTR_VAL(name), find_nearest(vld_text_of(name), known));
		}
	}
	ZEND_HASH_FOREACH_END();
	if (has_slip) {
		hold_back(section);
	}
}

void vld_check_setting_names(const zend_ini_entry_def *known)
{
	const zval *entry;

	check_section(php_ini_get_configuration_hash(), known);
	/* Each [HOST=...] and [PATH=...] section is an array in it. */
	ZEND_HASH_FOREACH_VAL(php_ini_get_configuration_hash(), entry) {
		if (Z_TYPE_P(entry) == IS_ARRAY) {
			check_section(Z_ARR_P(entry), known);
		}
	}
	ZEND_HASH_FOREACH_END();
}

bool vld_hold_back_unless_execute_is_set(void)
{
	if (cfg_get_entry(ZEND_STRL(PREFIX "execute"))) {
		return false;
	}
	hold_back(php_ini_get_configuration_hash());
	return true;
}
