#include "src/base/escape.h"
#include "src/values/machine.h"

#define MAX_FINDINGS 100000
#define MAX_SUBJECT_LENGTH 300
#define REASON_STEPS 20

void vld_begin_report(vld_report *report)
{
	*report = (vld_report){0};
	zend_hash_init(&report->layer_numbers, 0, NULL, NULL, false);
	zend_hash_init(&report->known_findings, 0, NULL, NULL, false);
	zend_hash_init(&report->reason_numbers, 0, NULL, NULL, false);
}

void vld_free_report(vld_report *report)
{
	for (uint32_t i = 0; i < VLD_COUNT(&report->layers, vld_layer); i++) {
		zend_string_release(vld_layer_at(report, i)->source);
		zend_string_release(vld_layer_at(report, i)->filename);
	}
	for (size_t i = 0; i < VLD_COUNT(&report->findings, vld_finding); i++) {
		zend_string_release(VLD_ITEMS(&report->findings, vld_finding)[i].subject);
	}
	vld_buffer_free(&report->layers);
	vld_buffer_free(&report->findings);
	vld_buffer_free(&report->reasons);
	zend_hash_destroy(&report->layer_numbers);
	zend_hash_destroy(&report->known_findings);
	zend_hash_destroy(&report->reason_numbers);
}

uint32_t vld_find_layer(vld_report *report, zend_string *source, uint32_t parent, uint32_t line, const char *filename)
{
	zend_ulong key = (((zend_string_hash_val(source) * 31) + parent) * 31) + line;
	zval number = vld_integer((zend_long) VLD_COUNT(&report->layers, vld_layer));

	/* A script can choose sources whose hashes collide, so the keys after a taken one are tried too. */
	for (const zval *known; (known = zend_hash_index_find(&report->layer_numbers, key)); key++) {
		const vld_layer *layer = vld_layer_at(report, vld_number_of(known));

		if (layer->parent == parent && layer->line == line && zend_string_equals(layer->source, source)) {
			return vld_number_of(known);
		}
	}
	vld_layer layer = {.source = zend_string_copy(source), .parent = parent, .line = line};

	if (parent == VLD_NONE) {
		layer.filename = zend_string_init(filename, strlen(filename), false);
	} else {
		layer.filename =
			zend_strpprintf(0, "%s(%u) : eval()'d code", ZSTR_VAL(vld_layer_at(report, parent)->filename), line);
		layer.depth = vld_layer_at(report, parent)->depth + 1;
	}
	VLD_PUSH(&report->layers, vld_layer) = layer;
	zend_hash_index_add_new(&report->layer_numbers, key, &number);
	return vld_number_of(&number);
}

zval vld_unknown_at(vld_machine *m, uint32_t layer, uint32_t line, const char *clause)
{
	vld_report *report = &m->report;

	if (!m->follows_code) {
		return vld_special(VLD_IS_UNKNOWN, 0);
	}
	zend_string *text = layer ? zend_strpprintf(0, "%s (layer %u, line %u)", clause, layer, line)
							  : zend_strpprintf(0, "%s (line %u)", clause, line);
	zval reason = vld_special(VLD_IS_UNKNOWN, (uint32_t) VLD_COUNT(&report->reasons, zend_string *));

	if (zend_hash_add(&report->reason_numbers, text, &reason)) {
		VLD_PUSH(&report->reasons, zend_string *) = text;
	} else {
		reason = *zend_hash_find(&report->reason_numbers, text);
	}
	zend_string_release(text);
	m->steps += REASON_STEPS;
	return reason;
}

zval vld_unknown(vld_machine *m, const char *format, ...)
{
	char clause[MAX_SUBJECT_LENGTH];
	va_list arguments;

	/* Only a script that is unpacked has its reasons shown. */
	if (!m->follows_code) {
		return vld_special(VLD_IS_UNKNOWN, 0);
	}
	va_start(arguments, format);
	vsnprintf(clause, sizeof(clause), format, arguments);
	va_end(arguments);
	return vld_unknown_at(m, m->frame->routine->layer, m->op->line, clause);
}

zval vld_unknown_from(vld_machine *m, const zval *special)
{
	return Z_TYPE_P(special) == VLD_IS_UNKNOWN ? *special : vld_unknown(m, "a closure or stream is used as data");
}

void vld_add_finding(vld_machine *m, vld_finding finding, vld_text subject)
{
	const uint32_t place[] = {finding.kind, finding.layer, finding.line, finding.op};
	char key[sizeof(place) + MAX_SUBJECT_LENGTH];

	subject = subject.data ? vld_text_start(subject, MAX_SUBJECT_LENGTH) : VLD_TEXT("");
	memcpy(key, place, sizeof(place));
	vld_put(key + sizeof(place), subject);
	if (zend_hash_str_add_empty_element(&m->report.known_findings, key, sizeof(place) + subject.length)) {
		finding.subject = zend_string_init(subject.data, subject.length, false);
		VLD_PUSH(&m->report.findings, vld_finding) = finding;
	}
}

void vld_note(vld_machine *m, vld_finding_kind kind, uint32_t op, vld_text subject, const zval *cause)
{
	const vld_routine *routine = m->frame->routine;
	vld_finding finding = {kind, routine->layer, routine->ops[op].line, op, VLD_NONE, NULL};

	if (cause) {
		zval unknown = vld_unknown_from(m, cause);

		finding.reason = vld_number_of(&unknown);
	}
	vld_add_finding(m, finding, subject);
	if (VLD_COUNT(&m->report.findings, vld_finding) > MAX_FINDINGS) {
		m->steps = m->step_limit;
	}
}
