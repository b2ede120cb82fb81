/* The record of a class. */
#include "src/render/records/fields.h"
#include "src/render/signatures.h"

void vld_write_class(vld_canvas *c, const vld_class *class)
{
	vld_open_declaration(c, "class", class->kind, &class->origin);
	vld_append_class_signature(c->scratch, class);
	write_scratch(c, KEY("signature"));
	WRITE_TEXT(c, "parent", class->parent);
	vld_write_names(c, KEY("interfaces"), class->interfaces, class->interface_count);
	vld_write_names(c, KEY("traits"), class->traits, class->trait_count);
	open_list(c, KEY("members"));
	for (const vld_member *member = class->members; member < class->members + class->member_count; member++) {
		open_object(c, ITEM);
		WRITE_TEXT(c, "name", member->name);
		WRITE_TEXT(c, "declaration", member->declaration);
		if (member->value) {
			vld_write_literal(c, member->value);
		}
		close_object(c);
	}
	close_list(c);
	close_record(c);
}
