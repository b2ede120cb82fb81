#include "src/module/selection.h"
#include "src/engine/decode/declarations.h"
#include "src/base/patterns.h"

#define WANTED 1U
#define EXCLUDED 2U

bool vld_excludes_file(const vld_settings *settings, vld_text file)
{
	return vld_patterns_match_path(settings->exclude, file);
}

vld_text vld_node_name(const vld_node *node, vld_arena *arena)
{
	return node->ce ? vld_class_name(node->ce) : vld_body_name(node->op_array, arena);
}

static unsigned match_name(const vld_settings *settings, vld_text name)
{
	return (vld_patterns_match_name(settings->only, name) ? WANTED : 0)
		| (vld_patterns_match_name(settings->exclude, name) ? EXCLUDED : 0);
}

static unsigned match_node(const vld_settings *settings, const vld_node *node, vld_arena *arena)
{
	vld_text name = vld_node_name(node, arena);

	/* A class goes with a pattern for all its methods, such as "Cart::*". */
	return match_name(settings, name)
		| (node->ce ? match_name(settings, vld_arena_join(arena, name, VLD_TEXT("::"), VLD_TEXT(""))) : 0);
}

const bool *vld_select_nodes(const vld_settings *settings, vld_text file, const vld_buffer *nodes, vld_arena *arena)
{
	const vld_node *node = VLD_ITEMS(nodes, vld_node);
	uint32_t count = (uint32_t) VLD_COUNT(nodes, vld_node);
	unsigned for_all = !settings->only || vld_patterns_match_path(settings->only, file) ? WANTED : 0;
	uint8_t *matches = VLD_NEW_ZEROED(arena, uint8_t, count);
	bool *shown = VLD_NEW(arena, bool, count);

	for (uint32_t i = 0; (settings->only || settings->exclude) && i < count; i++) {
		matches[i] = node[i].property ? 0 : match_node(settings, &node[i], arena);
	}
	for (uint32_t i = 0; i < count; i++) {
		unsigned verdict = for_all;

		for (uint32_t declarer = i; declarer != VLD_NONE; declarer = node[declarer].declarer) {
			verdict |= matches[declarer];
		}
		shown[i] = verdict == WANTED && !node[i].property;
	}
	return shown;
}
