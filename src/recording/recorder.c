#include "src/recording/recorder.h"
#include "src/engine/compat.h"
#include "src/recording/code_copies.h"
#include "src/recording/notes.h"
#include "src/recording/observer.h"

TSRM_TLS vld_recorder *vld_running_recorder;

void vld_recorder_begin(vld_recorder *recorder, unsigned modes, void (*emit_event)(const vld_event *event))
{
	recorder->modes = modes;
	recorder->chooses_files = modes & VLD_RECORD_MANUAL;
	zend_hash_init(&recorder->files, 0, NULL, NULL, true);
	vld_tracked_bodies_begin(&recorder->bodies, &recorder->arena);
	vld_footprints_begin(&recorder->footprints);
	vld_tallies_begin(&recorder->tallies, &recorder->arena);
	vld_tracer_begin(&recorder->tracer, emit_event);
	vld_running_recorder = recorder;
}

void vld_recorder_end(vld_recorder *recorder)
{
	vld_running_recorder = NULL;
	vld_release_code_copies(recorder->code_copies);
	zend_hash_destroy(&recorder->files);
	vld_tracked_bodies_end(&recorder->bodies);
	vld_footprints_end(&recorder->footprints);
	vld_tallies_end(&recorder->tallies);
	vld_tracer_end(&recorder->tracer);
	vld_arena_free(&recorder->arena);
	memset(recorder, 0, sizeof(*recorder));
}

void vld_follow_code(vld_recorder *recorder, zend_op_array *op_array, vld_tracked_body *tracked, bool can_be_freed)
{
	vld_assign_code(&recorder->bodies, op_array, tracked);
	if (tracked && tracked->watch) {
		vld_expose_jumps(tracked->watch, op_array);
		vld_add_code_copy(tracked->watch, op_array, can_be_freed, &recorder->code_copies, &recorder->arena);
	}
}

/* The engine does not run included code that only returns a literal, such as that of a file with just a class. */
static bool takes_include_shortcut(const zend_op_array *root)
{
	const zend_execute_data *frame = EG(current_execute_data);

	return VLD_HAS_INCLUDE_SHORTCUT && root->last == 1 && root->opcodes->opcode == ZEND_RETURN
		&& root->opcodes->op1_type == IS_CONST && zend_execute_ex == execute_ex && frame && frame->func
		&& ZEND_USER_CODE(frame->func->type) && frame->opline->opcode == ZEND_INCLUDE_OR_EVAL;
}

void vld_note_compiled(vld_recorder *recorder, vld_tracked_body *tracked, const zend_op_array *op_array)
{
	if (!takes_include_shortcut(op_array)) {
		return;
	}
	if (tracked->watch && vld_takes_notes(recorder, tracked->watch)) {
		vld_watched_op *op = &tracked->watch->ops[0];

		op->hits = op->roles & VLD_ROLE_LEADER ? op->hits + 1 : 1;
	}
	vld_observe_instant_call(tracked, EG(current_execute_data), op_array->opcodes->lineno);
}

vld_watch *vld_watch_of(const vld_recorder *recorder, const zend_op_array *op_array)
{
	const vld_tracked_body *tracked = vld_recorded_body(&recorder->bodies, op_array);

	return tracked ? tracked->watch : NULL;
}

bool vld_takes_notes(vld_recorder *recorder, vld_watch *watch)
{
	if (watch->state == VLD_WATCH_FRESH) {
		vld_text file = watch->body->origin.file;
		bool is_wanted = !recorder->chooses_files || zend_hash_str_exists(&recorder->files, file.data, file.length);
		vld_watch **list = is_wanted ? &recorder->running : &recorder->parked;

		watch->state = is_wanted ? VLD_WATCH_RUNNING : VLD_WATCH_PARKED;
		watch->next = *list;
		*list = watch;
	}
	return watch->state == VLD_WATCH_RUNNING;
}

/* The watch of a frame that takes notes, and the number of the op at which the frame stands. Otherwise NULL. */
static vld_watch *find_place(vld_recorder *recorder, const zend_execute_data *frame, uint32_t *n)
{
	if (!(recorder->modes & VLD_RECORD_BRANCHES) || !frame->func || !ZEND_USER_CODE(frame->func->type)) {
		return NULL;
	}
	const zend_op_array *op_array = &frame->func->op_array;
	const zend_op *op = frame->opline;
	vld_watch *watch = vld_watch_of(recorder, op_array);

	if (op && op->opcode == ZEND_HANDLE_EXCEPTION) {
		op = EG(opline_before_exception);
	}
	if (!watch || op < op_array->opcodes || op >= op_array->opcodes + op_array->last
		|| !vld_takes_notes(recorder, watch)) {
		return NULL;
	}
	*n = (uint32_t) (op - op_array->opcodes);
	return watch;
}

void vld_note_stopped_frame(vld_recorder *recorder, const zend_execute_data *frame)
{
	uint32_t n;
	vld_watch *watch = find_place(recorder, frame, &n);

	if (watch) {
		*vld_footprint_of(&recorder->footprints, frame) = NULL;
		vld_note_stop(watch, n);
	}
}

static void refresh(vld_watch **list)
{
	for (; *list; *list = (*list)->next) {
		vld_reset_watch(*list);
		vld_arm_code_copies(*list);
	}
}

void vld_reset_recorder(vld_recorder *recorder)
{
	vld_reset_tallies(&recorder->tallies);
	refresh(&recorder->running);
	if (!(recorder->modes & VLD_RECORD_COUNTS)) {
		vld_wipe_footprints(&recorder->footprints);
		return;
	}
	for (const zend_execute_data *frame = EG(current_execute_data); frame; frame = frame->prev_execute_data) {
		uint32_t n;
		vld_watch *watch = find_place(recorder, frame, &n);

		if (watch) {
			vld_note_head_start(watch, n);
		}
	}
}

static bool has_chosen(const vld_recorder *recorder, HashTable *files)
{
	zend_string *file;

	if (!files || !recorder->chooses_files) {
		return !files && !recorder->chooses_files;
	}
	ZEND_HASH_FOREACH_STR_KEY(files, file) {
		if (!zend_hash_exists(&recorder->files, file)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return zend_hash_num_elements(files) == zend_hash_num_elements(&recorder->files);
}

void vld_choose_files(vld_recorder *recorder, HashTable *files)
{
	const zend_string *file;

	/* A test runner names the same files for each test. Its own code then stays parked, and runs at full speed. */
	if (has_chosen(recorder, files)) {
		return;
	}
	refresh(&recorder->parked);
	zend_hash_clean(&recorder->files);
	recorder->chooses_files = files != NULL;
	if (files) {
		ZEND_HASH_FOREACH_STR_KEY(files, file) {
			zend_hash_str_add_empty_element(&recorder->files, ZSTR_VAL(file), ZSTR_LEN(file));
		}
		ZEND_HASH_FOREACH_END();
	}
}
