#include "src/engine/builtin_calls.h"

static const zend_function *find_function(vld_text name)
{
	return name.data ? zend_hash_str_find_ptr_lc(EG(function_table), name.data, name.length) : NULL;
}

static int compare_names(const void *left, const void *right)
{
	vld_text a = ((const vld_builtin_call *) left)->name;
	vld_text b = ((const vld_builtin_call *) right)->name;

	return zend_binary_strcmp(a.data, a.length, b.data, b.length);
}

void vld_find_builtin_calls(vld_body *body, vld_arena *arena)
{
	vld_builtin_call *calls = VLD_NEW(arena, vld_builtin_call, body->call_target_count);
	uint32_t count = 0;

	for (const vld_call_target *call = body->call_targets; call < body->call_targets + body->call_target_count;
		 call++) {
		if (call->kind != VLD_TARGET_FUNCTION || call->last_op == VLD_NONE) {
			continue;
		}
		const zend_function *function = find_function(call->name);

		function = function ? function : find_function(call->global_name);
		if (function && function->type == ZEND_INTERNAL_FUNCTION) {
			calls[count++] =
				(vld_builtin_call){vld_arena_copy(arena, vld_text_of(function->common.function_name)), call->last_op};
		}
	}
	qsort(calls, count, sizeof(vld_builtin_call), compare_names);
	body->results.builtin_calls = calls;
	body->results.builtin_call_count = count;
}
