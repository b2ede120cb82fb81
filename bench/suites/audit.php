<?php

declare(strict_types=1);

namespace Vld\Bench;

return static function (Bench $bench): void {
    $bench->section('Reading code without running it');

    $wordpress = Inputs::wordpress();
    $list = Inputs::scratch('audit-files.txt');
    file_put_contents($list, implode("\0", Inputs::files($wordpress)));
    $vld = static fn (string $proof, string ...$arguments): Command
        => Command::vld([...$arguments, '--suffixes=php', '-j2', $wordpress], $proof);
    $settings = ['memory_limit=-1'];
    foreach (['tokenizer', 'ctype'] as $name) {
        if (is_file(PHP_EXTENSION_DIR . "/$name.so")) {
            $settings[] = "extension=$name";
        }
    }
    $walk = dirname(__DIR__, 2) . '/tests/find/parser-walk.inc';
    [$find, $dump, $parser] = $bench->race(Inputs::describe($wordpress), [
        '`vld find --call=system,exec,shell_exec,passthru`'
            => $vld('shell_exec', 'find', '--call=system,exec,shell_exec,passthru'),
        '`vld dump`' => $vld(Proof::LISTING, 'dump'),
        'A walk with PHP-Parser' => Command::php($settings, [$walk, ...Inputs::files($wordpress)], 'shell_exec'),
        'The same, shared between two processes' => Command::php($settings, [$walk], 'shell_exec')
            ->under('xargs', '-0', '-n250', '-P2', '-a', $list),
        '`vld find --string=password`' => $vld('password', 'find', '--string=password'),
    ], 3);
    $bench->atMost('WordPress: `vld find` against `vld dump`', $find->time() / $dump->time(), 1);
    $bench->atLeast('WordPress: PHP-Parser against `vld find`', $parser->time() / $find->time(), 20);

    $unpack = static function (string $name, string $code): Command {
        file_put_contents(Inputs::scratch("$name.php"), "<?php $code");
        return Command::vld(['unpack', Inputs::scratch("$name.php")], 'harmless');
    };
    $payload = static fn (int $size): string
        => 'echo "harmless"; #' . base64_encode(random_bytes(intdiv($size * 3, 4)));
    $shapes = [
        'layers of 100 kB' => [10, static function (int $count) use ($payload): string {
            for ($code = $payload(100_000); $count > 0; $count--) {
                $quote = 127 + $count;
                $code = "eval(strtr('" . strtr($code, "'", chr($quote)) . "', chr($quote), chr(39)));";
            }
            return $code;
        }],
        'MB under base64 and rot13' => [1, static fn (int $size): string
            => "eval(base64_decode(str_rot13('" . str_rot13(base64_encode($payload($size * 1_000_000))) . "')));"],
        'MB decoded byte by byte' => [1, static fn (int $size): string
            => '$s = base64_decode("' . base64_encode(~$payload($size * 1_000_000)) . '"); $o = "";'
                . ' for ($i = 0, $n = strlen($s); $i < $n; $i++) { $o .= ~$s[$i]; } eval($o);'],
    ];
    foreach ($shapes as $unit => [$size, $make]) {
        $larger = 10 * $size;
        [$small, $large] = $bench->race('`vld unpack`', [
            "$size $unit" => $unpack('small', $make($size)),
            "$larger $unit" => $unpack('large', $make($larger)),
        ], 3);
        $bench->atMost("`vld unpack`: $larger $unit against $size", $large->time() / $small->time(), 12);
    }
};
