/* What the machine finds out: the layers of a script, and what it could and could not tell about their ops. */
#ifndef VLD_FINDINGS_H
#define VLD_FINDINGS_H

#include "src/base/buffer.h"

/* The script itself is layer 0. Each string that an eval gets is a further one. */
typedef struct vld_layer {
	zend_string *source;
	zend_string *filename; /* As in __FILE__ */
	uint32_t parent, line; /* Where its eval stands */
	uint32_t depth;

	/* The machine's own */
	bool is_loaded;
	uint32_t first_routine, routine_count; /* The first is its top-level code. It has none if it does not compile. */
} vld_layer;

typedef enum {
	/* These hide nothing. */
	VLD_FOUND_BUILT_CALL, /* The subject is a function, "Class::method" or "::method" */
	VLD_FOUND_PLAIN_INCLUDE,
	VLD_FOUND_NEVER_RUN,
	/* These do. */
	VLD_FOUND_UNKNOWN_EVAL,
	VLD_FOUND_DYNAMIC_CALL,
	VLD_FOUND_COMPUTED_INCLUDE,
	VLD_FOUND_RUNS_STRING,
	VLD_FOUND_ASSUMPTION,
	VLD_FOUND_NOT_REACHED,
	VLD_FOUND_BAD_LAYER,
	VLD_FOUND_TOO_MANY_OPS,
	VLD_FOUND_LIMIT,
} vld_finding_kind;

#define VLD_FINDING_HIDES(kind) ((kind) >= VLD_FOUND_UNKNOWN_EVAL)

typedef struct vld_finding {
	vld_finding_kind kind;
	uint32_t layer, line, op;
	uint32_t reason;      /* Or VLD_NONE */
	zend_string *subject; /* Can be empty */
} vld_finding;

typedef struct vld_report {
	vld_buffer layers;   /* A parent comes before its children */
	vld_buffer findings; /* In the order in which they were made */
	vld_buffer reasons;  /* Why values are unknown, as zend_strings that name their place */
	HashTable layer_numbers, known_findings, reason_numbers;
} vld_report;

void vld_begin_report(vld_report *report);
void vld_free_report(vld_report *report);

/* The number of the layer, which is added if it is new. The script's own has no parent, but a file name. */
uint32_t vld_find_layer(vld_report *report, zend_string *source, uint32_t parent, uint32_t line, const char *filename);

static inline vld_layer *vld_layer_at(const vld_report *report, uint32_t number)
{
	return &VLD_ITEMS(&report->layers, vld_layer)[number];
}

#endif
