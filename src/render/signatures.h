/* How the views spell declarations. All of it is safe for a terminal. */
#ifndef VLD_SIGNATURES_H
#define VLD_SIGNATURES_H

#include "src/model/body.h"

void vld_append_signature(vld_buffer *out, const vld_body *body);
void vld_append_class_signature(vld_buffer *out, const vld_class *class);

/* A member with its value, and the same without it. */
void vld_append_member(vld_buffer *out, const vld_member *member);
void vld_append_declaration(vld_buffer *out, const vld_member *member);

#endif
