#include "src/module/request.h"
#include "SAPI.h"
#include "src/engine/bailout.h"
#include "src/engine/files.h"
#include "src/engine/compile/isolate.h"
#include "src/engine/memory_limit.h"
#include "src/engine/compile/optimizer.h"
#include "src/module/globals.h"
#include "src/output/message.h"
#include "src/module/pipeline.h"
#include "src/render/notation.h"
#include "src/module/selection.h"

static unsigned modes(void)
{
	return VLD_G(recording).recorder.modes;
}

static vld_recorded_run describe_run(void)
{
	vld_recorded_run run = VLD_G(request).run;

	run.process = vld_platform_process_id();
	run.parent_process = vld_platform_parent_process_id();
	return run;
}

/* Lets whoever reads the output know that a recording is due from this process, in case it never comes. */
static void announce_process(void)
{
	vld_request *request = &VLD_G(request);
	vld_canvas *canvas = &request->outputs.canvases[0];

	if (vld_keeps_bodies(&VLD_G(recording)) && !(modes() & VLD_RECORD_MANUAL)
		&& vld_chosen_view(request->settings)->start) {
		vld_recorded_run run = describe_run();

		vld_request_prepare();
		canvas->scratch = &request->scratch;
		canvas->view->start(canvas, &run);
		vld_sink_flush(canvas->sink);
	}
}

/* If not, the child is about to become another program, as in proc_open(), and must leave no files behind. */
static bool is_fork_of_script(void)
{
	const zend_function *function = EG(current_execute_data) ? EG(current_execute_data)->func : NULL;

	return function && function->common.function_name && strstr(ZSTR_VAL(function->common.function_name), "fork");
}

static void on_fork(void)
{
	vld_request *request = &VLD_G(request);

	if (!vld_running_recorder) {
		return;
	}
	/* These lines of the trace are the parent's to write. */
	request->outputs.sinks[0].buffer.length = 0;
	request->has_forked = true;
	vld_restart_recording(&VLD_G(recording));

	/* The child's files are opened at once, since it may be about to give up its rights. */
	if (is_fork_of_script()) {
		vld_request_prepare();
		announce_process();
	}
}

static void begin_recorded_request(vld_request *request)
{
	static bool watches_forks;
	const char *script = SG(request_info).path_translated;

	if (!watches_forks) {
		watches_forks = true;
		vld_platform_watch_forks(on_fork);
	}
	request->start_time = time(NULL);
	request->run = (vld_recorded_run){.modes = modes(),
		.script = script ? vld_arena_copy(&VLD_G(recording).recorder.arena, vld_text_of_cstring(script)) : VLD_NO_TEXT,
		.folder = vld_text_of_cstring(request->outputs.directory),
		.assertions = EG(assertions),
		.short_open_tag = CG(short_tags)};
	announce_process();
}

void vld_request_begin(void)
{
	vld_request *request = &VLD_G(request);

	request->stderr_copy = vld_platform_duplicate(VLD_STDERR);
	vld_send_messages_to(request->stderr_copy);
	request->settings = &VLD_G(settings);
	vld_outputs_begin(&request->outputs);
	if (modes()) {
		begin_recorded_request(request);
	}
}

void vld_request_prepare(void)
{
	/* Some of PHP's messages quote whatever errno holds. */
	int last_error = errno;
	vld_request *request = &VLD_G(request);

	if (vld_recording_modes(request->settings) & VLD_RECORD_MANUAL) {
		return;
	}
	request->has_forked = false;
	vld_outputs_open(&request->outputs, request->settings, request->stderr_copy);
	request->traces_to_terminal =
		(modes() & VLD_RECORD_TRACE) && vld_platform_is_terminal(request->outputs.sinks[0].descriptor);
	errno = last_error;
}

static vld_canvases canvases(void)
{
	return (vld_canvases){VLD_G(request).settings, VLD_G(request).outputs.canvases, VLD_G(request).outputs.count};
}

static void render(const vld_unit *unit, void *context)
{
	vld_render_unit(unit, canvases());
}

static void tell_of_stage(const vld_unit *unit, const char *reason)
{
	if (!VLD_G(request).told_of_stage) {
		vld_message("vld.stage: %s is shown as PHP will run it: %s", ZSTR_VAL(unit->root->filename), reason);
	}
	VLD_G(request).told_of_stage = true;
}

/* Dumps a throwaway compile of the unit's source. If false, nothing was dumped. */
static bool dump_other_stage(const vld_unit *unit, vld_problem *problem)
{
	vld_throwaway throwaway = {.source = unit->source,
		.filename = ZSTR_VAL(unit->root->filename),
		.from_string = unit->from_string,
		.optimize = VLD_G(settings).shown.stage == VLD_STAGE_OPTIMIZED,
		.use = render};

	if (throwaway.optimize && vld_why_no_optimizer()) {
		tell_of_stage(unit, vld_why_no_optimizer());
		return false;
	}
	if (!unit->source.data || vld_compile_throwaway(&throwaway, problem) != VLD_COMPILED) {
		tell_of_stage(unit, problem->error.message.data);
		return false;
	}
	return true;
}

static bool is_other_stage_asked_for(const vld_unit *unit)
{
	zend_long stage = VLD_G(settings).shown.stage;

	if (stage == VLD_STAGE_DEFAULT || stage == unit->stage) {
		return false;
	}
	if (!vld_keeps_bodies(&VLD_G(recording))) {
		return true;
	}
	if (!VLD_G(request).told_of_stage) {
		vld_message("vld.stage=%s is refused: vld.record describes the code that runs, which is %s",
			vld_stage_name(stage), vld_stage_name(unit->stage));
	}
	VLD_G(request).told_of_stage = true;
	return false;
}

static void dump(void *subject)
{
	vld_unit unit = *(const vld_unit *) subject;
	bool wants_other_stage = is_other_stage_asked_for(&unit);
	vld_problem problem = {0};
	vld_file file = {0};

	/* OPcache does not read a file that it has cached. A recording reads it once, however often it is included. */
	if (!unit.source.data && !vld_keeps_bodies(&VLD_G(recording))
		&& (wants_other_stage || vld_needs_of(canvases()).source)
		&& vld_read_cached_file(ZSTR_VAL(unit.root->filename), &file, &problem)) {
		unit.source = vld_text_of(file.text);
	}
	if (!vld_keeps_bodies(&VLD_G(recording)) && (!wants_other_stage || !dump_other_stage(&unit, &problem))) {
		render(&unit, NULL);
	}
	if (modes()) {
		vld_record_unit(&VLD_G(recording), &unit, canvases());
	}
	vld_close_file(&file);
	vld_arena_free(&problem.arena);
}

typedef struct source_dump {
	vld_throwaway throwaway;
	bool compiled;
} source_dump;

static void dump_source(void *subject)
{
	source_dump *job = subject;
	vld_problem problem = {0};

	job->compiled = vld_compile_throwaway(&job->throwaway, &problem) == VLD_COMPILED;
	vld_arena_free(&problem.arena);
}

static void dump_error(void *error)
{
	vld_render_error(error, canvases());
}

static void run_without_memory_limit(void (*work)(void *subject), void *subject)
{
	int last_error = errno;

	vld_request_prepare();

	size_t heap_size = vld_lift_memory_limit();
	bool completed = vld_completes(work, subject);
	size_t left_over = vld_release_spare_memory(heap_size);

	VLD_G(request).memory_allowance = MAX(VLD_G(request).memory_allowance, left_over);
	vld_restore_memory_limit(VLD_G(request).memory_allowance);
	if (!completed) {
		zend_bailout();
	}
	vld_outputs_flush(&VLD_G(request).outputs);
	errno = last_error;
}

void vld_dump_unit(const vld_unit *unit)
{
	VLD_G(request).has_compiled = true;
	if (!vld_excludes_file(&VLD_G(settings), vld_text_of(unit->root->filename))) {
		run_without_memory_limit(dump, (void *) unit);
	}
}

bool vld_dump_source(vld_text source, const char *filename)
{
	bool optimize = VLD_G(settings).shown.stage == VLD_STAGE_OPTIMIZED && !vld_why_no_optimizer();
	source_dump job = {.throwaway = {.source = source, .filename = filename, .optimize = optimize, .use = render}};

	run_without_memory_limit(dump_source, &job);
	return job.compiled;
}

void vld_dump_error(const vld_error *error)
{
	run_without_memory_limit(dump_error, (void *) error);
}

void vld_dump_event(const vld_event *event)
{
	vld_request *request = &VLD_G(request);
	vld_canvas *canvas = &request->outputs.canvases[0];

	if (UNEXPECTED(request->has_forked)) {
		vld_request_prepare();
	}
	canvas->scratch = &request->scratch;
	canvas->view->event(canvas, event);
	if (request->traces_to_terminal) {
		vld_sink_flush(canvas->sink);
	} else {
		vld_sink_checkpoint(canvas->sink);
	}
}

static const char *keep_string(const char *string)
{
	return string ? vld_arena_copy(&VLD_G(recording).recorder.arena, vld_text_of_cstring(string)).data : NULL;
}

void vld_request_keep_settings(void)
{
	vld_request *request = &VLD_G(request);
	vld_settings *kept = &request->kept_settings;

	*kept = VLD_G(settings);
	kept->only = keep_string(kept->only);
	kept->exclude = keep_string(kept->exclude);
	kept->output = keep_string(kept->output);
	kept->save_dir = keep_string(kept->save_dir);
	kept->shown.col_sep = keep_string(kept->shown.col_sep);
	for (uint32_t i = 0; i < request->outputs.count; i++) {
		request->outputs.canvases[i].options = &kept->shown;
	}
	request->settings = kept;
	vld_settle_builtin_calls(&VLD_G(recording));
}

static void dump_recording(void *recording)
{
	vld_recorded_run run = describe_run();

	vld_render_recording(recording, &run, VLD_G(request).start_time, canvases());
}

/* A server says nothing, as its filters may well be meant for other requests. Nor does a process that writes counters,
 * which are merged with those of other processes. */
static void tell_if_all_was_filtered(const vld_request *request)
{
	bool has_filters = request->settings->only || request->settings->exclude;
	bool has_shown = modes() ? VLD_G(recording).has_bodies : request->outputs.sinks[0].has_written;
	bool is_whole_run = vld_is_command_line() && request->settings->view != VLD_VIEW_COUNTERS;

	if (has_filters && !has_shown && request->has_compiled && is_whole_run) {
		vld_message("nothing was %s: vld.only and vld.exclude leave none of the code that was loaded",
			modes() ? "recorded" : "dumped");
	}
}

void vld_request_end(void)
{
	vld_request *request = &VLD_G(request);

	if (vld_keeps_bodies(&VLD_G(recording)) && request->outputs.count) {
		run_without_memory_limit(dump_recording, &VLD_G(recording));
	}
	vld_outputs_flush(&request->outputs);
	tell_if_all_was_filtered(request);
	vld_recording_end(&VLD_G(recording));
	vld_buffer_free(&request->scratch);
	vld_outputs_end(&request->outputs);
	vld_send_messages_to(VLD_STDERR);
	if (request->stderr_copy >= 0) {
		vld_platform_close(request->stderr_copy);
	}
	*request = (vld_request){.outputs = request->outputs};
}
