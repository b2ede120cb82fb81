#include "src/module/invocation.h"
#include "ext/spl/spl_exceptions.h"
#include "src/engine/files.h"
#include "src/engine/compile/optimizer.h"
#include "src/engine/compile/portable.h"
#include "src/engine/memory_limit.h"
#include "src/engine/types.h"
#include "src/module/globals.h"
#include "src/module/pipeline.h"
#include "src/module/selection.h"
#include "src/module/stored_counters.h"
#include "zend_exceptions.h"

#define OPTIONS_ARGUMENT 2
#define CODE_FILENAME "code"

static bool apply_option(vld_invocation *invocation, const zend_string *name, zval *value)
{
	const vld_setting *setting = name ? vld_find_setting(vld_text_of(name), invocation->use) : NULL;
	vld_buffer allowed = {0};

	if (!setting) {
		vld_append_setting_names(&allowed, invocation->use);
		zend_argument_value_error(OPTIONS_ARGUMENT, "has the unknown option \"%s\"; the options are %.*s",
			name ? ZSTR_VAL(name) : "(a number)", (int) allowed.length, allowed.data);
		vld_buffer_free(&allowed);
		return false;
	}
	ZVAL_DEREF(value);
	if (Z_TYPE_P(value) == IS_ARRAY && vld_apply_array_setting(setting, &invocation->settings, Z_ARRVAL_P(value))) {
		return true;
	}

	/* A string setting borrows its value, so only a real string will do for one. */
	bool is_scalar = Z_TYPE_P(value) <= IS_LONG && !vld_is_string_setting(setting);
	zend_string *string = is_scalar || Z_TYPE_P(value) == IS_STRING ? zval_get_string(value) : NULL;
	bool applied = (string || Z_TYPE_P(value) == IS_NULL)
		&& vld_apply_setting(setting, &invocation->settings, string, invocation->use);

	if (string) {
		zend_string_release(string);
	}
	if (!applied) {
		vld_append_allowed_values(&allowed, setting, invocation->use);
		zend_argument_value_error(
			OPTIONS_ARGUMENT, "option \"%s\" must be %.*s", ZSTR_VAL(name), (int) allowed.length, allowed.data);
		vld_buffer_free(&allowed);
	}
	return applied;
}

bool vld_begin_invocation(vld_invocation *invocation, vld_setting_use use, HashTable *options)
{
	const zend_string *name;
	zval *value;

	*invocation = (vld_invocation){.use = use, .settings = VLD_G(settings)};
	/* How this request is recorded says nothing about the code that it inspects. */
	invocation->settings.record = 0;
	if (!invocation->settings.view_is_set || invocation->settings.view == VLD_VIEW_COUNTERS) {
		invocation->settings.view = VLD_VIEW_LISTING;
	}
	options = options ? options : (HashTable *) &zend_empty_array;
	ZEND_HASH_FOREACH_STR_KEY_VAL(options, name, value) {
		if (!apply_option(invocation, name, value)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	if (invocation->settings.shown.types && vld_why_no_types()) {
		zend_throw_exception(spl_ce_RuntimeException, vld_why_no_types(), 0);
		return false;
	}
	invocation->view = use == VLD_FOR_RENDER ? vld_chosen_view(&invocation->settings) : &vld_record_view;
	invocation->throwaway = (vld_throwaway){.optimize = invocation->settings.shown.stage == VLD_STAGE_OPTIMIZED,
		.keep_constants = !invocation->settings.fold_constants || invocation->settings.portable,
		.visit_tree = invocation->settings.portable ? vld_make_conditions_portable : NULL,
		.as_recorded = vld_recording_modes(&invocation->settings) & VLD_RECORD_BRANCHES,
		.passes = invocation->settings.passes,
		.use = use == VLD_FOR_RENDER ? vld_make_text : vld_make_records};
	return true;
}

static void render(const vld_invocation *invocation, const vld_unit *unit, vld_canvas *canvas)
{
	vld_canvases canvases = {&invocation->settings, canvas, 1};

	if (vld_recording_modes(&invocation->settings)) {
		vld_render_unit_with_results(unit, canvases);
	} else {
		vld_render_unit(unit, canvases);
	}
}

void vld_make_records(const vld_unit *unit, void *context)
{
	vld_invocation *invocation = context;
	vld_canvas canvas = {.view = invocation->view,
		.options = &invocation->settings.shown,
		.arrays = &invocation->arrays,
		.context = invocation->context};

	array_init(&invocation->result);
	vld_array_writer_begin(&invocation->arrays, Z_ARR(invocation->result));
	render(invocation, unit, &canvas);
	vld_array_writer_end(&invocation->arrays);
}

void vld_make_text(const vld_unit *unit, void *context)
{
	vld_invocation *invocation = context;
	const vld_view *view = invocation->view;
	vld_canvas canvas = {.view = view,
		.options = &invocation->settings.shown,
		.out = &invocation->text,
		.color = invocation->settings.color,
		.context = invocation->context};

	vld_append_cstring(&invocation->text, view->header ? view->header : "");
	render(invocation, unit, &canvas);
	vld_append_cstring(&invocation->text, view->footer ? view->footer : "");
	vld_require_memory(invocation->text.length);
	ZVAL_STRINGL(&invocation->result, invocation->text.data, invocation->text.length);
}

static void throw_problem(vld_outcome outcome, const vld_error *error)
{
	zend_object *exception = zend_throw_exception(
		outcome == VLD_PARSE_ERROR ? zend_ce_parse_error : zend_ce_compile_error, error->message.data, 0);

	if (error->file.data) {
		zend_update_property_stringl(zend_ce_error, exception, ZEND_STRL("file"), error->file.data, error->file.length);
		zend_update_property_long(zend_ce_error, exception, ZEND_STRL("line"), error->line);
	}
}

static void compile(vld_invocation *invocation, vld_text source, const char *filename, zval *return_value)
{
	vld_throwaway throwaway = invocation->throwaway;
	vld_problem problem = {0};

	throwaway.filename = invocation->settings.filename ? invocation->settings.filename : filename;
	/* Nothing of an excluded file is wanted, not even its errors. */
	throwaway.source =
		vld_excludes_file(&invocation->settings, vld_text_of_cstring(throwaway.filename)) ? VLD_TEXT("") : source;
	throwaway.context = invocation;
	if (throwaway.optimize && vld_why_no_optimizer()) {
		zend_throw_exception(spl_ce_RuntimeException, vld_why_no_optimizer(), 0);
		return;
	}
	vld_lift_memory_limit();

	vld_outcome outcome = vld_compile_throwaway(&throwaway, &problem);

	vld_restore_memory_limit(VLD_G(request).memory_allowance);
	if (outcome == VLD_COMPILED) {
		RETVAL_COPY_VALUE(&invocation->result);
	} else {
		throw_problem(outcome, &problem.error);
	}
	vld_buffer_free(&invocation->arrays.open);
	vld_buffer_free(&invocation->text);
	vld_arena_free(&problem.arena);
}

void vld_invoke_on_file(vld_invocation *invocation, const zend_string *path, zval *return_value)
{
	vld_problem problem = {0};
	vld_file file;

	if (!ZSTR_LEN(path)) {
		zend_argument_value_error(1, "cannot be empty");
		RETURN_THROWS();
	}
	if (vld_read_file(ZSTR_VAL(path), &file, &problem)) {
		compile(invocation, vld_text_of(file.text), ZSTR_VAL(file.path), return_value);
		vld_close_file(&file);
	} else {
		zend_throw_exception_ex(
			spl_ce_RuntimeException, 0, "Cannot read %s: %s", ZSTR_VAL(path), problem.error.message.data);
	}
	vld_arena_free(&problem.arena);
}

/* A file starts with a tag or a #! line, and the code of an eval() has no reason to. */
static bool is_text_of_file(const zend_string *code)
{
	const char *start = ZSTR_VAL(code);

	start += strncmp(start, ZEND_STRL("\xEF\xBB\xBF")) == 0 ? 3 : 0;
	start += strspn(start, " \t\r\n");
	return strncmp(start, ZEND_STRL("#!")) == 0 || (start[0] == '<' && start[1] != '<');
}

void vld_invoke_on_code(vld_invocation *invocation, const zend_string *code, zval *return_value)
{
	invocation->throwaway.from_string = !invocation->settings.as_file && !is_text_of_file(code);
	compile(invocation, vld_text_of(code), CODE_FILENAME, return_value);
}
