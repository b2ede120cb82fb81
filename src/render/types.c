#include "src/render/types.h"
#include "src/base/escape.h"
#include "src/render/notation.h"

static void append_bound(vld_buffer *out, zend_long bound)
{
	if (bound == ZEND_LONG_MIN || bound == ZEND_LONG_MAX) {
		vld_append(out, bound < 0 ? VLD_TEXT("min") : VLD_TEXT("max"));
	} else {
		vld_append_integer(out, bound);
	}
}

void vld_append_type(vld_buffer *out, const vld_type *type)
{
	vld_append_visible(out, type->name);
	if (type->has_range) {
		vld_append_char(out, ' ');
		append_bound(out, type->min);
		if (type->max != type->min) {
			VLD_APPEND(out, "..");
			append_bound(out, type->max);
		}
	}
}

void vld_append_definition(vld_buffer *out, const vld_body *body, const vld_op *op, const vld_definition *definition)
{
	if (definition->operand != VLD_DEFINES_RESULT) {
		vld_append_operand(out, body, op, vld_operand_of(op, definition->operand));
		VLD_APPEND(out, ": ");
	}
	vld_append_type(out, &definition->type);
}

void vld_append_obstacle(vld_buffer *out, const vld_body *body)
{
	const vld_types *types = body->types;
	const vld_op *op = &body->ops[types->obstacle_op];

	switch (types->obstacle) {
		case VLD_OBSTACLE_TRY:
			vld_append_numbered(out, VLD_TEXT("the engine analyses no body with a try, and line "), op->line);
			VLD_APPEND(out, " is in one");
			break;
		case VLD_OBSTACLE_VARIABLE_NAME:
			vld_append_numbered(out, VLD_TEXT("line "), op->line);
			VLD_APPEND(out, " reaches a variable by its name");
			break;
		case VLD_OBSTACLE_CALL:
			vld_append_cstring(out, types->callee ? types->callee : op->extra.word);
			vld_append_numbered(out, types->callee ? VLD_TEXT("() on line ") : VLD_TEXT(" on line "), op->line);
			VLD_APPEND(out, " can reach any variable by its name");
			break;
		default:
			VLD_APPEND(out, "the body has too many blocks and variables for the engine to analyse");
	}
}
