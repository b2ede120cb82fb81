/*
 * A unit in the form that `vld diff` compares. It is one run of bytes, so that it outlives its compile and can pass
 * from one PHP to another on the same machine.
 *
 * A snapshot is a mark, followed by parts. A part is a body or the declaration of a class, as lines of text. Wherever a
 * line names a temporary or a jump's target, its text has a hole in place of the number, so that renumbering changes no
 * text. What each hole stands for is kept beside the text, as a name.
 *
 * Each part is a vld_part_header, its lines, the names of its holes, its title and its text, padded to eight bytes.
 */
#ifndef VLD_SNAPSHOT_H
#define VLD_SNAPSHOT_H

#include "src/base/buffer.h"

#define VLD_SNAPSHOT_MARK VLD_TEXT("vldsnap1")
#define VLD_SNAPSHOT_PADDING(size) ((8 - (size) % 8) % 8)

/* No other byte of the text is a control character. */
#define VLD_HOLE '\0'

/* A part numbers its values and its labels from 0. The lowest bit of a name says which of the two it is. */
#define VLD_VALUE_NAME(number) ((number) << 1)
#define VLD_LABEL_NAME(number) ((number) << 1 | 1)
#define VLD_NAMES_LABEL(name) ((name) &1)

typedef enum {
	VLD_LINE_TEXT, /* A signature, a member, or a mark such as "try:" */
	VLD_LINE_LABEL,
	VLD_LINE_OP,
	VLD_LINE_OPENING_OP, /* An op whose work a later op completes, as it has a result or prepares a call */
} vld_line_kind;

typedef struct vld_line {
	uint64_t text_end;  /* Each line starts where the one before it ends */
	uint32_t names_end; /* Likewise */
	uint32_t kind;      /* vld_line_kind */
	uint32_t source_line;
	uint32_t op; /* Its number, for the lines that are ops */
} vld_line;

typedef struct vld_part_header {
	uint64_t id;
	uint64_t text_length;
	uint32_t line_count, hole_count, title_length;
	uint32_t is_class;
} vld_part_header;

/* A part that has been read. It points into the snapshot. */
typedef struct vld_part {
	vld_part_header header;
	const vld_line *lines;
	const uint32_t *names;
	vld_text title; /* Such as "{closure} in main". It is safe for a terminal. */
	const char *text;
} vld_part;

/* Appends vld_part items. The bytes must be aligned as those of a PHP string are. False if they are no snapshot. */
bool vld_read_snapshot(vld_text snapshot, vld_buffer *parts);

/* Every name in the part is below this. */
static inline size_t vld_name_limit(const vld_part *part)
{
	return (size_t) part->header.hole_count * 2;
}

static inline vld_text vld_line_text(const vld_part *part, uint32_t line)
{
	uint64_t start = line ? part->lines[line - 1].text_end : 0;

	return (vld_text){part->text + start, (size_t) (part->lines[line].text_end - start)};
}

/* The index in `names` of the line's first hole. */
static inline uint32_t vld_first_hole(const vld_part *part, uint32_t line)
{
	return line ? part->lines[line - 1].names_end : 0;
}

#endif
