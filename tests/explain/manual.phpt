--TEST--
docs/opcodes.md is what `vld explain --view=markdown` prints
--FILE--
<?php
require __DIR__ . '/../cli/cli.inc';

[$page, $errors, $status] = vld(['explain', '--view=markdown']);
var_dump($page === file_get_contents(ROOT . '/docs/opcodes.md'), substr_count($page, "\n### "), $errors, $status);
?>
--EXPECT--
bool(true)
int(214)
string(0) ""
int(0)
