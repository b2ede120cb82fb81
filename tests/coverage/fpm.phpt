--TEST--
vld coverage: the requests of an FPM pool that is set up as in the manual
--SKIPIF--
<?php
require __DIR__ . '/../support/servers.inc';
need_sapi('FPM');
?>
--FILE--
<?php
require __DIR__ . '/../support/servers.inc';
require __DIR__ . '/../cli/functions.inc';

chdir(scratch_directory());
files([
    'src/page.php' => "<?php\nif (\$_GET['n'] % 3) {\n    echo 'a';\n} elseif (\$_GET['n'] > 99) {\n    echo 'b';\n}",
    'index.php' => '<?php require "src/page.php";',
]);
preg_match_all('/^php_admin_value\[(.*)\] = (.*)/m', file_get_contents(ROOT . '/docs/coverage.md'), $found);
$pool = array_combine($found[1], str_replace(['/srv/shop', '/var/log/shop'], getcwd(), $found[2]));

$server = new Server('FPM', ['opcache.enable' => 0], 3, $pool);
for ($n = 0; $n < 30; $n += 3) {
    array_map([$server, 'receive'], array_map(fn ($i) => $server->send('index.php', 'n=' . $n + $i), [0, 1, 2]));
}
echo $server->stop();
echo substr_count(file_get_contents('requests.jsonl'), '"type":"end"'), " requests\n";
show(['coverage', 'requests.jsonl']);
?>
--EXPECT--
30 requests
$ vld coverage requests.jsonl
What the run left out:
src/page.php:4: {main}: never taken: true
src/page.php:5: {main}: not run

   lines         branches
  3 of 4  75.0%    3 of 4  75.0%  src/page.php
  3 of 4  75.0%    3 of 4  75.0%  in all
