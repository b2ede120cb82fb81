#include "src/engine/probes/places.h"
#include "zend_language_parser.h"
#include "zend_language_scanner.h"
#include "zend_language_scanner_defs.h"

static zend_ulong key_of(const void *node)
{
	return (zend_ulong) ((uintptr_t) node / ZEND_MM_ALIGNMENT);
}

/* The lexer makes a name's node just before it reports the token, so that node is the newest in the tree's arena. */
static void note_token(
	zend_php_scanner_event event, int token, int line, const char *text, size_t length, void *context)
{
	vld_places *places = context;
	zval offset;

	if (event == ON_TOKEN && token == T_TRY) {
		VLD_PUSH(&places->try_lines, uint32_t) = (uint32_t) line;
	} else if (event == ON_FEEDBACK && places->try_lines.length
		&& zend_binary_strcasecmp(text, length, ZEND_STRL("try")) == 0) {
		/* The parser has taken the keyword for a name, as that of a method. */
		VLD_DROP(&places->try_lines, uint32_t);
	} else if (event == ON_TOKEN && token == T_STRING && !LANG_SCNG(input_filter)) {
		const char *node = CG(ast_arena)->ptr - ZEND_MM_ALIGNED_SIZE(sizeof(zend_ast_zval));
		/* The lexer's buffer can lack a byte order mark at its start, so we measure from the end. */
		size_t rest = (size_t) ((const char *) LANG_SCNG(yy_limit) - text);

		ZVAL_LONG(&offset, (zend_long) (places->source_length - rest));
		zend_hash_index_update(&places->offsets, key_of(node), &offset);
	}
}

void vld_begin_places(vld_places *places, size_t source_length)
{
	*places = (vld_places){.source_length = source_length};
	zend_hash_init(&places->offsets, 0, NULL, NULL, true);
}

void vld_end_places(vld_places *places)
{
	zend_hash_destroy(&places->offsets);
	vld_buffer_free(&places->try_lines);
}

/*
 * A compile drops the lexer's listener when it opens its source, and has no hook between that and the parse. So we
 * rewind the lexer, which still holds the source, and parse once more. That succeeds as it has just done.
 */
zend_ast *vld_find_places(vld_places *places, bool from_string)
{
	zend_ast_destroy(CG(ast));
	CG(ast) = NULL;
	CG(zend_lineno) = 1;
	CG(increment_lineno) = 0;
	LANG_SCNG(yy_cursor) = LANG_SCNG(yy_start);
	LANG_SCNG(yy_state) = from_string ? yycST_IN_SCRIPTING : yycSHEBANG;
	LANG_SCNG(on_event) = note_token;
	LANG_SCNG(on_event_context) = places;
	zendparse();
	return CG(ast);
}

size_t vld_place_of(const vld_places *places, const zend_ast *name)
{
	const zval *offset = zend_hash_index_find(&places->offsets, key_of(name));

	return offset ? (size_t) Z_LVAL_P(offset) : VLD_NO_OFFSET;
}
