/*
 * Watches the moment between parsing and compiling.
 *
 * The syntax tree still holds what the compiler folds away, so a throwaway compile can ask to see it. For any other
 * compile, the options that are in force then tell whether OPcache is the one compiling.
 */
#ifndef VLD_SYNTAX_TREE_H
#define VLD_SYNTAX_TREE_H

#include "php.h"

void vld_syntax_tree_startup(void);
void vld_syntax_tree_shutdown(void);

/* These enclose a throwaway compile. The visitor gets its tree, and can be NULL. */
void vld_begin_tree_visits(void (*visitor)(zend_ast *root, void *context), void *context);
void vld_end_tree_visits(void);

/* Whether the latest compile of this file in this request was OPcache's. Call the other at the end of each request. */
bool vld_was_compiled_by_opcache(zend_string *file);
void vld_forget_opcache_compiles(void);

#endif
