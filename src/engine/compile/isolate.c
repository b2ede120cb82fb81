/*
 * The compiler reads and changes the state of the request: its functions, classes and constants, its interned strings,
 * its arena and the errors that are pending. So we set all of that aside, give the engine the state of a request that
 * has compiled nothing yet, compile, and afterwards destroy what is new and put the old state back.
 *
 * A fatal error leaves the compiler by longjmp, with its tables in no known state. Then the copies of the built-in
 * tables are dropped, and the journal of allocations frees the rest.
 */
#include "src/engine/compile/isolate.h"
#include "src/engine/compile/allocations.h"
#include "src/engine/bailout.h"
#include "src/engine/compile/optimizer.h"
#include "src/engine/compile/syntax_tree.h"
#include "zend_exceptions.h"
#include "zend_language_parser.h"
#include "zend_language_scanner.h"

#define COMPILER_GLOBALS ((zend_compiler_globals *) ((char *) &CG(arena) - offsetof(zend_compiler_globals, arena)))

/* With these, the compiler assumes neither the values of constants, nor that a class's parent is not loaded yet. */
#define ASSUME_NOTHING \
	(ZEND_COMPILE_NO_CONSTANT_SUBSTITUTION | ZEND_COMPILE_NO_PERSISTENT_CONSTANT_SUBSTITUTION \
		| ZEND_COMPILE_DELAYED_BINDING)

/* The built-in functions, classes and constants, which are all that a throwaway compile can see. */
typedef struct vld_builtins {
	HashTable functions, classes, constants;
} vld_builtins;

ZEND_TLS vld_builtins *known_builtins;

ZEND_TLS size_t map_pointers_at_start; /* How many there were when the request began */

#define DECLARE_FIELD(type, name) type name;
#define SET_FIELD_ASIDE(type, name) saved->name = EG(name), EG(name) = (type){0};
#define PUT_FIELD_BACK(type, name) EG(name) = saved->name;

/* The state of the request that a compile reads or changes. */
typedef struct outside {
	zend_compiler_globals compiler;
	vld_buffer map_pointers; /* They cache classes by name, and point into the compiler's arena */
	vld_buffer armed_globals;
	HashTable *functions, *classes, *constants;
	zend_objects_store objects;
	zend_execute_data *frame;
	zend_object *exception;
	const zend_op *opline_before_exception;
	zend_error_handling_t error_handling;
	bool collector_was_blocked;
	VLD_ERROR_FIELDS(DECLARE_FIELD)
} outside;

static bool is_builtin_function(const void *function)
{
	return ((const zend_function *) function)->type == ZEND_INTERNAL_FUNCTION;
}

static bool is_builtin_class(const void *ce)
{
	return ((const zend_class_entry *) ce)->type == ZEND_INTERNAL_CLASS;
}

static bool is_builtin_constant(const void *constant)
{
	return ZEND_CONSTANT_FLAGS((const zend_constant *) constant) & CONST_PERSISTENT;
}

static void copy_builtins(HashTable *into, HashTable *table, bool (*is_builtin)(const void *))
{
	zend_string *key;
	zval *entry;

	zend_hash_init(into, zend_hash_num_elements(table), NULL, NULL, true);
	ZEND_HASH_FOREACH_STR_KEY_VAL(table, key, entry) {
		if (is_builtin(Z_PTR_P(entry)) && (GC_FLAGS(key) & (IS_STR_PERSISTENT | IS_STR_PERMANENT))) {
			zend_hash_add_new(into, key, entry);
		}
	}
	ZEND_HASH_FOREACH_END();
}

static vld_builtins *builtins(void)
{
	if (!known_builtins) {
		known_builtins = pemalloc(sizeof(vld_builtins), true);
		copy_builtins(&known_builtins->functions, EG(function_table), is_builtin_function);
		copy_builtins(&known_builtins->classes, EG(class_table), is_builtin_class);
		copy_builtins(&known_builtins->constants, EG(zend_constants), is_builtin_constant);
	}
	return known_builtins;
}

void vld_forget_builtins(void)
{
	vld_builtins *tables = known_builtins;

	known_builtins = NULL;
	if (tables) {
		zend_hash_destroy(&tables->functions);
		zend_hash_destroy(&tables->classes);
		zend_hash_destroy(&tables->constants);
		pefree(tables, true);
	}
}

static void *first_map_pointer(void)
{
	/* The base is biased by one byte. */
	return (char *) CG(map_ptr_base) + 1;
}

void vld_note_builtin_map_pointers(void)
{
	map_pointers_at_start = CG(map_ptr_last);
}

/*
 * A request adds a map pointer for each class name that it interns. A throwaway compile has strings of its own and
 * cannot reach those, so they can stay. It can reach all of them if OPcache does the interning, which leaves the
 * request's table empty, or if dl() has added built-in classes.
 */
static size_t count_reachable_map_pointers(void)
{
	bool are_private = zend_hash_num_elements(&CG(interned_strings)) && !EG(full_tables_cleanup);

	return are_private ? MIN(map_pointers_at_start, CG(map_ptr_last)) : CG(map_ptr_last);
}

static void set_aside(outside *saved)
{
	zend_auto_global *global;
	size_t map_size = count_reachable_map_pointers() * sizeof(void *);

	*saved = (outside){.compiler = *COMPILER_GLOBALS,
		.functions = EG(function_table),
		.classes = EG(class_table),
		.constants = EG(zend_constants),
		.objects = EG(objects_store),
		.frame = EG(current_execute_data),
		.exception = EG(exception),
		.opline_before_exception = EG(opline_before_exception),
		.error_handling = EG(error_handling),
		.collector_was_blocked = gc_protect(true)};
	if (map_size) {
		vld_append(&saved->map_pointers, (vld_text){first_map_pointer(), map_size});
		memset(first_map_pointer(), 0, map_size);
	}
	/* While these are armed, the compiler creates $_SERVER and its kin as soon as it meets their names. */
	ZEND_HASH_FOREACH_PTR(CG(auto_globals), global) {
		VLD_PUSH(&saved->armed_globals, bool) = global->armed;
		global->armed = false;
	}
	ZEND_HASH_FOREACH_END();
	VLD_ERROR_FIELDS(SET_FIELD_ASIDE)
}

static void put_back(outside *saved)
{
	zend_auto_global *global;
	const bool *armed = VLD_ITEMS(&saved->armed_globals, bool);

	vld_keep_map_pointer_table(&saved->compiler);
	*COMPILER_GLOBALS = saved->compiler;
	if (saved->map_pointers.length) {
		vld_put(first_map_pointer(), vld_buffer_text(&saved->map_pointers));
	}
	ZEND_HASH_FOREACH_PTR(CG(auto_globals), global) {
		global->armed = *armed++;
	}
	ZEND_HASH_FOREACH_END();
	EG(function_table) = saved->functions;
	EG(class_table) = saved->classes;
	EG(zend_constants) = saved->constants;
	EG(objects_store) = saved->objects;
	EG(current_execute_data) = saved->frame;
	EG(exception) = saved->exception;
	EG(opline_before_exception) = saved->opline_before_exception;
	EG(error_handling) = saved->error_handling;
	gc_protect(saved->collector_was_blocked);
	VLD_ERROR_FIELDS(PUT_FIELD_BACK)
	vld_buffer_free(&saved->map_pointers);
	vld_buffer_free(&saved->armed_globals);
}

static void free_interned_string(zval *string)
{
	pefree(Z_STR_P(string), GC_FLAGS(Z_STR_P(string)) & IS_STR_PERSISTENT);
}

/* Gives the engine the state of a request that has compiled nothing yet. */
static void start_afresh(const vld_throwaway *throwaway, vld_builtins *tables)
{
	EG(function_table) = CG(function_table) = &tables->functions;
	EG(class_table) = CG(class_table) = &tables->classes;
	EG(zend_constants) = &tables->constants;
	EG(current_execute_data) = NULL;
	EG(exception) = NULL;
	EG(error_handling) = EH_NORMAL;

	CG(compiled_filename) = NULL;
	CG(doc_comment) = NULL;
	CG(active_class_entry) = NULL;
	CG(active_op_array) = NULL;
	CG(memoized_exprs) = NULL;
	CG(memoize_mode) = 0;
	CG(in_compilation) = false;
	CG(skip_shebang) = true;
	CG(rtd_key_counter) = 0;
	CG(compiler_options) = (CG(compiler_options) & ZEND_COMPILE_EXTENDED_INFO) | ZEND_COMPILE_IGNORE_OBSERVER
		| (throwaway->optimize ? VLD_OPCACHE_COMPILER_OPTIONS : 0) | (throwaway->keep_constants ? ASSUME_NOTHING : 0)
		| (throwaway->as_recorded ? ZEND_COMPILE_NO_CONSTANT_SUBSTITUTION : 0)
		| (throwaway->keep_calls ? ZEND_COMPILE_NO_BUILTINS : 0);
	vld_reset_class_linking();
	zend_stack_init(&CG(loop_var_stack), CG(loop_var_stack).size);
	zend_stack_init(&CG(delayed_oplines_stack), CG(delayed_oplines_stack).size);
	zend_stack_init(&CG(short_circuiting_opnums), CG(short_circuiting_opnums).size);
	zend_llist_init(&CG(open_files), CG(open_files).size, CG(open_files).dtor, false);
	zend_hash_init(&CG(interned_strings), 1024, NULL, free_interned_string, false);
	CG(arena) = zend_arena_create((size_t) 64 * 1024);
	zend_objects_store_init(&EG(objects_store), 8);
}

static zend_op_array *compile(const vld_throwaway *throwaway)
{
	zend_op_array *op_array;

	if (throwaway->from_string) {
		/* The engine compiles an empty string to nothing at all. */
		vld_text text = throwaway->source.length ? throwaway->source : VLD_TEXT(" ");
		zend_string *source = zend_string_init(text.data, text.length, false);

		op_array = compile_string(source, throwaway->filename VLD_POSITION_ARGUMENT(VLD_POSITION_AFTER_OPEN_TAG));
		zend_string_release(source);
		return op_array;
	}
	zend_file_handle handle;

	zend_stream_init_filename(&handle, throwaway->filename);
	handle.len = throwaway->source.length;
	handle.buf = emalloc(handle.len + ZEND_MMAP_AHEAD);
	memset(vld_put(handle.buf, throwaway->source), 0, ZEND_MMAP_AHEAD);
	op_array = compile_file(&handle, ZEND_INCLUDE);
	/* The compiler has put the handle on this list, which now owns its buffer. */
	zend_llist_clean(&CG(open_files));
	return op_array;
}

/* Newest first, as a class can point to an older one. */
static void destroy_new_entries(HashTable *table, uint32_t count_before, dtor_func_t destroy)
{
	table->pDestructor = destroy;
	while (zend_hash_num_elements(table) > count_before) {
		zend_hash_del_bucket(table, &table->arData[table->nNumUsed - 1]);
	}
	table->pDestructor = NULL;
}

typedef struct job {
	const vld_throwaway *throwaway;
	vld_builtins *tables;
	outside saved;
	vld_problem *problem;
	vld_outcome outcome;
} job;

static void compile_and_use(void *context)
{
	job *j = context;
	const vld_throwaway *throwaway = j->throwaway;
	const outside *saved = &j->saved;

	start_afresh(throwaway, j->tables);

	uint32_t constants_before = zend_hash_num_elements(EG(zend_constants));
	vld_unit unit = vld_begin_unit();

	unit.source = throwaway->source;
	unit.from_string = throwaway->from_string;
	unit.root = compile(throwaway);
	if (EG(exception)) {
		j->outcome = EG(exception)->ce == zend_ce_parse_error ? VLD_PARSE_ERROR : VLD_COMPILE_ERROR;
		vld_set_problem(j->problem, vld_error_of_exception(EG(exception)));
		zend_clear_exception();
	} else {
		if (throwaway->optimize) {
			/* OPcache optimises with the options that it found. */
			CG(compiler_options) &= ~VLD_OPCACHE_COMPILER_OPTIONS;
			vld_optimize(&unit, throwaway->passes);
		}
		throwaway->use(&unit, throwaway->context);
	}

	if (unit.root) {
		vld_free_top_level_code(unit.root);
	}
	destroy_new_entries(EG(function_table), unit.functions_before, saved->functions->pDestructor);
	destroy_new_entries(EG(class_table), unit.classes_before, saved->classes->pDestructor);
	destroy_new_entries(EG(zend_constants), constants_before, saved->constants->pDestructor);
	zend_objects_store_destroy(&EG(objects_store));
	zend_stack_destroy(&CG(loop_var_stack));
	zend_stack_destroy(&CG(delayed_oplines_stack));
	zend_stack_destroy(&CG(short_circuiting_opnums));
	zend_arena_destroy(CG(arena));
	zend_hash_destroy(&CG(interned_strings));
}

vld_outcome vld_compile_throwaway(const vld_throwaway *throwaway, vld_problem *problem)
{
	job j = {.throwaway = throwaway, .tables = builtins(), .problem = problem, .outcome = VLD_COMPILED};
	zend_lex_state lexer;
	vld_quiet quiet;

	vld_begin_inert_compiles();
	vld_begin_quiet(&quiet, problem);
	zend_save_lexical_state(&lexer);
	set_aside(&j.saved);
	vld_begin_tree_visits(throwaway->visit_tree, throwaway->context);
	vld_journal_begin();

	bool completed = vld_completes(compile_and_use, &j);

	/* These free blocks of the journal, so they come before its end. */
	put_back(&j.saved);
	zend_restore_lexical_state(&lexer);
	if (!completed) {
		vld_forget_builtins();
	}
	vld_journal_end(!completed);
	vld_end_tree_visits();
	vld_end_quiet(&quiet);
	vld_end_inert_compiles();
	return completed ? j.outcome : VLD_COMPILE_ERROR;
}
