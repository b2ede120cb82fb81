#include "src/engine/compile/optimizer.h"
#include "src/engine/compat.h"
#include "php_ini.h"

#define LEVEL_SETTING "opcache.optimization_level"
#define DEFAULT_LEVEL 0x7FFEBFFF

zend_long vld_optimization_level(void)
{
	const zend_ini_entry *entry = zend_hash_str_find_ptr(EG(ini_directives), ZEND_STRL(LEVEL_SETTING));
	char *level = entry && entry->value ? ZSTR_VAL(entry->value) : NULL;

	/* Without OPcache there is no such entry, but the user may have given the setting for our sake. */
	return level || cfg_get_string(LEVEL_SETTING, &level) == SUCCESS ? ZEND_STRTOL(level, NULL, 0) : DEFAULT_LEVEL;
}

#if VLD_HAS_OPTIMIZER
#include "src/engine/outline.h"
#include "zend_vm.h"

const char *vld_why_no_optimizer(void)
{
	return NULL;
}

static void borrow_new_entries(HashTable *into, const HashTable *table, uint32_t count_before)
{
	zend_hash_init(into, 0, NULL, NULL, false);
	for (uint32_t i = vld_first_new_bucket(table, count_before); i < table->nNumUsed; i++) {
		if (!Z_ISUNDEF(table->arData[i].val)) {
			zend_hash_add_new_ptr(into, table->arData[i].key, Z_PTR(table->arData[i].val));
		}
	}
}

void vld_borrow_script(zend_script *script, const vld_unit *unit)
{
	*script = (zend_script){.filename = unit->root->filename, .main_op_array = *unit->root};
	borrow_new_entries(&script->function_table, CG(function_table), unit->functions_before);
	borrow_new_entries(&script->class_table, CG(class_table), unit->classes_before);
}

void vld_return_script(zend_script *script)
{
	zend_hash_destroy(&script->function_table);
	zend_hash_destroy(&script->class_table);
}

/* OPcache does this when it stores the code, as literals that it has stored need no reference counting. */
static void choose_handlers_for_stored_literals(const zend_op_array *op_array)
{
	for (zend_op *op = op_array->opcodes; op < op_array->opcodes + op_array->last; op++) {
		if (op->op1_type == IS_CONST
			&& (op->opcode == ZEND_SEND_VAL || op->opcode == ZEND_SEND_VAL_EX || op->opcode == ZEND_QM_ASSIGN)) {
			zval *literal = RT_CONSTANT(op, op->op1);
			uint8_t flags = Z_TYPE_FLAGS_P(literal);

			Z_TYPE_FLAGS_P(literal) = 0;
			zend_vm_set_opcode_handler_ex(op, 0, 0, 0);
			Z_TYPE_FLAGS_P(literal) = flags;
		}
	}
}

static void finish_as_opcache_does(const vld_unit *unit)
{
	vld_buffer nodes = {0};

	vld_outline_unit(unit, &nodes);
	for (size_t i = 0; i < VLD_COUNT(&nodes, vld_node); i++) {
		if (VLD_ITEMS(&nodes, vld_node)[i].op_array) {
			choose_handlers_for_stored_literals(VLD_ITEMS(&nodes, vld_node)[i].op_array);
		}
	}
	vld_buffer_free(&nodes);
}

void vld_optimize(vld_unit *unit, zend_long passes)
{
	zend_script script;
	zend_long level = passes ? passes : vld_optimization_level();

	vld_borrow_script(&script, unit);
	zend_optimize_script(&script, level ? level : DEFAULT_LEVEL, 0);
	*unit->root = script.main_op_array;
	unit->stage = VLD_STAGE_OPTIMIZED;
	vld_return_script(&script);
	finish_as_opcache_does(unit);
}

#else

const char *vld_why_no_optimizer(void)
{
	return "PHP 8.0 keeps its optimizer inside OPcache: use PHP 8.1 or later, or dump with OPcache enabled";
}

void vld_optimize(vld_unit *unit, zend_long passes)
{
	(void) unit;
}

#endif
