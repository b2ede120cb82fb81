/* The operands and variables of the current state: naming, reading and writing them, and losing track of them. */
#ifndef VLD_VARIABLES_H
#define VLD_VARIABLES_H

#include "src/values/machine.h"

/* A variable, or an element inside it. */
typedef struct vld_place {
	uint32_t address;
	zval *keys; /* A list, or else NULL for the variable itself */
} vld_place;

/* Gives a state of this frame the cells that other states have added since it last ran. */
void vld_fit_state(vld_machine *m, vld_state *state, const vld_activation *frame);

/* The address of a variable of the current scope, or of a global. */
uint32_t vld_variable_named(vld_machine *m, zend_string *name, bool is_global);

/* The address of a function or constant. The prefix tells which. */
uint32_t vld_declared_named(vld_machine *m, vld_text prefix, vld_text name);

/* Whether PHP fills a variable of this name. */
bool vld_comes_from_outside(const zend_string *name, bool is_global);

static inline uint32_t vld_address_of(const vld_machine *m, vld_kept_operand variable)
{
	return VLD_ITEMS(&m->frame->addresses, uint32_t)[variable.number];
}

/* Keeps a value until the op is done. */
static inline zval *vld_hold(vld_machine *m, zval value)
{
	ZEND_ASSERT(m->operand_count < VLD_MAX_OPERANDS);
	m->operands[m->operand_count] = value;
	return &m->operands[m->operand_count++];
}

/* The newest temporary of this frame in that slot, or NULL. */
vld_temporary *vld_find_temporary(vld_machine *m, uint32_t slot);

/* These give a copy that lasts until the op is done. To read a temporary uses it up, and to peek does not. */
zval *vld_read(vld_machine *m, vld_kept_operand operand);
zval *vld_peek(vld_machine *m, vld_kept_operand operand);

/* The same for isset() and ??, which do not warn about a variable that is not set. */
zval *vld_read_quietly(vld_machine *m, vld_kept_operand operand);

/* Notes that the state depends on the variable's value, which gives it a doubt if other code could reach that. */
void vld_note_use(vld_machine *m, uint32_t address);

/* A copy of the variable's value. */
zval vld_value_at(vld_machine *m, uint32_t address, const char *name, bool is_quiet);

/* Uses up an operand that is going to be written. One that is no variable is VLD_UNTRACKED. */
vld_place vld_take_place(vld_machine *m, vld_kept_operand operand);

/* These take over the value. The result is NULL if the op has none. */
vld_temporary *vld_add_temporary(vld_machine *m, uint32_t slot, zval value);
vld_temporary *vld_set_result(vld_machine *m, zval value);

/* The cell that a write to the variable changes, or NULL if we do not track it. */
zval *vld_cell_to_write(vld_machine *m, uint32_t address);

void vld_bind(vld_machine *m, vld_place reference, vld_place target);
void vld_unset_variable(vld_machine *m, uint32_t address);

/* A variable that is forgotten is unknown until it is assigned, and one that escapes stays so. */
void vld_forget(vld_machine *m, uint32_t address, zval unknown);
void vld_escape(vld_machine *m, uint32_t address, zval unknown);

/* For a copy of a whole scope, through whose references the variables can be changed. */
void vld_escape_aliases(vld_machine *m, zval unknown);

/* Code that we do not follow runs. It can change the globals, and what is lent to it. */
void vld_disturb(vld_machine *m, zval unknown);
void vld_lend(vld_machine *m, uint32_t address, zval unknown);

#endif
