/*
 * The machine follows one body by itself, with unknown parameters. Dead code counts too, so each stretch of ops that
 * it has not reached then gets a run of its own, in which all variables start unknown.
 */
#include "src/values/call_names.h"
#include "src/values/callees.h"

/* Past these, the calls that need values count as dynamic. */
#define STEPS_FOR_BODY 1000000
#define STEPS_FOR_OP 500

/* The number of ops after which no way leads to a call that needs values. */
static uint32_t count_ops_to_follow(const vld_routine *routine, const vld_body *body)
{
	uint32_t last = 0;

	for (uint32_t i = 0; i < body->call_target_count; i++) {
		last = routine->ops[body->call_targets[i].first_op].is_site ? MAX(last, body->call_targets[i].last_op) : last;
	}
	if (last == VLD_NONE || routine->try_count) {
		return routine->op_count;
	}
	for (uint32_t n = last + 1; n < routine->op_count; n++) {
		last = routine->ops[n].target <= last ? n : last;
	}
	return last + 1;
}

static void follow_body(vld_machine *m, vld_routine *routine)
{
	uint32_t start = 0;

	for (uint32_t n = 0; n < routine->op_count && !m->is_stopped; n++) {
		while (routine->ops[n].is_site && !routine->ops[n].round && !m->is_stopped) {
			while (routine->ops[start].round) {
				start++;
			}
			(routine->is_main && !start ? vld_start : vld_start_anywhere)(m, routine, start);
			vld_run(m);
		}
	}
	for (uint32_t n = 0; m->is_stopped && n < routine->op_count; n++) {
		if (routine->ops[n].is_site) {
			vld_add_finding(
				m, (vld_finding){VLD_FOUND_DYNAMIC_CALL, 0, routine->ops[n].line, n, VLD_NONE, NULL}, VLD_NO_TEXT);
		}
	}
}

vld_call_names vld_name_calls(vld_call_namer *namer, const vld_body *body, const zend_op_array *op_array)
{
	bool needs_values = false;

	for (uint32_t i = 0; i < body->call_target_count && !needs_values; i++) {
		needs_values = vld_target_needs_values(&body->call_targets[i]);
	}
	if (!needs_values) {
		return (vld_call_names){0};
	}
	if (!namer->machine) {
		namer->machine = emalloc(sizeof(vld_machine));
		vld_begin_machine(namer->machine, false);
	}
	vld_machine *m = namer->machine;

	vld_free_report(&m->report);
	vld_begin_report(&m->report);
	m->has_classes = namer->unit_has_classes;
	m->stays_in_new_code = true;
	m->is_stopped = false;
	m->step_limit = m->steps + STEPS_FOR_BODY + ((uint64_t) STEPS_FOR_OP * body->op_count);

	vld_routine *routine = vld_keep_routine(m, body, op_array, 0);

	/* A name is worth finding even if another body could have a way to change it. */
	m->has_traps = false;
	routine->op_count = count_ops_to_follow(routine, body);
	follow_body(m, routine);
	return (vld_call_names){VLD_ITEMS(&m->report.findings, vld_finding), VLD_COUNT(&m->report.findings, vld_finding)};
}

void vld_free_call_namer(vld_call_namer *namer)
{
	if (namer->machine) {
		vld_end_machine(namer->machine);
		vld_free_report(&namer->machine->report);
		efree(namer->machine);
	}
}
