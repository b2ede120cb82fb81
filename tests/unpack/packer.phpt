--TEST--
A payload under random encodings comes back byte for byte, as vld.max_evals shows it
--FILE--
<?php
require __DIR__ . '/unpack.inc';
require __DIR__ . '/packer.inc';
require __DIR__ . '/../support/effort.inc';

foreach (range(1, is_full_size_run() ? 150 : 20) as $seed) {
    mt_srand($seed);
    $noise = implode(array_map(fn () => chr(mt_rand(0, 255)), range(0, mt_rand(0, 300))));
    $payload = 'touch("ran.txt"); echo ' . var_export($noise, true) . ';';
    $depth = mt_rand(1, 8);
    [$code, $layers] = pack_script($payload, $seed, $depth);

    $result = unpacked($code);
    if ($result->layers !== $layers || $result->hidden !== []) {
        echo "seed $seed: other layers ", json_encode($result->hidden), "\n";
    }
    if (really_evaluated($result->path, ['vld.max_evals' => $depth - 1]) !== $layers) {
        echo "seed $seed: the engine got other layers\n";
    }
}
var_dump(file_exists(scratch_directory() . '/ran.txt') || file_exists('ran.txt'));
?>
--EXPECT--
bool(false)
