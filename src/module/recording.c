#include "src/module/recording.h"
#include "php_main.h"
#include "src/analysis/coverage.h"
#include "src/base/hash.h"
#include "src/base/platform.h"
#include "src/engine/builtin_calls.h"
#include "src/engine/files.h"
#include "src/engine/identity.h"
#include "src/module/recording_modes.h"
#include "src/module/request.h"
#include "src/module/selection.h"
#include "src/output/sink.h"
#include "src/recording/observer.h"
#include "src/recording/traps.h"

/* All the compiles that gave the same code, as when a template is included many times. */
typedef struct recorded_unit {
	vld_tracked_body **tracked; /* By node; NULL for all but the bodies that are shown */
	vld_kept_unit *kept;        /* NULL if only a trace is asked for */
	bool is_inherited;          /* It was compiled before a fork, by the parent */
} recorded_unit;

void vld_recording_startup(const vld_settings *settings, bool is_persistent)
{
	if (is_persistent) {
		vld_traps_startup();
	}
	if (php_during_module_startup() && (vld_modes_asked_for(settings) & VLD_OBSERVED_MODES)) {
		vld_observer_register();
	}
}

void vld_recording_shutdown(void)
{
	vld_observer_unregister();
	vld_unregister_traps();
}

void vld_recording_begin(vld_recording *recording, const vld_settings *settings)
{
	unsigned modes = vld_prepare_modes(settings);

	if (!modes) {
		return;
	}
	zend_hash_init(&recording->units, 0, NULL, NULL, true);
	vld_recorder_begin(&recording->recorder, modes, vld_dump_event);

	/* The compiler would put in the constants that happen to be defined, and drop the branches that they decide. */
	if (modes & VLD_RECORD_BRANCHES) {
		recording->compiler_options = ZEND_COMPILE_NO_CONSTANT_SUBSTITUTION & ~CG(compiler_options);
		CG(compiler_options) |= recording->compiler_options;
	}
}

void vld_recording_end(vld_recording *recording)
{
	if (recording->recorder.modes) {
		CG(compiler_options) &= ~recording->compiler_options;
		zend_hash_destroy(&recording->units);
		vld_recorder_end(&recording->recorder);
		memset(recording, 0, sizeof(*recording));
	}
}

static uint64_t hash_code(const zend_op_array *op_array)
{
	uint64_t hash = vld_hash_text(op_array->line_start, vld_text_of(op_array->function_name));

	for (const zend_op *op = op_array->opcodes; op < op_array->opcodes + op_array->last; op++) {
		hash = vld_hash_number(vld_hash_number(hash, op->lineno), op->extended_value);
	}
	for (const zval *literal = op_array->literals; literal < op_array->literals + op_array->last_literal; literal++) {
		hash = vld_hash_number(hash, Z_TYPE_P(literal));
		if (Z_TYPE_P(literal) == IS_STRING) {
			hash = vld_hash_number(hash, zend_string_hash_val(Z_STR_P(literal)));
		} else if (Z_TYPE_P(literal) == IS_LONG || Z_TYPE_P(literal) == IS_DOUBLE) {
			hash = vld_hash_number(hash, (uint64_t) Z_LVAL_P(literal));
		}
	}
	return hash;
}

/*
 * What makes two compiles one unit: the file's name, the opcodes and the source. The opcodes are part of it because
 * one source can compile in two ways, as functions become known. OPcache hands its code over without the source, so
 * there the lines and literals stand in for that.
 */
static zend_string *fingerprint(const vld_unit *unit, const vld_buffer *outline)
{
	bool is_cached = !unit->root->refcount || !unit->source.data;
	vld_buffer bytes = {0};

	vld_append_cstring(&bytes, ZSTR_VAL(unit->root->filename));
	for (size_t i = 0; i < VLD_COUNT(outline, vld_node); i++) {
		const zend_op_array *op_array = VLD_ITEMS(outline, vld_node)[i].op_array;

		vld_append_char(&bytes, (char) UINT8_MAX);
		for (uint32_t n = 0; op_array && n < op_array->last; n++) {
			vld_append_char(&bytes, (char) op_array->opcodes[n].opcode);
		}
		if (op_array && is_cached) {
			vld_append_number(&bytes, hash_code(op_array));
		}
	}
	vld_append(&bytes, is_cached ? VLD_TEXT("") : unit->source);

	zend_string *key = zend_string_init(bytes.data, bytes.length, true);

	GC_MAKE_PERSISTENT_LOCAL(key);
	vld_buffer_free(&bytes);
	return key;
}

static vld_kept_unit *keep_with_source(
	vld_recorder *recorder, vld_unit unit, const vld_buffer *outline, const bool *shown, vld_canvases canvases)
{
	vld_problem problem = {0};
	vld_file file = {0};

	if (!unit.source.data && vld_read_cached_file(ZSTR_VAL(unit.root->filename), &file, &problem)) {
		unit.source = vld_text_of(file.text);
	}
	vld_kept_unit *kept = vld_keep_unit(&unit, outline, shown, canvases, recorder->modes, &recorder->arena);

	vld_close_file(&file);
	vld_arena_free(&problem.arena);
	return kept;
}

static void track(vld_recorder *recorder, recorded_unit *unit, size_t index, const vld_node *node)
{
	vld_tracked_body *tracked = unit->tracked[index] = vld_track_body(&recorder->bodies, node->op_array);
	bool counts = recorder->modes & VLD_RECORD_COUNTS;

	tracked->origin.id = node->id;
	if (recorder->modes & VLD_RECORD_BRANCHES) {
		tracked->watch = vld_watch_body(unit->kept->nodes[index].body, counts, &recorder->arena);
	}
	if (counts) {
		vld_find_builtin_calls(unit->kept->nodes[index].body, &recorder->arena);
	}
}

static recorded_unit *add_unit(
	vld_recording *recording, const vld_unit *unit, const vld_buffer *outline, vld_canvases canvases)
{
	vld_recorder *recorder = &recording->recorder;
	const vld_node *nodes = VLD_ITEMS(outline, vld_node);
	const bool *shown =
		vld_select_nodes(canvases.settings, vld_text_of(unit->root->filename), outline, &recorder->arena);
	recorded_unit *recorded = VLD_NEW_ZEROED(&recorder->arena, recorded_unit, 1);

	recorded->tracked = VLD_NEW_ZEROED(&recorder->arena, vld_tracked_body *, VLD_COUNT(outline, vld_node));
	if (!memchr(shown, true, VLD_COUNT(outline, vld_node))) {
		return recorded;
	}
	if (vld_keeps_bodies(recording)) {
		vld_identify_bodies(unit, outline);
		recorded->kept = keep_with_source(recorder, *unit, outline, shown, canvases);
	}
	for (size_t i = 0; i < VLD_COUNT(outline, vld_node); i++) {
		if (nodes[i].op_array && shown[i]) {
			recording->has_bodies = true;
			track(recorder, recorded, i, &nodes[i]);
		}
	}
	return recorded;
}

static const recorded_unit *find_or_add_unit(
	vld_recording *recording, const vld_unit *unit, const vld_buffer *outline, vld_canvases canvases)
{
	zend_string *key = fingerprint(unit, outline);
	recorded_unit *recorded = zend_hash_find_ptr(&recording->units, key);

	if (!recorded) {
		recorded = zend_hash_add_new_ptr(&recording->units, key, add_unit(recording, unit, outline, canvases));
	}
	zend_string_release(key);
	return recorded;
}

void vld_record_unit(vld_recording *recording, const vld_unit *unit, vld_canvases canvases)
{
	vld_buffer outline = {0};

	vld_outline_unit(unit, &outline);

	vld_tracked_body **tracked = find_or_add_unit(recording, unit, &outline, canvases)->tracked;

	for (size_t i = 0; i < VLD_COUNT(&outline, vld_node); i++) {
		const vld_node *node = &VLD_ITEMS(&outline, vld_node)[i];

		if (node->op_array) {
			bool can_be_freed = node->op_array == unit->root || node->declarer != VLD_NONE;

			vld_follow_code(&recording->recorder, node->op_array, tracked[i], can_be_freed);
		}
	}
	vld_buffer_free(&outline);
	if (tracked[0]) {
		vld_note_compiled(&recording->recorder, tracked[0], unit->root);
	}
}

void vld_restart_recording(vld_recording *recording)
{
	recorded_unit *unit;

	vld_reset_recorder(&recording->recorder);
	ZEND_HASH_FOREACH_PTR(&recording->units, unit) {
		unit->is_inherited = true;
	}
	ZEND_HASH_FOREACH_END();
}

void vld_settle_builtin_calls(vld_recording *recording)
{
	const recorded_unit *unit;

	if (!(recording->recorder.modes & VLD_RECORD_COUNTS)) {
		return;
	}
	ZEND_HASH_FOREACH_PTR(&recording->units, unit) {
		for (uint32_t i = 0; unit->kept && i < unit->kept->count; i++) {
			if (unit->tracked[i]) {
				vld_find_builtin_calls(unit->kept->nodes[i].body, &recording->recorder.arena);
			}
		}
	}
	ZEND_HASH_FOREACH_END();
}

/* Gives the bodies their results. False if the unit is left to the parent of a fork, as none of it ran in the child. */
static bool complete_unit(vld_recorder *recorder, const recorded_unit *unit)
{
	bool shows_any = false;

	for (uint32_t i = 0; i < unit->kept->count; i++) {
		vld_kept_node *node = &unit->kept->nodes[i];
		const vld_tracked_body *tracked = unit->tracked[i];

		if (tracked && (recorder->modes & VLD_RECORD_CALLS)) {
			node->body->results.calls = vld_sum_calls(&recorder->tallies, tracked);
		}
		if (tracked && tracked->watch) {
			vld_assess_coverage(node->body, vld_read_watch(tracked->watch, &recorder->arena),
				recorder->modes & VLD_RECORD_COUNTS, &recorder->arena);
		}
		if (unit->is_inherited) {
			node->is_shown = tracked && vld_body_ran(node->body);
		}
		shows_any |= node->is_shown;
	}
	return shows_any;
}

void vld_render_recording(
	vld_recording *recording, const vld_recorded_run *run, time_t start_time, vld_canvases canvases)
{
	vld_recorder *recorder = &recording->recorder;
	vld_kept_unit **kept = VLD_NEW(&recorder->arena, vld_kept_unit *, zend_hash_num_elements(&recording->units));
	const vld_view *view = canvases.items[0].view;
	const recorded_unit *unit;
	size_t count = 0;

	ZEND_HASH_FOREACH_PTR(&recording->units, unit) {
		if (unit->kept && complete_unit(recorder, unit)) {
			kept[count++] = unit->kept;
			unit->kept->file_holds_text = view->recording && unit->kept->source.text.data
				&& vld_platform_file_holds(unit->kept->file.data, unit->kept->source.text, start_time);
		}
	}
	ZEND_HASH_FOREACH_END();
	if (view->recording) {
		vld_sink_hold(canvases.items[0].sink);
	}
	vld_render_kept_units(kept, count, run, canvases);
}
