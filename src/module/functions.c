/* The PHP functions that vld.stub.php declares. */
#include "src/engine/lookup.h"
#include "src/module/invocation.h"

static void handle_file(INTERNAL_FUNCTION_PARAMETERS, vld_setting_use use)
{
	zend_string *path;
	HashTable *options = NULL;
	vld_invocation c;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "P|h", &path, &options) == SUCCESS
		&& vld_begin_invocation(&c, use, options)) {
		vld_invoke_on_file(&c, path, return_value);
	}
}

static void handle_code(INTERNAL_FUNCTION_PARAMETERS, vld_setting_use use)
{
	zend_string *code;
	HashTable *options = NULL;
	vld_invocation c;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S|h", &code, &options) == SUCCESS
		&& vld_begin_invocation(&c, use, options)) {
		vld_invoke_on_code(&c, code, return_value);
	}
}

ZEND_FUNCTION(Vld_inspect_file)
{
	handle_file(INTERNAL_FUNCTION_PARAM_PASSTHRU, VLD_FOR_INSPECT);
}

ZEND_FUNCTION(Vld_render_file)
{
	handle_file(INTERNAL_FUNCTION_PARAM_PASSTHRU, VLD_FOR_RENDER);
}

ZEND_FUNCTION(Vld_inspect_code)
{
	handle_code(INTERNAL_FUNCTION_PARAM_PASSTHRU, VLD_FOR_INSPECT);
}

ZEND_FUNCTION(Vld_render_code)
{
	handle_code(INTERNAL_FUNCTION_PARAM_PASSTHRU, VLD_FOR_RENDER);
}

ZEND_FUNCTION(Vld_inspect_function)
{
	zval *function;
	HashTable *options = NULL;
	vld_unit unit = vld_begin_unit();
	vld_invocation c;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|h", &function, &options) == FAILURE
		|| !(unit.root = vld_find_user_function(function, 1)) || !vld_begin_invocation(&c, VLD_FOR_FUNCTION, options)) {
		RETURN_THROWS();
	}
	c.settings.only = c.settings.exclude = NULL;
	unit.stage = vld_stage_of(unit.root);
	vld_make_records(&unit, &c);
	RETURN_COPY_VALUE(&c.result);
}
