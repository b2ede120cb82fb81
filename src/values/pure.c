/*
 * The only functions that the machine ever calls. Each gives a result that follows from its arguments alone, and takes
 * no callback. Before a call we work out a bound on the size of the result, and on the work.
 */
#include "src/values/callees.h"

#include <math.h>

#define CALL_STEPS 2
#define MAX_NUMBER_TEXT 512 /* The most that sprintf() makes of a number, beside its width and precision */

typedef struct call {
	zval *arguments;
	uint32_t count;
	vld_measure measure; /* Of all the arguments */
} call;

/* Doubles cannot overflow, and are exact far beyond the limit. */
typedef struct bound {
	double size, work;
} bound;

typedef enum {
	TAKES_FLOATS = 1 << 0,  /* It writes no float as text */
	NEEDS_LOCALE = 1 << 1,  /* On some PHP, its result depends on the locale, but for ASCII in the usual one */
	IGNORES_PARTS = 1 << 2, /* It does not look into the elements of its one argument */
	INFLATES = 1 << 3,      /* Its second argument limits the result */
	REPLACES = 1 << 4,
} trait;

typedef struct vld_pure {
	const char *names;
	bound (*bound_of)(const call *c);
	unsigned traits;
} vld_pure;

static double length_at(const call *c, uint32_t position)
{
	bool is_string = position < c->count && Z_TYPE(c->arguments[position]) == IS_STRING;

	/* Any number is shorter than this as text. */
	return is_string ? (double) Z_STRLEN(c->arguments[position]) : 32;
}

static double number_at(const call *c, uint32_t position, double missing)
{
	return position < c->count ? fabs(zval_get_double(&c->arguments[position])) : missing;
}

static bool has_array(const call *c)
{
	for (uint32_t i = 0; i < c->count; i++) {
		if (Z_TYPE(c->arguments[i]) == IS_ARRAY) {
			return true;
		}
	}
	return false;
}

/* The work is that of the result, which is charged afterwards. */
static bound picks(const call *c)
{
	return (bound){0, 0};
}

static bound keeps_size(const call *c)
{
	return (bound){(double) c->measure.size, (double) c->measure.size};
}

static bound encodes(const call *c)
{
	return (bound){2 * length_at(c, 0), (double) c->measure.size};
}

static bound escapes(const call *c)
{
	return (bound){4 * length_at(c, 0), (double) c->measure.size};
}

static bound searches(const call *c)
{
	return (bound){0, length_at(c, 0) * (1 + (length_at(c, 1) / VLD_BYTES_PER_STEP))};
}

/* Keys can be chosen so that all their hashes collide. */
static bound makes_keys(const call *c)
{
	double count = (double) c->measure.element_count;

	return (bound){(double) c->measure.size, (double) c->measure.size + (count * count)};
}

/* To compare a numeric string, PHP parses it again for each element. */
static bound compares(const call *c)
{
	double count = (double) c->measure.element_count + c->count;
	double text = (double) (c->measure.size - (c->measure.element_count * VLD_ELEMENT_SIZE));

	return (bound){(double) c->measure.size, (double) c->measure.size + (text * count)};
}

static bound splices(const call *c)
{
	return has_array(c) ? (bound){INFINITY, 0} : keeps_size(c);
}

static bound repeats(const call *c)
{
	return (bound){length_at(c, 0) * number_at(c, 1, 0), 0};
}

static bound pads(const call *c)
{
	return (bound){MAX(length_at(c, 0), number_at(c, 1, 0)), 0};
}

static bound splits(const call *c)
{
	return (bound){length_at(c, 0) * (1 + (VLD_ELEMENT_SIZE / MAX(number_at(c, 1, 1), 1))), 0};
}

/* How often one argument occurs in another, at most. The work of this is that of the function's own search. */
static double occurrences(const call *c, uint32_t needle, uint32_t haystack)
{
	const zval *sought = &c->arguments[needle];
	const zval *text = &c->arguments[haystack];
	double count = 0;

	if (MAX(needle, haystack) >= c->count || Z_TYPE_P(sought) != IS_STRING || Z_TYPE_P(text) != IS_STRING
		|| !Z_STRLEN_P(sought) || Z_STRLEN_P(sought) > VLD_BYTES_PER_STEP) {
		return length_at(c, haystack)
			/ (needle < c->count && Z_TYPE_P(sought) == IS_STRING ? MAX(length_at(c, needle), 1) : 1);
	}
	const char *end = Z_STRVAL_P(text) + Z_STRLEN_P(text);

	for (const char *at = Z_STRVAL_P(text); (at = zend_memnstr(at, Z_STRVAL_P(sought), Z_STRLEN_P(sought), end));) {
		at += Z_STRLEN_P(sought);
		count++;
	}
	return count;
}

static bound explodes(const call *c)
{
	return (bound){length_at(c, 1) + (occurrences(c, 0, 1) * VLD_ELEMENT_SIZE),
		length_at(c, 1) * (1 + (length_at(c, 0) / VLD_BYTES_PER_STEP))};
}

static bound replaces(const call *c)
{
	if (has_array(c)) {
		return (bound){INFINITY, 0};
	}
	return (bound){length_at(c, 2) + (occurrences(c, 0, 2) * length_at(c, 1)),
		length_at(c, 2) * (1 + (length_at(c, 0) / VLD_BYTES_PER_STEP))};
}

static bound joins(const call *c)
{
	double glue = c->count > 1 ? length_at(c, 0) : 0;

	return (bound){(double) c->measure.size + ((double) c->measure.element_count * glue), (double) c->measure.size};
}

/* With pairs, strtr() tries each length of key at each byte. */
static bound translates(const call *c)
{
	double growth = 1;
	double longest = 1;
	const zend_string *key;
	const zval *text;

	if (c->count != 2 || Z_TYPE(c->arguments[1]) != IS_ARRAY) {
		return keeps_size(c);
	}
	ZEND_HASH_FOREACH_STR_KEY_VAL(Z_ARR(c->arguments[1]), key, text) {
		double length = key ? (double) MAX(ZSTR_LEN(key), 1) : 1;

		growth = MAX(growth, (Z_TYPE_P(text) == IS_STRING ? (double) Z_STRLEN_P(text) : 32) / length);
		longest = MAX(longest, length);
	}
	ZEND_HASH_FOREACH_END();
	return (bound){
		length_at(c, 0) * growth, length_at(c, 0) * longest * MIN(longest, (double) c->measure.element_count)};
}

static bound counts_up(const call *c)
{
	double step = number_at(c, 2, 1);

	if (c->count < 2 || has_array(c) || !(step >= 1)) {
		return (bound){INFINITY, 0};
	}
	double span = fabs(zval_get_double(&c->arguments[0]) - zval_get_double(&c->arguments[1]));

	/* A range of letters has no more elements than a byte has values. */
	return (bound){(256 + (span / step)) * VLD_ELEMENT_SIZE, 0};
}

static bound fills(const call *c)
{
	return (bound){number_at(c, 1, 0) * (VLD_ELEMENT_SIZE + (double) c->measure.size), 0};
}

/* The sum of the numbers in a format, which are its widths and repeats. */
static double numbers_in_format(const call *c)
{
	double sum = 0;
	double number = 0;

	if (!c->count || Z_TYPE(c->arguments[0]) != IS_STRING) {
		return INFINITY;
	}
	for (size_t i = 0; i <= Z_STRLEN(c->arguments[0]); i++) {
		char character = Z_STRVAL(c->arguments[0])[i];
		bool is_digit = character >= '0' && character <= '9';

		sum += is_digit ? 0 : number;
		number = is_digit ? (number * 10) + (character - '0') : 0;
	}
	return sum;
}

static double count_in_format(const call *c, char sought)
{
	double count = 0;

	for (size_t i = 0; c->count && Z_TYPE(c->arguments[0]) == IS_STRING && i < Z_STRLEN(c->arguments[0]); i++) {
		count += Z_STRVAL(c->arguments[0])[i] == sought;
	}
	return count;
}

static bound packs(const call *c)
{
	double size = ((numbers_in_format(c) + length_at(c, 0) + c->count) * 8) + (double) c->measure.size;

	return (bound){size, size};
}

/* Each part of the format can go back and read all the data again, and its name is part of each key. */
static bound unpacks(const call *c)
{
	double parts = count_in_format(c, '/') + 1;
	bool gives_text = parts == 1 && count_in_format(c, 'H') && Z_STRVAL(c->arguments[0])[0] == 'H';
	double size = parts * length_at(c, 1) * (gives_text ? 2 : VLD_ELEMENT_SIZE + length_at(c, 0));

	return (bound){size, size + (numbers_in_format(c) * VLD_BYTES_PER_STEP)};
}

/* One argument can be used many times, and a star takes a width from another. */
static bound formats(const call *c)
{
	double arguments = (double) c->measure.size - length_at(c, 0) + MAX_NUMBER_TEXT;

	if (count_in_format(c, '*')) {
		return (bound){INFINITY, 0};
	}
	return (bound){length_at(c, 0) + numbers_in_format(c) + (count_in_format(c, '%') * arguments), length_at(c, 0)};
}

static const vld_pure pure_functions[] = {
	{"strlen ord substr", picks, 0},
	{"chr floor ceil intdiv dechex decoct decbin", picks, TAKES_FLOATS},
	{"count sizeof is_array is_string is_int is_bool is_null", picks, IGNORES_PARTS | TAKES_FLOATS},
	{"abs intval is_numeric array_values array_reverse array_slice array_merge", keeps_size, TAKES_FLOATS},
	{"base64_decode hex2bin urldecode rawurldecode str_rot13 strrev convert_uudecode quoted_printable_decode "
	 "stripslashes stripcslashes trim ltrim rtrim strval strcmp strncmp str_starts_with str_ends_with hexdec octdec "
	 "bindec md5 sha1 crc32 array_key_exists",
		keeps_size, 0},
	{"strtolower strtoupper ucfirst lcfirst basename dirname", keeps_size, NEEDS_LOCALE},
	{"gzinflate gzuncompress gzdecode zlib_decode", keeps_size, INFLATES},
	{"base64_encode bin2hex addslashes convert_uuencode", encodes, 0},
	{"urlencode rawurlencode", escapes, 0},
	{"strpos strrpos strstr strrchr str_contains substr_count", searches, 0},
	{"min max in_array array_search array_keys", compares, 0},
	{"array_flip array_combine", makes_keys, 0},
	{"substr_replace", splices, 0},
	{"str_repeat", repeats, 0},
	{"str_pad", pads, 0},
	{"str_split", splits, 0},
	{"explode", explodes, 0},
	{"str_replace", replaces, REPLACES},
	{"implode join", joins, 0},
	{"strtr", translates, 0},
	{"range", counts_up, 0},
	{"array_fill", fills, 0},
	{"pack", packs, 0},
	{"unpack", unpacks, 0},
	{"sprintf", formats, NEEDS_LOCALE},
};

const vld_pure *vld_find_pure(vld_text name)
{
	for (size_t i = 0; i < sizeof(pure_functions) / sizeof(*pure_functions); i++) {
		if (vld_is_listed(pure_functions[i].names, name)) {
			return &pure_functions[i];
		}
	}
	return NULL;
}

static bool is_free_of_locale(const vld_machine *m, const vld_callee *callee, const call *c)
{
	const zval *text = &c->arguments[0];
	bool is_format = callee->pure->bound_of == formats;

	if (MIN(m->state->meddling, m->state->disturbance) != VLD_NONE) {
		/* Only the formats of floats heed the locale. */
		return is_format && c->count && Z_TYPE_P(text) == IS_STRING
			&& count_in_format(c, 'f') + count_in_format(c, 'g') + count_in_format(c, 'G') == 0;
	}
	for (size_t i = 0; !is_format && c->count && Z_TYPE_P(text) == IS_STRING && i < Z_STRLEN_P(text); i++) {
		if (Z_STRVAL_P(text)[i] & 0x80) {
			return false;
		}
	}
	return true;
}

static zval call_engine(vld_machine *m, const vld_callee *callee, const call *c)
{
	zval result = vld_special(IS_UNDEF, 0);
	vld_measure measure = {0};

	zend_call_known_function(callee->builtin, NULL, NULL, &result, c->count, c->arguments, NULL);

	/* What a script goes on with after a failure is nothing that it was packed to run. */
	if (Z_TYPE(result) == IS_FALSE && m->problem.error.message.data) {
		result = vld_unknown(m, "PHP warns \"%s\"", m->problem.error.message.data);
		if (callee->pure->traits & INFLATES) {
			vld_charge(m, VLD_MAX_VALUE_SIZE);
			result = strstr(m->problem.error.message.data, "insufficient memory") ? vld_too_large(m) : result;
		}
	}
	result = vld_checked(m, result);
	vld_measure_value(&measure, &result, 0);
	m->steps += CALL_STEPS + measure.element_count;
	vld_charge(m, measure.size);
	if (measure.size > VLD_MAX_VALUE_SIZE) {
		vld_replace(&result, vld_too_large(m));
	}
	return result;
}

static zval call_if_bounded(vld_machine *m, const vld_callee *callee, zval *arguments, uint32_t count)
{
	const vld_pure *pure = callee->pure;
	call c = {.arguments = arguments, .count = count};
	bool has_parts = !((pure->traits & IGNORES_PARTS) && count == 1 && Z_TYPE(arguments[0]) == IS_ARRAY);
	zval unknown;

	if (has_parts && !vld_can_compute(m, arguments, count, &c.measure, &unknown)) {
		return unknown;
	}
	if (!(pure->traits & TAKES_FLOATS) && !vld_can_write_floats(m, &c.measure, &unknown)) {
		return unknown;
	}
	if ((pure->traits & NEEDS_LOCALE) && !is_free_of_locale(m, callee, &c)) {
		m->is_upset = true;
		return vld_unknown(m, "%s() depends on the locale", ZSTR_VAL(callee->name));
	}
	bound limit = pure->bound_of(&c);

	if (!(limit.size <= VLD_MAX_VALUE_SIZE)) {
		return vld_too_large(m);
	}
	if (!(limit.work / VLD_BYTES_PER_STEP + (double) m->steps <= (double) m->step_limit)) {
		m->is_upset = true;
		return vld_unknown(m, "%s() could take too many steps", ZSTR_VAL(callee->name));
	}
	m->steps += (uint64_t) (limit.work / VLD_BYTES_PER_STEP);

	zval limited[] = {count ? arguments[0] : vld_special(IS_NULL, 0), vld_integer(VLD_MAX_VALUE_SIZE)};
	double own_limit = pure->traits & INFLATES ? number_at(&c, 1, 0) : 0;

	if ((pure->traits & INFLATES) && (count == 1 || count == 2)
		&& !(own_limit >= 1 && own_limit <= VLD_MAX_VALUE_SIZE)) {
		c = (call){.arguments = limited, .count = 2};
	}
	return call_engine(m, callee, &c);
}

/* str_replace() takes its pairs one after the other. So do we, since each can multiply the size. */
static zval replace_each(vld_machine *m, const vld_callee *callee, zval *arguments)
{
	zval pair[] = {arguments[0], arguments[1], vld_cast(m, &arguments[2], IS_STRING)};
	HashTable *replacements = Z_TYPE(arguments[1]) == IS_ARRAY ? Z_ARR(arguments[1]) : NULL;
	HashPosition position = 0;
	const zval *search;

	ZEND_HASH_FOREACH_VAL(Z_ARR(arguments[0]), search) {
		const zval *replacement = replacements ? zend_hash_get_current_data_ex(replacements, &position) : &arguments[1];

		if (replacements) {
			zend_hash_move_forward_ex(replacements, &position);
		}
		pair[0] = *search;
		ZVAL_EMPTY_STRING(&pair[1]);
		pair[1] = replacement ? *replacement : pair[1];
		vld_replace(&pair[2], call_if_bounded(m, callee, pair, 3));
		if (Z_TYPE(pair[2]) != IS_STRING) {
			break;
		}
	}
	ZEND_HASH_FOREACH_END();
	return pair[2];
}

zval vld_call_pure(vld_machine *m, const vld_callee *callee, zval *arguments, uint32_t count)
{
	if (!callee->builtin) {
		m->is_upset = true;
		return vld_unknown(m, "this PHP lacks %s()%s", ZSTR_VAL(callee->name),
			callee->pure->traits & INFLATES ? ", which needs its zlib extension" : "");
	}
	if ((callee->pure->traits & REPLACES) && count == 3 && Z_TYPE(arguments[0]) == IS_ARRAY
		&& Z_TYPE(arguments[2]) != IS_ARRAY) {
		return replace_each(m, callee, arguments);
	}
	return call_if_bounded(m, callee, arguments, count);
}
