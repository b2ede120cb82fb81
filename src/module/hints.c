/* Vld\find_hints(). */
#include "src/render/records/hints.h"
#include "src/engine/probes/planting.h"
#include "src/module/invocation.h"
#include "src/module/pipeline.h"
#include "src/module/selection.h"
#include "zend_exceptions.h"

typedef struct search {
	vld_probes probes;
	vld_places places;
	bool is_excluded;
} search;

static void plant_probes(zend_ast *root, void *context)
{
	search *s = ((vld_invocation *) context)->context;

	vld_plant_probes(root, &s->places, &s->probes);
}

static void read_probes(const vld_unit *unit, void *context)
{
	vld_invocation *c = context;
	search *s = c->context;
	vld_buffer scratch = {0};
	vld_canvas canvas = {
		.view = &vld_name_hint_view, .options = &c->settings.shown, .arrays = &c->arrays, .context = &s->probes};

	array_init(&c->result);
	vld_array_writer_begin(&c->arrays, Z_ARR(c->result));
	if (s->probes.items.length && !s->is_excluded) {
		vld_render_unit(unit, (vld_canvases){&c->settings, &canvas, 1});
	}
	canvas.scratch = &scratch;
	vld_write_declared_symbols(&canvas, &s->probes);
	vld_array_writer_end(&c->arrays);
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
	/* An excluded file gets no hints and reports no errors, but what it declares still counts. */
	s.is_excluded = c.settings.filename && vld_excludes_file(&c.settings, vld_text_of_cstring(c.settings.filename));
	c.settings.exclude = s.is_excluded ? NULL : c.settings.exclude;
	c.settings.only_dead = false;
	c.context = &s;
	c.throwaway = (vld_throwaway){.visit_tree = plant_probes, .use = read_probes};
	vld_begin_places(&s.places, ZSTR_LEN(code));
	vld_invoke_on_code(&c, code, return_value);
	vld_end_places(&s.places);
	vld_probes_free(&s.probes);
	if (s.is_excluded && EG(exception)) {
		zend_clear_exception();
		RETURN_EMPTY_ARRAY();
	}
}
