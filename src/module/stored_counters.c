/* The counters come from the caller, in the form of docs/record.schema.json. What does not fit that counts as zero. */
#include "src/module/stored_counters.h"
#include "src/analysis/coverage.h"
#include "src/engine/bailout.h"
#include "src/engine/identity.h"
#include "src/module/kept_unit.h"
#include "src/module/selection.h"
#include "ext/standard/base64.h"

#define HASH_DIGITS 16

typedef struct job {
	const vld_unit *unit;
	vld_canvases canvases;
	vld_buffer outline;
	vld_arena arena;
} job;

/* NULL unless the value has that type. */
static const zval *typed(const zval *value, uint8_t type)
{
	value = value && Z_ISREF_P(value) ? Z_REFVAL_P(value) : value;
	return value && Z_TYPE_P(value) == type ? value : NULL;
}

static const zval *field(const zval *array, const char *key, uint8_t type)
{
	return array ? typed(zend_symtable_str_find(Z_ARRVAL_P(array), key, strlen(key)), type) : NULL;
}

static uint64_t count_in(const zval *value)
{
	return typed(value, IS_LONG) ? (uint64_t) MAX(Z_LVAL_P(typed(value, IS_LONG)), 0) : 0;
}

static uint64_t count_at(const zval *list, uint32_t index)
{
	return list ? count_in(zend_hash_index_find(Z_ARRVAL_P(list), index)) : 0;
}

static uint64_t hash_in(const zval *array, const char *key)
{
	const zval *digits = field(array, key, IS_STRING);

	return digits ? strtoull(Z_STRVAL_P(digits), NULL, 16) : 0;
}

static vld_text text_in(const zval *array, const char *key, const char *exact_key, vld_arena *arena)
{
	const zval *plain = field(array, key, IS_STRING);
	const zval *exact = field(array, exact_key, IS_STRING);
	zend_string *bytes = exact ? php_base64_decode_str(Z_STR_P(exact)) : NULL;
	vld_text text = bytes ? vld_arena_copy(arena, vld_text_of(bytes))
		: plain           ? vld_text_of(Z_STR_P(plain))
						  : VLD_TEXT("");

	if (bytes) {
		zend_string_release(bytes);
	}
	return text;
}

static vld_caller read_caller(const zval *stored, vld_arena *arena)
{
	vld_caller caller = {.calls = count_in(field(stored, "calls", IS_LONG))};

	if (field(stored, "file", IS_STRING)) {
		vld_origin *origin = VLD_NEW(arena, vld_origin, 1);

		*origin = (vld_origin){.name = text_in(stored, "name", "name_base64", arena),
			.file = text_in(stored, "file", "file_base64", arena),
			.id = hash_in(stored, "id")};
		caller.site = (vld_call_site){origin, (uint32_t) count_in(field(stored, "line", IS_LONG))};
	}
	return caller;
}

static const vld_calls *read_calls(const zval *stored, vld_arena *arena)
{
	const zval *callers = field(stored, "callers", IS_ARRAY);
	vld_calls *calls = VLD_NEW_ZEROED(arena, vld_calls, 1);
	const zval *caller;

	calls->count = count_in(field(stored, "calls", IS_LONG));
	if (callers) {
		calls->callers = VLD_NEW(arena, vld_caller, zend_hash_num_elements(Z_ARRVAL_P(callers)));
		ZEND_HASH_FOREACH_VAL(Z_ARRVAL_P(callers), caller) {
			calls->callers[calls->caller_count++] = read_caller(typed(caller, IS_ARRAY), arena);
		}
		ZEND_HASH_FOREACH_END();
		vld_sort_callers(calls);
	}
	return calls;
}

/* The reverse of write_steps() in src/render/records/recording.c. */
static void read_block(const vld_body *body, uint32_t number, uint64_t count, const zval *steps, uint64_t *op_counts)
{
	for (uint32_t n = body->blocks[number].first_op, place = 0; n <= body->blocks[number].last_op; n++) {
		if (steps && !(body->ops[n].opcode->traits & VLD_TRAIT_DEPENDS_ON_LOADING)) {
			char key[2 * VLD_NUMBER_ROOM];

			snprintf(key, sizeof(key), "%" PRIu32 ":%" PRIu32, number, place++);

			const zval *step = field(steps, key, IS_LONG);

			count += step ? (uint64_t) Z_LVAL_P(step) : 0;
		}
		op_counts[n] = (uint64_t) MAX((int64_t) count, 0);
	}
}

static void read_coverage(vld_body *body, const zval *stored, bool is_exact, vld_arena *arena)
{
	const zval *blocks = field(stored, "blocks", IS_ARRAY);
	const zval *edges = field(stored, "edges", IS_ARRAY);
	const zval *steps = field(stored, "steps", IS_ARRAY);
	vld_counters counters = vld_new_counters(body, arena);

	if (field(stored, "graph", IS_STRING) && hash_in(stored, "graph") != body->results.goals->graph_hash) {
		body->results.has_other_graph = true;
		return;
	}
	for (uint32_t b = 0; b < body->block_count; b++) {
		read_block(body, b, count_at(blocks, b), steps, counters.ops);
	}
	for (uint32_t e = 0; e < body->edge_count; e++) {
		counters.edges[e] = count_at(edges, e);
	}
	vld_assess_coverage(body, counters, is_exact, arena);
}

static void give_results(vld_kept_node *node, const vld_settings *settings, vld_arena *arena)
{
	unsigned modes = vld_recording_modes(settings);
	const zval *stored = NULL;

	if (settings->counters) {
		char id[HASH_DIGITS + 1];

		snprintf(id, sizeof(id), "%016" PRIx64, node->body->origin.id);
		stored = typed(zend_symtable_str_find(settings->counters, id, HASH_DIGITS), IS_ARRAY);
		node->is_shown = stored != NULL;
	}
	if (modes & VLD_RECORD_CALLS) {
		node->body->results.calls = read_calls(stored, arena);
	}
	if (modes & VLD_RECORD_BRANCHES) {
		read_coverage(node->body, stored, modes & VLD_RECORD_COUNTS, arena);
	}
}

static void render(void *context)
{
	job *j = context;
	const vld_settings *settings = j->canvases.settings;

	vld_outline_unit(j->unit, &j->outline);
	vld_identify_bodies(j->unit, &j->outline);

	const bool *shown = vld_select_nodes(settings, vld_text_of(j->unit->root->filename), &j->outline, &j->arena);
	vld_kept_unit *kept =
		vld_keep_unit(j->unit, &j->outline, shown, j->canvases, vld_recording_modes(settings), &j->arena);

	/* The caller has the text. */
	kept->file_holds_text = true;
	for (uint32_t i = 0; i < kept->count; i++) {
		if (kept->nodes[i].body) {
			give_results(&kept->nodes[i], settings, &j->arena);
		}
	}
	vld_render_kept_units(&kept, memchr(shown, true, kept->count) ? 1 : 0, NULL, j->canvases);
}

void vld_render_unit_with_results(const vld_unit *unit, vld_canvases canvases)
{
	job j = {.unit = unit, .canvases = canvases};
	bool completed =
		vld_excludes_file(canvases.settings, vld_text_of(unit->root->filename)) || vld_completes(render, &j);

	vld_buffer_free(&j.outline);
	vld_arena_free(&j.arena);
	if (!completed) {
		zend_bailout();
	}
}
