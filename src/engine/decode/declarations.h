/* Decodes what stands around the ops: names, signatures and classes. */
#ifndef VLD_DECLARATIONS_H
#define VLD_DECLARATIONS_H

#include "src/engine/decode/decoder.h"

/* Without what follows the NUL in the name of an anonymous class. */
vld_text vld_class_name(const zend_class_entry *ce);

/* "{main}", a function's name, or "Class::method". */
vld_text vld_body_name(const zend_op_array *op_array, vld_arena *arena);

vld_origin vld_decode_origin(const vld_decoder *decoder, const zend_op_array *op_array);

/* All of a body that its op array tells. */
vld_body *vld_decode_body(vld_decoder *decoder, const zend_op_array *op_array);

vld_class *vld_decode_class(vld_decoder *decoder, zend_class_entry *ce);

/* The initial value of a property, or NULL. */
zval *vld_property_default(const zend_class_entry *ce, const zend_property_info *property);

#endif
