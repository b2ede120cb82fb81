#include "src/values/machine.h"

vld_state *vld_new_state(void)
{
	vld_state *state = emalloc(sizeof(vld_state));

	*state = (vld_state){.disturbance = VLD_NONE, .meddling = VLD_NONE, .stream_offset = -1};
	vld_resize_area(state, VLD_GLOBALS, 1, vld_special(IS_UNDEF, 0));
	return state;
}

static void charge_for(vld_machine *m, const vld_state *state)
{
	for (vld_area area = 0; area < VLD_AREA_COUNT; area++) {
		m->steps += state->cell_counts[area] / 4;
	}
	m->steps += 4 + state->temporary_count;
}

vld_state *vld_copy_state(vld_machine *m, const vld_state *state)
{
	vld_state *copy = emalloc(sizeof(vld_state));

	*copy = *state;
	for (vld_area area = 0; area < VLD_AREA_COUNT; area++) {
		uint32_t count = copy->cell_capacities[area] = state->cell_counts[area];

		copy->cells[area] = count ? safe_emalloc(count, sizeof(zval), 0) : NULL;
		for (uint32_t i = 0; i < count; i++) {
			ZVAL_COPY(&copy->cells[area][i], &state->cells[area][i]);
		}
	}
	copy->temporaries = NULL;
	copy->temporary_count = copy->temporary_capacity = 0;
	for (uint32_t i = 0; i < state->temporary_count; i++) {
		*vld_push_temporary(copy) = state->temporaries[i];
		Z_TRY_ADDREF(state->temporaries[i].value);
	}
	charge_for(m, state);
	return copy;
}

void vld_free_state(vld_state *state)
{
	for (vld_area area = 0; area < VLD_AREA_COUNT; area++) {
		vld_resize_area(state, area, 0, vld_special(IS_UNDEF, 0));
		if (state->cells[area]) {
			efree(state->cells[area]);
		}
	}
	vld_drop_temporaries(state, 0);
	if (state->temporaries) {
		efree(state->temporaries);
	}
	efree(state);
}

void vld_resize_area(vld_state *state, vld_area area, uint32_t count, zval filler)
{
	if (count == state->cell_counts[area]) {
		return;
	}
	if (count > state->cell_capacities[area]) {
		state->cell_capacities[area] = count + (count / 2);
		state->cells[area] = safe_erealloc(state->cells[area], state->cell_capacities[area], sizeof(zval), 0);
	}
	for (uint32_t i = count; i < state->cell_counts[area]; i++) {
		zval_ptr_dtor_nogc(&state->cells[area][i]);
	}
	for (uint32_t i = state->cell_counts[area]; i < count; i++) {
		state->cells[area][i] = filler;
	}
	state->cell_counts[area] = count;
}

vld_temporary *vld_push_temporary(vld_state *state)
{
	if (state->temporary_count == state->temporary_capacity) {
		state->temporary_capacity = (state->temporary_capacity * 2) + 4;
		state->temporaries = safe_erealloc(state->temporaries, state->temporary_capacity, sizeof(vld_temporary), 0);
	}
	return &state->temporaries[state->temporary_count++];
}

void vld_drop_temporaries(vld_state *state, uint32_t count)
{
	while (state->temporary_count > count) {
		zval_ptr_dtor_nogc(&state->temporaries[--state->temporary_count].value);
	}
}

void vld_escape_cell(vld_state *state, uint32_t address, const zval *unknown)
{
	zval *cell = vld_cell(state, vld_resolve(state, address));

	if (Z_TYPE_P(cell) != VLD_IS_ESCAPED) {
		vld_replace(cell, vld_special(VLD_IS_ESCAPED, vld_number_of(unknown)));
	}
}

static zend_always_inline bool same_value(vld_machine *m, const zval *left, const zval *right)
{
	if (Z_TYPE_P(left) != Z_TYPE_P(right) || Z_TYPE_P(left) == VLD_IS_UNKNOWN || Z_ISUNDEF_P(left)) {
		return Z_TYPE_P(left) == Z_TYPE_P(right);
	}
	size_t work = 0;
	bool is_same = vld_same_value(left, right, &work);

	vld_charge(m, work);
	return is_same;
}

/* Two ways can make the value of one slot at different ops, as the arms of a ternary do. */
static bool same_role(const vld_temporary *left, const vld_temporary *right)
{
	return left->slot == right->slot && left->depth == right->depth
		&& (left->slot < VLD_ARGUMENT || left->op == right->op);
}

static bool same_temporary(vld_machine *m, const vld_temporary *left, const vld_temporary *right)
{
	return same_role(left, right) && left->address == right->address && left->position == right->position
		&& same_value(m, &left->value, &right->value);
}

/* The facts that are true or false, as bits. Each set bit means that less is certain. */
static unsigned facts_of(const vld_state *state)
{
	return (state->disturbance != VLD_NONE) | (state->meddling != VLD_NONE) << 1 | state->has_lent_locals << 2
		| state->has_doubt << 3;
}

bool vld_same_state(vld_machine *m, const vld_state *left, const vld_state *right)
{
	if (facts_of(left) != facts_of(right) || left->temporary_count != right->temporary_count
		|| left->stream != right->stream || left->stream_offset != right->stream_offset) {
		return false;
	}
	charge_for(m, left);
	for (uint32_t i = 0; i < left->temporary_count; i++) {
		if (!same_temporary(m, &left->temporaries[i], &right->temporaries[i])) {
			return false;
		}
	}
	for (vld_area area = 0; area < VLD_AREA_COUNT; area++) {
		for (uint32_t i = 0; i < left->cell_counts[area]; i++) {
			if (!same_value(m, &left->cells[area][i], &right->cells[area][i])) {
				return false;
			}
		}
	}
	return true;
}

typedef struct merger {
	vld_machine *machine;
	vld_state *into;
	zval unknown; /* Made when it is first needed */
	bool has_changed;
} merger;

static const zval *difference(merger *g)
{
	if (Z_ISUNDEF(g->unknown)) {
		g->unknown = vld_unknown_at(
			g->machine, g->into->test_layer, g->into->test_line, "it depends on tests that cannot be decided");
	}
	return &g->unknown;
}

static void escape(merger *g, uint32_t address)
{
	if (VLD_IS_CELL(address) && Z_TYPE_P(vld_cell(g->into, vld_resolve(g->into, address))) != VLD_IS_ESCAPED) {
		vld_escape_cell(g->into, address, difference(g));
		g->has_changed = true;
	}
}

static void make_unknown(merger *g, zval *value, const zval *other)
{
	if (Z_TYPE_P(value) != VLD_IS_UNKNOWN && Z_TYPE_P(value) != VLD_IS_ESCAPED) {
		vld_replace(value, Z_TYPE_P(other) == VLD_IS_UNKNOWN ? *other : *difference(g));
		g->has_changed = true;
	}
}

static void merge_cell(merger *g, uint32_t address, const zval *other)
{
	zval *cell = vld_cell(g->into, address);

	if (same_value(g->machine, cell, other)) {
		return;
	}
	if (Z_TYPE_P(cell) < VLD_IS_ALIAS && Z_TYPE_P(other) < VLD_IS_ALIAS) {
		make_unknown(g, cell, other);
		return;
	}
	/* It is a reference on one way only, or to different cells. */
	escape(g, address);
	if (Z_TYPE_P(other) == VLD_IS_ALIAS) {
		escape(g, vld_number_of(other));
	}
	if (Z_TYPE_P(cell) == VLD_IS_ALIAS) {
		*cell = *vld_cell(g->into, vld_number_of(cell));
		g->has_changed = true;
	}
}

static void merge_temporary(merger *g, uint32_t index, const vld_state *other)
{
	vld_temporary *temporary = &g->into->temporaries[index];
	const vld_temporary *match = index < other->temporary_count ? &other->temporaries[index] : NULL;

	for (uint32_t i = 0; !(match && same_role(temporary, match)) && i <= other->temporary_count; i++) {
		match = i < other->temporary_count ? &other->temporaries[i] : NULL;
		g->machine->steps++;
	}
	if (match && same_temporary(g->machine, temporary, match)) {
		return;
	}
	make_unknown(g, &temporary->value, match ? &match->value : &temporary->value);

	/* A write that could go to either place is one that we do not track. */
	if (temporary->address != VLD_NONE || (match && match->address != VLD_NONE)) {
		escape(g, temporary->address);
		escape(g, match ? match->address : VLD_NONE);
		temporary->address = match && match->address != VLD_NONE && !VLD_IS_CELL(match->address)
			? MIN(match->address, VLD_IS_CELL(temporary->address) ? VLD_UNTRACKED : temporary->address)
			: temporary->address;
	}
	if (match && temporary->slot == VLD_OPEN_CALL) {
		temporary->position |= match->position;
	}
}

bool vld_merge_state(vld_machine *m, vld_state *into, const vld_state *other)
{
	merger g = {.machine = m, .into = into, .has_changed = (facts_of(other) & ~facts_of(into)) != 0};

	into->disturbance = MIN(into->disturbance, other->disturbance);
	into->meddling = MIN(into->meddling, other->meddling);
	into->has_lent_locals |= other->has_lent_locals;
	into->has_doubt |= other->has_doubt;
	if (into->stream != other->stream || into->stream_offset != other->stream_offset) {
		g.has_changed |= into->stream_offset >= 0;
		into->stream = MAX(into->stream, other->stream);
		into->stream_offset = -1;
	}
	for (uint32_t i = 0; i < into->temporary_count; i++) {
		merge_temporary(&g, i, other);
	}
	for (vld_area area = 0; area < VLD_AREA_COUNT; area++) {
		for (uint32_t i = 0; i < into->cell_counts[area]; i++) {
			merge_cell(&g, VLD_ADDRESS(area, i), &other->cells[area][i]);
		}
	}
	charge_for(m, into);
	return g.has_changed;
}
