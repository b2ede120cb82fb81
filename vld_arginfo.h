/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: db808442dc38c47563bb1a2242a8985e16de3035 */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_Vld_inspect_file, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, path, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_Vld_inspect_code, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, code, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_Vld_inspect_function, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, function, Closure, MAY_BE_ARRAY|MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_Vld_render_file, 0, 1, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, path, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_Vld_render_code, 0, 1, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, code, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()


ZEND_FUNCTION(Vld_inspect_file);
ZEND_FUNCTION(Vld_inspect_code);
ZEND_FUNCTION(Vld_inspect_function);
ZEND_FUNCTION(Vld_render_file);
ZEND_FUNCTION(Vld_render_code);


static const zend_function_entry ext_functions[] = {
	ZEND_NS_FALIAS("Vld", inspect_file, Vld_inspect_file, arginfo_Vld_inspect_file)
	ZEND_NS_FALIAS("Vld", inspect_code, Vld_inspect_code, arginfo_Vld_inspect_code)
	ZEND_NS_FALIAS("Vld", inspect_function, Vld_inspect_function, arginfo_Vld_inspect_function)
	ZEND_NS_FALIAS("Vld", render_file, Vld_render_file, arginfo_Vld_render_file)
	ZEND_NS_FALIAS("Vld", render_code, Vld_render_code, arginfo_Vld_render_code)
	ZEND_FE_END
};
