/*
 * An id is a hash of a body's place in the source: its name, its first line, the id of the body that declares it if it
 * is a closure, and how many earlier bodies agree in all of that. Strings that one line passes to eval() share a file
 * name, so for them the text is hashed in too.
 *
 * Nothing else goes in. In particular, the engine's names of closures and anonymous classes can hold the path of the
 * file and differ between versions of PHP, so only their fixed part is used.
 */
#include "src/engine/identity.h"
#include "ext/standard/md5.h"
#include "src/engine/decode/declarations.h"

static uint64_t hash(uint64_t seed, uint32_t number, vld_text text)
{
	unsigned char bytes[16];
	PHP_MD5_CTX context;
	uint64_t result = 0;

	/* Byte by byte, so that the result is the same on machines of either byte order. */
	for (int i = 0; i < 8; i++) {
		bytes[i] = (unsigned char) (seed >> (8 * i));
		bytes[8 + i] = (unsigned char) ((uint64_t) number >> (8 * i));
	}
	PHP_MD5Init(&context);
	PHP_MD5Update(&context, bytes, sizeof(bytes));
	PHP_MD5Update(&context, text.data, text.length);
	PHP_MD5Final(bytes, &context);
	for (int i = 0; i < 8; i++) {
		result = result << 8 | bytes[i];
	}
	return result;
}

static bool is_closure(const zend_op_array *op_array)
{
	return (op_array->fn_flags & (ZEND_ACC_CLOSURE | ZEND_ACC_FAKE_CLOSURE)) == ZEND_ACC_CLOSURE;
}

/* A function that is inspected alone comes without its source and its neighbours, which some ids depend on. */
static bool can_identify(const zend_op_array *root)
{
	return !root->function_name
		|| !(is_closure(root) || (root->fn_flags & ZEND_ACC_TRAIT_CLONE)
			|| (root->scope && (root->scope->ce_flags & ZEND_ACC_ANON_CLASS))
			|| strstr(ZSTR_VAL(root->filename), " : eval()'d code"));
}

typedef struct identifier {
	vld_node *nodes;
	uint64_t seed;
	HashTable repeats; /* How many nodes so far have had each place */
	vld_arena arena;
} identifier;

static void identify(identifier *i, vld_node *node)
{
	uint64_t outer = node->declarer == VLD_NONE ? i->seed : i->nodes[node->declarer].id;
	uint64_t place = node->ce
		? hash(outer, node->ce->info.user.line_start, vld_class_name(node->ce))
		: hash(outer, node->op_array->line_start,
			is_closure(node->op_array) ? VLD_TEXT("{closure}") : vld_body_name(node->op_array, &i->arena));
	zval *repeats = zend_hash_index_find(&i->repeats, (zend_ulong) place);

	if (repeats) {
		node->id = hash(place, (uint32_t) ++Z_LVAL_P(repeats), VLD_TEXT(""));
	} else {
		node->id = place;
		repeats = zend_hash_index_add_empty_element(&i->repeats, (zend_ulong) place);
		ZVAL_LONG(repeats, 0);
	}
	vld_arena_reset(&i->arena);
}

void vld_identify_bodies(const vld_unit *unit, const vld_buffer *outline)
{
	identifier i = {.nodes = VLD_ITEMS(outline, vld_node), .seed = unit->from_string ? hash(0, 0, unit->source) : 0};
	vld_buffer waiting = {0};

	zend_hash_init(&i.repeats, 0, NULL, NULL, true);
	for (uint32_t n = 0; n < VLD_COUNT(outline, vld_node) && can_identify(unit->root); n++) {
		/* On PHP 8.0, a closure can come before the method that declares it. */
		for (uint32_t at = n; at != VLD_NONE && !i.nodes[at].id && !i.nodes[at].property; at = i.nodes[at].declarer) {
			VLD_PUSH(&waiting, uint32_t) = at;
		}
		for (; waiting.length; VLD_DROP(&waiting, uint32_t)) {
			identify(&i, &i.nodes[VLD_TOP(&waiting, uint32_t)]);
		}
	}
	zend_hash_destroy(&i.repeats);
	vld_arena_free(&i.arena);
	vld_buffer_free(&waiting);
}
