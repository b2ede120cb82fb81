--TEST--
The examples in the manual run, and print what it shows
--SKIPIF--
<?php
str_starts_with(PHP_VERSION, '8.2.') or die('skip the manual shows the opcodes of PHP 8.2');
is_executable('/usr/bin/dot') or die('skip needs Graphviz');
?>
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

// A console block has commands after "$ ", each with its output, where a line "..." stands for any lines.
// A php block is followed by a text block with its output. In a sh block, each php, vld and dot command must succeed.
$root = dirname(__DIR__, 2);
$folder = scratch_directory();
run(['cp', '-r', "$root/examples", $folder]);
// The project that the manual imagines.
scratch_file('src/Cart.php', '<?php class Cart { function add($item) { return $item ? 1 : 0; } }');
scratch_file('legacy/old.php', '<? echo 1;');
scratch_file('app.php', '<?php require "src/Cart.php"; (new Cart())->add(1);');
scratch_file('vendor/bin/phpunit', '<?php require "app.php";');
$php = implode(' ', array_map('escapeshellarg', php_command([], [])));
chmod(scratch_file('bin/php', "#!/bin/sh\nexec $php \"\$@\"\n"), 0755);
chmod(scratch_file('bin/vld', "#!/bin/sh\nexec php " . escapeshellarg("$root/bin/vld") . " \"\$@\"\n"), 0755);

function shell($command)
{
    $folder = scratch_directory();
    $command = preg_replace(['~ -d extension=\S+~', '~\bbin/vld\b~', '~/tmp/paths~'], ['', 'vld', 'paths'], $command);
    $command = str_replace('vld.save_paths=1', 'vld.save_paths=1 -d vld.save_dir=.', $command);
    $result = run(['sh', '-c', "exec 2>&1; $command"], '', $folder, ['PATH' => "$folder/bin:" . getenv('PATH')]);
    $result->out = str_replace("$folder/", '', $result->out);

    return $result;
}

function compare($page, $command, $shown)
{
    $tidy = fn ($text) => preg_replace(['/ +$/m', '/8\.2\.\d+/'], ['', '8.2'], rtrim($text)) . "\n";
    $pattern = str_replace("\\.\\.\\.\n", "(.*\n)*?", preg_quote($tidy($shown), '~'));
    $output = $tidy(shell($command)->out);
    if (!preg_match("~\\A$pattern\\z~", $output)) {
        echo "$page: $command prints\n$output";
    }
}

$count = 0;
foreach (["$root/README.md", ...glob("$root/docs/*.md")] as $path) {
    $page = basename($path);
    preg_match_all('/^```(\w+)\n(.*?)^```$/ms', file_get_contents($path), $blocks, PREG_SET_ORDER);
    foreach ($blocks as $index => [, $language, $text]) {
        if ($language === 'console') {
            foreach (preg_split('/^\$ /m', $text, -1, PREG_SPLIT_NO_EMPTY) as $example) {
                compare($page, ...explode("\n", $example, 2));
                $count++;
            }
        } elseif ($language === 'php' && ($blocks[$index + 1][1] ?? '') === 'text') {
            compare($page, 'php ' . scratch_file('example.php', $text), $blocks[$index + 1][2]);
            $count++;
        } elseif ($language === 'sh') {
            foreach (preg_grep('~^(php -d|(bin/)?vld|dot) ~', explode("\n", $text)) as $command) {
                $result = shell($command);
                $worstStatus = preg_match('/vld (diff|dead|hints|find|unpack)| --min-/', $command) ? 1 : 0;
                echo $result->status <= $worstStatus ? '' : "$page: $command fails\n$result->out";
                $count++;
            }
        }
    }
}
var_dump($count > 20);
?>
--EXPECT--
bool(true)
