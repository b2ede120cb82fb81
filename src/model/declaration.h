/* What stands around the ops: signatures, classes and their members. */
#ifndef VLD_DECLARATION_H
#define VLD_DECLARATION_H

#include "src/model/literal.h"
#include "src/model/origin.h"

/* A parameter, class constant, enum case or property. */
typedef struct vld_member {
	vld_text name;
	vld_text declaration;     /* Modifiers, type and name, as in source */
	const vld_literal *value; /* The default or initial value, or NULL */
	vld_text attributes;      /* As in source. They are absent unless the decoder was asked for them. */
} vld_member;

typedef struct vld_signature {
	vld_text modifiers; /* What stands before the name, such as "public static function &" */
	vld_text return_type;
	vld_text attributes; /* As for a member */
	vld_member *parameters;
	uint32_t parameter_count;
	bool strict_types;
	vld_text spelling; /* All of it, if it was read from a record, which has it only as notation */
} vld_signature;

typedef struct vld_class {
	vld_origin origin;
	const char *kind;    /* "class", "interface", "trait" or "enum" */
	vld_text modifiers;  /* Such as "final " */
	vld_text attributes; /* As for a member */
	vld_text parent;
	const char *backing_type; /* Of an enum, or NULL */
	vld_text *interfaces, *traits;
	vld_text *trait_rules; /* Such as "A::f insteadof B" */
	vld_member *members;
	uint32_t interface_count, trait_count, trait_rule_count, member_count;
	vld_text spelling; /* Its signature, if it was read from a record */
} vld_class;

#endif
