#include "src/engine/handlers.h"
#include "src/globals.h"
#include "src/recording/traps.h"
#include "zend_vm.h"
#include "zend_vm_handlers.h"

#define HANDLER(index, name) {index, #name},
static const vld_handler handlers[] = {VM_HANDLERS(HANDLER)};

/* Handlers are aligned, so their low bits would crowd a hash table. */
static zend_ulong key_of(const zend_op *op)
{
	uintptr_t address = (uintptr_t) op->handler;

	return (zend_ulong) (address ^ (address >> 4));
}

/* From index to address, as zend_serialize_opcode_handler() crashes on an address that it does not know. */
static HashTable *index_handlers(void)
{
	HashTable *index = pemalloc(sizeof(HashTable), true);
	size_t count = sizeof(handlers) / sizeof(*handlers);

	zend_hash_init(index, (uint32_t) count, NULL, NULL, true);
	for (size_t i = 0; i < count; i++) {
		uintptr_t number = handlers[i].index;
		zend_op op = {0};

		memcpy((void *) &op.handler, &number, sizeof(number));
		zend_deserialize_opcode_handler(&op);
		zend_hash_index_add_ptr(index, key_of(&op), (void *) &handlers[i]);
	}
	return index;
}

const vld_handler *vld_find_handler(const zend_op_array *op_array, uint32_t op)
{
	if (!VLD_G(handler_index)) {
		VLD_G(handler_index) = index_handlers();
	}
	const vld_handler *handler = zend_hash_index_find_ptr(VLD_G(handler_index), key_of(&op_array->opcodes[op]));

	if (!handler || vld_can_remove_trap(op_array->opcodes[op].opcode)) {
		/* The choice of a handler can depend on the next op too. */
		zend_op copy[2] = {op_array->opcodes[op], op_array->opcodes[MIN(op + 1, op_array->last - 1)]};

		vld_set_own_handler(copy);
		handler = zend_hash_index_find_ptr(VLD_G(handler_index), key_of(copy));
	}
	return handler;
}

void vld_free_handler_index(HashTable *index)
{
	if (index) {
		zend_hash_destroy(index);
		pefree(index, true);
	}
}
