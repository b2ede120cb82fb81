/* Reads source files without running user code. */
#ifndef VLD_FILES_H
#define VLD_FILES_H

#include "src/engine/quiet.h"

typedef struct vld_file {
	zend_string *path; /* As PHP would name it in __FILE__ */
	zend_string *text;
} vld_file;

/* Takes a plain path, a phar:// path or php://stdin, and honours open_basedir. If false, `problem` says why. */
bool vld_read_file(const char *path, vld_file *file, vld_problem *problem);

/* The same for a script that OPcache holds, but false where PHP compiled something else than the file's own bytes. */
bool vld_read_cached_file(const char *path, vld_file *file, vld_problem *problem);

void vld_close_file(vld_file *file);

#endif
