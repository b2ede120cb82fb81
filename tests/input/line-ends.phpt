--TEST--
Line ends, a missing last one and data after __halt_compiler do not change a dump
--FILE--
<?php
require __DIR__ . '/../support/company.inc';

$clean = "<?php\nfunction f(\$a)\n{\n    // Why\n    if (\$a) {\n        return 1;\n    }\n    /* Two\n    lines */\n"
    . "    return 2;\n    echo 3;\n}\necho f(1);\n";
$dump = fn ($text, $settings) => run_php($settings + ['vld.execute' => 0], [scratch_file('a.php', $text)])->err;
$compared = 0;
foreach (['classic', 'listing', 'json'] as $view) {
    foreach (['compiled', 'optimized'] as $stage) {
        $settings = ['vld.view' => $view, 'vld.stage' => $stage];
        $halted = "{$clean}__halt_compiler();\n";
        $pairs = [
            'CRLF' => [$clean, str_replace("\n", "\r\n", $clean)],
            'CR' => [$clean, str_replace("\n", "\r", $clean)],
            'mixed' => [$clean, strtr($clean, ["{\n" => "{\r", ";\n" => ";\r\n"])],
            'data' => [$halted, "$halted\0\xFF\e[2J\n<?php if ("],
            'shebang' => [str_replace('<?php', "<?php\n", $clean), "#!/usr/bin/env php\n$clean"],
            'shebang, CRLF' => ["#!/usr/bin/env php\n$clean", str_replace("\n", "\r\n", "#!/usr/bin/env php\n$clean")],
        ];
        foreach ($pairs as $label => $texts) {
            // The source of top-level code is the file as it was saved.
            [$expected, $found] = preg_replace(
                ['/"source":"(?:[^"\\\\]|\\\\.)*+"|,"source_base64":"[^"]*"/', '/^ +1 \|.*\n/m'],
                '',
                array_map(fn ($text) => $dump($text, $settings), $texts)
            );
            echo $found === $expected && str_contains($found, 'RETURN') ? '' : "$view, $stage, $label:\n$expected$found";
            $compared++;
        }
    }
}
echo "$compared compared\n";
echo implode("\n", preg_grep('/^ +13 \|/', explode("\n", $dump(rtrim($clean), ['vld.view' => 'listing'])))), "\n";
?>
--EXPECT--
36 compared
   13 | echo f(1);
