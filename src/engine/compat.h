/* Every difference between PHP versions. Other files test the VLD_HAS_* features, never a version. */
#ifndef VLD_COMPAT_H
#define VLD_COMPAT_H

#include "src/base/text.h"
#include "zend_vm_opcodes.h"

#if PHP_VERSION_ID < 80000
#error "vld needs PHP 8.0 or later"
#endif

#define VLD_HAS_OPTIMIZER (PHP_VERSION_ID >= 80100)
#define VLD_HAS_NESTED_FUNCTIONS (PHP_VERSION_ID >= 80100) /* Before, closures stand in the function table */
#define VLD_HAS_ENUMS (PHP_VERSION_ID >= 80100)
#define VLD_HAS_GLOBALS_VARIABLE (PHP_VERSION_ID < 80100) /* Later, the compiler resolves $GLOBALS */
#define VLD_HAS_FIBERS (PHP_VERSION_ID >= 80100)
#define VLD_HAS_INCLUDE_SHORTCUT (PHP_VERSION_ID >= 80200) /* Code that only returns a literal is not run */
#define VLD_HAS_PROPERTY_HOOKS (PHP_VERSION_ID >= 80400)
#define VLD_HAS_CONSTANT_CLOSURES (PHP_VERSION_ID >= 80500)

/* Older releases free the observer API's memory before they close streams, which can call PHP code. */
#define VLD_HAS_LASTING_OBSERVERS (PHP_VERSION_ID >= 80105)

/* Early releases of 8.1 to 8.3 evaluate #[Attribute(new Foo)] while they compile, and so run a constructor. */
#define VLD_HAS_EAGER_ATTRIBUTES (PHP_VERSION_ID >= 80100 && PHP_VERSION_ID < 80400)

/* Opcodes that not every version has get a number that no op has. */
#define VLD_OPCODE_LIMIT 256
#ifndef ZEND_JMPZNZ
#define ZEND_JMPZNZ (VLD_OPCODE_LIMIT + 0)
#endif
#ifndef ZEND_EXIT
#define ZEND_EXIT (VLD_OPCODE_LIMIT + 1)
#endif
#ifndef ZEND_VERIFY_NEVER_TYPE
#define ZEND_VERIFY_NEVER_TYPE (VLD_OPCODE_LIMIT + 2)
#endif
#ifndef ZEND_BIND_INIT_STATIC_OR_JMP
#define ZEND_BIND_INIT_STATIC_OR_JMP (VLD_OPCODE_LIMIT + 3)
#endif
#ifndef ZEND_JMP_FRAMELESS
#define ZEND_JMP_FRAMELESS (VLD_OPCODE_LIMIT + 4)
#endif
#ifndef ZEND_INIT_PARENT_PROPERTY_HOOK_CALL
#define ZEND_INIT_PARENT_PROPERTY_HOOK_CALL (VLD_OPCODE_LIMIT + 5)
#endif
#ifdef ZEND_TYPE_ASSERT
#include "zend_partial.h"
#else
#define ZEND_TYPE_ASSERT (VLD_OPCODE_LIMIT + 6)
#define ZEND_CALLABLE_CONVERT_PARTIAL (VLD_OPCODE_LIMIT + 7)
#define ZEND_PARTIAL_USES_VARIADIC_PLACEHOLDER 0
#endif
#ifndef ZEND_FETCH_GLOBALS
#define ZEND_FETCH_GLOBALS (VLD_OPCODE_LIMIT + 20)
#endif

/* Flags that not every version has are never set. */
#ifndef ZEND_ACC_ENUM
#define ZEND_ACC_ENUM 0
#define ZEND_CLASS_CONST_IS_CASE 0
#endif
#ifndef ZEND_ACC_READONLY
#define ZEND_ACC_READONLY 0
#endif
#ifndef ZEND_ACC_READONLY_CLASS
#define ZEND_ACC_READONLY_CLASS 0
#endif
#ifndef ZEND_ACC_VIRTUAL
#define ZEND_ACC_VIRTUAL 0
#define ZEND_ACC_PROTECTED_SET 0
#define ZEND_ACC_PRIVATE_SET 0
#endif
#ifndef ZEND_COMPILE_IGNORE_OBSERVER
#define ZEND_COMPILE_IGNORE_OBSERVER 0
#endif
#ifndef ZEND_SHORT_CIRCUITING_CHAIN_MASK
#define ZEND_SHORT_CIRCUITING_CHAIN_MASK 0x3
#endif
#ifndef ZEND_CLASS_CONST_FLAGS
#define ZEND_CLASS_CONST_FLAGS(constant) Z_ACCESS_FLAGS((constant)->value)
#endif

#if VLD_HAS_ENUMS
#define VLD_BACKING_TYPE(ce) ((ce)->ce_flags & ZEND_ACC_ENUM ? (ce)->enum_backing_type : IS_UNDEF)
#else
#define VLD_BACKING_TYPE(ce) IS_UNDEF
#endif

#if VLD_HAS_CONSTANT_CLOSURES
#define VLD_IS_CLOSURE_AST(ast) ((ast)->kind == ZEND_AST_OP_ARRAY)
#else
#define VLD_IS_CLOSURE_AST(ast) false
#endif

#if PHP_VERSION_ID >= 80500
#define VLD_IS_PIPE_AST(ast) ((ast)->kind == ZEND_AST_PIPE)
#else
#define VLD_IS_PIPE_AST(ast) false
#endif

#if PHP_VERSION_ID >= 80300
#define VLD_CLASS_CONSTANT_TYPE(constant) ((constant)->type)
#else
#define VLD_CLASS_CONSTANT_TYPE(constant) ((zend_type) ZEND_TYPE_INIT_NONE(0))
#endif

/* The name of the function that a frameless call runs, or NULL for any other op. */
#ifdef ZEND_FRAMELESS_ICALL_0
#define VLD_IS_FRAMELESS_CALL(opcode) ZEND_OP_IS_FRAMELESS_ICALL(opcode)
#define VLD_FRAMELESS_CALLEE(opline) ZSTR_VAL(ZEND_FLF_FUNC(opline)->common.function_name)
#else
#define VLD_IS_FRAMELESS_CALL(opcode) false
#define VLD_FRAMELESS_CALLEE(opline) NULL
#endif

#if VLD_HAS_PROPERTY_HOOKS
#define VLD_HOOK_NAME(kind) ((kind) == ZEND_PROPERTY_HOOK_GET ? "get" : "set")
#define VLD_IS_PROPERTY_HOOK(op_array) ((op_array)->prop_info != NULL)
#else
#define VLD_HOOK_NAME(kind) NULL
#define VLD_IS_PROPERTY_HOOK(op_array) false
#endif

/* The last argument of zend_compile_string(), which says whether the code starts with an opening tag. */
#if PHP_VERSION_ID >= 80200
#define VLD_POSITION_PARAMETER , zend_compile_position position
#define VLD_POSITION_RECEIVED ((int) position)
#define VLD_POSITION_ARGUMENT(value) , (zend_compile_position) (value)
#define VLD_POSITION_AFTER_OPEN_TAG ((int) ZEND_COMPILE_POSITION_AFTER_OPEN_TAG)
#else
#define VLD_POSITION_PARAMETER
#define VLD_POSITION_RECEIVED 0
#define VLD_POSITION_ARGUMENT(value)
#define VLD_POSITION_AFTER_OPEN_TAG 0
#endif

#if VLD_HAS_ENUMS
#define VLD_T_ENUM T_ENUM
#else
#define VLD_T_ENUM END
#endif

/* File names in file handles, errors and the lexer. */
#if PHP_VERSION_ID >= 80100
#define VLD_EMPTY_FILENAME ZSTR_EMPTY_ALLOC()
typedef zend_string vld_engine_filename;
#define VLD_FILENAME_TEXT(filename) vld_text_of(filename)
#else
#define VLD_EMPTY_FILENAME ""
typedef const char vld_engine_filename;
#define VLD_FILENAME_TEXT(filename) ((filename) ? vld_text_of_cstring(filename) : VLD_NO_TEXT)
#endif

/* Whether a file that the SAPI compiles is neither auto_prepend_file nor auto_append_file. */
#if PHP_VERSION_ID >= 80100
#define VLD_IS_MAIN_SCRIPT(handle) ((handle)->primary_script)
#else
#define VLD_IS_MAIN_SCRIPT(handle) \
	((handle)->filename != PG(auto_prepend_file) && (handle)->filename != PG(auto_append_file))
#endif

/* The op at which the frame of a generator has just yielded. */
#if PHP_VERSION_ID >= 80400
#define VLD_YIELDING_OP(frame) ((frame)->opline)
#else
#define VLD_YIELDING_OP(frame) ((frame)->opline - 1)
#endif

/* Drops the function of header_register_callback(), whose memory goes with the request's. */
#if PHP_VERSION_ID >= 80600
#define VLD_FORGET_HEADER_CALLBACK() (SG(send_header_fcc) = empty_fcall_info_cache)
#else
#define VLD_FORGET_HEADER_CALLBACK() ZVAL_UNDEF(&SG(callback_func))
#endif

#if PHP_VERSION_ID < 80100
#define zend_destroy_static_vars(op_array) ((void) 0)
#endif

/* Carries the table of map pointers, which can move during a compile, into a saved copy of the compiler's globals. */
static inline void vld_keep_map_pointer_table(zend_compiler_globals *saved)
{
#if PHP_VERSION_ID >= 80100
	saved->map_ptr_real_base = CG(map_ptr_real_base);
#endif
	saved->map_ptr_base = CG(map_ptr_base);
	saved->map_ptr_size = CG(map_ptr_size);
}

/* The function or closure that a DECLARE_FUNCTION or DECLARE_LAMBDA_FUNCTION op declares, while its unit exists. */
static inline const zend_op_array *vld_declared_function(const zend_op_array *op_array, const zend_op *opline)
{
#if VLD_HAS_NESTED_FUNCTIONS
	return op_array->dynamic_func_defs[opline->op2.num];
#else
	const zval *key = RT_CONSTANT(opline, opline->op1) + (opline->opcode == ZEND_DECLARE_FUNCTION);

	(void) op_array;
	return zend_hash_find_ptr(CG(function_table), Z_STR_P(key));
#endif
}

/* Forgets a class linking that a fatal error cut short. */
static inline void vld_reset_class_linking(void)
{
	CG(delayed_variance_obligations) = NULL;
	CG(delayed_autoloads) = NULL;
#if PHP_VERSION_ID >= 80100
	CG(unlinked_uses) = NULL;
	CG(current_linking_class) = NULL;
#endif
}

/* The executor's fields that concern errors and that not every version has. A compile must find them all zero. */
#if PHP_VERSION_ID >= 80600
#define VLD_ERROR_FIELDS(_) _(bool, record_errors) _(zend_err_buf, errors) _(bool, fatal_error_backtrace_on)
#elif PHP_VERSION_ID >= 80500
#define VLD_ERROR_FIELDS(_) \
	_(zend_object *, prev_exception) \
	_(bool, record_errors) _(uint32_t, num_errors) _(zend_error_info **, errors) _(bool, fatal_error_backtrace_on)
#elif PHP_VERSION_ID >= 80100
#define VLD_ERROR_FIELDS(_) \
	_(zend_object *, prev_exception) _(bool, record_errors) _(uint32_t, num_errors) _(zend_error_info **, errors)
#else
#define VLD_ERROR_FIELDS(_) _(zend_object *, prev_exception)
#endif

/* Custom allocators take the caller's file and line in debug builds. */
#if PHP_VERSION_ID >= 80400
#define VLD_ALLOCATOR_PARAMETERS ZEND_FILE_LINE_DC ZEND_FILE_LINE_ORIG_DC
#define VLD_ALLOCATOR_ARGUMENTS ZEND_FILE_LINE_CC ZEND_FILE_LINE_EMPTY_CC
#else
#define VLD_ALLOCATOR_PARAMETERS
#define VLD_ALLOCATOR_ARGUMENTS
#endif

/* The functions of a custom allocator. They are NULL for the heap's own. */
typedef struct vld_allocator {
	void *(*allocate)(size_t size VLD_ALLOCATOR_PARAMETERS);
	void (*release)(void *block VLD_ALLOCATOR_PARAMETERS);
	void *(*reallocate)(void *block, size_t size VLD_ALLOCATOR_PARAMETERS);
	size_t (*collect)(void);
	void (*shut_down)(bool full, bool silent);
} vld_allocator;

#if PHP_VERSION_ID >= 80400
#define VLD_GET_ALLOCATOR(heap, a) \
	zend_mm_get_custom_handlers_ex(heap, &(a).allocate, &(a).release, &(a).reallocate, &(a).collect, &(a).shut_down)
#define VLD_SET_ALLOCATOR(heap, a) \
	zend_mm_set_custom_handlers_ex(heap, (a).allocate, (a).release, (a).reallocate, (a).collect, (a).shut_down)
#else
#define VLD_GET_ALLOCATOR(heap, a) zend_mm_get_custom_handlers(heap, &(a).allocate, &(a).release, &(a).reallocate)
#define VLD_SET_ALLOCATOR(heap, a) zend_mm_set_custom_handlers(heap, (a).allocate, (a).release, (a).reallocate)
#endif

/* The compiler options that OPcache adds before it optimises. */
#if PHP_VERSION_ID >= 80400 && !defined(PHP_WIN32)
#define VLD_OPCACHE_CLASS_OPTIONS 0
#else
#define VLD_OPCACHE_CLASS_OPTIONS ZEND_COMPILE_IGNORE_INTERNAL_CLASSES
#endif
#define VLD_OPCACHE_COMPILER_OPTIONS \
	(ZEND_COMPILE_DELAYED_BINDING | ZEND_COMPILE_NO_CONSTANT_SUBSTITUTION | ZEND_COMPILE_IGNORE_OTHER_FILES \
		| VLD_OPCACHE_CLASS_OPTIONS)

#endif
