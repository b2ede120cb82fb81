/* Vld\start_recording() and Vld\stop_recording(), which record one stretch of a run under vld.record=manual. */
#include "src/analysis/coverage.h"
#include "src/module/globals.h"
#include "ext/spl/spl_exceptions.h"
#include "zend_exceptions.h"

#define ID_DIGITS 16

static bool is_manual(void)
{
	if (VLD_G(recording).recorder.modes & VLD_RECORD_MANUAL) {
		return true;
	}
	zend_throw_exception(spl_ce_LogicException, "PHP must be started with vld.record=manual", 0);
	return false;
}

static bool has_only_string_keys(HashTable *array)
{
	const zend_string *key;

	ZEND_HASH_FOREACH_STR_KEY(array, key) {
		if (!key) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

ZEND_FUNCTION(Vld_start_recording)
{
	vld_recording *recording = &VLD_G(recording);
	HashTable *files = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|h!", &files) == FAILURE || !is_manual()) {
		RETURN_THROWS();
	}
	if (files && !has_only_string_keys(files)) {
		zend_argument_value_error(1, "must have the paths of files as its keys");
		RETURN_THROWS();
	}
	vld_choose_files(&recording->recorder, files);
	vld_reset_recorder(&recording->recorder);
	recording->is_in_stretch = true;
}

/* The array under that key, which is made if need be. */
static HashTable *array_at(HashTable *array, vld_text key)
{
	zval *found = zend_symtable_str_find(array, key.data, key.length);
	zval made;

	if (!found) {
		array_init(&made);
		found = zend_symtable_str_update(array, key.data, key.length, &made);
	}
	return Z_ARRVAL_P(found);
}

/* Two bodies can share a line, and one body can be compiled in two ways, so a hit is never taken back. */
static void add_hit(HashTable *hits, uint32_t index, bool is_hit)
{
	zval value;

	ZVAL_LONG(&value, is_hit);
	if (is_hit) {
		zend_hash_index_update(hits, index, &value);
	} else {
		zend_hash_index_add(hits, index, &value);
	}
}

static void add_body(HashTable *files, const vld_body *body)
{
	const vld_goals *goals = body->results.goals;
	HashTable *file = array_at(files, body->origin.file);
	HashTable *lines = array_at(file, VLD_TEXT("lines"));
	char id[ID_DIGITS + 1];

	snprintf(id, sizeof(id), "%016" PRIx64, body->origin.id);

	HashTable *branches = array_at(array_at(file, VLD_TEXT("branches")), (vld_text){id, ID_DIGITS});

	for (uint32_t i = 0; i < goals->line_count; i++) {
		add_hit(lines, goals->lines[i], body->results.coverage->line_counts[i] > 0);
	}
	for (uint32_t i = 0; i < goals->branch_count; i++) {
		add_hit(branches, i, body->results.coverage->branch_counts[i] > 0);
	}
}

ZEND_FUNCTION(Vld_stop_recording)
{
	vld_recording *recording = &VLD_G(recording);

	if (zend_parse_parameters_none() == FAILURE || !is_manual()) {
		RETURN_THROWS();
	}
	if (!recording->is_in_stretch) {
		zend_throw_exception(spl_ce_LogicException, "Vld\\start_recording() must be called first", 0);
		RETURN_THROWS();
	}
	recording->is_in_stretch = false;
	array_init(return_value);
	for (const vld_watch *watch = recording->recorder.running; watch; watch = watch->next) {
		vld_arena *scratch = &recording->recorder.bodies.scratch;
		vld_body *body = watch->body;

		vld_arena_reset(scratch);
		vld_assess_coverage(body, vld_read_watch(watch, scratch), false, scratch);
		if (vld_body_ran(body)) {
			add_body(Z_ARRVAL_P(return_value), body);
		}
		body->results.coverage = NULL;
	}
}
