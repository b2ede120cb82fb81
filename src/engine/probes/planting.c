/*
 * Which names gain from a backslash differs by PHP version and by a call's arguments, so we keep no list and ask the
 * compiler. Each unqualified name that falls back to something built in is qualified and wrapped in a probe:
 *
 *     strlen($s)    becomes    $probe[7] = @\strlen($s)
 *
 * The assignment carries the probe's number into the ops, and the two ops of the @ enclose those that the name gave.
 * To the code around it a probe is as unknown a value as the unqualified name was, so each answer holds for that one
 * edit alone.
 *
 * No probe is planted where a backslash could change what the code does:
 *
 * - An opcode's result is a temporary, to which nothing can write or refer. A call's result allows both.
 * - An opcode reads a plain variable only when it runs, whereas a call copies each argument at once. That differs if
 *   a later argument has an effect: it assigns, or runs code that might.
 *
 * Constant expressions get none either, since they have no ops and are evaluated once.
 */
#include "src/engine/probes/planting.h"
#include "src/engine/compat.h"
#include "src/engine/probes/names.h"

#define NO_WATCH UINT32_MAX

typedef enum {
	STEP_VISIT,
	STEP_WATCH, /* Starts to watch for effects, after the first argument that is a plain variable */
	STEP_PLANT, /* Comes after all of a call's arguments */
} step_kind;

typedef struct step {
	step_kind kind;
	zend_ast **slot;
	bool is_constant;         /* The node lies in a constant expression */
	bool needs_variable;      /* Its value may be written to, or bound by reference */
	zend_string *passed_to;   /* It is an argument of this function or method, which is not built in */
	bool is_passed_to_method; /* And that is a method, which a built-in class may have too */
	uint32_t effects_before;  /* For STEP_PLANT: the count when the watch started, or NO_WATCH */
	size_t plant_step;        /* For STEP_WATCH: the index of its STEP_PLANT */
} step;

typedef struct planter {
	vld_probes *probes;
	const vld_places *places;
	vld_names names;
	vld_buffer steps; /* What is left to do, last first */
	uint32_t effects; /* How many of the nodes so far could change a variable */
} planter;

static void visit_later(planter *p, step next)
{
	if (*next.slot) {
		VLD_PUSH(&p->steps, step) = next;
	}
}

static void plant_later(planter *p, const step *at)
{
	VLD_PUSH(&p->steps, step) =
		(step){.kind = STEP_PLANT, .slot = at->slot, .passed_to = at->passed_to, .effects_before = NO_WATCH};
}

/* `$x |> f(...)` is compiled as the call `f($x)`. */
static zend_ast *name_of(zend_ast *node)
{
	return VLD_IS_PIPE_AST(node) ? node->child[1]->child[0] : node->child[0];
}

static void plant(planter *p, const step *at, vld_symbol_kind kind)
{
	zend_ast *name = name_of(*at->slot);
	vld_arena *arena = &p->probes->arena;
	zend_ast *number = zend_ast_create_zval_from_long((zend_long) VLD_COUNT(&p->probes->items, vld_probe));
	zend_ast *variable = zend_ast_create(
		ZEND_AST_VAR, zend_ast_create_zval_from_str(zend_string_init(ZEND_STRL(VLD_PROBE_VARIABLE), false)));
	bool is_passed = at->passed_to && kind == VLD_SYMBOL_FUNCTION;

	VLD_PUSH(&p->probes->items, vld_probe) = (vld_probe){.kind = kind,
		.name = vld_arena_copy(arena, vld_text_of(zend_ast_get_str(name))),
		.namespace_name = p->names.namespace_name,
		.passed_to = is_passed ? vld_arena_copy(arena, vld_last_name(at->passed_to)) : VLD_NO_TEXT,
		.offset = vld_place_of(p->places, name),
		.line = zend_ast_get_lineno(name)};
	name->attr = ZEND_NAME_FQ;
	*at->slot = zend_ast_create(
		ZEND_AST_ASSIGN, zend_ast_create(ZEND_AST_DIM, variable, number), zend_ast_create(ZEND_AST_SILENCE, *at->slot));
}

static bool may_plant_call(const planter *p, const step *at)
{
	zend_ast *name = name_of(*at->slot);

	return !at->is_constant && !at->needs_variable && vld_falls_back_to_builtin(&p->names, name, VLD_SYMBOL_FUNCTION)
		&& !vld_takes_reference(vld_builtin_function(&p->names, name))
		&& !(at->is_passed_to_method && vld_builtin_method_takes_reference(at->passed_to));
}

/* `$a[]` compiles only as the argument of a function that is not known. */
static bool appends(const zend_ast *node)
{
	for (; node->kind == ZEND_AST_DIM || node->kind == ZEND_AST_PROP; node = node->child[0]) {
		if (!node->child[1]) {
			return true;
		}
	}
	return false;
}

/* A function's name comes first in its call. A method's comes after the object or class. */
static void visit_call(planter *p, const step *at, uint32_t name_index)
{
	zend_ast *call = *at->slot;
	zend_ast_list *arguments = zend_ast_get_list(call->child[name_index + 1]);
	const zend_function *builtin = name_index == 0 ? vld_builtin_function(&p->names, call->child[0]) : NULL;
	zend_string *callee = builtin ? NULL : vld_literal_name(call->child[name_index]);
	bool plants = builtin && may_plant_call(p, at);
	uint32_t first_variable = arguments->children;
	size_t plant_step = VLD_COUNT(&p->steps, step);

	p->effects += !builtin || vld_takes_reference(builtin);
	for (uint32_t i = arguments->children; i-- > 0;) {
		first_variable = arguments->child[i]->kind == ZEND_AST_VAR ? i : first_variable;
		plants = plants && !appends(arguments->child[i]);
	}
	if (plants) {
		plant_later(p, at);
	}
	for (uint32_t i = arguments->children; i-- > 0;) {
		bool is_named = arguments->child[i]->kind == ZEND_AST_NAMED_ARG;
		/* A callee without a name, such as a closure, could take anything by reference. */
		bool may_be_reference = !callee;

		if (builtin) {
			may_be_reference = is_named ? vld_takes_reference(builtin) : ARG_SHOULD_BE_SENT_BY_REF(builtin, i + 1);
		}
		if (plants && i == first_variable) {
			VLD_PUSH(&p->steps, step) = (step){.kind = STEP_WATCH, .plant_step = plant_step};
		}
		visit_later(p,
			(step){.slot = is_named ? &arguments->child[i]->child[1] : &arguments->child[i],
				.is_constant = at->is_constant,
				.needs_variable = may_be_reference,
				.passed_to = callee,
				.is_passed_to_method = callee && name_index > 0});
	}
	for (uint32_t i = name_index + 1; i-- > 0;) {
		visit_later(p, (step){.slot = &call->child[i], .is_constant = at->is_constant});
	}
}

/* A nested list is taken to bind a reference, without a look inside. */
static bool may_bind_reference(zend_ast *target)
{
	const zend_ast_list *list = target->kind == ZEND_AST_ARRAY ? zend_ast_get_list(target) : NULL;

	for (uint32_t i = 0; list && i < list->children; i++) {
		const zend_ast *element = list->child[i];

		if (element && (element->attr || element->child[0]->kind == ZEND_AST_ARRAY)) {
			return true;
		}
	}
	return false;
}

static bool child_needs_variable(zend_ast *node, uint32_t index)
{
	switch (node->kind) {
		case ZEND_AST_DIM:
		case ZEND_AST_PROP:
		case ZEND_AST_COALESCE:
			return index == 0;
		case ZEND_AST_ASSIGN_REF:
			return true;
		case ZEND_AST_ASSIGN:
			return may_bind_reference(node->child[0]);
		default:
			return false;
	}
}

static bool has_effect(const zend_ast *node)
{
	switch (node->kind) {
		case ZEND_AST_ASSIGN:
		case ZEND_AST_ASSIGN_REF:
		case ZEND_AST_ASSIGN_OP:
		case ZEND_AST_ASSIGN_COALESCE:
		case ZEND_AST_PRE_INC:
		case ZEND_AST_PRE_DEC:
		case ZEND_AST_POST_INC:
		case ZEND_AST_POST_DEC:
		case ZEND_AST_NEW:
		case ZEND_AST_YIELD:
		case ZEND_AST_YIELD_FROM:
		case ZEND_AST_INCLUDE_OR_EVAL:
			return true;
		default:
			return VLD_IS_PIPE_AST(node);
	}
}

static bool holds_constant_expressions(const zend_ast *node)
{
	return node->kind == ZEND_AST_CONST_DECL || node->kind == ZEND_AST_STATIC;
}

/* Only a function's statements are code that runs. A class's members, parameters and attributes are constant. */
static void visit_declaration(planter *p, zend_ast_decl *declaration)
{
	const uint32_t statements = 2;

	for (uint32_t i = sizeof(declaration->child) / sizeof(zend_ast *); i-- > 0;) {
		visit_later(p,
			(step){
				.slot = &declaration->child[i], .is_constant = declaration->kind == ZEND_AST_CLASS || i != statements});
	}
}

static void visit_children(planter *p, const step *at)
{
	zend_ast *node = *at->slot;
	bool is_list = zend_ast_is_list(node);
	zend_ast **children = is_list ? zend_ast_get_list(node)->child : node->child;

	for (uint32_t i = is_list ? zend_ast_get_list(node)->children : zend_ast_get_num_children(node); i-- > 0;) {
		visit_later(p,
			(step){.slot = &children[i],
				.is_constant = at->is_constant || holds_constant_expressions(node),
				.needs_variable = child_needs_variable(node, i)});
	}
}

static bool is_declaration(const zend_ast *node)
{
	return node->kind >= ZEND_AST_FUNC_DECL && node->kind < (1 << ZEND_AST_IS_LIST_SHIFT);
}

static bool is_method_call(const zend_ast *node)
{
	return node->kind == ZEND_AST_METHOD_CALL || node->kind == ZEND_AST_NULLSAFE_METHOD_CALL
		|| node->kind == ZEND_AST_STATIC_CALL;
}

static bool pipes_into_function(const zend_ast *node)
{
	return VLD_IS_PIPE_AST(node) && node->child[1]->kind == ZEND_AST_CALL
		&& node->child[1]->child[1]->kind != ZEND_AST_ARG_LIST;
}

static void visit(planter *p, const step *at)
{
	zend_ast *node = *at->slot;

	vld_note_names(&p->names, node);
	p->effects += has_effect(node);
	if (node->kind == ZEND_AST_CONST) {
		if (!at->is_constant && vld_falls_back_to_builtin(&p->names, node->child[0], VLD_SYMBOL_CONSTANT)) {
			plant(p, at, VLD_SYMBOL_CONSTANT);
		}
	} else if (node->kind == ZEND_AST_CALL && node->child[1]->kind == ZEND_AST_ARG_LIST) {
		visit_call(p, at, 0);
	} else if (is_method_call(node) && node->child[2]->kind == ZEND_AST_ARG_LIST) {
		visit_call(p, at, 1);
	} else if (is_declaration(node)) {
		visit_declaration(p, (zend_ast_decl *) node);
	} else if (node->kind != ZEND_AST_ZVAL) {
		if (pipes_into_function(node) && may_plant_call(p, at)) {
			plant_later(p, at);
		}
		visit_children(p, at);
	}
}

void vld_plant_probes(zend_ast *root, const vld_places *places, vld_probes *probes)
{
	planter p = {.probes = probes, .places = places};

	vld_begin_names(&p.names, probes);
	visit_later(&p, (step){.slot = &root});
	while (p.steps.length) {
		step next = VLD_TOP(&p.steps, step);

		VLD_DROP(&p.steps, step);
		if (next.kind == STEP_VISIT) {
			visit(&p, &next);
		} else if (next.kind == STEP_WATCH) {
			VLD_ITEMS(&p.steps, step)[next.plant_step].effects_before = p.effects;
		} else if (next.effects_before == NO_WATCH || next.effects_before == p.effects) {
			plant(&p, &next, VLD_SYMBOL_FUNCTION);
		}
	}
	vld_end_names(&p.names);
	vld_buffer_free(&p.steps);
}
