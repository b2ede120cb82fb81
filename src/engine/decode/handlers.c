#include "src/engine/decode/handlers.h"
#include "zend_vm.h"
#include "zend_vm_handlers.h"

#define HANDLER(index, name) {index, #name},
static const vld_handler handlers[] = {VM_HANDLERS(HANDLER)};

ZEND_TLS HashTable *handler_index; /* Made by the first lookup of a request */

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

const vld_handler *vld_find_handler(const vld_decoder *decoder, const zend_op_array *op_array, uint32_t op)
{
	if (!handler_index) {
		handler_index = index_handlers();
	}
	/* The choice of a handler can depend on the next op too. */
	zend_op copy[2] = {op_array->opcodes[op], op_array->opcodes[MIN(op + 1, op_array->last - 1)]};

	if (decoder->remove_trap) {
		decoder->remove_trap(copy);
	}
	if (!zend_hash_index_exists(handler_index, key_of(copy))) {
		zend_vm_set_opcode_handler(copy);
	}
	return zend_hash_index_find_ptr(handler_index, key_of(copy));
}

void vld_forget_handlers(void)
{
	if (handler_index) {
		zend_hash_destroy(handler_index);
		pefree(handler_index, true);
		handler_index = NULL;
	}
}
