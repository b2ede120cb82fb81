/* Shows the syntax tree of a throwaway compile to our own code. It still holds what the compiler folds away. */
#ifndef VLD_SYNTAX_TREE_H
#define VLD_SYNTAX_TREE_H

#include "php.h"

/* Until vld_end_tree_visits(), the visitor gets each tree that this thread parses. It can be NULL. */
void vld_begin_tree_visits(void (*visitor)(zend_ast *root, void *context), void *context);
void vld_end_tree_visits(void);

#endif
