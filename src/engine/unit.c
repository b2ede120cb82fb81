#include "src/engine/unit.h"
#include "src/engine/compat.h"
#include "src/engine/compile/optimizer.h"
#include "src/engine/compile/syntax_tree.h"

vld_unit vld_begin_unit(void)
{
	return (vld_unit){.functions_before = zend_hash_num_elements(CG(function_table)),
		.classes_before = zend_hash_num_elements(CG(class_table)),
		.stage = VLD_STAGE_COMPILED};
}

vld_stage vld_stage_of(const zend_op_array *op_array)
{
	/* Preloading takes the code at once, but optimises it only at its end. */
	bool is_cached = !op_array->refcount && !(CG(compiler_options) & ZEND_COMPILE_PRELOAD);

	/* When its cache is full, OPcache hands back code that it has optimised and could not store. */
	bool is_from_opcache = is_cached || vld_was_compiled_by_opcache(op_array->filename);

	return is_from_opcache && vld_optimization_level() ? VLD_STAGE_OPTIMIZED : VLD_STAGE_COMPILED;
}

/* Counts back from the end, since a table with holes is compacted as it grows. */
uint32_t vld_first_new_bucket(const HashTable *table, uint32_t count)
{
	uint32_t index = table->nNumUsed;

	for (uint32_t left = zend_hash_num_elements(table); left > count; index--) {
		left -= !Z_ISUNDEF(table->arData[index - 1].val);
	}
	return index;
}

void vld_free_top_level_code(zend_op_array *op_array)
{
	zend_destroy_static_vars(op_array);
	destroy_op_array(op_array);
	efree(op_array);
}
