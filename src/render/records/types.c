/* Inferred types in records. */
#include "src/render/types.h"
#include "src/render/records/fields.h"

static void write_type(const vld_canvas *c, const vld_type *type)
{
	WRITE_TEXT(c, "type", type->name);
	if (type->has_range) {
		vld_write_integer(c, KEY("min"), type->min);
		vld_write_integer(c, KEY("max"), type->max);
	}
}

void vld_write_op_types(const vld_canvas *c, const vld_types *types, uint32_t op)
{
	static const char *const operands[] = {
		[VLD_DEFINES_RESULT] = "result", [VLD_DEFINES_OP1] = "op1", [VLD_DEFINES_OP2] = "op2"};

	if (types->obstacle != VLD_OBSTACLE_NONE || types->first_definition[op] == types->first_definition[op + 1]) {
		return;
	}
	open_list(c, KEY("types"));
	for (uint32_t i = types->first_definition[op]; i < types->first_definition[op + 1]; i++) {
		open_object(c, ITEM);
		write_word(c, KEY("operand"), operands[types->definitions[i].operand]);
		write_type(c, &types->definitions[i].type);
		close_object(c);
	}
	close_list(c);
}

void vld_write_body_types(const vld_canvas *c, const vld_body *body)
{
	static const char *const causes[] = {[VLD_OBSTACLE_TRY] = "try",
		[VLD_OBSTACLE_VARIABLE_NAME] = "variable_name",
		[VLD_OBSTACLE_CALL] = "call",
		[VLD_OBSTACLE_SIZE] = "size"};

	if (body->types->obstacle == VLD_OBSTACLE_NONE) {
		open_object(c, KEY("returns"));
		write_type(c, &body->types->returned);
	} else {
		open_object(c, KEY("no_types"));
		write_word(c, KEY("cause"), causes[body->types->obstacle]);
		write_number(c, KEY("line"), body->ops[body->types->obstacle_op].line);
		vld_append_obstacle(c->scratch, body);
		write_scratch(c, KEY("reason"));
	}
	close_object(c);
}
