#include "src/engine/compile/syntax_tree.h"
#include "src/engine/shared_hook.h"

ZEND_TLS void (*current_visitor)(zend_ast *root, void *context);
ZEND_TLS void *current_context;

static zend_ast_process_t previous_process;

static void process_tree(zend_ast *root)
{
	if (previous_process) {
		previous_process(root);
	}
	if (current_visitor) {
		current_visitor(root, current_context);
	}
}

static void install(void)
{
	previous_process = zend_ast_process;
	zend_ast_process = process_tree;
}

static void restore(void)
{
	zend_ast_process = previous_process;
}

static vld_shared_hook tree_hook = {install, restore, 0};

void vld_begin_tree_visits(void (*visitor)(zend_ast *root, void *context), void *context)
{
	current_visitor = visitor;
	current_context = context;
	if (visitor) {
		vld_acquire_hook(&tree_hook);
	}
}

void vld_end_tree_visits(void)
{
	if (current_visitor) {
		vld_release_hook(&tree_hook);
	}
	current_visitor = NULL;
}
