#include "src/recording/traps.h"
#include "src/engine/compat.h"
#include "src/engine/shared_hook.h"
#include "src/recording/notes.h"
#include "src/recording/recorder.h"
#include "zend_extensions.h"
#include "zend_observer.h"
#include "zend_vm.h"

zend_op vld_trapped_op;

static user_opcode_handler_t previous_handlers[VLD_OPCODE_LIMIT];
static int watch_slot = -1; /* Of an op array's reserved pointers, for its watch; -1 if the engine has none left */

static zend_always_inline int call_previous_handler(uint8_t opcode, zend_execute_data *frame)
{
	return UNEXPECTED(previous_handlers[opcode]) ? previous_handlers[opcode](frame) : ZEND_USER_OPCODE_DISPATCH;
}

static zend_never_inline int on_any_op(zend_execute_data *frame)
{
	vld_recorder *recorder = vld_running_recorder;
	zend_op_array *op_array = &frame->func->op_array;
	vld_watch *watch = watch_slot < 0 ? NULL : op_array->reserved[watch_slot];
	uint32_t first = (uint32_t) (frame->opline - op_array->opcodes);
	bool is_needed = false;

	if (!watch && recorder) {
		watch = vld_watch_of(recorder, op_array);
		if (watch && watch_slot >= 0) {
			op_array->reserved[watch_slot] = watch;
		}
	}
	if (watch && vld_takes_notes(recorder, watch)) {
		uint32_t n = first;

		/* One BIND_GLOBAL does the work of those that follow it, even across blocks. */
		do {
			is_needed |= vld_note_op(watch, n, &recorder->footprints, frame);
		} while (op_array->opcodes[n].opcode == ZEND_BIND_GLOBAL && op_array->opcodes[++n].opcode == ZEND_BIND_GLOBAL);
	}
	if (!is_needed && op_array->refcount) {
		vld_remove_trap(&op_array->opcodes[first]);
	}
	return call_previous_handler(frame->opline->opcode, frame);
}

/* The short way, for the traps that fire again and again. */
static int on_op(zend_execute_data *frame)
{
	zend_op_array *op_array = &frame->func->op_array;
	vld_watch *watch = op_array->reserved[watch_slot];
	uint32_t n = (uint32_t) (frame->opline - op_array->opcodes);

	if (UNEXPECTED(!watch || watch->state != VLD_WATCH_RUNNING)) {
		return on_any_op(frame);
	}
	if (!vld_note_op(watch, n, &vld_running_recorder->footprints, frame)) {
		vld_remove_trap(&op_array->opcodes[n]);
	}
	return ZEND_USER_OPCODE_DISPATCH;
}

/* Runs in each frame that an exception reaches. That includes exit, and a fiber that is destroyed. */
static int on_exception(zend_execute_data *frame)
{
	if (vld_running_recorder) {
		vld_note_stopped_frame(vld_running_recorder, frame);
	}
	return call_previous_handler(ZEND_HANDLE_EXCEPTION, frame);
}

/* A fatal error unwinds nothing, so all the frames on the stack stop where they are. */
static void on_error(int type, vld_engine_filename *file, uint32_t line, zend_string *message)
{
	bool goes_to_handler = (type & (E_USER_ERROR | E_RECOVERABLE_ERROR) & EG(user_error_handler_error_reporting))
		&& !Z_ISUNDEF(EG(user_error_handler));

	if (vld_running_recorder && (type & E_FATAL_ERRORS) && !(type & E_DONT_BAIL) && !goes_to_handler) {
		for (const zend_execute_data *frame = EG(current_execute_data); frame; frame = frame->prev_execute_data) {
			vld_note_stopped_frame(vld_running_recorder, frame);
		}
	}
}

void vld_traps_startup(void)
{
	zend_observer_error_register(on_error);
}

static bool gets_trap(int opcode)
{
	return zend_get_opcode_name((uint8_t) opcode) && opcode != ZEND_USER_OPCODE && opcode != ZEND_CALL_TRAMPOLINE;
}

static user_opcode_handler_t handler_for(uint8_t opcode)
{
	if (opcode == ZEND_HANDLE_EXCEPTION) {
		return on_exception;
	}
	return watch_slot < 0 || previous_handlers[opcode] || opcode == ZEND_BIND_GLOBAL ? on_any_op : on_op;
}

static void install_handlers(void)
{
	watch_slot = watch_slot < 0 ? zend_get_resource_handle("vld") : watch_slot;
	for (int opcode = 0; opcode <= ZEND_VM_LAST_OPCODE; opcode++) {
		if (gets_trap(opcode)) {
			previous_handlers[opcode] = zend_get_user_opcode_handler((uint8_t) opcode);
			zend_set_user_opcode_handler((uint8_t) opcode, handler_for((uint8_t) opcode));
		}
	}
	zend_vm_set_opcode_handler(&vld_trapped_op);
}

static void restore_previous_handlers(void)
{
	for (int opcode = 0; opcode <= ZEND_VM_LAST_OPCODE; opcode++) {
		if (gets_trap(opcode)) {
			zend_set_user_opcode_handler((uint8_t) opcode, previous_handlers[opcode]);
		}
	}
}

static vld_shared_hook traps = {install_handlers, restore_previous_handlers, 0};

void vld_register_traps(void)
{
	if (!traps.users) {
		vld_acquire_hook(&traps);
	}
}

/* The engine made these ops as it started, with the handlers of that time. */
static void update_exception_ops(void)
{
	for (size_t i = 0; i < sizeof(EG(exception_op)) / sizeof(zend_op); i++) {
		zend_vm_set_opcode_handler(&EG(exception_op)[i]);
	}
}

void vld_unregister_traps(void)
{
	while (traps.users) {
		vld_release_hook(&traps);
		update_exception_ops();
	}
}

bool vld_traps_are_registered(void)
{
	return traps.users > 0;
}

void vld_traps_begin_request(void)
{
	update_exception_ops();
}

void vld_remove_trap(zend_op *op)
{
	user_opcode_handler_t ours = handler_for(op->opcode);

	/* The engine picks an op's own handler only while its opcode has no user handler. */
	if (!USING_ZTS && !previous_handlers[op->opcode] && zend_get_user_opcode_handler(op->opcode) == ours) {
		zend_set_user_opcode_handler(op->opcode, NULL);
		zend_vm_set_opcode_handler(op);
		zend_set_user_opcode_handler(op->opcode, ours);
	}
}
