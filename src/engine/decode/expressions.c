/*
 * The engine's exporter does the work, on a copy in which we have respelled what it would get wrong: 1.0 as 1, (-2)
 * without its brackets, control bytes raw, and a constant's name without its fallback to the global one.
 */
#include "src/engine/decode/expressions.h"
#include "src/engine/compat.h"
#include "src/base/escape.h"

/* Parents come before their children. */
static void list_nodes(zend_ast *root, vld_buffer *nodes)
{
	nodes->length = 0;
	VLD_PUSH(nodes, zend_ast *) = root;
	for (size_t i = 0; i < VLD_COUNT(nodes, zend_ast *); i++) {
		zend_ast *ast = VLD_ITEMS(nodes, zend_ast *)[i];

		/* A literal, a constant's name or a closure has a layout of its own, and no children. */
		if ((ast->kind >> ZEND_AST_SPECIAL_SHIFT) & 1) {
			continue;
		}
		bool is_list = zend_ast_is_list(ast);
		zend_ast **children = is_list ? zend_ast_get_list(ast)->child : ast->child;
		uint32_t count = is_list ? zend_ast_get_list(ast)->children : zend_ast_get_num_children(ast);

		/* The name of an argument is no value. */
		for (uint32_t n = ast->kind == ZEND_AST_NAMED_ARG; n < count; n++) {
			if (children[n]) {
				VLD_PUSH(nodes, zend_ast *) = children[n];
			}
		}
	}
}

/* The exporter writes the name of a constant as it is, so such a name can carry any text. */
static void replace_node(zend_ast *ast, const vld_buffer *spelling)
{
	zval *value = &((zend_ast_zval *) ast)->val;

	zval_ptr_dtor_nogc(value);
	ZVAL_STRINGL(value, spelling->data, spelling->length);
	ast->kind = ZEND_AST_CONSTANT;
	ast->attr = 0;
}

/* A plain string is left alone, as it can be the name of a class or a property. */
static bool needs_respelling(const zval *value, vld_buffer *scratch)
{
	if (Z_TYPE_P(value) != IS_STRING) {
		return true;
	}
	vld_append_visible(scratch, vld_text_of(Z_STR_P(value)));

	bool is_plain = scratch->length == Z_STRLEN_P(value);

	scratch->length = 0;
	return !is_plain;
}

/* In a constant expression, self::class has a flag in place of its name, and early PHP 8.0 crashes on exporting that.
 */
static void name_class(vld_decoder *decoder, zend_ast *ast)
{
	zend_ast_zval *name = VLD_NEW_ZEROED(decoder->arena, zend_ast_zval, 1);

	name->kind = ZEND_AST_ZVAL;
	name->attr = ZEND_NAME_NOT_FQ;
	ZVAL_STRING(&name->val, ast->attr == ZEND_FETCH_CLASS_PARENT ? "parent" : "self");
	ast->child[0] = (zend_ast *) name;
}

/* Decoding a literal does not lead back here: none holds an expression. */
static void respell(vld_decoder *decoder, zend_ast *ast, bool is_base_of_power, vld_buffer *spelling)
{
	spelling->length = 0;
	if (ast->kind == ZEND_AST_CLASS_NAME && !ast->child[0]) {
		name_class(decoder, ast);
	} else if (ast->kind == ZEND_AST_CONSTANT && (ast->attr & IS_CONSTANT_UNQUALIFIED_IN_NAMESPACE)) {
		vld_append(spelling, vld_text_of(zend_ast_get_constant_name(ast)));
		VLD_APPEND(spelling, " /* or global */");
		replace_node(ast, spelling);
	} else if (ast->kind == ZEND_AST_ZVAL && needs_respelling(zend_ast_get_zval(ast), spelling)) {
		const vld_literal *value = vld_decode_literal(decoder, zend_ast_get_zval(ast));
		bool is_negative = (value->type == VLD_LITERAL_INT && value->integer < 0)
			|| (value->type == VLD_LITERAL_FLOAT && signbit(value->real));

		vld_append_cstring(spelling, is_base_of_power && is_negative ? "(" : "");
		vld_append_literal(spelling, value);
		vld_append_cstring(spelling, is_base_of_power && is_negative ? ")" : "");
		replace_node(ast, spelling);
	}
}

static bool has_closure(const vld_buffer *nodes)
{
	for (size_t i = 0; i < VLD_COUNT(nodes, zend_ast *); i++) {
		if (VLD_IS_CLOSURE_AST(VLD_ITEMS(nodes, zend_ast *)[i])) {
			return true;
		}
	}
	return false;
}

static zend_string *export_exactly(vld_decoder *decoder, zend_ast *original, vld_buffer *nodes)
{
	vld_buffer spelling = {0};
	zval copy;

	list_nodes(original, nodes);
	/* A copy would write to the closure's op array, which can be OPcache's. */
	if (has_closure(nodes)) {
		return zend_ast_export("", original, "");
	}
	ZVAL_AST(&copy, zend_ast_copy(original));
	list_nodes(Z_ASTVAL(copy), nodes);
	for (size_t i = 0; i < VLD_COUNT(nodes, zend_ast *); i++) {
		zend_ast *ast = VLD_ITEMS(nodes, zend_ast *)[i];
		bool is_power = ast->kind == ZEND_AST_BINARY_OP && ast->attr == ZEND_POW;

		respell(decoder, is_power ? ast->child[0] : ast, is_power, &spelling);
	}
	zend_string *source = zend_ast_export("", Z_ASTVAL(copy), "");

	zval_ptr_dtor_nogc(&copy);
	vld_buffer_free(&spelling);
	return source;
}

vld_text vld_export_expression(vld_decoder *decoder, zend_ast *ast)
{
	zend_long precision = EG(precision);
	vld_buffer nodes = {0};

	/* The exporter rounds the floats that are left to it to this setting. */
	EG(precision) = -1;
	zend_string *source = export_exactly(decoder, ast, &nodes);
	EG(precision) = precision;

	vld_text text = vld_arena_copy(decoder->arena, vld_text_of(source));

	zend_string_release(source);
	vld_buffer_free(&nodes);
	return text;
}
