/* A state is all that is known at one op, on one way through the code. */
#ifndef VLD_STATE_H
#define VLD_STATE_H

#include "src/model/op.h"
#include "src/values/value.h"

/*
 * Variables lie in cells, and an address names a cell in every state. The first cell of a scope holds the value of
 * all the variables that have no cell yet.
 */
typedef enum {
	VLD_GLOBALS,
	VLD_LOCALS,   /* Those of each call, after those of its caller */
	VLD_DECLARED, /* Functions and constants, which never change once they are set */
	VLD_AREA_COUNT,
} vld_area;

#define VLD_ADDRESS(area, index) ((uint32_t) (area) << 30 | (index))
#define VLD_AREA_OF(address) ((address) >> 30)
#define VLD_INDEX_OF(address) ((address) & ((1U << 30) - 1))
#define VLD_IS_CELL(address) (VLD_AREA_OF(address) < VLD_AREA_COUNT)

/* These are no cells. */
#define VLD_UNTRACKED (VLD_NONE - 1)  /* A property, or a variable that PHP fills */
#define VLD_ANY_GLOBAL (VLD_NONE - 2) /* A variable whose name is unknown */
#define VLD_ANY_LOCAL (VLD_NONE - 3)
#define VLD_GLOBAL_TABLE (VLD_NONE - 4) /* $GLOBALS, where it is a variable */

/* In place of a slot */
#define VLD_OPEN_CALL (VLD_NONE - 1)
#define VLD_ARGUMENT (VLD_NONE - 2)

/* A value between the op that makes it and the one that uses it. */
typedef struct vld_temporary {
	zval value;        /* For a place: null, or the list of keys that lead from the variable to an element */
	uint32_t address;  /* VLD_NONE, unless it is a place that is going to be written */
	uint32_t position; /* Of a foreach. For an open call: whether the next argument may be passed by reference. */
	uint32_t slot, op, depth;
} vld_temporary;

typedef struct vld_state {
	uint32_t op; /* The next one */
	zval *cells[VLD_AREA_COUNT];
	uint32_t cell_counts[VLD_AREA_COUNT], cell_capacities[VLD_AREA_COUNT];
	vld_temporary *temporaries; /* The newest last */
	uint32_t temporary_count, temporary_capacity;

	/* These are reasons, or VLD_NONE while it has not happened. */
	uint32_t disturbance; /* Code has run that we did not follow, and it may have left handlers and objects */
	uint32_t meddling;    /* A built-in function may have changed files or settings */

	bool has_aliases;
	bool has_lent_locals; /* Code that we did not follow has had the use of a local variable */
	bool has_doubt;       /* It has read a variable to which such code could have kept a reference */

	uint32_t stream;                /* The latest opening of the script's own file, which alone is tracked */
	zend_long stream_offset;        /* Or -1 if that is unknown */
	uint32_t test_layer, test_line; /* Of the latest test that was not decided */
} vld_state;

struct vld_machine;

vld_state *vld_new_state(void);
vld_state *vld_copy_state(struct vld_machine *m, const vld_state *state);
void vld_free_state(vld_state *state);

/* Adds copies of the filler, or frees cells. */
void vld_resize_area(vld_state *state, vld_area area, uint32_t count, zval filler);

/* These take states at one op of one frame, with equal numbers of cells. */
bool vld_same_state(struct vld_machine *m, const vld_state *left, const vld_state *right);

/* Makes unknown all in which the other state differs, and tells whether there was any. */
bool vld_merge_state(struct vld_machine *m, vld_state *into, const vld_state *other);

/* The caller fills it. */
vld_temporary *vld_push_temporary(vld_state *state);

/* Frees the newest temporaries, until `count` are left. */
void vld_drop_temporaries(vld_state *state, uint32_t count);

static inline zval *vld_cell(const vld_state *state, uint32_t address)
{
	return &state->cells[VLD_AREA_OF(address)][VLD_INDEX_OF(address)];
}

/* The cell that holds the variable's value. An alias never leads to another alias. */
static inline uint32_t vld_resolve(const vld_state *state, uint32_t address)
{
	bool is_alias = VLD_IS_CELL(address) && Z_TYPE_P(vld_cell(state, address)) == VLD_IS_ALIAS;

	return is_alias ? vld_number_of(vld_cell(state, address)) : address;
}

/* Makes a cell, and all that are references to it, unknown for good. */
void vld_escape_cell(vld_state *state, uint32_t address, const zval *unknown);

#endif
