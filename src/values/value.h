/*
 * The values that the machine computes with are zvals. Null, booleans, numbers, strings and arrays stand for
 * themselves, and are "plain". The types below are ours: the engine must never be given one, nor an array with one.
 */
#ifndef VLD_VALUE_H
#define VLD_VALUE_H

#include "src/base/text.h"

/* Each holds a number, in the place of an int. */
enum {
	VLD_IS_UNKNOWN = 32, /* Could be anything. The number is the reason. */
	VLD_IS_ROUTINE,      /* Code that the script declares. The number is VLD_NONE if the machine has not kept it. */
	VLD_IS_CALLEE,       /* A function or method that is known by its name alone */
	VLD_IS_STREAM,       /* The script's own file, opened for the nth time */
	VLD_IS_APPEND,       /* The missing key of $a[] */
	VLD_IS_ALIAS,        /* In a cell: the variable is a reference to the cell at this address */
	VLD_IS_ESCAPED,      /* In a cell: unknown for good, as a reference that we do not track can change it */
};

#define VLD_MAX_VALUE_SIZE ((size_t) 64 * 1024 * 1024)
#define VLD_ELEMENT_SIZE 32 /* What an element adds to the size of an array, beside its key and value */
#define VLD_MAX_NESTING 32  /* Of arrays. It bounds our recursion, and the engine's when it frees one. */

typedef struct vld_measure {
	size_t size; /* In bytes. The count stops once it is past the limit. */
	size_t element_count;
	const zval *special; /* The first part that is not plain, or NULL */
	bool has_fraction;   /* A float that is not a whole number of a few digits */
	bool has_float;
	bool is_too_deep;
} vld_measure;

static inline zval vld_special(uint32_t type, uint32_t number)
{
	zval value = {0};

	Z_LVAL(value) = number;
	Z_TYPE_INFO(value) = type;
	return value;
}

static inline uint32_t vld_number_of(const zval *special)
{
	return (uint32_t) Z_LVAL_P(special);
}

static inline bool vld_is_plain(const zval *value)
{
	return Z_TYPE_P(value) <= IS_ARRAY;
}

static inline zval vld_copy_of(const zval *value)
{
	zval copy = *value;

	Z_TRY_ADDREF(copy);
	return copy;
}

static inline zval vld_boolean(bool truth)
{
	return vld_special(truth ? IS_TRUE : IS_FALSE, 0);
}

static inline zval vld_integer(zend_long integer)
{
	zval value = vld_special(IS_LONG, 0);

	Z_LVAL(value) = integer;
	return value;
}

/* Takes over the value, and frees what was there. */
static inline void vld_replace(zval *target, zval value)
{
	zval old = *target;

	ZVAL_COPY_VALUE(target, &value);
	zval_ptr_dtor_nogc(&old);
}

/* Adds a value to the measure. `depth` is the number of arrays around it. */
void vld_measure_value(vld_measure *measure, const zval *value, uint32_t depth);

/* Any two unknown values are the same. The bytes that were compared are added to `work`. */
bool vld_same_value(const zval *left, const zval *right, size_t *work);

/* A copy that outlives the compile. The literal must have been measured, and be plain and within the limits. */
zval vld_copy_literal(const zval *literal);

#endif
