/*
 * Each compile goes to the engine as usual, and what it produced is then dumped. When nothing may run, the engine gets
 * a stub in place of the top-level code, and may call no function from then on, except while it compiles.
 */
#include "src/module/hooks.h"
#include "src/engine/abandon.h"
#include "src/engine/bailout.h"
#include "src/engine/compat.h"
#include "src/engine/quiet.h"
#include "src/engine/shared_hook.h"
#include "src/module/globals.h"
#include "src/output/message.h"
#include "zend_exceptions.h"

static zend_op_array *(*previous_compile_file)(zend_file_handle *handle, int type);
static zend_op_array *(*previous_compile_string)(zend_string *source, const char *filename VLD_POSITION_PARAMETER);

/* The arguments of either compile function. */
typedef struct compilation {
	zend_file_handle *handle; /* NULL for a string */
	int type;
	zend_string *source;
	const char *filename;
	int position;
	bool is_dumped;
	zend_op_array *result;
} compilation;

/*
 * The engine calls no function while its executor is marked inactive: no handler, callback or destructor. With the
 * top-level code replaced by a stub, that leaves no way in. Unlike a swapped zend_execute_ex, it changes no opcode
 * and belongs to one thread.
 */
static void allow_calls(bool allowed)
{
	EG(active) = allowed;
}

static void run_nothing_more(void)
{
	VLD_G(hooks).runs_nothing = true;
	allow_calls(false);
}

static void dump_fatal_error(void)
{
	if (PG(last_error_message)) {
		vld_error error = {vld_text_of(PG(last_error_message)), VLD_FILENAME_TEXT(PG(last_error_file)),
			(uint32_t) PG(last_error_lineno)};

		vld_dump_error(&error);
	}
}

static void call_previous(void *context)
{
	compilation *c = context;

	c->result = c->handle ? previous_compile_file(c->handle, c->type)
						  : previous_compile_string(c->source, c->filename VLD_POSITION_ARGUMENT(c->position));
}

/* The compiler needs an active executor to link classes as usual, so its ways into user code are shut one by one. */
static bool completes_inertly(compilation *c)
{
	vld_begin_inert_compiles();
	allow_calls(true);

	bool completed = vld_completes(call_previous, c);

	allow_calls(false);
	vld_end_inert_compiles();
	return completed;
}

static zend_op_array *call_compiler(compilation *c)
{
	bool completed = VLD_G(hooks).runs_nothing ? completes_inertly(c) : vld_completes(call_previous, c);

	if (!completed) {
		if (c->is_dumped && (PG(last_error_type) & E_FATAL_ERRORS)) {
			dump_fatal_error();
		}
		zend_bailout();
	}
	return c->result;
}

static vld_text source_of(const compilation *c)
{
	if (!c->handle) {
		return vld_text_of(c->source);
	}
	return c->handle->buf ? (vld_text){c->handle->buf, c->handle->len} : VLD_NO_TEXT;
}

static zend_op_array *compile_and_dump(compilation *c)
{
	vld_unit unit = vld_begin_unit();

	if (!c->is_dumped) {
		return call_compiler(c);
	}
	vld_request_prepare();
	unit.root = call_compiler(c);
	if (unit.root) {
		unit.stage = vld_stage_of(unit.root);
		unit.source = source_of(c);
		unit.from_string = !c->handle;
		vld_dump_unit(&unit);
	} else if (EG(exception) && instanceof_function(EG(exception)->ce, zend_ce_compile_error)) {
		vld_error error = vld_error_of_exception(EG(exception));

		vld_dump_error(&error);
	}
	return unit.root;
}

static zend_op_array *new_stub(const char *filename)
{
	if (!vld_dumps(&VLD_G(settings)) && !VLD_G(hooks).told_why_nothing_runs) {
		VLD_G(hooks).told_why_nothing_runs = true;
		vld_message("nothing ran, because vld.execute=0, and nothing was dumped, because vld.active=0");
	}
	zend_string *source = zend_string_init(ZEND_STRL("return;"), false);
	/* Through the other hooks, as phpdbg crashes on code that it has not seen compiled. */
	zend_op_array *stub = previous_compile_string(source, filename VLD_POSITION_ARGUMENT(VLD_POSITION_AFTER_OPEN_TAG));

	zend_string_release(source);
	return stub;
}

/* NULL stays NULL: it means that a file did not open, or that a ParseError is pending. */
static zend_op_array *stub_if_nothing_runs(zend_op_array *op_array)
{
	if (!op_array || !VLD_G(hooks).runs_nothing) {
		return op_array;
	}
	zend_op_array *stub = new_stub(ZSTR_VAL(op_array->filename));

	vld_free_top_level_code(op_array);
	return stub;
}

/*
 * What a preloaded file declares outlives its request, and can be called before our RINIT: session.auto_start wakes
 * objects. If false, the real compile will fail too, and say why.
 */
static bool dump_without_declaring(const compilation *c)
{
	char *text;
	size_t length;

	if (zend_stream_fixup(c->handle, &text, &length) != SUCCESS) {
		return false;
	}
	vld_text name =
		c->handle->opened_path ? vld_text_of(c->handle->opened_path) : VLD_FILENAME_TEXT(c->handle->filename);

	return !c->is_dumped || vld_dump_source(source_of(c), name.data);
}

static bool is_file(const zend_file_handle *handle, const char *name)
{
	vld_text filename = VLD_FILENAME_TEXT(handle->filename);

	return name && *name && filename.data && strcmp(filename.data, name) == 0;
}

/* One request can have several main scripts: a router and its page, or the script of -F once for each line. */
static bool is_skipped(const zend_file_handle *handle)
{
	if (EG(current_execute_data)) {
		return false;
	}
	bool follows_main_script = VLD_G(hooks).main_script_was_last;

	VLD_G(hooks).main_script_was_last = VLD_IS_MAIN_SCRIPT(handle);
	if (VLD_G(hooks).main_script_was_last) {
		return false;
	}
	if (follows_main_script && is_file(handle, PG(auto_append_file))) {
		return VLD_G(settings).skip_append;
	}
	return VLD_G(settings).skip_prepend && is_file(handle, PG(auto_prepend_file));
}

static zend_op_array *hook_compile_file(zend_file_handle *handle, int type)
{
	/* With threads, the hook can be here for another request. */
	if (!VLD_G(hooks).installed) {
		return previous_compile_file(handle, type);
	}
	compilation c = {.handle = handle, .type = type, .is_dumped = vld_dumps(&VLD_G(settings)) && !is_skipped(handle)};

	if (VLD_G(hooks).runs_nothing && (CG(compiler_options) & ZEND_COMPILE_PRELOAD) && dump_without_declaring(&c)) {
		return new_stub(VLD_FILENAME_TEXT(handle->filename).data);
	}
	return stub_if_nothing_runs(compile_and_dump(&c));
}

/* Not for the code of -r and its kin. */
static bool is_eval(void)
{
	const zend_execute_data *frame = EG(current_execute_data);

	return frame && frame->func && ZEND_USER_CODE(frame->func->type) && frame->opline->opcode == ZEND_INCLUDE_OR_EVAL;
}

static ZEND_NORETURN void stop_at_eval(compilation *c)
{
	run_nothing_more();
	vld_abandon_script();

	zend_op_array *op_array = compile_and_dump(c);

	if (op_array) {
		vld_free_top_level_code(op_array);
	} else if (EG(exception)) {
		vld_message("this eval does not compile: %s", vld_error_of_exception(EG(exception)).message.data);
		zend_clear_exception();
	}
	vld_message("stopped before eval " ZEND_LONG_FMT " could run (vld.max_evals=" ZEND_LONG_FMT "): %s",
		VLD_G(hooks).evals, VLD_G(settings).max_evals, c->filename);
	zend_bailout();
}

static zend_op_array *hook_compile_string(zend_string *source, const char *filename VLD_POSITION_PARAMETER)
{
	if (!VLD_G(hooks).installed) {
		return previous_compile_string(source, filename VLD_POSITION_ARGUMENT(VLD_POSITION_RECEIVED));
	}
	compilation c = {.source = source,
		.filename = filename,
		.position = VLD_POSITION_RECEIVED,
		.is_dumped = vld_dumps(&VLD_G(settings))};

	if (VLD_G(settings).max_evals != VLD_UNSET && is_eval() && ++VLD_G(hooks).evals > VLD_G(settings).max_evals) {
		stop_at_eval(&c);
	}
	return stub_if_nothing_runs(compile_and_dump(&c));
}

static void swap_compile_functions(void)
{
	previous_compile_file = zend_compile_file;
	previous_compile_string = zend_compile_string;
	zend_compile_file = hook_compile_file;
	zend_compile_string = hook_compile_string;
}

static void restore_compile_functions(void)
{
	zend_compile_file = previous_compile_file;
	zend_compile_string = previous_compile_string;
}

static vld_shared_hook compile_hook = {swap_compile_functions, restore_compile_functions, 0};

bool vld_hooks_are_needed(void)
{
	return vld_dumps(&VLD_G(settings)) || !VLD_G(settings).execute || VLD_G(settings).max_evals != VLD_UNSET;
}

/* The script that has loaded us is under way, so to run nothing is to stop it. */
static ZEND_NORETURN void stop_at_dl(void)
{
	vld_abandon_script();
	vld_message("stopped at dl(), because vld.execute=0: load the extension as PHP starts to see the script's opcodes");
	/* dl() would set this as it returns, so that the extension is unloaded with the request. */
	EG(full_tables_cleanup) = true;
	EG(exit_status) = 255;
	zend_bailout();
}

void vld_hooks_install(void)
{
	VLD_G(hooks).installed = true;
	vld_acquire_hook(&compile_hook);
	if (!VLD_G(settings).execute) {
		run_nothing_more();
		if (EG(current_execute_data)) {
			stop_at_dl();
		}
	}
}

/* Calls stay forbidden, as other extensions shut down after us. The next request starts with them allowed. */
void vld_hooks_remove(void)
{
	vld_release_hook(&compile_hook);
	VLD_G(hooks) = (vld_hooks){0};
}
