#include "src/engine/decode/attributes.h"
#include "zend_attributes.h"

static void append_attribute(vld_buffer *out, vld_decoder *decoder, const zend_attribute *attribute)
{
	vld_append_cstring(out, ZSTR_VAL(attribute->name));
	for (uint32_t i = 0; i < attribute->argc; i++) {
		vld_append(out, i ? VLD_TEXT(", ") : VLD_TEXT("("));
		if (attribute->args[i].name) {
			vld_append_cstring(out, ZSTR_VAL(attribute->args[i].name));
			VLD_APPEND(out, ": ");
		}
		vld_append_literal_without_counts(out, vld_decode_literal(decoder, &attribute->args[i].value));
	}
	vld_append(out, attribute->argc ? VLD_TEXT(")") : VLD_TEXT(""));
}

vld_text vld_decode_attributes(vld_decoder *decoder, HashTable *attributes, uint32_t offset)
{
	const zend_attribute *attribute;
	vld_buffer list = {0};

	if (!decoder->attributes || !attributes) {
		return VLD_NO_TEXT;
	}
	ZEND_HASH_FOREACH_PTR(attributes, attribute) {
		if (attribute->offset == offset) {
			vld_append(&list, list.length ? VLD_TEXT(", ") : VLD_TEXT(""));
			append_attribute(&list, decoder, attribute);
		}
	}
	ZEND_HASH_FOREACH_END();

	vld_text text = list.length ? vld_arena_join(decoder->arena, VLD_TEXT("#["), vld_buffer_text(&list), VLD_TEXT("]"))
								: VLD_NO_TEXT;

	vld_buffer_free(&list);
	return text;
}
