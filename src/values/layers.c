#include "src/values/layers.h"
#include "src/analysis/call_targets.h"
#include "src/engine/compile/allocations.h"
#include "src/engine/decode/declarations.h"
#include "src/engine/outline.h"
#include "src/values/declarations.h"
#include "src/values/ops.h"

#define MAX_LAYERS 10000
#define MAX_OPS 2000000
#define COMPILE_STEPS 2000

/* A compile that needs more than this, or than the machine has left, is a fatal error that we catch. */
#define MAX_MEMORY_FOR_COMPILE ((size_t) 320 * 1024 * 1024)

typedef struct loading {
	vld_machine *machine;
	uint32_t layer;
} loading;

static zend_ulong key_of(const zend_op_array *op_array)
{
	return (uintptr_t) op_array / ZEND_MM_ALIGNMENT;
}

/* Tells each op that declares a function which routine that is. */
static void link_declarations(vld_routine *routine, const zend_op_array *op_array, const HashTable *numbers)
{
	for (uint32_t n = 0; n < op_array->last; n++) {
		const zend_op *opline = &op_array->opcodes[n];

		if (opline->opcode == ZEND_DECLARE_FUNCTION || opline->opcode == ZEND_DECLARE_LAMBDA_FUNCTION) {
			const zval *number = zend_hash_index_find(numbers, key_of(vld_declared_function(op_array, opline)));

			routine->ops[n].target = number ? vld_number_of(number) : VLD_NONE;
		}
	}
}

static void keep_unit(const vld_unit *unit, void *context)
{
	const loading *l = context;
	vld_machine *m = l->machine;
	uint32_t count = 0;
	vld_buffer outline = {0};
	vld_arena arena = {0};
	HashTable numbers;

	vld_limit_journal(0);
	zend_hash_init(&numbers, 0, NULL, NULL, false);
	vld_outline_unit(unit, &outline);

	const vld_node *nodes = VLD_ITEMS(&outline, vld_node);
	const vld_node *end = nodes + VLD_COUNT(&outline, vld_node);

	for (const vld_node *node = nodes; node < end; node++) {
		m->has_classes |= node->ce != NULL;
		if (node->op_array) {
			zval number = vld_integer(vld_routine_count(m) + count++);

			zend_hash_index_add(&numbers, key_of(node->op_array), &number);
			m->op_count += node->op_array->last;
		}
	}
	for (const vld_node *node = nodes; node < end && m->op_count <= MAX_OPS; node++) {
		vld_decoder decoder = {.arena = &arena};

		if (node->op_array) {
			vld_body *body = vld_decode_body(&decoder, node->op_array);

			vld_find_call_targets(body, &arena);
			link_declarations(vld_keep_routine(m, body, node->op_array, l->layer), node->op_array, &numbers);
			vld_decoder_finish(&decoder);
			vld_arena_reset(&arena);
		}
	}
	zend_hash_destroy(&numbers);
	vld_arena_free(&arena);
	vld_buffer_free(&outline);
}

vld_outcome vld_load_layer(vld_machine *m, uint32_t number, vld_problem *problem)
{
	vld_layer *layer = vld_layer_at(&m->report, number);
	loading l = {m, number};
	vld_throwaway throwaway = {.source = vld_text_of(layer->source),
		.filename = ZSTR_VAL(layer->filename),
		.from_string = number || !m->has_own_file,
		.keep_constants = true,
		.keep_calls = true,
		.use = keep_unit,
		.context = &l};

	layer->is_loaded = true;
	layer->first_routine = vld_routine_count(m);
	vld_limit_journal(MIN(zend_memory_usage(true) + MAX_MEMORY_FOR_COMPILE, VLD_MAX_MEMORY));

	vld_outcome outcome = vld_compile_throwaway(&throwaway, problem);

	vld_limit_journal(0);
	layer->routine_count = vld_routine_count(m) - layer->first_routine;
	m->steps += COMPILE_STEPS + ZSTR_LEN(layer->source);
	if (outcome == VLD_COMPILED && !layer->routine_count) {
		vld_add_finding(m, (vld_finding){VLD_FOUND_TOO_MANY_OPS, number, 1, 0, VLD_NONE, NULL},
			VLD_TEXT("the layers have more than " ZEND_TOSTR(MAX_OPS) " ops"));
		m->is_stopped = true;
	}
	return outcome;
}

/* False if it has no code to follow. */
static bool enter_layer(vld_machine *m, zend_string *source)
{
	uint32_t number = vld_find_layer(&m->report, source, m->frame->routine->layer, m->op->line, NULL);
	const vld_layer *layer = vld_layer_at(&m->report, number);

	vld_charge(m, ZSTR_LEN(source));
	if (!layer->is_loaded) {
		vld_problem problem = {0};

		if (vld_load_layer(m, number, &problem) != VLD_COMPILED) {
			vld_add_finding(m, (vld_finding){VLD_FOUND_BAD_LAYER, number, problem.error.line, 0, VLD_NONE, NULL},
				problem.error.message);
		}
		vld_arena_free(&problem.arena);
	}
	if (number >= MAX_LAYERS) {
		vld_stop(m, "there are more than " ZEND_TOSTR(MAX_LAYERS) " layers");
	}
	if (!layer->routine_count) {
		return false;
	}
	vld_settle(m);
	vld_hoist_functions(m, number);
	return vld_enter(m, vld_routine_at(m, layer->first_routine));
}

/* A stream wrapper can make code of the path itself, and the script may have written the file. */
static bool is_plain_include(const vld_machine *m, const zval *path)
{
	return m->op->op1.kind == VLD_OPERAND_LITERAL && Z_TYPE_P(path) == IS_STRING && m->state->meddling == VLD_NONE
		&& !strstr(Z_STRVAL_P(path), "://") && strncasecmp(Z_STRVAL_P(path), "data:", strlen("data:")) != 0;
}

static void note_include(vld_machine *m, const zval *path)
{
	zval meddling = vld_special(VLD_IS_UNKNOWN, m->state->meddling);

	if (Z_TYPE_P(path) != IS_STRING) {
		vld_note(m, VLD_FOUND_COMPUTED_INCLUDE, vld_current_op(m), VLD_NO_TEXT, path);
	} else {
		vld_note(m, is_plain_include(m, path) ? VLD_FOUND_PLAIN_INCLUDE : VLD_FOUND_COMPUTED_INCLUDE, vld_current_op(m),
			vld_text_of(Z_STR_P(path)), m->state->meddling == VLD_NONE ? NULL : &meddling);
	}
}

void vld_follow_include(vld_machine *m)
{
	bool is_eval = m->op->extended == ZEND_EVAL;
	zval *text = vld_hold(m, vld_cast(m, vld_read(m, m->op->op1), IS_STRING));

	if (m->follows_code && !is_eval) {
		note_include(m, text);
	} else if (m->follows_code && Z_TYPE_P(text) != IS_STRING) {
		vld_note(m, VLD_FOUND_UNKNOWN_EVAL, vld_current_op(m), VLD_NO_TEXT, text);
	} else if (m->follows_code) {
		if (m->op->op1.kind != VLD_OPERAND_LITERAL) {
			vld_note_doubt(m, vld_current_op(m));
		}
		if (enter_layer(m, Z_STR_P(text))) {
			return;
		}
	}
	zval unknown = vld_unknown(m, "%s is not followed", is_eval ? "an eval" : "an include");

	vld_lend(m, VLD_ANY_LOCAL, unknown);
	vld_disturb(m, unknown);
	vld_set_result(m, unknown);
}
