#include "src/pipeline.h"
#include "src/dead.h"
#include "src/engine/bailout.h"
#include "src/engine/declarations.h"
#include "src/selection.h"
#include "src/sink.h"
#include "src/source.h"

#define EACH_CANVAS(canvas, canvases) \
	for (vld_canvas *canvas = (canvases).items; canvas < (canvases).items + (canvases).count; canvas++)

typedef struct pipeline {
	const vld_unit *unit;
	const vld_settings *settings;
	vld_canvases canvases;
	vld_needs needs;

	vld_buffer nodes;
	uint32_t innermost; /* The node whose section was opened last and is still open, or VLD_NONE */
	vld_source source;
	vld_arena unit_arena, body_arena;
	vld_buffer scratch;
} pipeline;

vld_needs vld_needs_of(vld_canvases canvases)
{
	vld_needs needs = {0};

	EACH_CANVAS(canvas, canvases)
	{
		needs.graph |= canvas->view->wants_detail || canvas->settings->dump_paths;
		needs.detail |= canvas->view->wants_detail;
		needs.paths |= canvas->view->wants_paths;
		needs.source |= canvas->view->wants_source;
	}
	return needs;
}

static const vld_node *node_at(const pipeline *p, uint32_t index)
{
	return &VLD_ITEMS(&p->nodes, vld_node)[index];
}

static void close_innermost(pipeline *p)
{
	const vld_node *node = node_at(p, p->innermost);

	EACH_CANVAS(canvas, p->canvases)
	{
		if (canvas->view->close_section) {
			canvas->view->close_section(canvas, &node->section);
		}
		if (canvas->sink) {
			vld_sink_checkpoint(canvas->sink);
		}
	}
	p->innermost = node->parent;
}

/* Closes the sections that do not hold the node, and opens those that do. Parents come before their children. */
static void move_to(pipeline *p, uint32_t index)
{
	size_t unopened = 0;
	uint32_t ancestor = index;

	p->scratch.length = 0;
	while (ancestor != p->innermost) {
		if (p->innermost != VLD_NONE && (ancestor == VLD_NONE || p->innermost > ancestor)) {
			close_innermost(p);
		} else {
			VLD_PUSH(&p->scratch, uint32_t) = ancestor;
			unopened++;
			ancestor = node_at(p, ancestor)->parent;
		}
	}
	while (unopened-- > 0) {
		p->innermost = VLD_ITEMS(&p->scratch, uint32_t)[unopened];
		EACH_CANVAS(canvas, p->canvases)
		{
			if (canvas->view->open_section) {
				canvas->view->open_section(canvas, &node_at(p, p->innermost)->section);
			}
		}
	}
}

static void render_body(pipeline *p, vld_decoder *decoder, const vld_node *node)
{
	vld_body *body = vld_decode_body(decoder, node->op_array);

	body->stage = p->unit->stage;
	body->source = &p->source;
	if (node->declarer != VLD_NONE) {
		body->declared_in = vld_node_name(node_at(p, node->declarer), decoder->arena);
	}
	vld_analyse(body, p->needs, (uint32_t) p->settings->max_paths, decoder->arena);
	if (p->settings->only_dead && !vld_has_dead_source(body)) {
		return;
	}
	EACH_CANVAS(canvas, p->canvases)
	{
		canvas->view->body(canvas, body);
	}
}

static void render_class(const pipeline *p, vld_decoder *decoder, const vld_node *node)
{
	const vld_class *class = NULL;

	EACH_CANVAS(canvas, p->canvases)
	{
		if (canvas->view->class) {
			class = class ? class : vld_decode_class(decoder, node->ce);
			canvas->view->class(canvas, class);
		}
	}
}

static void render_nodes(void *context)
{
	pipeline *p = context;

	vld_outline_unit(p->unit, &p->nodes);

	const bool *shown = vld_select_nodes(p->settings, vld_text_of(p->unit->root->filename), &p->nodes, &p->unit_arena);

	for (uint32_t i = 0; i < VLD_COUNT(&p->nodes, vld_node); i++) {
		vld_decoder decoder = {.arena = &p->body_arena, .detail = p->needs.detail, .handlers = p->settings->handlers};

		if (!shown[i]) {
			continue;
		}
		move_to(p, i);
		if (node_at(p, i)->op_array) {
			render_body(p, &decoder, node_at(p, i));
		} else if (!p->settings->only_dead) {
			render_class(p, &decoder, node_at(p, i));
		}
		vld_decoder_finish(&decoder);
		vld_arena_reset(&p->body_arena);
	}
	move_to(p, VLD_NONE);
}

static void begin(pipeline *p, vld_canvases canvases)
{
	*p = (pipeline){0};
	p->settings = canvases.items[0].settings;
	p->canvases = canvases;
	p->needs = vld_needs_of(canvases);
	p->innermost = VLD_NONE;
	EACH_CANVAS(canvas, canvases)
	{
		canvas->arena = &p->body_arena;
		canvas->scratch = &p->scratch;
	}
}

static void end(pipeline *p)
{
	vld_buffer_free(&p->nodes);
	vld_buffer_free(&p->scratch);
	vld_source_free(&p->source);
	vld_arena_free(&p->unit_arena);
	vld_arena_free(&p->body_arena);
}

void vld_render_unit(const vld_unit *unit, vld_canvases canvases)
{
	if (vld_excludes_file(canvases.items[0].settings, vld_text_of(unit->root->filename))) {
		return;
	}
	pipeline p;

	begin(&p, canvases);
	p.unit = unit;
	p.source = (vld_source){.text = unit->source, .from_string = unit->from_string};

	bool completed = vld_completes(render_nodes, &p);

	end(&p);
	if (!completed) {
		zend_bailout();
	}
}

void vld_render_error(const vld_error *error, vld_canvases canvases)
{
	pipeline p;

	begin(&p, canvases);
	EACH_CANVAS(canvas, canvases)
	{
		if (canvas->view->error) {
			canvas->view->error(canvas, error);
		}
	}
	end(&p);
}
