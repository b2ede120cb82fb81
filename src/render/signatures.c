#include "src/render/signatures.h"
#include "src/base/escape.h"

static void append_attributes(vld_buffer *out, vld_text attributes)
{
	if (attributes.data) {
		vld_append_visible(out, attributes);
		vld_append_char(out, ' ');
	}
}

void vld_append_declaration(vld_buffer *out, const vld_member *member)
{
	append_attributes(out, member->attributes);
	vld_append_visible(out, member->declaration);
}

void vld_append_member(vld_buffer *out, const vld_member *member)
{
	vld_append_declaration(out, member);
	if (member->value) {
		VLD_APPEND(out, " = ");
		vld_append_literal(out, member->value);
	}
}

void vld_append_signature(vld_buffer *out, const vld_body *body)
{
	if (body->signature.spelling.data) {
		vld_append(out, body->signature.spelling);
		return;
	}
	append_attributes(out, body->signature.attributes);
	vld_append_visible(out, body->signature.modifiers);
	vld_append_visible(out, body->origin.name);
	if (body->kind == VLD_BODY_MAIN) {
		vld_append(out, body->signature.strict_types ? VLD_TEXT(" declare(strict_types=1)") : VLD_TEXT(""));
		return;
	}
	vld_append_char(out, '(');
	for (uint32_t i = 0; i < body->signature.parameter_count; i++) {
		vld_append(out, i ? VLD_TEXT(", ") : VLD_TEXT(""));
		vld_append_member(out, &body->signature.parameters[i]);
	}
	vld_append_char(out, ')');
	if (body->signature.return_type.data) {
		VLD_APPEND(out, ": ");
		vld_append_visible(out, body->signature.return_type);
	}
}

static void append_names(vld_buffer *out, const char *keyword, const vld_text *names, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		vld_append_cstring(out, i ? ", " : keyword);
		vld_append_visible(out, names[i]);
	}
}

void vld_append_class_signature(vld_buffer *out, const vld_class *class)
{
	bool is_interface = strcmp(class->kind, "interface") == 0;

	if (class->spelling.data) {
		vld_append(out, class->spelling);
		return;
	}
	append_attributes(out, class->attributes);
	vld_append(out, class->modifiers);
	vld_append_cstring(out, class->kind);
	append_names(out, " ", &class->origin.name, 1);
	if (class->backing_type) {
		VLD_APPEND(out, ": ");
		vld_append_cstring(out, class->backing_type);
	}
	append_names(out, " extends ", &class->parent, class->parent.data != NULL);
	append_names(out, is_interface ? " extends " : " implements ", class->interfaces, class->interface_count);
	append_names(out, " uses ", class->traits, class->trait_count);
	for (uint32_t i = 0; i < class->trait_rule_count; i++) {
		vld_append(out, i ? VLD_TEXT(" ") : VLD_TEXT(" { "));
		vld_append_visible(out, class->trait_rules[i]);
		vld_append(out, i + 1 < class->trait_rule_count ? VLD_TEXT(";") : VLD_TEXT("; }"));
	}
}
