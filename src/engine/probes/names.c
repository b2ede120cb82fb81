#include "src/engine/probes/names.h"

void vld_begin_names(vld_names *names, vld_probes *probes)
{
	*names = (vld_names){.probes = probes};
	zend_hash_init(&names->functions, 0, NULL, NULL, false);
	zend_hash_init(&names->constants, 0, NULL, NULL, false);
}

void vld_end_names(vld_names *names)
{
	zend_hash_destroy(&names->functions);
	zend_hash_destroy(&names->constants);
}

zend_string *vld_literal_name(zend_ast *node)
{
	bool is_string = node && node->kind == ZEND_AST_ZVAL && Z_TYPE_P(zend_ast_get_zval(node)) == IS_STRING;

	return is_string ? zend_ast_get_str(node) : NULL;
}

vld_text vld_last_name(const zend_string *name)
{
	const char *backslash = zend_memrchr(ZSTR_VAL(name), '\\', ZSTR_LEN(name));
	size_t start = backslash ? (size_t) (backslash + 1 - ZSTR_VAL(name)) : 0;

	return (vld_text){ZSTR_VAL(name) + start, ZSTR_LEN(name) - start};
}

const zend_function *vld_builtin_function(const vld_names *names, zend_ast *name)
{
	zend_string *text = vld_literal_name(name);

	if (!text || name->attr == ZEND_NAME_RELATIVE
		|| (name->attr == ZEND_NAME_NOT_FQ && zend_hash_find_ptr_lc(&names->functions, text))) {
		return NULL;
	}
	return zend_hash_find_ptr_lc(CG(function_table), text);
}

bool vld_falls_back_to_builtin(const vld_names *names, zend_ast *name, vld_symbol_kind kind)
{
	zend_string *text = vld_literal_name(name);

	if (!names->namespace_name.data || !text || name->attr != ZEND_NAME_NOT_FQ
		|| vld_last_name(text).length != ZSTR_LEN(text)) {
		return false;
	}
	/* The compiler knows assert, true, false and null in every namespace. */
	if (kind == VLD_SYMBOL_FUNCTION) {
		return vld_builtin_function(names, name) && !zend_string_equals_literal_ci(text, "assert");
	}
	return zend_hash_exists(EG(zend_constants), text) && !zend_hash_exists(&names->constants, text)
		&& !zend_get_special_const(ZSTR_VAL(text), ZSTR_LEN(text));
}

bool vld_takes_reference(const zend_function *function)
{
	/* The number after the last parameter's is that of the variadic one. */
	for (uint32_t number = 1; number <= function->common.num_args + 1; number++) {
		if (ARG_SHOULD_BE_SENT_BY_REF(function, number)) {
			return true;
		}
	}
	return false;
}

bool vld_builtin_method_takes_reference(zend_string *name)
{
	zend_string *key = zend_string_tolower(name);
	const zend_class_entry *ce;
	bool found = false;

	ZEND_HASH_FOREACH_PTR(CG(class_table), ce) {
		const zend_function *method = zend_hash_find_ptr(&ce->function_table, key);

		found = found || (method && vld_takes_reference(method));
	}
	ZEND_HASH_FOREACH_END();
	zend_string_release(key);
	return found;
}

/* In a group, each item can have a type of its own. */
static void note_imports(vld_names *names, const zend_ast_list *items, uint32_t type)
{
	for (uint32_t i = 0; i < items->children; i++) {
		const zend_ast *item = items->child[i];
		uint32_t item_type = type ? type : item->attr;
		vld_text name = vld_last_name(zend_ast_get_str(item->child[item->child[1] ? 1 : 0]));
		zend_string *key = zend_string_init(name.data, name.length, false);

		if (item_type == ZEND_SYMBOL_FUNCTION) {
			zend_str_tolower(ZSTR_VAL(key), ZSTR_LEN(key));
			zend_hash_add_ptr(&names->functions, key, names);
		} else if (item_type == ZEND_SYMBOL_CONST) {
			zend_hash_add_ptr(&names->constants, key, names);
		}
		zend_string_release(key);
	}
}

static void declare(vld_names *names, vld_symbol_kind kind, vld_text name)
{
	VLD_PUSH(&names->probes->declared, vld_symbol) = (vld_symbol){kind, vld_arena_copy(&names->probes->arena, name)};
}

static void declare_in_namespace(vld_names *names, vld_symbol_kind kind, const zend_string *name)
{
	if (names->namespace_name.data) {
		declare(names, kind,
			vld_arena_join(&names->probes->arena, names->namespace_name, VLD_TEXT("\\"), vld_text_of(name)));
	}
}

static void note_function(vld_names *names, const zend_ast_decl *function)
{
	const zend_ast_list *parameters = zend_ast_get_list(function->child[0]);

	if (function->kind == ZEND_AST_FUNC_DECL && zend_hash_find_ptr_lc(CG(function_table), function->name)) {
		declare_in_namespace(names, VLD_SYMBOL_FUNCTION, function->name);
	}
	for (uint32_t i = 0; i < parameters->children; i++) {
		if (parameters->child[i]->attr & ZEND_PARAM_REF) {
			declare(names, VLD_SYMBOL_TAKES_REFERENCE, vld_text_of(function->name));
			break;
		}
	}
}

static void note_constants(vld_names *names, const zend_ast_list *list)
{
	for (uint32_t i = 0; i < list->children; i++) {
		const zend_ast *item = list->child[i];

		if (item->kind == ZEND_AST_CONST_ELEM
			&& zend_hash_exists(EG(zend_constants), zend_ast_get_str(item->child[0]))) {
			declare_in_namespace(names, VLD_SYMBOL_CONSTANT, zend_ast_get_str(item->child[0]));
		}
	}
}

/* A name that is put together, as in define(__NAMESPACE__ . '\X', 1), is known only by the literal at its end. */
static void note_define(vld_names *names, const zend_ast_list *arguments)
{
	zend_ast *name = arguments->children ? arguments->child[0] : NULL;
	zend_ast *end = name && name->kind == ZEND_AST_NAMED_ARG ? name->child[1] : name;
	bool is_whole = vld_literal_name(end) != NULL;

	if (end && end->kind == ZEND_AST_BINARY_OP) {
		end = end->child[1];
	} else if (end && end->kind == ZEND_AST_ENCAPS_LIST) {
		end = zend_ast_get_list(end)->child[zend_ast_get_list(end)->children - 1];
	}
	const zend_string *text = vld_literal_name(end);
	vld_text last = text ? vld_last_name(text) : VLD_NO_TEXT;

	if (text && last.length < ZSTR_LEN(text) && zend_hash_str_exists(EG(zend_constants), last.data, last.length)) {
		declare(names, VLD_SYMBOL_CONSTANT, is_whole ? vld_text_of(text) : (vld_text){last.data - 1, last.length + 1});
	}
}

static bool calls_define(zend_ast *call)
{
	const zend_string *name = vld_literal_name(call->child[0]);

	return name && zend_string_equals_literal_ci(name, "define") && call->child[1]->kind == ZEND_AST_ARG_LIST;
}

void vld_note_names(vld_names *names, zend_ast *node)
{
	switch (node->kind) {
		case ZEND_AST_NAMESPACE:
			names->namespace_name = node->child[0]
				? vld_arena_copy(&names->probes->arena, vld_text_of(zend_ast_get_str(node->child[0])))
				: VLD_NO_TEXT;
			zend_hash_clean(&names->functions);
			zend_hash_clean(&names->constants);
			break;
		case ZEND_AST_USE:
			note_imports(names, zend_ast_get_list(node), node->attr);
			break;
		case ZEND_AST_GROUP_USE:
			note_imports(names, zend_ast_get_list(node->child[1]), node->attr);
			break;
		case ZEND_AST_FUNC_DECL:
		case ZEND_AST_METHOD:
			note_function(names, (const zend_ast_decl *) node);
			break;
		case ZEND_AST_CONST_DECL:
			note_constants(names, zend_ast_get_list(node));
			break;
		case ZEND_AST_CALL:
			if (calls_define(node)) {
				note_define(names, zend_ast_get_list(node->child[1]));
			}
			break;
		default:
			break;
	}
}
