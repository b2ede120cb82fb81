/*
 * The script is first followed from its top, as if it were requested by itself. Other code can call its functions,
 * though, so each function that this run did not call is then followed with unknown arguments. If code has run that we
 * did not follow, it may have called any function, and so all those that could hide something are.
 *
 * Last, an eval or a dynamic call that no run has reached is reported. It hides nothing if every test on the way was
 * decided from the script's text alone.
 */
#include "src/values/unpack.h"
#include "src/values/declarations.h"
#include "src/values/layers.h"

#define MAX_STEPS 200000000

static void run_from_outside(vld_machine *m, vld_routine *routine)
{
	vld_start_anywhere(m, routine, 0);
	for (uint32_t layer = routine->layer; layer != VLD_NONE; layer = vld_layer_at(&m->report, layer)->parent) {
		vld_hoist_functions(m, layer);
	}
	vld_run(m);
}

static bool mentions(const zend_string *source, vld_text word)
{
	const char *end = ZSTR_VAL(source) + ZSTR_LEN(source);

	for (const char *at = ZSTR_VAL(source); (at = zend_memnstr(at, ZEND_STRL("__"), end)); at++) {
		if (zend_binary_strncasecmp(at, (size_t) (end - at), word.data, word.length, word.length) == 0) {
			return true;
		}
	}
	return false;
}

/* The file lies elsewhere on its server, so a test of its path can go another way there. */
static bool knows_own_path(const vld_report *report)
{
	for (uint32_t i = 0; i < VLD_COUNT(&report->layers, vld_layer); i++) {
		const zend_string *source = vld_layer_at(report, i)->source;

		if (mentions(source, VLD_TEXT("__FILE__")) || mentions(source, VLD_TEXT("__DIR__"))) {
			return true;
		}
	}
	return false;
}

static void note_unreached_sites(vld_machine *m)
{
	bool is_certain = !m->has_assumed && !m->is_stopped && !knows_own_path(&m->report);
	vld_finding_kind kind = is_certain ? VLD_FOUND_NEVER_RUN : VLD_FOUND_NOT_REACHED;

	for (uint32_t i = 0; i < vld_routine_count(m); i++) {
		const vld_routine *routine = vld_routine_at(m, i);

		for (uint32_t n = 0; routine->has_sites && n < routine->op_count; n++) {
			const vld_kept_op *op = &routine->ops[n];
			const char *what = op->call ? "a call" : op->extended == ZEND_EVAL ? "an eval" : "an include";

			if (op->is_site && !op->round) {
				vld_add_finding(
					m, (vld_finding){kind, routine->layer, op->line, n, VLD_NONE, NULL}, vld_text_of_cstring(what));
			}
		}
	}
}

static void follow_script(vld_machine *m)
{
	m->is_in_main_run = true;
	vld_start(m, vld_routine_at(m, 0), 0);
	vld_hoist_functions(m, 0);
	vld_run(m);
	m->is_in_main_run = false;

	bool was_disturbed = m->was_disturbed;

	/* These runs can find more layers, and can expose routines that came before. */
	for (bool has_run = true; has_run;) {
		has_run = false;
		m->steps += vld_routine_count(m);
		for (uint32_t i = 0; i < vld_routine_count(m) && !m->is_stopped; i++) {
			vld_routine *routine = vld_routine_at(m, i);
			bool is_open = !routine->was_called || routine->is_exposed || (was_disturbed && routine->has_sites);

			if (!routine->is_main && is_open && !routine->was_run_from_outside) {
				has_run = routine->was_run_from_outside = true;
				run_from_outside(m, routine);
			}
		}
	}
	note_unreached_sites(m);
}

/* Whether short_open_tag could change what the source means. */
static bool has_short_tag(vld_text source)
{
	const char *end = source.data + source.length;

	for (const char *at = source.data; (at = zend_memnstr(at, ZEND_STRL("<?"), end)); at++) {
		size_t rest = (size_t) (end - at);
		bool is_long = rest > 5 && strncasecmp(at, "<?php", 5) == 0 && at[5] && strchr(" \t\r\n", at[5]);

		if (!is_long && (rest == 2 || at[2] != '=')) {
			return true;
		}
	}
	return false;
}

/* Adds to the report. */
static vld_outcome unpack_with_tags(bool short_tags, bool is_file, vld_report *report, vld_problem *problem)
{
	vld_machine m;

	CG(short_tags) = short_tags;
	vld_begin_machine(&m, true);
	vld_free_report(&m.report);
	m.report = *report;
	m.has_own_file = is_file;
	m.step_limit = MAX_STEPS;
	for (uint32_t i = 0; i < VLD_COUNT(&report->layers, vld_layer); i++) {
		vld_layer_at(report, i)->is_loaded = false;
	}
	vld_outcome outcome = vld_load_layer(&m, 0, problem);

	if (vld_routine_count(&m)) {
		follow_script(&m);
	} else if (outcome != VLD_COMPILED && short_tags) {
		/* This matters if it compiles without them, since an older PHP may run what this one refuses. */
		vld_add_finding(
			&m, (vld_finding){VLD_FOUND_BAD_LAYER, 0, problem->error.line, 0, VLD_NONE, NULL}, problem->error.message);
	}
	vld_end_machine(&m);
	*report = m.report;
	return outcome;
}

vld_outcome vld_unpack(
	zend_string *source, const char *filename, bool is_file, vld_report *report, vld_problem *problem)
{
	bool had_short_tags = CG(short_tags);
	zend_long assertions = EG(assertions);
	bool depends_on_tags = false;

	vld_begin_report(report);
	vld_find_layer(report, source, VLD_NONE, 0, filename);
	EG(assertions) = 1;

	vld_outcome outcome = unpack_with_tags(true, is_file, report, problem);

	/* Short open tags hide some code when they are on, and other code when they are off. */
	for (uint32_t i = 0; i < VLD_COUNT(&report->layers, vld_layer); i++) {
		depends_on_tags |= has_short_tag(vld_text_of(vld_layer_at(report, i)->source));
	}
	if (depends_on_tags && unpack_with_tags(false, is_file, report, problem) == VLD_COMPILED) {
		outcome = VLD_COMPILED;
	}
	CG(short_tags) = had_short_tags;
	EG(assertions) = assertions;
	return outcome;
}
