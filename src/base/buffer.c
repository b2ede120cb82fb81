#include "src/base/buffer.h"
#include "src/base/platform.h"

#define FIRST_CAPACITY ((size_t) 1024)
#define DRAIN_CAPACITY ((size_t) 32 * 1024 * 1024)

/* clang-format off */
#define TEN(prefix) \
	prefix "0" prefix "1" prefix "2" prefix "3" prefix "4" prefix "5" prefix "6" prefix "7" prefix "8" prefix "9"
#define NINETY(prefix) \
	TEN(prefix "1") TEN(prefix "2") TEN(prefix "3") TEN(prefix "4") TEN(prefix "5") TEN(prefix "6") \
	TEN(prefix "7") TEN(prefix "8") TEN(prefix "9")
#define HUNDRED(prefix) TEN(prefix "0") NINETY(prefix)
#define NINE_HUNDRED(prefix) \
	HUNDRED(prefix "1") HUNDRED(prefix "2") HUNDRED(prefix "3") HUNDRED(prefix "4") HUNDRED(prefix "5") \
	HUNDRED(prefix "6") HUNDRED(prefix "7") HUNDRED(prefix "8") HUNDRED(prefix "9")
#define THOUSAND(prefix) HUNDRED(prefix "0") NINE_HUNDRED(prefix)

/* The spaces at the end let a four-byte copy start anywhere in the last number. */
const char vld_small_numbers[] =
	TEN("   ") NINETY("  ") NINE_HUNDRED(" ")
	THOUSAND("1") THOUSAND("2") THOUSAND("3") THOUSAND("4") THOUSAND("5")
	THOUSAND("6") THOUSAND("7") THOUSAND("8") THOUSAND("9") "   ";
/* clang-format on */

void vld_buffer_grow(vld_buffer *buffer, size_t size)
{
	if (buffer->drain && buffer->capacity >= DRAIN_CAPACITY) {
		buffer->drain(buffer);
		if (size < buffer->capacity) {
			return;
		}
	}
	size_t capacity = MAX(buffer->capacity * 2, buffer->length + size + FIRST_CAPACITY);
	char *data = vld_platform_allocate(&capacity);

	vld_put(data, vld_buffer_text(buffer));
	vld_platform_free(buffer->data, buffer->capacity);
	buffer->data = data;
	buffer->capacity = capacity;
}

void vld_buffer_free(vld_buffer *buffer)
{
	vld_platform_free(buffer->data, buffer->capacity);
	*buffer = (vld_buffer){0};
}

char *vld_put_large_number(char *to, uint64_t number)
{
	uint32_t groups[VLD_NUMBER_ROOM / 4];
	size_t count = 0;

	for (; number > 9999; number /= 10000) {
		memcpy(&groups[count++], vld_small_numbers + number % 10000 * 4, 4);
	}
	for (to = vld_put_small_number(to, number); count--; to += 4) {
		/* This bit is set in every digit, and turns a space into a zero. */
		groups[count] |= 0x10101010;
		memcpy(to, &groups[count], 4);
	}
	return to;
}

void vld_append_integer(vld_buffer *buffer, zend_long integer)
{
	if (integer < 0) {
		vld_append_char(buffer, '-');
	}
	vld_append_number(buffer, integer < 0 ? 0 - (uint64_t) integer : (uint64_t) integer);
}

void vld_append_float(vld_buffer *buffer, double real)
{
	char digits[PHP_DOUBLE_MAX_LENGTH];

	php_gcvt(real, -1, '.', 'E', digits);
	vld_append_cstring(buffer, digits);
	if (zend_finite(real) && !strchr(digits, '.')) {
		VLD_APPEND(buffer, ".0");
	}
}
