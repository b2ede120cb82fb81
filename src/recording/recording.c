#include "src/recording/recording.h"
#include "src/engine/compat.h"
#include "src/engine/identity.h"
#include "src/output/message.h"
#include "src/base/platform.h"
#include "src/recording/observer.h"
#include "src/recording/traps.h"
#include "src/module/selection.h"

/* All the compiles that gave the same code, as when a template is included many times. */
typedef struct recorded_unit {
	vld_subject **subjects; /* By node; NULL for all but the bodies that are shown */
	vld_kept_unit *kept;    /* NULL if only a trace is asked for */
	uint32_t forks;         /* vld_forks at its first compile */
} recorded_unit;

static unsigned modes_asked_for(const vld_settings *settings)
{
	return vld_dumps(settings) ? (unsigned) settings->record : 0;
}

void vld_recording_startup(const vld_settings *settings, bool php_is_starting)
{
	if (php_is_starting && (modes_asked_for(settings) & VLD_OBSERVED_MODES)) {
		vld_observer_register();
	}
}

void vld_recording_shutdown(void)
{
	vld_observer_unregister();
	vld_traps_unregister();
}

static unsigned modes_that_work(unsigned asked_for)
{
	static bool told;
	unsigned refused = vld_observer_is_registered() ? 0 : asked_for & VLD_OBSERVED_MODES;

	if (refused && !told) {
		told = true;
		vld_message("vld.record=%s is refused: it must be set as PHP starts, in php.ini or with -d, and not for a "
					"pool or a host",
			refused == VLD_OBSERVED_MODES     ? "calls,trace"
				: refused == VLD_RECORD_CALLS ? "calls"
											  : "trace");
	}
	return asked_for & ~refused;
}

void vld_recording_begin(vld_recording *recording, const vld_settings *settings)
{
	static bool watches_forks;

	/* Preloading runs in a request of its own, whose code goes to OPcache. */
	unsigned modes = php_during_module_startup() ? 0 : modes_that_work(modes_asked_for(settings));

	vld_traps_begin_request(modes & VLD_RECORD_BRANCHES);
	if (!modes) {
		return;
	}
	if (!watches_forks) {
		watches_forks = true;
		vld_platform_watch_forks();
	}
	recording->modes = modes;
	zend_hash_init(&recording->units, 0, NULL, NULL, true);
	vld_subjects_begin(&recording->subjects, &recording->arena);
	vld_footprints_begin(&recording->footprints);
	vld_tallies_begin(&recording->tallies, &recording->arena);
	vld_tracer_begin(&recording->tracer);
}

void vld_recording_end(vld_recording *recording)
{
	if (recording->modes) {
		zend_hash_destroy(&recording->units);
		vld_subjects_end(&recording->subjects);
		vld_footprints_end(&recording->footprints);
		vld_tallies_end(&recording->tallies);
		vld_tracer_end(&recording->tracer);
		vld_arena_free(&recording->arena);
		*recording = (vld_recording){0};
	}
}

/* The file's name, the opcodes and the source. One source can compile in two ways, as functions become known. */
static zend_string *fingerprint(const vld_unit *unit, const vld_buffer *outline)
{
	vld_buffer bytes = {0};

	vld_append_cstring(&bytes, ZSTR_VAL(unit->root->filename));
	for (size_t i = 0; i < VLD_COUNT(outline, vld_node); i++) {
		const zend_op_array *op_array = VLD_ITEMS(outline, vld_node)[i].op_array;

		vld_append_char(&bytes, (char) UINT8_MAX);
		for (uint32_t n = 0; op_array && n < op_array->last; n++) {
			vld_append_char(&bytes, (char) op_array->opcodes[n].opcode);
		}
	}
	/* OPcache's code stays where it is, and comes with its source only the first time. */
	if (!unit->root->refcount || !unit->source.data) {
		vld_append(&bytes, (vld_text){(const char *) &unit->root->opcodes, sizeof(const zend_op *)});
	} else {
		vld_append(&bytes, unit->source);
	}

	zend_string *key = zend_string_init(bytes.data, bytes.length, true);

	GC_MAKE_PERSISTENT_LOCAL(key);
	vld_buffer_free(&bytes);
	return key;
}

static recorded_unit *add_unit(
	vld_recording *recording, const vld_unit *unit, const vld_buffer *outline, vld_canvases canvases)
{
	vld_arena *arena = &recording->arena;
	const bool *shown = vld_select_nodes(canvases.settings, vld_text_of(unit->root->filename), outline, arena);
	recorded_unit *recorded = VLD_NEW(arena, recorded_unit, 1);

	vld_identify_bodies(unit, outline);
	recorded->subjects = VLD_NEW_ZEROED(arena, vld_subject *, VLD_COUNT(outline, vld_node));
	recorded->kept = vld_keeps_bodies(recording) ? vld_keep_unit(unit, outline, shown, canvases, arena) : NULL;
	recorded->forks = vld_forks;
	for (size_t i = 0; i < VLD_COUNT(outline, vld_node); i++) {
		const zend_op_array *op_array = VLD_ITEMS(outline, vld_node)[i].op_array;

		if (!op_array || !shown[i]) {
			continue;
		}
		recording->has_bodies = true;
		recorded->subjects[i] = vld_new_subject(&recording->subjects, op_array);
		if (recording->modes & VLD_RECORD_BRANCHES) {
			recorded->subjects[i]->watch = vld_watch_body(recorded->kept->nodes[i].body, arena);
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

/* Such as a file that only declares a class. */
static bool takes_include_shortcut(const zend_op_array *root)
{
	const zend_execute_data *frame = EG(current_execute_data);

	return VLD_HAS_INCLUDE_SHORTCUT && root->last == 1 && root->opcodes->opcode == ZEND_RETURN
		&& root->opcodes->op1_type == IS_CONST && zend_execute_ex == execute_ex && frame && frame->func
		&& ZEND_USER_CODE(frame->func->type) && frame->opline->opcode == ZEND_INCLUDE_OR_EVAL;
}

void vld_record_unit(vld_recording *recording, const vld_unit *unit, vld_canvases canvases)
{
	vld_buffer outline = {0};

	vld_outline_unit(unit, &outline);

	vld_subject **subjects = find_or_add_unit(recording, unit, &outline, canvases)->subjects;

	for (size_t i = 0; i < VLD_COUNT(&outline, vld_node); i++) {
		zend_op_array *op_array = VLD_ITEMS(&outline, vld_node)[i].op_array;

		if (op_array) {
			vld_assign_subject(&recording->subjects, op_array, subjects[i]);
		}
		if (subjects[i] && subjects[i]->watch) {
			vld_expose_jumps(subjects[i]->watch, op_array);
		}
	}
	vld_buffer_free(&outline);
	if (subjects[0] && takes_include_shortcut(unit->root)) {
		if (subjects[0]->watch) {
			vld_note_sole_return(subjects[0]->watch);
		}
		vld_observe_instant_call(subjects[0], EG(current_execute_data), unit->root->opcodes->lineno);
	}
}

/* The child of a fork leaves to its parent all that it has added nothing to. */
static void complete_unit(vld_recording *recording, const recorded_unit *unit)
{
	for (uint32_t i = 0; i < unit->kept->count; i++) {
		vld_kept_node *node = &unit->kept->nodes[i];
		const vld_subject *subject = unit->subjects[i];

		if (subject && (recording->modes & VLD_RECORD_CALLS)) {
			node->body->results.calls = vld_sum_calls(&recording->tallies, subject);
		}
		if (unit->forks != vld_forks) {
			node->is_shown = subject
				&& ((node->body->results.calls && node->body->results.calls->count)
					|| (subject->watch && vld_saw_more_since_fork(subject->watch)));
		}
	}
}

void vld_render_recording(vld_recording *recording, vld_canvases canvases)
{
	if (!vld_keeps_bodies(recording)) {
		return;
	}
	vld_kept_unit **kept = VLD_NEW(&recording->arena, vld_kept_unit *, zend_hash_num_elements(&recording->units));
	const recorded_unit *unit;
	size_t count = 0;

	ZEND_HASH_FOREACH_PTR(&recording->units, unit) {
		complete_unit(recording, unit);
		kept[count++] = unit->kept;
	}
	ZEND_HASH_FOREACH_END();
	vld_render_kept_units(kept, count, canvases);
}
