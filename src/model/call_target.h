/* What a call in the code calls. */
#ifndef VLD_CALL_TARGET_H
#define VLD_CALL_TARGET_H

#include "src/model/op.h"

typedef enum {
	VLD_TARGET_FUNCTION,
	VLD_TARGET_METHOD,  /* A constructor is the method __construct */
	VLD_TARGET_INCLUDE, /* The name is "eval", "include", "require_once" and so on */
	VLD_TARGET_DYNAMIC, /* The name is a value that the op reads */
} vld_target_kind;

typedef struct vld_call_target {
	vld_target_kind kind;
	uint32_t first_op;    /* The op that names the target */
	uint32_t last_op;     /* The op that makes the call, or VLD_NONE if it becomes a closure instead, as in f(...) */
	vld_text name;        /* Without a leading backslash, and absent if the call is dynamic */
	vld_text global_name; /* For an unqualified name in a namespace: what is called if `name` is not declared */
	vld_text class_name;  /* Of a method, as the code writes it, so it can be "self". It is absent if not known. */
} vld_call_target;

#endif
