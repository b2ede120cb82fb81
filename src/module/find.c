/* The search of `vld find`: calls, opcodes and strings. */
#include "src/analysis/call_targets.h"
#include "src/base/patterns.h"
#include "src/engine/compat.h"
#include "src/engine/compile/portable.h"
#include "src/engine/decode/declarations.h"
#include "src/base/escape.h"
#include "src/module/invocation.h"
#include "src/analysis/analysis.h"
#include "src/module/selection.h"
#include "src/render/notation.h"
#include "src/values/call_names.h"

typedef struct hit {
	uint32_t op;
	const char *kind; /* The option that it answers */
	vld_text target;  /* Of a call */
	bool is_built;    /* The op does not spell the target */
} hit;

/* What the op that declares a function says about it. */
typedef enum {
	DECLARED_IN_DEAD_CODE,
	DECLARED_AGAIN,
} declaration;

typedef struct search {
	const char *calls, *opcodes, *strings; /* Patterns, or NULL */
	bool dynamic;

	HashTable hoisted;      /* The lower-case names of the functions that the unit is sure to declare */
	HashTable declarations; /* By the address of the op array */
	vld_call_namer namer;
	vld_arena arena; /* For one body */
	vld_buffer hits, text;
	zval *results;
} search;

static void add_hit(search *s, uint32_t op, const char *kind, vld_text target, bool is_built)
{
	VLD_PUSH(&s->hits, hit) = (hit){op, kind, target, is_built};
}

/* In a namespace, some calls are compiled twice, the second time as frameless calls. Gives a flag for each op. */
static const bool *find_repeats(const vld_body *body, vld_arena *arena)
{
	bool *repeats = VLD_NEW_ZEROED(arena, bool, body->op_count);

	for (uint32_t n = 0; n < body->op_count; n++) {
		int opcode = body->ops[n].opcode->number;

		if (opcode == ZEND_JMP_FRAMELESS) {
			uint32_t first = body->ops[n].op2.number;

			memset(repeats + first, true, body->ops[first - 1].op1.number - first);
		}
	}
	return repeats;
}

static bool is_hoisted(search *s, vld_text name)
{
	vld_text copy = vld_arena_copy(&s->arena, name);

	zend_str_tolower((char *) copy.data, copy.length);
	return zend_hash_str_exists(&s->hoisted, copy.data, copy.length);
}

static vld_text class_meant_by(vld_text name, const zend_class_entry *scope)
{
	if (scope && !(scope->ce_flags & ZEND_ACC_TRAIT) && name.data) {
		if (vld_patterns_match_name("self,static", name)) {
			return vld_class_name(scope);
		}
		if (vld_patterns_match_name("parent", name) && scope->parent) {
			return vld_text_of(scope->ce_flags & ZEND_ACC_LINKED ? scope->parent->name : scope->parent_name);
		}
	}
	return name.data ? name : VLD_TEXT("");
}

static void match_target(search *s, const vld_call_target *target, const zend_class_entry *scope)
{
	vld_text name = target->name;

	if (target->kind == VLD_TARGET_METHOD) {
		name = vld_arena_join(&s->arena, class_meant_by(target->class_name, scope), VLD_TEXT("::"), name);
	}
	/* Another file can declare the name in the namespace, so it counts for both. */
	if (target->global_name.data && vld_patterns_match_name(s->calls, target->global_name) && !is_hoisted(s, name)) {
		add_hit(s, target->first_op, "call", target->global_name, false);
	} else if (target->kind != VLD_TARGET_DYNAMIC && vld_patterns_match_name(s->calls, name)) {
		add_hit(s, target->first_op, "call", name, false);
	}
}

static void find_calls(search *s, vld_body *body, const zend_op_array *op_array, const zend_class_entry *scope)
{
	vld_find_call_targets(body, &s->arena);
	for (uint32_t i = 0; s->calls && i < body->call_target_count; i++) {
		match_target(s, &body->call_targets[i], scope);
	}
	vld_call_names names = vld_name_calls(&s->namer, body, op_array);

	for (const vld_finding *finding = names.items; finding < names.items + names.count; finding++) {
		if (finding->kind == VLD_FOUND_BUILT_CALL && vld_patterns_match_name(s->calls, vld_text_of(finding->subject))) {
			add_hit(s, finding->op, "call", vld_text_of(finding->subject), true);
		} else if (finding->kind == VLD_FOUND_DYNAMIC_CALL && s->dynamic) {
			add_hit(s, finding->op, "dynamic", VLD_NO_TEXT, false);
		}
	}
}

static bool holds_string(const search *s, const vld_literal *literal)
{
	/* An array is followed by its keys and values. */
	for (uint64_t left = literal != NULL; left; left--, literal++) {
		if (literal->type == VLD_LITERAL_ARRAY) {
			left += 2 * (uint64_t) literal->integer;
		} else if ((literal->type == VLD_LITERAL_STRING || literal->type == VLD_LITERAL_EXPRESSION)
			&& vld_patterns_match_name(s->strings, literal->text)) {
			return true;
		}
	}
	return false;
}

static bool op_holds_string(const search *s, const vld_op *op)
{
	const vld_operand *operands[] = {&op->op1, &op->op2, &op->extra};
	bool holds = false;

	for (size_t i = 0; i < sizeof(operands) / sizeof(*operands); i++) {
		holds = holds || (operands[i]->kind == VLD_OPERAND_LITERAL && holds_string(s, operands[i]->value));
	}
	/* The keys of a switch stand again in the comparisons that follow it. */
	for (uint32_t i = 0; op->opcode->fallback == VLD_FALLBACK_NONE && i < op->successor_count; i++) {
		holds = holds || holds_string(s, op->successors[i].key);
	}
	/* The name in a plain call is no string in the source. */
	return holds && op->opcode->fallback == VLD_FALLBACK_NONE
		&& (!VLD_OPENS_CALL(op->opcode->call) || op->opcode->call == VLD_CALL_OF_VALUE);
}

static void find_ops(search *s, const vld_body *body)
{
	for (uint32_t n = 0; n < body->op_count; n++) {
		if (s->opcodes && vld_patterns_match_name(s->opcodes, vld_opcode_name(body->ops[n].opcode))) {
			add_hit(s, n, "opcode", VLD_NO_TEXT, false);
		} else if (s->strings && op_holds_string(s, &body->ops[n])) {
			add_hit(s, n, "string", VLD_NO_TEXT, false);
		}
	}
}

/* Its text is what the buffer holds. */
static void add_result(
	search *s, const vld_origin *origin, uint32_t line, const hit *found, vld_text opcode, bool is_dead)
{
	zval result;

	array_init(&result);
	add_assoc_long(&result, "line", line);
	add_assoc_stringl(&result, "name", origin->name.data, origin->name.length);
	add_assoc_string(&result, "match", found->kind);
	add_assoc_stringl(&result, "opcode", opcode.data, opcode.length);
	add_assoc_stringl(&result, "text", s->text.data, s->text.length);
	if (found->target.data) {
		add_assoc_stringl(&result, "target", found->target.data, found->target.length);
		add_assoc_bool(&result, "built", found->is_built);
	}
	add_assoc_bool(&result, "dead", is_dead);
	add_next_index_zval(s->results, &result);
	s->text.length = 0;
}

static zend_ulong key_of(const zend_op_array *op_array)
{
	return (uintptr_t) op_array / ZEND_MM_ALIGNMENT;
}

static bool is_dead(vld_body *body, uint32_t op, vld_arena *arena)
{
	if (!body->blocks) {
		vld_analyse(body, (vld_needs){.graph = true}, 0, arena);
	}
	return body->ops[op].block == VLD_NONE;
}

static void note_declarations(
	search *s, vld_body *body, const zend_op_array *op_array, const bool *repeats, const zval *own)
{
	for (uint32_t n = 0; n < op_array->last; n++) {
		const zend_op *opline = &op_array->opcodes[n];
		zval verdict;

		if ((opline->opcode == ZEND_DECLARE_FUNCTION || opline->opcode == ZEND_DECLARE_LAMBDA_FUNCTION)
			&& (own || repeats[n] || is_dead(body, n, &s->arena))) {
			ZVAL_LONG(&verdict, repeats[n] ? DECLARED_AGAIN : own ? Z_LVAL_P(own) : DECLARED_IN_DEAD_CODE);
			zend_hash_index_update(&s->declarations, key_of(vld_declared_function(op_array, opline)), &verdict);
		}
	}
}

static void search_body(search *s, vld_decoder *decoder, const zend_op_array *op_array, const zend_class_entry *scope)
{
	const zval *known = zend_hash_index_find(&s->declarations, key_of(op_array));
	zval own = known ? *known : EG(uninitialized_zval);
	vld_body *body = vld_decode_body(decoder, op_array);
	const bool *repeats = find_repeats(body, &s->arena);

	note_declarations(s, body, op_array, repeats, known ? &own : NULL);
	if (known && Z_LVAL(own) == DECLARED_AGAIN) {
		return;
	}
	s->hits.length = 0;
	if (s->calls || s->dynamic) {
		find_calls(s, body, op_array, scope);
	}
	if (s->opcodes || s->strings) {
		find_ops(s, body);
	}
	/* Few bodies have a hit, and only those need their literals in full. */
	if (s->hits.length && !decoder->detail) {
		decoder->detail = true;
		body = vld_decode_body(decoder, op_array);
	}
	for (size_t i = 0; i < VLD_COUNT(&s->hits, hit); i++) {
		const hit *found = &VLD_ITEMS(&s->hits, hit)[i];
		bool is_in_dead_code = is_dead(body, found->op, &s->arena) || known;

		if (!repeats[found->op] || s->opcodes) {
			vld_append_op(&s->text, body, &body->ops[found->op]);
			add_result(s, &body->origin, body->ops[found->op].line, found, vld_opcode_name(body->ops[found->op].opcode),
				is_in_dead_code);
		}
	}
}

/* The constants and properties of a class have no ops, and no lines of their own. */
static void search_class(search *s, const vld_class *class)
{
	for (const vld_member *member = class->members; member < class->members + class->member_count; member++) {
		if (holds_string(s, member->value)) {
			vld_append_visible(&s->text, member->declaration);
			VLD_APPEND(&s->text, " = ");
			vld_append_literal(&s->text, member->value);
			add_result(s, &class->origin, class->origin.line_start, &(hit){.kind = "string"}, VLD_TEXT(""), false);
		}
	}
}

/* The class that `self` means in the body. A closure has that of its declarer. */
static const zend_class_entry *scope_of(const vld_node *nodes, uint32_t index)
{
	while (nodes[index].declarer != VLD_NONE) {
		index = nodes[index].declarer;
	}
	return nodes[index].op_array ? nodes[index].op_array->scope : nodes[index].ce;
}

static void search_nodes(search *s, const vld_node *nodes, uint32_t count, const bool *shown)
{
	for (uint32_t i = 0; i < count; i++) {
		s->namer.unit_has_classes |= nodes[i].ce != NULL;
		if (nodes[i].op_array && (nodes[i].op_array->fn_flags & ZEND_ACC_TOP_LEVEL) && nodes[i].section.key.data) {
			zend_hash_str_add_empty_element(&s->hoisted, nodes[i].section.key.data, nodes[i].section.key.length);
		}
	}
	for (uint32_t i = 0; i < count; i++) {
		vld_decoder decoder = {.arena = &s->arena, .detail = s->strings != NULL};

		if (shown[i] && Z_TYPE_P(s->results) == IS_NULL) {
			array_init(s->results);
		}
		if (shown[i] && nodes[i].op_array) {
			search_body(s, &decoder, nodes[i].op_array, scope_of(nodes, i));
		} else if (shown[i] && s->strings) {
			search_class(s, vld_decode_class(&decoder, nodes[i].ce));
		}
		vld_decoder_finish(&decoder);
		vld_arena_reset(&s->arena);
	}
}

static void search_unit(const vld_unit *unit, void *invocation)
{
	vld_invocation *c = invocation;
	search *s = c->context;
	vld_text file = vld_text_of(unit->root->filename);
	vld_buffer outline = {0};
	vld_arena arena = {0};

	ZVAL_NULL(&c->result);
	if (vld_excludes_file(&c->settings, file)) {
		return;
	}
	s->results = &c->result;
	zend_hash_init(&s->hoisted, 0, NULL, NULL, false);
	zend_hash_init(&s->declarations, 0, NULL, NULL, false);
	vld_outline_unit(unit, &outline);
	search_nodes(s, VLD_ITEMS(&outline, vld_node), (uint32_t) VLD_COUNT(&outline, vld_node),
		vld_select_nodes(&c->settings, file, &outline, &arena));
	vld_free_call_namer(&s->namer);
	zend_hash_destroy(&s->hoisted);
	zend_hash_destroy(&s->declarations);
	vld_buffer_free(&s->hits);
	vld_buffer_free(&s->text);
	vld_buffer_free(&outline);
	vld_arena_free(&s->arena);
	vld_arena_free(&arena);
}

ZEND_FUNCTION(Vld_Internal_find)
{
	bool had_short_tags = CG(short_tags);
	zend_long assertions = EG(assertions);
	zend_string *code;
	HashTable *options;
	size_t length;
	bool short_tags;
	search s = {0};
	vld_invocation c;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "Shbp!p!p!b", &code, &options, &short_tags, &s.calls, &length,
			&s.opcodes, &length, &s.strings, &length, &s.dynamic)
			== FAILURE
		|| !vld_begin_invocation(&c, VLD_FOR_INSPECT, options)) {
		RETURN_THROWS();
	}
	c.context = &s;
	c.throwaway = (vld_throwaway){.keep_constants = true,
		.keep_calls = s.calls || s.dynamic || s.strings,
		.visit_tree = s.calls || s.dynamic ? vld_make_conditions_portable : NULL,
		.use = search_unit};
	CG(short_tags) = short_tags;
	EG(assertions) = 1;
	vld_invoke_on_code(&c, code, return_value);
	CG(short_tags) = had_short_tags;
	EG(assertions) = assertions;
}
