#include "src/engine/decode/declarations.h"
#include "src/base/buffer.h"
#include "src/engine/compat.h"
#include "src/engine/decode/attributes.h"
#include "srm_oparray.h"

#if VLD_HAS_ENUMS
#include "zend_enum.h"
#endif

typedef struct modifier {
	uint32_t flag;
	const char *word;
} modifier;

static const modifier member_modifiers[] = {{ZEND_ACC_ABSTRACT, "abstract"}, {ZEND_ACC_FINAL, "final"},
	{ZEND_ACC_PUBLIC, "public"}, {ZEND_ACC_PROTECTED, "protected"}, {ZEND_ACC_PRIVATE, "private"},
	{ZEND_ACC_PROTECTED_SET, "protected(set)"}, {ZEND_ACC_PRIVATE_SET, "private(set)"}, {ZEND_ACC_STATIC, "static"},
	{ZEND_ACC_READONLY, "readonly"}, {0, NULL}};

static const modifier class_modifiers[] = {{ZEND_ACC_EXPLICIT_ABSTRACT_CLASS, "abstract"}, {ZEND_ACC_FINAL, "final"},
	{ZEND_ACC_READONLY_CLASS, "readonly"}, {0, NULL}};

/*
 * The engine gives one bit different meanings in different kinds of member, so each kind shows only the modifiers that
 * it can have. Until properties could be final, for instance, that bit marked the promoted ones.
 */
#define INHERITANCE_MODIFIERS (ZEND_ACC_FINAL | ZEND_ACC_ABSTRACT)
#define METHOD_MODIFIERS (ZEND_ACC_PPP_MASK | ZEND_ACC_STATIC | INHERITANCE_MODIFIERS)
#define CONSTANT_MODIFIERS (ZEND_ACC_PPP_MASK | ZEND_ACC_FINAL)
#define PROPERTY_MODIFIERS \
	(ZEND_ACC_PPP_MASK | ZEND_ACC_PROTECTED_SET | ZEND_ACC_PRIVATE_SET | ZEND_ACC_STATIC | ZEND_ACC_READONLY \
		| (VLD_HAS_PROPERTY_HOOKS ? INHERITANCE_MODIFIERS : 0))

/* Adds the word and a space to `words`, unless the word is empty. */
static vld_text add_word(vld_arena *arena, vld_text words, vld_text word)
{
	return word.length ? vld_arena_join(arena, words, word, VLD_TEXT(" ")) : words;
}

static vld_text modifier_words(vld_arena *arena, const modifier *modifiers, uint32_t flags)
{
	vld_text words = VLD_TEXT("");

	for (; modifiers->word; modifiers++) {
		if (flags & modifiers->flag) {
			words = add_word(arena, words, vld_text_of_cstring(modifiers->word));
		}
	}
	return words;
}

static vld_text type_name(vld_arena *arena, zend_type type)
{
	if (!ZEND_TYPE_IS_SET(type)) {
		return VLD_NO_TEXT;
	}
	zend_string *name = zend_type_to_string(type);
	vld_text text = vld_arena_copy(arena, vld_text_of(name));

	zend_string_release(name);
	return text;
}

vld_text vld_class_name(const zend_class_entry *ce)
{
	return vld_text_of_cstring(ZSTR_VAL(ce->name));
}

static vld_body_kind body_kind(const zend_op_array *op_array)
{
	if (!op_array->function_name) {
		return VLD_BODY_MAIN;
	}
	if ((op_array->fn_flags & ZEND_ACC_CLOSURE) && !(op_array->fn_flags & ZEND_ACC_FAKE_CLOSURE)) {
		return VLD_BODY_CLOSURE;
	}
	if (VLD_IS_PROPERTY_HOOK(op_array)) {
		return VLD_BODY_HOOK;
	}
	return op_array->scope ? VLD_BODY_METHOD : VLD_BODY_FUNCTION;
}

static bool is_member(vld_body_kind kind)
{
	return kind == VLD_BODY_METHOD || kind == VLD_BODY_HOOK;
}

vld_text vld_body_name(const zend_op_array *op_array, vld_arena *arena)
{
	vld_text name = op_array->function_name ? vld_text_of(op_array->function_name) : VLD_TEXT("{main}");

	return is_member(body_kind(op_array)) ? vld_arena_join(arena, vld_class_name(op_array->scope), VLD_TEXT("::"), name)
										  : vld_arena_copy(arena, name);
}

static void decode_parameters(vld_decoder *decoder, const zend_op_array *op_array, vld_body *body)
{
	vld_arena *arena = decoder->arena;

	body->signature.parameter_count = op_array->num_args + ((op_array->fn_flags & ZEND_ACC_VARIADIC) != 0);
	body->signature.parameters = VLD_NEW(arena, vld_member, body->signature.parameter_count);
	for (uint32_t i = 0; i < body->signature.parameter_count; i++) {
		const zend_arg_info *info = &op_array->arg_info[i];
		vld_text words = add_word(arena, VLD_TEXT(""), type_name(arena, info->type));

		words = vld_arena_join(arena, words, ZEND_ARG_SEND_MODE(info) ? VLD_TEXT("&") : VLD_TEXT(""),
			ZEND_ARG_IS_VARIADIC(info) ? VLD_TEXT("...") : VLD_TEXT(""));
		body->signature.parameters[i] = (vld_member){.name = vld_arena_copy(arena, vld_text_of(info->name)),
			.declaration = vld_arena_join(arena, words, VLD_TEXT("$"), vld_text_of(info->name)),
			.attributes = vld_decode_attributes(decoder, op_array->attributes, i + 1)};
	}
	for (uint32_t n = 0; n < body->op_count; n++) {
		const vld_op *op = &body->ops[n];

		if (op->opcode->number == ZEND_RECV_INIT) {
			body->signature.parameters[op->op1.number - 1].value = op->op2.value;
		}
	}
}

static void decode_signature(vld_decoder *decoder, const zend_op_array *op_array, vld_body *body)
{
	static const uint32_t modifiers[] = {[VLD_BODY_METHOD] = METHOD_MODIFIERS,
		[VLD_BODY_HOOK] = INHERITANCE_MODIFIERS,
		[VLD_BODY_CLOSURE] = ZEND_ACC_STATIC};
	vld_arena *arena = decoder->arena;

	body->signature.strict_types = (op_array->fn_flags & ZEND_ACC_STRICT_TYPES) != 0;
	if (body->kind == VLD_BODY_MAIN) {
		return;
	}
	body->signature.modifiers =
		vld_arena_join(arena, modifier_words(arena, member_modifiers, op_array->fn_flags & modifiers[body->kind]),
			body->kind == VLD_BODY_HOOK ? VLD_TEXT("hook ") : VLD_TEXT("function "),
			op_array->fn_flags & ZEND_ACC_RETURN_REFERENCE ? VLD_TEXT("&") : VLD_TEXT(""));
	if (op_array->fn_flags & ZEND_ACC_HAS_RETURN_TYPE) {
		body->signature.return_type = type_name(arena, op_array->arg_info[-1].type);
	}
	body->signature.attributes = vld_decode_attributes(decoder, op_array->attributes, 0);
	decode_parameters(decoder, op_array, body);
}

vld_origin vld_decode_origin(const vld_decoder *decoder, const zend_op_array *op_array)
{
	return (vld_origin){.name = vld_body_name(op_array, decoder->arena),
		.file = vld_decode_text(decoder, op_array->filename),
		.line_start = op_array->line_start,
		.line_end = op_array->line_end};
}

vld_body *vld_decode_body(vld_decoder *decoder, const zend_op_array *op_array)
{
	vld_body *body = VLD_NEW_ZEROED(decoder->arena, vld_body, 1);

	body->origin = vld_decode_origin(decoder, op_array);
	body->kind = body_kind(op_array);
	body->is_abstract = (op_array->fn_flags & ZEND_ACC_ABSTRACT) != 0;
	body->function_name = vld_decode_text(decoder, op_array->function_name);
	body->class_name = is_member(body->kind) ? vld_kept_text(decoder, vld_class_name(op_array->scope)) : VLD_NO_TEXT;
	vld_decode_op_array(decoder, op_array, body);
	if (decoder->detail) {
		decode_signature(decoder, op_array, body);
	}
	return body;
}

zval *vld_property_default(const zend_class_entry *ce, const zend_property_info *property)
{
	if (property->flags & ZEND_ACC_VIRTUAL) {
		return NULL;
	}
	zval *value = property->flags & ZEND_ACC_STATIC ? &ce->default_static_members_table[property->offset]
													: &ce->default_properties_table[OBJ_PROP_TO_NUM(property->offset)];

	return Z_ISUNDEF_P(value) ? NULL : value;
}

/* The value that backs an enum case, or NULL. */
static const vld_literal *decode_case_value(vld_decoder *decoder, const zval *constant)
{
#if VLD_HAS_ENUMS
	if (Z_TYPE_P(constant) == IS_OBJECT) {
		zend_object *made = Z_OBJ_P(constant);

		return VLD_BACKING_TYPE(made->ce) == IS_UNDEF ? NULL
													  : vld_decode_literal(decoder, zend_enum_fetch_case_value(made));
	}
	/* Until its first use, a case is a node whose last child is the value. */
	zend_ast *node = Z_ASTVAL_P(constant);
	zend_ast *backing = node->child[zend_ast_get_num_children(node) - 1];

	if (backing) {
		return backing->kind == ZEND_AST_ZVAL ? vld_decode_literal(decoder, zend_ast_get_zval(backing))
											  : vld_decode_expression(decoder, backing);
	}
#else
	(void) decoder;
	(void) constant;
#endif
	return NULL;
}

static vld_member decode_constant(vld_decoder *decoder, vld_text name, const zend_class_constant *constant)
{
	vld_arena *arena = decoder->arena;
	uint32_t flags = ZEND_CLASS_CONST_FLAGS(constant);
	vld_text attributes = vld_decode_attributes(decoder, constant->attributes, 0);

	if (flags & ZEND_CLASS_CONST_IS_CASE) {
		return (vld_member){name, vld_arena_join(arena, VLD_TEXT("case"), VLD_TEXT(" "), name),
			decode_case_value(decoder, &constant->value), attributes};
	}
	vld_text words = modifier_words(arena, member_modifiers, flags & CONSTANT_MODIFIERS);

	words =
		add_word(arena, add_word(arena, words, VLD_TEXT("const")), type_name(arena, VLD_CLASS_CONSTANT_TYPE(constant)));
	return (vld_member){name, vld_arena_join(arena, words, VLD_TEXT(""), name),
		vld_decode_literal(decoder, &constant->value), attributes};
}

static vld_member decode_property(vld_decoder *decoder, vld_text name, const zend_property_info *property)
{
	vld_arena *arena = decoder->arena;
	vld_text words = modifier_words(arena, member_modifiers, property->flags & PROPERTY_MODIFIERS);
	const zval *value = vld_property_default(property->ce, property);

	words = add_word(arena, words, type_name(arena, property->type));
	return (vld_member){name, vld_arena_join(arena, words, VLD_TEXT("$"), name),
		value ? vld_decode_literal(decoder, value) : NULL, vld_decode_attributes(decoder, property->attributes, 0)};
}

static vld_text add_method_reference(vld_arena *arena, vld_text words, const zend_trait_method_reference *method)
{
	if (method->class_name) {
		words = vld_arena_join(arena, words, vld_text_of(method->class_name), VLD_TEXT("::"));
	}
	return add_word(arena, words, vld_text_of(method->method_name));
}

static vld_text decode_precedence(vld_arena *arena, const zend_trait_precedence *rule)
{
	vld_text words = add_method_reference(arena, VLD_TEXT(""), &rule->trait_method);

	for (uint32_t i = 0; i < rule->num_excludes; i++) {
		words = vld_arena_join(
			arena, words, i ? VLD_TEXT(", ") : VLD_TEXT("insteadof "), vld_text_of(rule->exclude_class_names[i]));
	}
	return words;
}

static vld_text decode_alias(vld_arena *arena, const zend_trait_alias *rule)
{
	vld_text words = vld_arena_join(arena, add_method_reference(arena, VLD_TEXT(""), &rule->trait_method),
		VLD_TEXT("as "), modifier_words(arena, member_modifiers, rule->modifiers & METHOD_MODIFIERS));

	if (rule->alias) {
		return vld_arena_join(arena, words, VLD_TEXT(""), vld_text_of(rule->alias));
	}
	return (vld_text){words.data, words.length - 1};
}

static void decode_trait_rules(vld_arena *arena, const zend_class_entry *ce, vld_class *class)
{
	vld_buffer rules = {0};

	for (zend_trait_precedence **rule = ce->trait_precedences; rule && *rule; rule++) {
		VLD_PUSH(&rules, vld_text) = decode_precedence(arena, *rule);
	}
	for (zend_trait_alias **rule = ce->trait_aliases; rule && *rule; rule++) {
		VLD_PUSH(&rules, vld_text) = decode_alias(arena, *rule);
	}
	class->trait_rule_count = (uint32_t) VLD_COUNT(&rules, vld_text);
	class->trait_rules = VLD_NEW(arena, vld_text, class->trait_rule_count);
	vld_put((char *) class->trait_rules, vld_buffer_text(&rules));
	vld_buffer_free(&rules);
}

static void decode_members(vld_decoder *decoder, zend_class_entry *ce, vld_class *class)
{
	const zend_string *name;
	const zend_class_constant *constant;
	const zend_property_info *property;

	class->members = VLD_NEW(decoder->arena, vld_member,
		zend_hash_num_elements(&ce->constants_table) + zend_hash_num_elements(&ce->properties_info));
	ZEND_HASH_FOREACH_STR_KEY_PTR(&ce->constants_table, name, constant) {
		if (constant->ce == ce) {
			class->members[class->member_count++] = decode_constant(decoder, vld_decode_text(decoder, name), constant);
		}
	}
	ZEND_HASH_FOREACH_END();
	ZEND_HASH_FOREACH_STR_KEY_PTR(&ce->properties_info, name, property) {
		/* The properties of an enum, `name` and `value`, are added by the engine. */
		if (property->ce == ce && !(ce->ce_flags & ZEND_ACC_ENUM)) {
			class->members[class->member_count++] = decode_property(decoder, vld_decode_text(decoder, name), property);
		}
	}
	ZEND_HASH_FOREACH_END();
}

/* Until a class is linked, it has only the names of its relatives. */
static void decode_relatives(const vld_decoder *decoder, const zend_class_entry *ce, vld_class *class)
{
	vld_arena *arena = decoder->arena;

	if (ce->parent_name) {
		class->parent =
			vld_decode_text(decoder, ce->ce_flags & ZEND_ACC_RESOLVED_PARENT ? ce->parent->name : ce->parent_name);
	}
	class->interfaces = VLD_NEW(arena, vld_text, ce->num_interfaces);
	for (uint32_t i = 0; i < ce->num_interfaces; i++) {
		if (!(ce->ce_flags & (ZEND_ACC_RESOLVED_INTERFACES | ZEND_ACC_LINKED))) {
			class->interfaces[class->interface_count++] = vld_decode_text(decoder, ce->interface_names[i].name);
		} else if (!ce->parent || !instanceof_function(ce->parent, ce->interfaces[i])) {
			/* Linking has added those of the parent. */
			class->interfaces[class->interface_count++] = vld_decode_text(decoder, ce->interfaces[i]->name);
		}
	}
	class->trait_count = ce->num_traits;
	class->traits = VLD_NEW(arena, vld_text, ce->num_traits);
	for (uint32_t i = 0; i < ce->num_traits; i++) {
		class->traits[i] = vld_decode_text(decoder, ce->trait_names[i].name);
	}
}

static const char *class_kind(uint32_t flags)
{
	if (flags & ZEND_ACC_INTERFACE) {
		return "interface";
	}
	if (flags & ZEND_ACC_TRAIT) {
		return "trait";
	}
	return flags & ZEND_ACC_ENUM ? "enum" : "class";
}

vld_class *vld_decode_class(vld_decoder *decoder, zend_class_entry *ce)
{
	vld_class *class = VLD_NEW_ZEROED(decoder->arena, vld_class, 1);

	class->origin = (vld_origin){.name = vld_kept_text(decoder, vld_class_name(ce)),
		.file = vld_decode_text(decoder, ce->info.user.filename),
		.line_start = ce->info.user.line_start,
		.line_end = ce->info.user.line_end};
	class->kind = class_kind(ce->ce_flags);
	class->backing_type = VLD_BACKING_TYPE(ce) == IS_UNDEF ? NULL : zend_get_type_by_const((int) VLD_BACKING_TYPE(ce));
	class->modifiers = modifier_words(decoder->arena, class_modifiers, ce->ce_flags & ZEND_ACC_ENUM ? 0 : ce->ce_flags);
	class->attributes = vld_decode_attributes(decoder, ce->attributes, 0);
	decode_relatives(decoder, ce, class);
	decode_trait_rules(decoder->arena, ce, class);
	decode_members(decoder, ce, class);
	return class;
}
