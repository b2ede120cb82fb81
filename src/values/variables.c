/*
 * A reference between whole variables is followed: one cell is an alias of the other, which outlives it. Any other
 * reference, such as one to an element or into a closure, makes its variables escape.
 *
 * Code that we do not follow can change every global. It could also keep a reference to one, or leave a destructor in
 * it, and so give effects to a later assignment. If the script has the means to do that, the variables escape. If only
 * another file could, they are forgotten, and a state that reads one after it was assigned again has a doubt.
 */
#include "src/values/variables.h"

void vld_fit_state(vld_machine *m, vld_state *state, const vld_activation *frame)
{
	const vld_activation *scope = frame->scope;

	vld_resize_area(state, VLD_GLOBALS, zend_hash_num_elements(&m->global_names) + 1, state->cells[VLD_GLOBALS][0]);
	vld_resize_area(state, VLD_DECLARED, zend_hash_num_elements(&m->declared_names), vld_special(IS_UNDEF, 0));
	if (scope) {
		vld_resize_area(
			state, VLD_LOCALS, scope->first_local + scope->local_count, state->cells[VLD_LOCALS][scope->first_local]);
	}
}

bool vld_comes_from_outside(const zend_string *name, bool is_global)
{
	if (zend_string_equals_literal(name, "http_response_header") || zend_string_equals_literal(name, "this")) {
		return true;
	}
	return is_global
		&& (zend_string_equals_literal(name, "argv") || zend_string_equals_literal(name, "argc")
			|| zend_string_equals_literal(name, "_SESSION")
			|| zend_hash_str_exists(CG(auto_globals), ZSTR_VAL(name), ZSTR_LEN(name)));
}

static HashTable *names_of(vld_activation *scope)
{
	if (!scope->names) {
		scope->names = zend_new_array(scope->routine->variable_count);
		for (uint32_t i = 0; i < scope->routine->variable_count; i++) {
			zval index = vld_integer(scope->first_local + 1 + i);

			zend_hash_add_new(scope->names, scope->routine->variables[i], &index);
		}
	}
	return scope->names;
}

uint32_t vld_variable_named(vld_machine *m, zend_string *name, bool is_global)
{
	vld_activation *scope = is_global ? NULL : m->frame->scope;

	vld_charge(m, ZSTR_LEN(name));
	if (VLD_HAS_GLOBALS_VARIABLE && !scope && zend_string_equals_literal(name, "GLOBALS")) {
		return VLD_GLOBAL_TABLE;
	}
	if (vld_comes_from_outside(name, !scope)) {
		return VLD_UNTRACKED;
	}
	HashTable *names = scope ? names_of(scope) : &m->global_names;
	const zval *index = zend_hash_find(names, name);

	if (!index) {
		zval next = vld_integer(scope ? scope->first_local + scope->local_count++ : zend_hash_num_elements(names) + 1);

		index = zend_hash_add_new(names, name, &next);
		vld_fit_state(m, m->state, m->frame);
	}
	return VLD_ADDRESS(scope ? VLD_LOCALS : VLD_GLOBALS, vld_number_of(index));
}

uint32_t vld_declared_named(vld_machine *m, vld_text prefix, vld_text name)
{
	zend_string *key = zend_string_concat2(prefix.data, prefix.length, name.data, name.length);
	zval next = vld_integer(zend_hash_num_elements(&m->declared_names));
	const zval *index = zend_hash_add(&m->declared_names, key, &next);

	index = index ? index : zend_hash_find(&m->declared_names, key);
	zend_string_release(key);
	vld_charge(m, name.length);
	vld_fit_state(m, m->state, m->frame);
	return VLD_ADDRESS(VLD_DECLARED, vld_number_of(index));
}

vld_temporary *vld_find_temporary(vld_machine *m, uint32_t slot)
{
	const vld_state *state = m->state;

	for (uint32_t i = state->temporary_count; i-- > 0 && state->temporaries[i].depth == m->frame->depth;) {
		if (state->temporaries[i].slot == slot) {
			return &state->temporaries[i];
		}
		m->steps += i % 8 == 7;
	}
	return NULL;
}

/* The caller takes over its value. */
static void remove_temporary(vld_state *state, vld_temporary *temporary)
{
	for (const vld_temporary *last = &state->temporaries[--state->temporary_count]; temporary < last; temporary++) {
		temporary[0] = temporary[1];
	}
}

vld_temporary *vld_add_temporary(vld_machine *m, uint32_t slot, zval value)
{
	vld_temporary *temporary = slot < VLD_ARGUMENT ? vld_find_temporary(m, slot) : NULL;

	if (temporary) {
		zval_ptr_dtor_nogc(&temporary->value);
	} else {
		temporary = vld_push_temporary(m->state);
	}
	*temporary = (vld_temporary){value, VLD_NONE, 0, slot, vld_current_op(m), m->frame->depth};
	return temporary;
}

vld_temporary *vld_set_result(vld_machine *m, zval value)
{
	if (m->op->result.kind == VLD_OPERAND_TMP || m->op->result.kind == VLD_OPERAND_VAR) {
		return vld_add_temporary(m, m->op->result.number, value);
	}
	zval_ptr_dtor_nogc(&value);
	return NULL;
}

void vld_note_use(vld_machine *m, uint32_t address)
{
	vld_state *state = m->state;

	if (UNEXPECTED(state->disturbance != VLD_NONE) && VLD_IS_CELL(address)) {
		address = vld_resolve(state, address);
		if ((VLD_AREA_OF(address) == VLD_GLOBALS || state->has_lent_locals)
			&& Z_TYPE_P(vld_cell(state, address)) != VLD_IS_UNKNOWN
			&& Z_TYPE_P(vld_cell(state, address)) != VLD_IS_ESCAPED) {
			state->has_doubt = m->has_assumed = true;
		}
	}
}

zval vld_value_at(vld_machine *m, uint32_t address, const char *name, bool is_quiet)
{
	vld_state *state = m->state;

	if (!VLD_IS_CELL(address)) {
		return vld_unknown(m, "$%s comes from outside", name);
	}
	address = vld_resolve(state, address);

	const zval *cell = vld_cell(state, address);
	bool is_global = VLD_AREA_OF(address) == VLD_GLOBALS;

	if (Z_TYPE_P(cell) == VLD_IS_UNKNOWN || Z_TYPE_P(cell) == VLD_IS_ESCAPED) {
		/* It may also not be set, which warns. */
		m->is_upset |= !is_quiet;
		return vld_special(VLD_IS_UNKNOWN, vld_number_of(cell));
	}
	vld_note_use(m, address);
	if (Z_ISUNDEF_P(cell)) {
		m->is_upset |= !is_quiet;
		/* A file that includes this one could have set it. */
		return is_global ? vld_unknown(m, "$%s is not set by this script", name) : vld_special(IS_NULL, 0);
	}
	return vld_copy_of(cell);
}

static zval *read_operand(vld_machine *m, vld_kept_operand operand, bool uses_up, bool is_quiet)
{
	const vld_routine *routine = m->frame->routine;

	if (operand.kind == VLD_OPERAND_LITERAL) {
		const zval *literal = &routine->literals[operand.number];

		/* A constant expression can make an object. */
		if (Z_TYPE_P(literal) == VLD_IS_UNKNOWN && m->has_classes) {
			vld_disturb(m, *literal);
		}
		m->is_upset |= Z_TYPE_P(literal) == VLD_IS_UNKNOWN;
		return vld_hold(m, vld_copy_of(literal));
	}
	if (operand.kind == VLD_OPERAND_CV) {
		const char *name = ZSTR_VAL(routine->variables[operand.number]);

		return vld_hold(m, vld_value_at(m, vld_address_of(m, operand), name, is_quiet));
	}
	if (operand.kind != VLD_OPERAND_TMP && operand.kind != VLD_OPERAND_VAR) {
		return vld_hold(m, vld_special(operand.kind == VLD_OPERAND_APPEND ? VLD_IS_APPEND : IS_NULL, 0));
	}
	vld_temporary *temporary = vld_find_temporary(m, operand.number);

	if (!temporary) {
		return vld_hold(m, vld_unknown(m, "it was computed before the ops that are followed"));
	}
	if (temporary->address != VLD_NONE) {
		zval unknown = vld_unknown(m, "a reference is not followed");

		vld_escape(m, temporary->address, unknown);
		vld_replace(&temporary->value, unknown);
		temporary->address = VLD_NONE;
	}
	zval *value = vld_hold(m, uses_up ? temporary->value : vld_copy_of(&temporary->value));

	if (uses_up) {
		remove_temporary(m->state, temporary);
	}
	return value;
}

zval *vld_read(vld_machine *m, vld_kept_operand operand)
{
	vld_state *state = m->state;

	/* The two usual cases in a loop that decodes, for speed */
	if (operand.kind == VLD_OPERAND_CV && state->disturbance == VLD_NONE && VLD_IS_CELL(vld_address_of(m, operand))) {
		const zval *cell = vld_cell(state, vld_address_of(m, operand));

		if (vld_is_plain(cell) && !Z_ISUNDEF_P(cell)) {
			return vld_hold(m, vld_copy_of(cell));
		}
	} else if ((operand.kind == VLD_OPERAND_TMP || operand.kind == VLD_OPERAND_VAR) && state->temporary_count) {
		const vld_temporary *newest = &state->temporaries[state->temporary_count - 1];

		if (newest->slot == operand.number && newest->depth == m->frame->depth && newest->address == VLD_NONE) {
			state->temporary_count--;
			return vld_hold(m, newest->value);
		}
	}
	return read_operand(m, operand, true, false);
}

zval *vld_peek(vld_machine *m, vld_kept_operand operand)
{
	return read_operand(m, operand, false, false);
}

zval *vld_read_quietly(vld_machine *m, vld_kept_operand operand)
{
	return read_operand(m, operand, true, true);
}

vld_place vld_take_place(vld_machine *m, vld_kept_operand operand)
{
	vld_place place = {operand.kind == VLD_OPERAND_CV ? vld_address_of(m, operand) : VLD_UNTRACKED, NULL};
	bool is_temporary = operand.kind == VLD_OPERAND_TMP || operand.kind == VLD_OPERAND_VAR;
	vld_temporary *temporary = is_temporary ? vld_find_temporary(m, operand.number) : NULL;

	if (temporary) {
		zval *keys = vld_hold(m, temporary->value);

		if (temporary->address != VLD_NONE) {
			place = (vld_place){temporary->address, Z_TYPE_P(keys) == IS_ARRAY ? keys : NULL};
		}
		remove_temporary(m->state, temporary);
	}
	return place;
}

zval *vld_cell_to_write(vld_machine *m, uint32_t address)
{
	if (!VLD_IS_CELL(address)) {
		m->is_upset = true;
		if (address != VLD_UNTRACKED) {
			vld_forget(m, address, vld_unknown(m, "a variable whose name is unknown is written"));
		}
		return NULL;
	}
	zval *cell = vld_cell(m->state, vld_resolve(m->state, address));

	/* A reference to a typed property can refuse a value. */
	m->is_upset |= Z_TYPE_P(cell) == VLD_IS_ESCAPED;
	return Z_TYPE_P(cell) == VLD_IS_ESCAPED ? NULL : cell;
}

/* Escapes the target of each alias that lies in this range of addresses or points into it. */
static void escape_aliases_in(vld_machine *m, uint32_t first, uint32_t last, const zval *unknown)
{
	vld_state *state = m->state;

	for (vld_area area = VLD_GLOBALS; state->has_aliases && area <= VLD_LOCALS; area++) {
		for (uint32_t i = 0; i < state->cell_counts[area]; i++) {
			uint32_t address = VLD_ADDRESS(area, i);
			uint32_t target = vld_resolve(state, address);

			if (target != address && ((address >= first && address <= last) || (target >= first && target <= last))) {
				vld_escape_cell(state, target, unknown);
			}
		}
		m->steps += state->cell_counts[area] / 4;
	}
}

void vld_escape_aliases(vld_machine *m, zval unknown)
{
	escape_aliases_in(m, 0, VLD_NONE, &unknown);
}

void vld_unset_variable(vld_machine *m, uint32_t address)
{
	if (!VLD_IS_CELL(address)) {
		vld_cell_to_write(m, address);
		return;
	}
	zval *cell = vld_cell(m->state, address);

	/* Its aliases would go on sharing a value that no longer has a cell. */
	if (m->state->has_aliases && Z_TYPE_P(cell) != VLD_IS_ALIAS) {
		zval unknown = vld_unknown(m, "a reference is not followed");

		escape_aliases_in(m, address, address, &unknown);
	}
	if (Z_TYPE_P(cell) != VLD_IS_ESCAPED) {
		vld_replace(cell, vld_special(IS_UNDEF, 0));
	}
}

void vld_bind(vld_machine *m, vld_place reference, vld_place target)
{
	vld_state *state = m->state;
	uint32_t address = vld_resolve(state, target.address);

	if (!reference.keys && !target.keys && VLD_IS_CELL(reference.address) && VLD_IS_CELL(address)
		&& VLD_AREA_OF(reference.address) >= VLD_AREA_OF(address)) {
		if (reference.address == address) {
			return;
		}
		vld_unset_variable(m, reference.address);
		if (Z_ISUNDEF_P(vld_cell(state, reference.address))) {
			*vld_cell(state, reference.address) = vld_special(VLD_IS_ALIAS, address);
			state->has_aliases = true;
			if (VLD_AREA_OF(address) == VLD_LOCALS && Z_ISUNDEF_P(vld_cell(state, address))) {
				ZVAL_NULL(vld_cell(state, address));
			}
			return;
		}
	}
	zval unknown = vld_unknown(m, "a reference is not followed");

	vld_escape(m, reference.address, unknown);
	vld_escape(m, target.address, unknown);
	m->is_upset = true;
}

/* `lost` is unknown or escaped. The first reason for which a variable became unknown is the one that it keeps. */
static void lose(vld_machine *m, uint32_t address, zval lost)
{
	vld_state *state = m->state;
	uint32_t first = vld_resolve(state, address);
	uint32_t last = first;

	if (address == VLD_UNTRACKED || address == VLD_NONE) {
		return;
	}
	if (!VLD_IS_CELL(address)) {
		const vld_activation *scope = address == VLD_ANY_LOCAL ? m->frame->scope : NULL;
		vld_area area = scope ? VLD_LOCALS : VLD_GLOBALS;

		first = VLD_ADDRESS(area, scope ? scope->first_local : 0);
		last = VLD_ADDRESS(area, state->cell_counts[area] - 1);
		escape_aliases_in(m, first, last, &lost);
		m->steps += (last - first) / 8;
	}
	for (uint32_t each = first; each <= last; each++) {
		zval *cell = vld_cell(state, each);

		if (Z_TYPE_P(cell) == VLD_IS_UNKNOWN) {
			Z_TYPE_INFO_P(cell) = Z_TYPE(lost);
		} else if (Z_TYPE_P(cell) != VLD_IS_ESCAPED) {
			vld_replace(cell, Z_TYPE_P(cell) == VLD_IS_ALIAS ? *vld_cell(state, vld_number_of(cell)) : lost);
		}
	}
}

void vld_escape(vld_machine *m, uint32_t address, zval unknown)
{
	lose(m, address, vld_special(VLD_IS_ESCAPED, vld_number_of(&unknown)));
}

void vld_forget(vld_machine *m, uint32_t address, zval unknown)
{
	(address == VLD_GLOBAL_TABLE ? vld_escape : lose)(m, address, unknown);
}

void vld_lend(vld_machine *m, uint32_t address, zval unknown)
{
	(m->has_traps ? vld_escape : vld_forget)(m, address, unknown);
	m->state->has_lent_locals |=
		m->frame->scope && (address == VLD_ANY_LOCAL || VLD_AREA_OF(vld_resolve(m->state, address)) == VLD_LOCALS);
}

void vld_disturb(vld_machine *m, zval unknown)
{
	vld_state *state = m->state;

	vld_lend(m, VLD_ANY_GLOBAL, unknown);
	if (state->disturbance == VLD_NONE) {
		state->disturbance = vld_number_of(&unknown);
	}
	state->stream_offset = -1;
	m->is_upset = m->was_disturbed = true;
}
