#include "src/engine/quiet.h"
#include "src/engine/compat.h"
#include "src/engine/shared_hook.h"
#include "zend_attributes.h"
#include "zend_exceptions.h"

ZEND_TLS vld_problem *current_problem; /* Where errors go while we keep them quiet, else NULL */
ZEND_TLS uint32_t inert_compiles;      /* How many callers have asked for them */

static void (*previous_error_callback)(int type, vld_engine_filename *file, uint32_t line, zend_string *message);

void vld_set_problem(vld_problem *problem, vld_error error)
{
	vld_arena_reset(&problem->arena);
	problem->error.message = vld_arena_copy(&problem->arena, error.message);
	problem->error.file = vld_arena_copy(&problem->arena, error.file);
	problem->error.line = error.line;
}

static void catch_error(int type, vld_engine_filename *file, uint32_t line, zend_string *message)
{
	if (!current_problem) {
		bool calls_were_allowed = EG(active);

		/* Showing an error can call an output handler. */
		EG(active) = calls_were_allowed && !inert_compiles;
		previous_error_callback(type, file, line, message);
		EG(active) = calls_were_allowed;
		return;
	}
	vld_set_problem(current_problem, (vld_error){vld_text_of(message), VLD_FILENAME_TEXT(file), line});
	if ((type & E_FATAL_ERRORS) && !(type & E_DONT_BAIL)) {
		zend_bailout();
	}
}

static void install_error_callback(void)
{
	previous_error_callback = zend_error_cb;
	zend_error_cb = catch_error;
}

static void restore_error_callback(void)
{
	zend_error_cb = previous_error_callback;
}

static vld_shared_hook error_hook = {install_error_callback, restore_error_callback, 0};

void vld_begin_quiet(vld_quiet *quiet, vld_problem *problem)
{
	*quiet = (vld_quiet){current_problem, EG(user_error_handler), EG(exit_status)};
	current_problem = problem;
	ZVAL_UNDEF(&EG(user_error_handler));
	vld_acquire_hook(&error_hook);
}

void vld_end_quiet(const vld_quiet *quiet)
{
	vld_release_hook(&error_hook);
	current_problem = quiet->problem;
	EG(user_error_handler) = quiet->user_error_handler;
	EG(exit_status) = quiet->exit_status;
}

static const zval *exception_property(zend_object *exception, zend_known_string_id name, zval *temporary)
{
	return zend_read_property_ex(zend_get_exception_base(exception), exception, ZSTR_KNOWN(name), true, temporary);
}

static vld_text text_or_empty(const zval *value)
{
	return Z_TYPE_P(value) == IS_STRING ? vld_text_of(Z_STR_P(value)) : VLD_TEXT("");
}

vld_error vld_error_of_exception(zend_object *exception)
{
	zval temporary;
	vld_text message = text_or_empty(exception_property(exception, ZEND_STR_MESSAGE, &temporary));
	vld_text file = text_or_empty(exception_property(exception, ZEND_STR_FILE, &temporary));
	const zval *line = exception_property(exception, ZEND_STR_LINE, &temporary);

	return (vld_error){message, file, Z_TYPE_P(line) == IS_LONG ? (uint32_t) Z_LVAL_P(line) : 0};
}

#if VLD_HAS_EAGER_ATTRIBUTES
static void (*previous_validator)(zend_attribute *attribute, uint32_t target, zend_class_entry *scope);

static void validate_literal_flags(zend_attribute *attribute, uint32_t target, zend_class_entry *scope)
{
	if (!inert_compiles || !attribute->argc || Z_TYPE(attribute->args[0].value) != IS_CONSTANT_AST) {
		previous_validator(attribute, target, scope);
	}
}

static zend_internal_attribute *attribute_attribute(void)
{
	zend_string *name = zend_string_init(ZEND_STRL("attribute"), false);
	zend_internal_attribute *attribute = zend_internal_attribute_get(name);

	zend_string_release(name);
	return attribute;
}

static void install_validator(void)
{
	zend_internal_attribute *attribute = attribute_attribute();

	previous_validator = attribute->validator;
	attribute->validator = previous_validator ? validate_literal_flags : NULL;
}

static void restore_validator(void)
{
	attribute_attribute()->validator = previous_validator;
}
#else
static void install_validator(void)
{
}

static void restore_validator(void)
{
}
#endif

static vld_shared_hook validator_hook = {install_validator, restore_validator, 0};

void vld_begin_inert_compiles(void)
{
	inert_compiles++;
	vld_acquire_hook(&validator_hook);
	vld_acquire_hook(&error_hook);
}

void vld_end_inert_compiles(void)
{
	vld_release_hook(&error_hook);
	vld_release_hook(&validator_hook);
	inert_compiles--;
}
