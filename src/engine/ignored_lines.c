/*
 * The annotations are those of PHPUnit, and count only in comments, so the engine's lexer reads the source again:
 *
 * - @codeCoverageIgnoreStart and @codeCoverageIgnoreEnd ignore their own lines and all that lie between them;
 * - @codeCoverageIgnore in the doc comment of a function or class ignores the whole declaration;
 * - anywhere else it ignores the line on which the comment ends.
 *
 * A start without an end ignores nothing, as in PHPUnit. A source that does not hold the word is not read.
 */
#include "src/engine/ignored_lines.h"
#include "src/base/buffer.h"
#include "src/engine/compat.h"
#include "src/engine/quiet.h"
#include "zend_language_parser.h"
#include "zend_language_scanner.h"
#include "zend_language_scanner_defs.h"

#define ANNOTATION "@codeCoverageIgnore"

typedef struct line_range {
	uint32_t first, last;
} line_range;

typedef struct scan {
	vld_buffer ranges;   /* Of line_range */
	uint32_t start_line; /* Of the start that has had no end yet, or 0 */

	/* The statement after an annotated doc comment */
	uint32_t comment_line; /* 0 outside such a statement */
	uint32_t depth;        /* Of brackets of any kind, since the comment */
	bool is_declaration;
} scan;

static const char *find(vld_text text, vld_text word)
{
	return zend_memnstr(text.data, word.data, word.length, text.data + text.length);
}

static void ignore(scan *s, uint32_t first, uint32_t last)
{
	VLD_PUSH(&s->ranges, line_range) = (line_range){first, last};
}

static void read_comment(scan *s, vld_text comment, bool is_doc_comment, uint32_t line)
{
	if (find(comment, VLD_TEXT(ANNOTATION "Start"))) {
		s->start_line = s->start_line ? s->start_line : line;
	} else if (find(comment, VLD_TEXT(ANNOTATION "End"))) {
		ignore(s, s->start_line ? s->start_line : line, line);
		s->start_line = 0;
	} else if (find(comment, VLD_TEXT(ANNOTATION))) {
		ignore(s, line, line);
		if (is_doc_comment && !s->comment_line) {
			s->comment_line = line;
			s->depth = 0;
			s->is_declaration = false;
		}
	}
}

/* Follows the statement after a doc comment to its semicolon or its closing brace. */
static void read_statement(scan *s, int token, uint32_t line)
{
	bool has_ended = token == ';' && !s->depth;

	if (token == T_FUNCTION || token == T_FN || token == T_CLASS || token == T_TRAIT || token == VLD_T_ENUM) {
		s->is_declaration |= !s->depth;
	} else if (token == '{' || token == '(' || token == '[' || token == T_ATTRIBUTE || token == T_CURLY_OPEN
		|| token == T_DOLLAR_OPEN_CURLY_BRACES) {
		/* Any other statement that opens a block ends here, so that the doc comments inside it are heard. */
		has_ended = token == '{' && !s->depth && !s->is_declaration;
		s->depth++;
	} else if (token == '}' || token == ')' || token == ']') {
		has_ended = !s->depth || (--s->depth == 0 && token == '}');
	}
	if (has_ended) {
		ignore(s, s->comment_line, s->is_declaration ? line : s->comment_line);
		s->comment_line = 0;
	}
}

static void read_tokens(scan *s)
{
	zval value;
	int token;

	while ((token = lex_scan(&value, NULL)) != END && token != T_HALT_COMPILER && token != T_ERROR) {
		zval_ptr_dtor_nogc(&value);
		if (token == T_COMMENT || token == T_DOC_COMMENT) {
			vld_text comment = {(const char *) LANG_SCNG(yy_text), LANG_SCNG(yy_leng)};

			read_comment(s, comment, token == T_DOC_COMMENT, (uint32_t) CG(zend_lineno));
		} else if (s->comment_line) {
			read_statement(s, token, (uint32_t) CG(zend_lineno));
		}
		/* The lexer leaves it to its caller to count the line end that a closing tag takes with it. */
		CG(zend_lineno) += CG(increment_lineno);
		CG(increment_lineno) = false;
	}
}

static void scan_source(scan *s, const vld_unit *unit)
{
	zend_lex_state outer_state;
	vld_problem problem = {0};
	vld_quiet quiet;
	zval source;

	/* The compile has already given the lexer's warnings. */
	vld_begin_quiet(&quiet, &problem);
	ZVAL_STRINGL(&source, unit->source.data, unit->source.length);
	zend_save_lexical_state(&outer_state);
	zend_prepare_string_for_scanning(&source, VLD_EMPTY_FILENAME);
	LANG_SCNG(yy_state) = unit->from_string ? yycST_IN_SCRIPTING : yycINITIAL;
	read_tokens(s);
	zend_restore_lexical_state(&outer_state);
	zval_ptr_dtor_str(&source);
	vld_end_quiet(&quiet);
	vld_arena_free(&problem.arena);
}

vld_line_set vld_find_ignored_lines(const vld_unit *unit, vld_arena *arena)
{
	scan s = {0};
	uint32_t end = 0;

	if (!unit->source.data || !find(unit->source, VLD_TEXT(ANNOTATION))) {
		return (vld_line_set){0};
	}
	scan_source(&s, unit);

	const line_range *ranges = VLD_ITEMS(&s.ranges, line_range);
	size_t count = VLD_COUNT(&s.ranges, line_range);

	for (size_t i = 0; i < count; i++) {
		end = MAX(end, ranges[i].last + 1);
	}
	bool *has = VLD_NEW_ZEROED(arena, bool, end);

	for (size_t i = 0; i < count; i++) {
		memset(has + ranges[i].first, true, ranges[i].last - ranges[i].first + 1);
	}
	vld_buffer_free(&s.ranges);
	return (vld_line_set){has, end};
}
