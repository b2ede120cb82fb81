/* The list of pure built-in functions, and what is known of a call before it is made. */
#ifndef VLD_PURE_H
#define VLD_PURE_H

#include "src/values/callees.h"

typedef struct vld_pure_call {
	zval *arguments;
	uint32_t count;
	vld_measure measure; /* Of all the arguments */
} vld_pure_call;

/* Doubles cannot overflow, and are exact far beyond the limit. */
typedef struct vld_bound {
	double size, work;
} vld_bound;

typedef enum {
	VLD_TAKES_FLOATS = 1 << 0,  /* It writes no float as text */
	VLD_NEEDS_LOCALE = 1 << 1,  /* On some PHP, its result depends on the locale, but for ASCII in the usual one */
	VLD_IGNORES_PARTS = 1 << 2, /* It does not look into the elements of its one argument */
	VLD_INFLATES = 1 << 3,      /* Its second argument limits the result */
	VLD_REPLACES = 1 << 4,      /* It takes a list of pairs, one after the other */
	VLD_FORMATS = 1 << 5,       /* It heeds the locale only where its format writes a float */
} vld_pure_trait;

typedef struct vld_pure {
	const char *names;
	vld_bound (*bound_of)(const vld_pure_call *c);
	unsigned traits;
} vld_pure;

/* NULL unless the function is on the list. */
const vld_pure *vld_find_pure(vld_text name);

/* pure_calls.c: the result, or an unknown value that says why the call was not made. */
zval vld_call_pure(vld_machine *m, const vld_callee *callee, zval *arguments, uint32_t count);

/* The pure function that a call of array_map() applies to one array. NULL for any other call. */
const vld_callee *vld_mapped_function(vld_machine *m, const vld_callee *callee, const zval *arguments, uint32_t count);

/* What array_map() gives. The loop is our own, so the engine gets no callback and each call is bounded. */
zval vld_map_pure(vld_machine *m, const vld_callee *callee, const zval *array);

#endif
