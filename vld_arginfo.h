/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: b316295a400b85ed3f78432fa27a296c7b6e55d0 */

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

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_Vld_start_recording, 0, 0, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, files, IS_ARRAY, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_Vld_stop_recording, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

#define arginfo_Vld_find_hints arginfo_Vld_inspect_code

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_Vld_Internal_snapshot, 0, 2, IS_STRING, 1)
	ZEND_ARG_TYPE_INFO(0, code, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, options, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_Vld_Internal_render_diff, 0, 4, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, before, IS_STRING, 1)
	ZEND_ARG_TYPE_INFO(0, after, IS_STRING, 1)
	ZEND_ARG_TYPE_INFO(0, context, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, color, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_Vld_Internal_align, 0, 2, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, before, IS_STRING, 1)
	ZEND_ARG_TYPE_INFO(0, after, IS_STRING, 1)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_Vld_Internal_find, 0, 7, IS_ARRAY, 1)
	ZEND_ARG_TYPE_INFO(0, code, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, options, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, short_tags, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, calls, IS_STRING, 1)
	ZEND_ARG_TYPE_INFO(0, opcodes, IS_STRING, 1)
	ZEND_ARG_TYPE_INFO(0, strings, IS_STRING, 1)
	ZEND_ARG_TYPE_INFO(0, dynamic, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_Vld_Internal_unpack, 0, 3, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, code, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, filename, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, is_file, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_Vld_Internal_render_records, 0, 3, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, records, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, source, IS_STRING, 1)
	ZEND_ARG_TYPE_INFO(0, color, _IS_BOOL, 0)
ZEND_END_ARG_INFO()


ZEND_FUNCTION(Vld_inspect_file);
ZEND_FUNCTION(Vld_inspect_code);
ZEND_FUNCTION(Vld_inspect_function);
ZEND_FUNCTION(Vld_render_file);
ZEND_FUNCTION(Vld_render_code);
ZEND_FUNCTION(Vld_start_recording);
ZEND_FUNCTION(Vld_stop_recording);
ZEND_FUNCTION(Vld_find_hints);
ZEND_FUNCTION(Vld_Internal_snapshot);
ZEND_FUNCTION(Vld_Internal_render_diff);
ZEND_FUNCTION(Vld_Internal_align);
ZEND_FUNCTION(Vld_Internal_find);
ZEND_FUNCTION(Vld_Internal_unpack);
ZEND_FUNCTION(Vld_Internal_render_records);


static const zend_function_entry ext_functions[] = {
	ZEND_NS_FALIAS("Vld", inspect_file, Vld_inspect_file, arginfo_Vld_inspect_file)
	ZEND_NS_FALIAS("Vld", inspect_code, Vld_inspect_code, arginfo_Vld_inspect_code)
	ZEND_NS_FALIAS("Vld", inspect_function, Vld_inspect_function, arginfo_Vld_inspect_function)
	ZEND_NS_FALIAS("Vld", render_file, Vld_render_file, arginfo_Vld_render_file)
	ZEND_NS_FALIAS("Vld", render_code, Vld_render_code, arginfo_Vld_render_code)
	ZEND_NS_FALIAS("Vld", start_recording, Vld_start_recording, arginfo_Vld_start_recording)
	ZEND_NS_FALIAS("Vld", stop_recording, Vld_stop_recording, arginfo_Vld_stop_recording)
	ZEND_NS_FALIAS("Vld", find_hints, Vld_find_hints, arginfo_Vld_find_hints)
	ZEND_NS_FALIAS("Vld\\Internal", snapshot, Vld_Internal_snapshot, arginfo_Vld_Internal_snapshot)
	ZEND_NS_FALIAS("Vld\\Internal", render_diff, Vld_Internal_render_diff, arginfo_Vld_Internal_render_diff)
	ZEND_NS_FALIAS("Vld\\Internal", align, Vld_Internal_align, arginfo_Vld_Internal_align)
	ZEND_NS_FALIAS("Vld\\Internal", find, Vld_Internal_find, arginfo_Vld_Internal_find)
	ZEND_NS_FALIAS("Vld\\Internal", unpack, Vld_Internal_unpack, arginfo_Vld_Internal_unpack)
	ZEND_NS_FALIAS("Vld\\Internal", render_records, Vld_Internal_render_records, arginfo_Vld_Internal_render_records)
	ZEND_FE_END
};
