#include "src/module/outputs.h"
#include "SAPI.h"
#include "src/engine/shared_hook.h"

bool vld_is_command_line(void)
{
	return strcmp(sapi_module.name, "cli") == 0 || strcmp(sapi_module.name, "phpdbg") == 0;
}

void vld_outputs_begin(vld_outputs *outputs)
{
	char directory[MAXPATHLEN];

	outputs->request_number = vld_next_request_number();
	outputs->directory = pestrdup(VCWD_GETCWD(directory, sizeof(directory)) ? directory : ".", true);
}

static void append_base(vld_buffer *path, const vld_outputs *outputs, const char *name)
{
	if (!IS_ABSOLUTE_PATH(name, strlen(name))) {
		vld_append_cstring(path, outputs->directory);
		vld_append_char(path, DEFAULT_SLASH);
	}
}

/* %p is the process, %r the request and %% a percent sign. */
static void append_expanded(vld_buffer *path, const vld_outputs *outputs, const char *pattern)
{
	for (; *pattern; pattern++) {
		bool is_code = pattern[0] == '%' && pattern[1] && strchr("pr%", pattern[1]);

		pattern += is_code;
		if (is_code && *pattern != '%') {
			vld_append_number(path, *pattern == 'p' ? (uint64_t) outputs->process : outputs->request_number);
		} else {
			vld_append_char(path, *pattern);
		}
	}
}

static void open_path(vld_outputs *outputs, vld_buffer *path, vld_open_mode mode)
{
	vld_append_char(path, '\0');
	vld_sink_open_file(&outputs->sinks[outputs->count], path->data, mode, &outputs->failures);
	vld_buffer_free(path);
}

static bool wants_color(const vld_sink *sink)
{
	const char *no_color = getenv("NO_COLOR");
	const char *terminal = getenv("TERM");

	return !(no_color && *no_color) && !(terminal && strcmp(terminal, "dumb") == 0)
		&& vld_platform_is_terminal(sink->descriptor);
}

/* Makes a canvas of the sink that was just opened. */
static void add_canvas(vld_outputs *outputs, const vld_settings *settings, const vld_view *view)
{
	vld_sink *sink = &outputs->sinks[outputs->count];

	outputs->canvases[outputs->count++] = (vld_canvas){
		.view = view, .options = &settings->shown, .out = &sink->buffer, .sink = sink, .color = wants_color(sink)};
	sink->footer = view->footer;
	if (view->header) {
		vld_append_cstring(&sink->buffer, view->header);
		vld_sink_flush(sink);
	}
}

static void open_dump(vld_outputs *outputs, const vld_settings *settings, int stderr_copy)
{
	vld_sink *sink = &outputs->sinks[outputs->count];
	vld_buffer path = {0};

	if (!settings->output) {
		vld_sink_open_stream(sink, stderr_copy, "stderr", &outputs->failures);
	} else if (strcmp(settings->output, "-") == 0) {
		vld_sink_open_stream(sink, VLD_STDOUT, "stdout", &outputs->failures);
	} else {
		append_base(&path, outputs, settings->output);
		append_expanded(&path, outputs, settings->output);
		open_path(outputs, &path, VLD_OPEN_APPEND);
	}
	add_canvas(outputs, settings, vld_chosen_view(settings));
}

static void open_graph(vld_outputs *outputs, const vld_settings *settings, bool is_forked)
{
	const char *directory = settings->save_dir ? settings->save_dir : ".";
	vld_buffer path = {0};

	append_base(&path, outputs, directory);
	vld_append_cstring(&path, directory);
	vld_append_char(&path, DEFAULT_SLASH);
	append_expanded(&path, outputs, vld_is_command_line() && !is_forked ? "paths.dot" : "paths.%p.%r.dot");
	open_path(outputs, &path, VLD_OPEN_REPLACE);
	add_canvas(outputs, settings, &vld_dot_view);
}

static void close_all_but(vld_outputs *outputs, uint32_t kept)
{
	while (outputs->count > kept) {
		vld_sink_close(&outputs->sinks[--outputs->count]);
	}
}

void vld_outputs_open(vld_outputs *outputs, const vld_settings *settings, int stderr_copy)
{
	zend_long process = vld_platform_process_id();
	bool is_forked = outputs->process != 0;

	if (process == outputs->process) {
		return;
	}
	/* A child goes on with the dump that it has inherited, unless it is to have its own. */
	close_all_but(outputs, settings->output && strstr(settings->output, "%p") ? 0 : 1);
	outputs->process = process;
	if (!outputs->count) {
		open_dump(outputs, settings, stderr_copy);
	}
	if (settings->save_paths) {
		open_graph(outputs, settings, is_forked);
	}
}

void vld_outputs_flush(vld_outputs *outputs)
{
	for (uint32_t i = 0; i < outputs->count; i++) {
		vld_sink_flush(&outputs->sinks[i]);
	}
}

void vld_outputs_end(vld_outputs *outputs)
{
	close_all_but(outputs, 0);
	pefree(outputs->directory, true);
	/* A server says it once, and again only after a request that went well. */
	*outputs = (vld_outputs){.failures.was_told = outputs->failures.has_failed};
}
