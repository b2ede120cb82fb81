/* Vld\find_hints(). It compiles the code twice: as it is, for what stops type inference, and then with probes. */
#include "src/render/records/hints.h"
#include "src/engine/identity.h"
#include "src/engine/probes/planting.h"
#include "src/engine/types.h"
#include "src/module/invocation.h"
#include "src/module/pipeline.h"
#include "src/module/selection.h"
#include "ext/standard/php_array.h"
#include "zend_exceptions.h"

typedef struct search {
	vld_probes probes;
	vld_places places;
	bool is_excluded;
} search;

static vld_canvas begin_records(vld_invocation *c, const vld_view *view, void *context)
{
	array_init(&c->result);
	vld_array_writer_begin(&c->arrays, Z_ARR(c->result));
	return (vld_canvas){.view = view, .options = &c->settings.shown, .arrays = &c->arrays, .context = context};
}

static void find_try_lines(zend_ast *root, void *context)
{
	const vld_invocation *c = context;
	search *s = c->context;

	vld_find_places(&s->places, c->throwaway.from_string);
}

/* Few bodies have an obstacle, and only those are decoded. */
static void report_obstacles(const vld_unit *unit, void *context)
{
	vld_invocation *c = context;
	search *s = c->context;
	vld_canvas canvas = begin_records(c, &vld_obstacle_hint_view, &s->places.try_lines);
	vld_pipeline p;

	vld_pipeline_begin(&p, (vld_canvases){&c->settings, &canvas, 1});
	vld_outline_unit(unit, &p.outline);
	vld_identify_bodies(unit, &p.outline);

	const vld_node *nodes = VLD_ITEMS(&p.outline, vld_node);
	const bool *shown = vld_select_nodes(&c->settings, vld_text_of(unit->root->filename), &p.outline, &p.unit_arena);

	for (uint32_t i = 0; i < VLD_COUNT(&p.outline, vld_node); i++) {
		vld_types types = shown[i] && nodes[i].op_array ? vld_find_obstacle(nodes[i].op_array) : (vld_types){0};
		vld_decoder decoder = {.arena = &p.body_arena, .detail = true};

		if (types.obstacle != VLD_OBSTACLE_NONE) {
			vld_body *body = vld_decode_node(&decoder, unit, nodes, i);

			body->types = &types;
			vld_pipeline_body(&p, body);
			vld_decoder_finish(&decoder);
			vld_arena_reset(&p.body_arena);
		}
	}
	vld_pipeline_end(&p);
	vld_array_writer_end(&c->arrays);
}

static void plant_probes(zend_ast *root, void *context)
{
	const vld_invocation *c = context;
	search *s = c->context;

	vld_plant_probes(vld_find_places(&s->places, c->throwaway.from_string), &s->places, &s->probes);
}

static void report_probes(const vld_unit *unit, void *context)
{
	vld_invocation *c = context;
	search *s = c->context;
	vld_canvas canvas = begin_records(c, &vld_name_hint_view, &s->probes);
	vld_buffer scratch = {0};

	if (s->probes.items.length && !s->is_excluded) {
		vld_render_unit(unit, (vld_canvases){&c->settings, &canvas, 1});
	}
	canvas.scratch = &scratch;
	vld_write_declared_symbols(&canvas, &s->probes);
	vld_buffer_free(&scratch);
	vld_array_writer_end(&c->arrays);
}

/* Adds the records of one compile to the list, or throws. */
static void add_records(vld_invocation c, vld_throwaway throwaway, const zend_string *code, zend_array *list)
{
	search *s = c.context;
	zval records;

	ZVAL_EMPTY_ARRAY(&records);
	c.throwaway = throwaway;
	vld_begin_places(&s->places, ZSTR_LEN(code));
	vld_invoke_on_code(&c, code, &records);
	vld_end_places(&s->places);
	php_array_merge(list, Z_ARR(records));
	zval_ptr_dtor(&records);
}

ZEND_FUNCTION(Vld_find_hints)
{
	zend_string *code;
	HashTable *options = NULL;
	vld_invocation c;
	search s = {0};

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S|h", &code, &options) == FAILURE
		|| !vld_begin_invocation(&c, VLD_FOR_INSPECT, options)) {
		RETURN_THROWS();
	}
	c.context = &s;
	c.settings.only_dead = c.settings.shown.types = false;
	array_init(return_value);

	/* An excluded file gets no hints and reports no errors, but what it declares still counts. */
	s.is_excluded = c.settings.filename && vld_excludes_file(&c.settings, vld_text_of_cstring(c.settings.filename));
	if (s.is_excluded) {
		c.settings.exclude = NULL;
	} else {
		add_records(
			c, (vld_throwaway){.visit_tree = find_try_lines, .use = report_obstacles}, code, Z_ARR_P(return_value));
	}
	if (!EG(exception)) {
		add_records(c, (vld_throwaway){.visit_tree = plant_probes, .use = report_probes}, code, Z_ARR_P(return_value));
	}
	if (s.is_excluded) {
		zend_clear_exception();
	}
	vld_probes_free(&s.probes);
}
