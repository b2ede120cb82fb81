--TEST--
Dump-only shows the opcodes of a normal run
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

$calls = scratch_file('calls.php', '<?php
    function e() {}
    function f($a) { return strlen($a) + g($a) + abs($a) + e(trim($a)); }
    class A extends ArrayObject { function m(): A { return $this->p(); } private function p() { return new B; } }
    class B extends A { function m(): B { return parent::m(); } function getIterator(): ArrayIterator {} }
    class C extends B { function m(): C {} }
    if ($argc > 5) { f(1); new C; }');
$compared = 0;
foreach ([[], opcache_settings() ?? []] as $company) {
    foreach ([[$calls], ...array_map(fn ($file) => ['-l', $file], case_files())] as $arguments) {
        $settings = $company + ['vld.view' => 'json', 'vld.handlers' => 1];
        $normal = run_php($settings, $arguments);
        $dumpOnly = run_php($settings + ['vld.execute' => 0], $arguments);
        echo $normal == $dumpOnly ? '' : end($arguments) . " differs\n";
        $compared += substr_count($normal->err, '"opcode":"DO_FCALL_BY_NAME"');
    }
}
var_dump($compared >= 2);
?>
--EXPECT--
bool(true)
