--TEST--
A body's id is its own within its file, and depends on neither the folder, the stage nor the version of PHP
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$code = <<<'PHP'
    <?php
    function f() { return [fn () => 1, fn () => fn () => 1]; }
    if ($a) { function g() {} } else { function g() {} }
    return [new class { function m() { fn () => 1; } }, new class { function m() { fn () => 1; } }];
    PHP;
$ids = function ($records) {
    $ids = array_column($records, 'id');
    sort($ids, SORT_STRING);

    return $ids;
};
$here = $ids(Vld\inspect_file(scratch_file('a/code.php', $code)));
$dumped = run_php(['vld.execute' => 0, 'vld.view' => 'json'], [scratch_file('b/code.php', $code)])->err;
$stage = PHP_VERSION_ID >= 80100 ? 'optimized' : 'compiled';

echo count(array_unique($here)), " ids\n";
var_dump($here === $ids(decode_json_lines($dumped)));
var_dump($here === $ids(Vld\inspect_code(str_replace("\n", "\r\n", $code), ['stage' => $stage])));
var_dump(Vld\inspect_code('echo 1;')[0]['id'] !== Vld\inspect_code('echo 2;')[0]['id']);

// Stored recordings refer to these, so they must never change.
echo md5(implode($here)), "\n";
?>
--EXPECT--
11 ids
bool(true)
bool(true)
bool(true)
813eee7db836f77b44ed5f5cf6401ee3
