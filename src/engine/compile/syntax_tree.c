#include "src/engine/compile/syntax_tree.h"

ZEND_TLS struct {
	bool is_throwaway;
	void (*visitor)(zend_ast *root, void *context);
	void *context;
} current;

ZEND_TLS HashTable *opcache_files; /* A set of names, or NULL while it is empty */

static zend_ast_process_t previous_process;

static void note_compiler(const zend_string *file)
{
	/* Only OPcache sets this option. Preloading sets it too, but optimises nothing before its end. */
	if ((CG(compiler_options) & (ZEND_COMPILE_IGNORE_OTHER_FILES | ZEND_COMPILE_PRELOAD))
		== ZEND_COMPILE_IGNORE_OTHER_FILES) {
		if (!opcache_files) {
			opcache_files = pemalloc(sizeof(HashTable), true);
			zend_hash_init(opcache_files, 0, NULL, NULL, true);
		}
		zend_hash_str_add_empty_element(opcache_files, ZSTR_VAL(file), ZSTR_LEN(file));
	} else if (opcache_files) {
		zend_hash_str_del(opcache_files, ZSTR_VAL(file), ZSTR_LEN(file));
	}
}

static void process_tree(zend_ast *root)
{
	if (previous_process) {
		previous_process(root);
	}
	if (!current.is_throwaway) {
		note_compiler(CG(compiled_filename));
	} else if (current.visitor) {
		current.visitor(root, current.context);
	}
}

void vld_syntax_tree_startup(void)
{
	previous_process = zend_ast_process;
	zend_ast_process = process_tree;
}

void vld_syntax_tree_shutdown(void)
{
	zend_ast_process = previous_process;
}

void vld_begin_tree_visits(void (*visitor)(zend_ast *root, void *context), void *context)
{
	current.is_throwaway = true;
	current.visitor = visitor;
	current.context = context;
}

void vld_end_tree_visits(void)
{
	current.is_throwaway = false;
}

bool vld_was_compiled_by_opcache(zend_string *file)
{
	return opcache_files && zend_hash_exists(opcache_files, file);
}

void vld_forget_opcache_compiles(void)
{
	if (opcache_files) {
		zend_hash_destroy(opcache_files);
		pefree(opcache_files, true);
		opcache_files = NULL;
	}
}
