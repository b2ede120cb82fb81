#include "src/module/kept_unit.h"
#include "src/analysis/coverage.h"
#include "src/recording/traps.h"

vld_kept_unit *vld_keep_unit(
	const vld_unit *unit, const vld_buffer *outline, const bool *shown, vld_canvases canvases, vld_arena *arena)
{
	const vld_node *nodes = VLD_ITEMS(outline, vld_node);
	uint32_t count = (uint32_t) VLD_COUNT(outline, vld_node);
	vld_kept_unit *kept = VLD_NEW(arena, vld_kept_unit, 1);
	vld_decoder decoder = {.arena = arena,
		.detail = vld_needs_of(canvases).detail,
		.handlers = canvases.settings->shown.handlers,
		.remove_trap = vld_remove_trap,
		.copies_texts = true};

	*kept = (vld_kept_unit){.outline = VLD_NEW(arena, vld_node, count),
		.nodes = VLD_NEW_ZEROED(arena, vld_kept_node, count),
		.count = count,
		.source.from_string = unit->from_string};
	if (unit->from_string || vld_needs_of(canvases).source) {
		kept->source.text = vld_arena_copy(arena, unit->source);
	}
	for (uint32_t i = 0; i < count; i++) {
		kept->outline[i] = (vld_node){.section = nodes[i].section, .parent = nodes[i].parent};
		kept->outline[i].section.key = vld_arena_copy(arena, nodes[i].section.key);
		if (shown[i] && nodes[i].op_array) {
			kept->nodes[i].body = vld_decode_node(&decoder, unit, nodes, i);
			vld_analyse(kept->nodes[i].body, (vld_needs){.graph = true}, 0, arena);
		} else if (shown[i]) {
			kept->nodes[i].class = vld_decode_shown_class(&decoder, &nodes[i], canvases);
		}
		kept->nodes[i].is_shown = shown[i];
	}
	vld_decoder_finish(&decoder);
	return kept;
}

/* Adds the unit's bodies to `rendered`. */
static void render_kept_unit(vld_pipeline *p, const vld_kept_unit *unit, vld_buffer *rendered)
{
	p->nodes = unit->outline;
	p->source = unit->source;
	for (uint32_t i = 0; i < unit->count; i++) {
		const vld_kept_node *node = &unit->nodes[i];

		if (!node->is_shown) {
			continue;
		}
		vld_pipeline_move_to(p, i);
		if (node->body) {
			if (node->body->results.coverage) {
				vld_assess_coverage(node->body, &p->body_arena);
			}
			vld_pipeline_body(p, node->body);
			VLD_PUSH(rendered, const vld_body *) = node->body;
		} else {
			vld_pipeline_class(p, node->class);
		}
		vld_arena_reset(&p->body_arena);
	}
	vld_pipeline_move_to(p, VLD_NONE);
	vld_source_free(&p->source);
}

void vld_render_kept_units(vld_kept_unit *const *units, size_t count, vld_canvases canvases)
{
	vld_buffer rendered = {0};
	vld_pipeline p;

	vld_pipeline_begin(&p, canvases);
	p.needs.graph = false;
	for (size_t i = 0; i < count; i++) {
		render_kept_unit(&p, units[i], &rendered);
	}
	VLD_EACH_CANVAS(canvas, canvases)
	{
		if (canvas->view->totals && rendered.length) {
			canvas->view->totals(
				canvas, VLD_ITEMS(&rendered, const vld_body *), VLD_COUNT(&rendered, const vld_body *));
		}
	}
	vld_buffer_free(&rendered);
	vld_pipeline_end(&p);
}
