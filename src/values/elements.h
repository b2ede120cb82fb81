/* The elements of arrays and the bytes of strings. An array can be known while some of its elements are not. */
#ifndef VLD_ELEMENTS_H
#define VLD_ELEMENTS_H

#include "src/values/operators.h"

/* A copy of the element. One that is missing is null, and upsets the op unless it is quiet. */
zval vld_element_of(vld_machine *m, const zval *container, const zval *key, bool is_quiet);

/*
 * The value at a place, ready to be changed. It is NULL if we cannot tell which value that is, and then all that the
 * write could change has been made unknown.
 */
zval *vld_reach(vld_machine *m, vld_place place);

/* These change a container that lies inside `depth` arrays. They borrow the key and the value. */
void vld_set_element(vld_machine *m, zval *container, uint32_t depth, const zval *key, const zval *value);
void vld_unset_element(vld_machine *m, zval *container, const zval *key);

/* The place one key further in. Its keys last until the op is done. */
vld_place vld_place_within(vld_machine *m, vld_place place, zval *key);

static inline uint32_t vld_depth_of(vld_place place)
{
	return place.keys ? zend_hash_num_elements(Z_ARR_P(place.keys)) : 0;
}

/* The address of the variable that a value names, as in $$name. */
uint32_t vld_variable_named_by(vld_machine *m, zval *name, bool is_global);

#endif
