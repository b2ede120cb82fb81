/*
 * `if (1 << 32 === 0)` compiles to the same ops as `if (false)`, so only the syntax tree can tell them apart.
 *
 * A value is local if it depends on where the file lies or on the width of an int. Within each condition, a local value
 * X becomes `X + UNKNOWN`, where UNKNOWN is a constant that does not exist. The compiler cannot fold that, so it keeps
 * both ways out of the condition. No compiler option does this, as one does for named constants.
 *
 * Arithmetic is followed through one operator only. A shift, product or power of anything but two literals is taken to
 * be local, which can hide dead code but never makes live code look dead.
 */
#include "src/engine/compile/portable.h"
#include "src/base/buffer.h"
#include "zend_language_parser.h"
#include <math.h>

#define UNKNOWN_CONSTANT "<unknown here>"
#define ANY_CHILD UINT32_MAX
#define NO_CHILD (UINT32_MAX - 1)

/* The sum of two numbers below this still fits in 32 bits. */
#define LARGE_NUMBER 1e9

typedef struct visit {
	zend_ast **place; /* Where the node's parent points to it */
	bool in_condition;
} visit;

/* The size of a literal as a number, and infinity for any other node. */
static double magnitude(zend_ast *ast)
{
	return ast->kind == ZEND_AST_ZVAL ? fabs(zval_get_double(zend_ast_get_zval(ast))) : ZEND_INFINITY;
}

static bool fits_any_int(double number)
{
	return number < LARGE_NUMBER;
}

static bool can_overflow(const zend_ast *operation)
{
	zend_ast *const *operands = operation->child;

	switch (operation->attr) {
		case ZEND_SL:
		case ZEND_SR:
			return !fits_any_int(magnitude(operands[0]) * exp2(magnitude(operands[1])));
		case ZEND_MUL:
			return !fits_any_int(magnitude(operands[0]) * magnitude(operands[1]));
		case ZEND_POW:
			return !fits_any_int(pow(magnitude(operands[0]), magnitude(operands[1])));
		default:
			return false;
	}
}

static bool is_local(zend_ast *ast)
{
	switch (ast->kind) {
		case ZEND_AST_MAGIC_CONST:
			return ast->attr == T_FILE || ast->attr == T_DIR;
		case ZEND_AST_ZVAL:
			return !fits_any_int(magnitude(ast));
		case ZEND_AST_BINARY_OP:
			return can_overflow(ast);
		default:
			return false;
	}
}

static zend_ast *add_unknown(zend_ast *value)
{
	zend_ast *name = zend_ast_create_zval_from_str(zend_string_init(ZEND_STRL(UNKNOWN_CONSTANT), false));

	/* A new node has the file's last line, which must not pass to the ops. */
	Z_LINENO(((zend_ast_zval *) name)->val) = zend_ast_get_lineno(value);
	name->attr = ZEND_NAME_FQ;
	return zend_ast_create_binary_op(ZEND_ADD, value, zend_ast_create(ZEND_AST_CONST, name));
}

/* Which child of a node decides where the code goes next. */
static uint32_t condition_of(const zend_ast *ast)
{
	switch (ast->kind) {
		case ZEND_AST_IF_ELEM:
		case ZEND_AST_WHILE:
		case ZEND_AST_SWITCH:
		case ZEND_AST_SWITCH_CASE:
		case ZEND_AST_CONDITIONAL:
		case ZEND_AST_AND:
		case ZEND_AST_OR:
			return 0;
		case ZEND_AST_DO_WHILE:
		case ZEND_AST_FOR:
			return 1;
		default:
			return NO_CHILD;
	}
}

static void add_children(vld_buffer *pending, zend_ast **children, uint32_t count, uint32_t condition)
{
	for (uint32_t i = 0; i < count; i++) {
		if (children[i]) {
			VLD_PUSH(pending, visit) = (visit){&children[i], condition == ANY_CHILD || condition == i};
		}
	}
}

void vld_make_conditions_portable(zend_ast *root, void *context)
{
	vld_buffer pending = {0};

	add_children(&pending, &root, 1, NO_CHILD);
	while (pending.length) {
		visit next = VLD_TOP(&pending, visit);
		zend_ast *ast = *next.place;
		uint32_t condition = next.in_condition ? ANY_CHILD : condition_of(ast);

		VLD_DROP(&pending, visit);
		if (next.in_condition && is_local(ast)) {
			*next.place = add_unknown(ast);
		}
		if (zend_ast_is_list(ast)) {
			/* The compiler itself evaluates the arguments of some attributes. */
			uint32_t count = ast->kind == ZEND_AST_ATTRIBUTE_LIST ? 0 : zend_ast_get_list(ast)->children;

			add_children(&pending, zend_ast_get_list(ast)->child, count, condition);
		} else if (!zend_ast_is_special(ast)) {
			add_children(&pending, ast->child, zend_ast_get_num_children(ast), condition);
		} else if (ast->kind >= ZEND_AST_FUNC_DECL) {
			zend_ast_decl *declaration = (zend_ast_decl *) ast;

			add_children(&pending, declaration->child, sizeof(declaration->child) / sizeof(zend_ast *), NO_CHILD);
		}
	}
	vld_buffer_free(&pending);
}
