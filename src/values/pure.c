/*
 * The only functions that the machine ever calls. Each gives a result that follows from its arguments alone, and takes
 * no callback. Before a call we work out a bound on the size of the result, and on the work.
 */
#include "src/values/pure.h"

#include <math.h>

#define MAX_NUMBER_TEXT 512 /* The most that sprintf() makes of a number, beside its width and precision */

static double length_at(const vld_pure_call *c, uint32_t position)
{
	bool is_string = position < c->count && Z_TYPE(c->arguments[position]) == IS_STRING;

	/* Any number is shorter than this as text. */
	return is_string ? (double) Z_STRLEN(c->arguments[position]) : 32;
}

static double number_at(const vld_pure_call *c, uint32_t position, double missing)
{
	return position < c->count ? fabs(zval_get_double(&c->arguments[position])) : missing;
}

static bool has_array(const vld_pure_call *c)
{
	for (uint32_t i = 0; i < c->count; i++) {
		if (Z_TYPE(c->arguments[i]) == IS_ARRAY) {
			return true;
		}
	}
	return false;
}

/* The work is that of the result, which is charged afterwards. */
static vld_bound picks(const vld_pure_call *c)
{
	return (vld_bound){0, 0};
}

static vld_bound keeps_size(const vld_pure_call *c)
{
	return (vld_bound){(double) c->measure.size, (double) c->measure.size};
}

static vld_bound encodes(const vld_pure_call *c)
{
	return (vld_bound){2 * length_at(c, 0), (double) c->measure.size};
}

static vld_bound escapes(const vld_pure_call *c)
{
	return (vld_bound){4 * length_at(c, 0), (double) c->measure.size};
}

static vld_bound searches(const vld_pure_call *c)
{
	return (vld_bound){0, length_at(c, 0) * (1 + (length_at(c, 1) / VLD_BYTES_PER_STEP))};
}

/* Keys can be chosen so that all their hashes collide. */
static vld_bound makes_keys(const vld_pure_call *c)
{
	double count = (double) c->measure.element_count;

	return (vld_bound){(double) c->measure.size, (double) c->measure.size + (count * count)};
}

/* To compare a numeric string, PHP parses it again for each element. */
static vld_bound compares(const vld_pure_call *c)
{
	double count = (double) c->measure.element_count + c->count;
	double text = (double) (c->measure.size - (c->measure.element_count * VLD_ELEMENT_SIZE));

	return (vld_bound){(double) c->measure.size, (double) c->measure.size + (text * count)};
}

static vld_bound splices(const vld_pure_call *c)
{
	return has_array(c) ? (vld_bound){INFINITY, 0} : keeps_size(c);
}

static vld_bound repeats(const vld_pure_call *c)
{
	return (vld_bound){length_at(c, 0) * number_at(c, 1, 0), 0};
}

static vld_bound pads(const vld_pure_call *c)
{
	return (vld_bound){MAX(length_at(c, 0), number_at(c, 1, 0)), 0};
}

static vld_bound splits(const vld_pure_call *c)
{
	return (vld_bound){length_at(c, 0) * (1 + (VLD_ELEMENT_SIZE / MAX(number_at(c, 1, 1), 1))), 0};
}

/* How often one argument occurs in another, at most. The work of this is that of the function's own search. */
static double occurrences(const vld_pure_call *c, uint32_t needle, uint32_t haystack)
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

static vld_bound explodes(const vld_pure_call *c)
{
	return (vld_bound){length_at(c, 1) + (occurrences(c, 0, 1) * VLD_ELEMENT_SIZE),
		length_at(c, 1) * (1 + (length_at(c, 0) / VLD_BYTES_PER_STEP))};
}

static vld_bound replaces(const vld_pure_call *c)
{
	if (has_array(c)) {
		return (vld_bound){INFINITY, 0};
	}
	return (vld_bound){length_at(c, 2) + (occurrences(c, 0, 2) * length_at(c, 1)),
		length_at(c, 2) * (1 + (length_at(c, 0) / VLD_BYTES_PER_STEP))};
}

static vld_bound joins(const vld_pure_call *c)
{
	double glue = c->count > 1 ? length_at(c, 0) : 0;

	return (vld_bound){(double) c->measure.size + ((double) c->measure.element_count * glue), (double) c->measure.size};
}

/* With pairs, strtr() tries each length of key at each byte. */
static vld_bound translates(const vld_pure_call *c)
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
	return (vld_bound){
		length_at(c, 0) * growth, length_at(c, 0) * longest * MIN(longest, (double) c->measure.element_count)};
}

static vld_bound counts_up(const vld_pure_call *c)
{
	double step = number_at(c, 2, 1);

	if (c->count < 2 || has_array(c) || !(step >= 1)) {
		return (vld_bound){INFINITY, 0};
	}
	double span = fabs(zval_get_double(&c->arguments[0]) - zval_get_double(&c->arguments[1]));

	/* A range of letters has no more elements than a byte has values. */
	return (vld_bound){(256 + (span / step)) * VLD_ELEMENT_SIZE, 0};
}

static vld_bound fills(const vld_pure_call *c)
{
	return (vld_bound){number_at(c, 1, 0) * (VLD_ELEMENT_SIZE + (double) c->measure.size), 0};
}

/* The sum of the numbers in a format, which are its widths and repeats. */
static double numbers_in_format(const vld_pure_call *c)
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

static double count_in_format(const vld_pure_call *c, char sought)
{
	double count = 0;

	for (size_t i = 0; c->count && Z_TYPE(c->arguments[0]) == IS_STRING && i < Z_STRLEN(c->arguments[0]); i++) {
		count += Z_STRVAL(c->arguments[0])[i] == sought;
	}
	return count;
}

static vld_bound packs(const vld_pure_call *c)
{
	double size = ((numbers_in_format(c) + length_at(c, 0) + c->count) * 8) + (double) c->measure.size;

	return (vld_bound){size, size};
}

/* Each part of the format can go back and read all the data again, and its name is part of each key. */
static vld_bound unpacks(const vld_pure_call *c)
{
	double parts = count_in_format(c, '/') + 1;
	bool gives_text = parts == 1 && count_in_format(c, 'H') && Z_STRVAL(c->arguments[0])[0] == 'H';
	double size = parts * length_at(c, 1) * (gives_text ? 2 : VLD_ELEMENT_SIZE + length_at(c, 0));

	return (vld_bound){size, size + (numbers_in_format(c) * VLD_BYTES_PER_STEP)};
}

/* One argument can be used many times, and a star takes a width from another. */
static vld_bound formats(const vld_pure_call *c)
{
	double arguments = (double) c->measure.size - length_at(c, 0) + MAX_NUMBER_TEXT;

	if (count_in_format(c, '*')) {
		return (vld_bound){INFINITY, 0};
	}
	return (vld_bound){length_at(c, 0) + numbers_in_format(c) + (count_in_format(c, '%') * arguments), length_at(c, 0)};
}

static const vld_pure pure_functions[] = {
	{"strlen ord substr", picks, 0},
	{"chr floor ceil intdiv dechex decoct decbin", picks, VLD_TAKES_FLOATS},
	{"count sizeof is_array is_string is_int is_bool is_null", picks, VLD_IGNORES_PARTS | VLD_TAKES_FLOATS},
	{"abs intval is_numeric array_values array_reverse array_slice array_merge array_sum array_key_first array_key_last",
		keeps_size, VLD_TAKES_FLOATS},
	{"base64_decode hex2bin urldecode rawurldecode str_rot13 strrev convert_uudecode quoted_printable_decode "
	 "stripslashes stripcslashes trim ltrim rtrim strval strcmp strncmp str_starts_with str_ends_with hexdec octdec "
	 "bindec md5 sha1 crc32 base_convert array_key_exists",
		keeps_size, 0},
	{"strtolower strtoupper ucfirst lcfirst ucwords basename dirname", keeps_size, VLD_NEEDS_LOCALE},
	{"gzinflate gzuncompress gzdecode zlib_decode", keeps_size, VLD_INFLATES},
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
	{"str_replace", replaces, VLD_REPLACES},
	{"implode join", joins, 0},
	{"strtr", translates, 0},
	{"range", counts_up, 0},
	{"array_fill", fills, 0},
	{"pack", packs, 0},
	{"unpack", unpacks, 0},
	{"sprintf", formats, VLD_NEEDS_LOCALE | VLD_FORMATS},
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
