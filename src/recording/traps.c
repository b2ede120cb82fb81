#include "src/recording/traps.h"
#include "src/engine/compat.h"
#include "src/engine/shared_hook.h"
#include "src/module/globals.h"
#include "src/output/message.h"
#include "zend_ini.h"
#include "zend_vm.h"

static user_opcode_handler_t previous_handlers[VLD_OPCODE_LIMIT];

static int call_previous_handler(uint8_t opcode, zend_execute_data *frame)
{
	return previous_handlers[opcode] ? previous_handlers[opcode](frame) : ZEND_USER_OPCODE_DISPATCH;
}

static int on_op(zend_execute_data *frame)
{
	vld_recording *recording = &VLD_G(recording);
	const zend_op_array *op_array = &frame->func->op_array;
	const vld_subject *subject = recording->modes ? vld_recorded_subject(&recording->subjects, op_array) : NULL;
	bool is_needed = subject && subject->watch && vld_note_op(subject->watch, &recording->footprints, frame);

	if (!is_needed && op_array->refcount) {
		vld_remove_trap(&op_array->opcodes[frame->opline - op_array->opcodes]);
	}
	return call_previous_handler(frame->opline->opcode, frame);
}

/* Runs in each frame that an exception reaches. */
static int on_exception(zend_execute_data *frame)
{
	if (VLD_G(recording).modes) {
		vld_note_exception(&VLD_G(recording).footprints, frame);
	}
	return call_previous_handler(ZEND_HANDLE_EXCEPTION, frame);
}

static bool gets_trap(int opcode)
{
	return zend_get_opcode_name((uint8_t) opcode) && opcode != ZEND_USER_OPCODE && opcode != ZEND_CALL_TRAMPOLINE;
}

static void register_traps(void)
{
	for (int opcode = 0; opcode <= ZEND_VM_LAST_OPCODE; opcode++) {
		if (gets_trap(opcode)) {
			previous_handlers[opcode] = zend_get_user_opcode_handler((uint8_t) opcode);
			zend_set_user_opcode_handler((uint8_t) opcode, opcode == ZEND_HANDLE_EXCEPTION ? on_exception : on_op);
		}
	}
}

static void restore_previous_handlers(void)
{
	for (int opcode = 0; opcode <= ZEND_VM_LAST_OPCODE; opcode++) {
		if (gets_trap(opcode)) {
			zend_set_user_opcode_handler((uint8_t) opcode, previous_handlers[opcode]);
		}
	}
}

static vld_shared_hook traps = {register_traps, restore_previous_handlers, 0};

static bool is_on(const char *setting)
{
	const zend_ini_entry *entry = zend_hash_str_find_ptr(EG(ini_directives), setting, strlen(setting));

	return entry && entry->value && zend_ini_parse_bool(entry->value);
}

/* OPcache's code is shared with processes that have no traps, and the JIT compiles no other. */
static void bypass_opcache(void)
{
	static bool told;

	if (!is_on("opcache.enable") || (vld_is_command_line() && !is_on("opcache.enable_cli"))) {
		return;
	}
	zend_string *name = zend_string_init(ZEND_STRL("opcache.enable"), false);

	zend_alter_ini_entry_chars(name, ZEND_STRL("0"), ZEND_INI_USER, ZEND_INI_STAGE_RUNTIME);
	zend_string_release(name);
	if (!told) {
		told = true;
		vld_message("vld.record=branches switches off OPcache and its JIT");
	}
}

void vld_traps_begin_request(bool wants_traps)
{
	if (wants_traps && !traps.users) {
		vld_acquire_hook(&traps);
	}
	if (!traps.users) {
		return;
	}
	bypass_opcache();

	/* The engine made these ops before any handler was registered. */
	for (size_t i = 0; i < sizeof(EG(exception_op)) / sizeof(zend_op); i++) {
		zend_vm_set_opcode_handler(&EG(exception_op)[i]);
	}
}

void vld_traps_unregister(void)
{
	while (traps.users) {
		vld_release_hook(&traps);
	}
}

bool vld_can_remove_trap(uint8_t opcode)
{
	return !USING_ZTS && !previous_handlers[opcode] && zend_get_user_opcode_handler(opcode) == on_op;
}

void vld_remove_trap(zend_op *op)
{
	if (vld_can_remove_trap(op->opcode)) {
		zend_set_user_opcode_handler(op->opcode, NULL);
		zend_vm_set_opcode_handler(op);
		zend_set_user_opcode_handler(op->opcode, on_op);
	}
}
