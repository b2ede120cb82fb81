--TEST--
vld coverage: genhtml, diff-cover and xmllint read the exports, and odd names stay text
--SKIPIF--
<?php
foreach (['genhtml', 'diff-cover', 'xmllint', 'git'] as $tool) {
    shell_exec("command -v $tool") || die("skip needs $tool");
}
require __DIR__ . '/../support/effort.inc';
is_full_size_run() || die('skip runs only at full size');
?>
--FILE--
<?php
require __DIR__ . '/coverage.inc';

$git = ['git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
tool([...$git, 'init', '-q']);
tool([...$git, 'commit', '-q', '--allow-empty', '-m', 'Start']);
tool([...$git, 'branch', 'base']);
shop();
tool([...$git, 'add', 'src']);
record('.', '--source=src', '-o', 'run.jsonl', 'use.php', '1');

coverage('run.jsonl', '-o', 'lcov.info');
echo strstr(tool(['genhtml', '--branch-coverage', '-o', 'html', 'lcov.info']), 'Overall');
foreach (['cobertura', 'clover'] as $view) {
    coverage('run.jsonl', "--view=$view", '-o', "$view.xml");
    echo "$view:\n", implode(preg_grep('/^(src|Total|Missing|\[)/', preg_split('/^/m', tool(['diff-cover', "$view.xml", '--compare-branch=base']))));
}

$code = "<?php\nfunction caf\xE9() { return 1; }\nfunction \u{202e}x() { return 2; }\n\$f = [fn () => 1, fn () => 2, new class { function m() { return 3; } }];";
$names = ['a"b\'<c>&amp;]]>.php', "end\nend_of_record\nSF:x.php", "\e[31m,\x01.php", "caf\xE9.php", "\u{FFFE}é.php", '12'];
files(array_fill_keys(preg_replace('/^/', 'odd/', $names), $code));
record('.', '--source=odd', '-o', 'odd.jsonl', 'odd/12');
echo coverage('odd.jsonl');
coverage('odd.jsonl', '-o', 'odd.info');
echo implode(array_map(fn ($line) => addcslashes($line, "\x80..\xFF"), preg_grep('/^SF/', file('odd.info'))));
echo implode(array_slice(preg_grep('/^FN:/', file('odd.info')), 0, 5));
echo strstr(tool(['lcov', '--summary', 'odd.info']), '  lines');
foreach (['cobertura' => '//class/@filename', 'clover' => '//file/@name'] as $view => $path) {
    coverage('odd.jsonl', "--view=$view", '-o', 'odd.xml');
    foreach (array_keys($names) as $index) {
        echo tool(['xmllint', '--xpath', "string(($path)[$index + 1])", 'odd.xml']);
    }
}
?>
--EXPECT--
Overall coverage rate:
  lines......: 40.0% (2 of 5 lines)
  functions..: 33.3% (1 of 3 functions)
  branches...: 25.0% (1 of 4 branches)
cobertura:
src/Cart.php (50.0%): Missing lines 12,19
src/Coupon.php (0.0%): Missing lines 4
Total:   5 lines
Missing: 3 lines
clover:
src/Cart.php (50.0%): Missing lines 12,19
src/Coupon.php (0.0%): Missing lines 4
Total:   5 lines
Missing: 3 lines
What the run left out:
odd/\x1B[31m,\x01.php: none of it ran
odd/12:2: caf\xE9: never ran
odd/12:3: \u{202E}x: never ran
odd/12:4: class@anonymous::m: never ran
odd/12:4: {closure}: never ran
odd/12:4: {closure}: never ran
odd/a"b'<c>&amp;]]>.php: none of it ran
odd/caf\xE9.php: none of it ran
odd/end\x0Aend_of_record\x0ASF:x.php: none of it ran
odd/\u{FFFE}é.php: none of it ran

    lines         branches
   0 of 3   0.0%    0 of 0  -  odd/\x1B[31m,\x01.php
   1 of 3  33.3%    0 of 0  -  odd/12
   0 of 3   0.0%    0 of 0  -  odd/a"b'<c>&amp;]]>.php
   0 of 3   0.0%    0 of 0  -  odd/caf\xE9.php
   0 of 3   0.0%    0 of 0  -  odd/end\x0Aend_of_record\x0ASF:x.php
   0 of 3   0.0%    0 of 0  -  odd/\u{FFFE}é.php
  1 of 18   5.5%    0 of 0  -  in all
SF:odd/\x1B[31m,\x01.php
SF:odd/12
SF:odd/a"b'<c>&amp;]]>.php
SF:odd/caf\351.php
SF:odd/end\x0Aend_of_record\x0ASF:x.php
SF:odd/\357\277\276\303\251.php
FN:2,caf\xE9
FN:3,\u{202E}x
FN:4,class@anonymous::m
FN:4,{closure}
FN:4,{closure}#2
  lines......: 5.6% (1 of 18 lines)
  functions..: 0.0% (0 of 30 functions)
  branches...: no data found
odd/\x1B[31m,\x01.php
odd/12
odd/a"b'<c>&amp;]]>.php
odd/caf\xE9.php
odd/end\x0Aend_of_record\x0ASF:x.php
odd/\u{FFFE}é.php
odd/\x1B[31m,\x01.php
odd/12
odd/a"b'<c>&amp;]]>.php
odd/caf\xE9.php
odd/end\x0Aend_of_record\x0ASF:x.php
odd/\u{FFFE}é.php
