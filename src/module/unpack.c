/* Hands the report of `vld unpack` to the command. */
#include "src/values/unpack.h"
#include "src/engine/memory_limit.h"
#include "src/module/globals.h"

static void add_layers(zval *list, const vld_report *report)
{
	for (uint32_t i = 1; i < VLD_COUNT(&report->layers, vld_layer); i++) {
		const vld_layer *layer = vld_layer_at(report, i);
		zval item;

		array_init(&item);
		add_assoc_long(&item, "layer", i);
		add_assoc_long(&item, "parent", layer->parent);
		add_assoc_long(&item, "line", layer->line);
		add_assoc_str(&item, "source", zend_string_copy(layer->source));
		add_next_index_zval(list, &item);
	}
}

static void add_finding(zval *list, const vld_report *report, const vld_finding *finding)
{
	static const char *const kinds[] = {[VLD_FOUND_BUILT_CALL] = "built_call",
		[VLD_FOUND_PLAIN_INCLUDE] = "plain_include",
		[VLD_FOUND_NEVER_RUN] = "never_run",
		[VLD_FOUND_UNKNOWN_EVAL] = "unknown_eval",
		[VLD_FOUND_DYNAMIC_CALL] = "dynamic_call",
		[VLD_FOUND_COMPUTED_INCLUDE] = "computed_include",
		[VLD_FOUND_RUNS_STRING] = "runs_string",
		[VLD_FOUND_ASSUMPTION] = "assumption",
		[VLD_FOUND_NOT_REACHED] = "not_reached",
		[VLD_FOUND_BAD_LAYER] = "bad_layer",
		[VLD_FOUND_TOO_MANY_OPS] = "too_many_ops",
		[VLD_FOUND_LIMIT] = "limit"};
	zval item;

	array_init(&item);
	add_assoc_long(&item, "layer", finding->layer);
	add_assoc_long(&item, "line", finding->line);
	add_assoc_string(&item, "kind", kinds[finding->kind]);
	add_assoc_bool(&item, "hides", VLD_FINDING_HIDES(finding->kind));
	add_assoc_str(&item, "subject", zend_string_copy(finding->subject));
	if (finding->reason != VLD_NONE) {
		add_assoc_str(&item, "reason", zend_string_copy(VLD_ITEMS(&report->reasons, zend_string *)[finding->reason]));
	}
	add_next_index_zval(list, &item);
}

ZEND_FUNCTION(Vld_Internal_unpack)
{
	zend_string *code;
	char *filename;
	size_t length;
	bool is_file;
	vld_report report;
	vld_problem problem = {0};
	zval layers;
	zval findings;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "Spb", &code, &filename, &length, &is_file) == FAILURE) {
		RETURN_THROWS();
	}
	vld_lift_memory_limit();
	array_init(return_value);
	if (vld_unpack(code, filename, is_file, &report, &problem) == VLD_COMPILED) {
		array_init(&layers);
		array_init(&findings);
		add_layers(&layers, &report);
		for (size_t i = 0; i < VLD_COUNT(&report.findings, vld_finding); i++) {
			add_finding(&findings, &report, &VLD_ITEMS(&report.findings, vld_finding)[i]);
		}
		add_assoc_zval(return_value, "layers", &layers);
		add_assoc_zval(return_value, "findings", &findings);
	} else {
		add_assoc_stringl(return_value, "error", problem.error.message.data, problem.error.message.length);
		add_assoc_long(return_value, "line", problem.error.line);
	}
	vld_free_report(&report);
	vld_arena_free(&problem.arena);
	vld_restore_memory_limit(VLD_G(request).memory_allowance);
}
