/* What is known about a function from its name: whether it is built in, and what a call of it can do. */
#ifndef VLD_CALLEES_H
#define VLD_CALLEES_H

#include "src/values/operators.h"

typedef enum {
	VLD_EFFECT_ANY,     /* It runs code that we do not see */
	VLD_EFFECT_OUTSIDE, /* It can change files or settings, and make objects of the script's classes */
	VLD_EFFECT_NONE,    /* It changes nothing that we follow, but for what it gets by reference */
} vld_effect;

/* Which arguments are callbacks */
typedef enum {
	VLD_CALLBACKS_NONE,
	VLD_CALLBACKS_AT,       /* Those that `positions` has a bit for */
	VLD_CALLBACKS_LAST,     /* As many of the last ones as `positions` says */
	VLD_CALLBACKS_IN_ARRAY, /* The elements of the first */
	VLD_CALLBACKS_FILTER,   /* An option of the filter, if that is FILTER_CALLBACK, at `positions` */
} vld_callback_rule;

typedef struct vld_callbacks {
	vld_callback_rule rule;
	uint32_t positions;
} vld_callbacks;

typedef struct vld_callee {
	zend_string *name;           /* In lower case. A method is "class::name", or "::name" if its class is unknown. */
	const zend_string *spelling; /* The name as it was first met, for messages */
	uint32_t number;
	uint32_t address;            /* Of the cell for the script's own function of this name */
	zend_function *builtin;      /* Or NULL */
	const struct vld_pure *pure; /* NULL unless it is on the list, even if this PHP lacks it */
	vld_effect effect;
	vld_callbacks callbacks;
	bool runs_strings;         /* In an older PHP, it can run a string that it gets */
	bool is_in_script;         /* A layer declares it, though perhaps not on every way */
	struct vld_callee *global; /* The function of the same name outside its namespace, once that was needed */
} vld_callee;

/* The arguments of a call. Those with a name come last. */
typedef struct vld_arguments {
	const vld_temporary *items;
	uint32_t count, positional_count;
	const zval *spread; /* What ... has added if that is not known, else NULL */
} vld_arguments;

vld_callee *vld_callee_named(vld_machine *m, zend_string *name);

static inline const vld_callee *vld_callee_at(const vld_machine *m, const zval *callee)
{
	return VLD_ITEMS(&m->callees, vld_callee *)[vld_number_of(callee)];
}

/* Whether the name is among the words of a list, which have one space between them. */
bool vld_is_listed(const char *list, vld_text name);

/* Whether it takes values to tell what the call runs: its target is dynamic, or a built-in that takes callbacks. */
bool vld_target_needs_values(const vld_call_target *target);

/* For a name in any letter case. */
bool vld_runs_strings(vld_text name);

/* hazards.c: notes what a call runs besides its callee, and tells whether there is any such thing. */
bool vld_note_callbacks(vld_machine *m, uint32_t op, const vld_callee *callee, vld_arguments arguments);
bool vld_note_strings_run(vld_machine *m, uint32_t op, const vld_callee *callee, vld_arguments arguments);

/* Notes what a callable value names, and gives its routine or callee, or an unknown value. */
zval vld_resolve_callable(vld_machine *m, uint32_t op, const zval *callable);

/* Notes that what the op does rests on a variable to which other code could have kept a reference, if it does. */
void vld_note_doubt(vld_machine *m, uint32_t op);

/* own_file.c: false unless the call reads the script's own file. */
bool vld_read_own_file(vld_machine *m, const vld_callee *callee, const zval *arguments, uint32_t count, zval *result);

#endif
