<?php

// A seeded packer, which stacks random encodings around a payload.

/** Each gives code that evals its argument. `$v` starts the names that it may use. */
function encodings()
{
    $text = fn ($bytes) => "'" . base64_encode($bytes) . "'";
    $bytes = fn ($bytes) => 'base64_decode(' . $text($bytes) . ')';
    $encodings = [
        fn ($code) => 'eval(' . $bytes($code) . ');',
        fn ($code) => 'eval(str_rot13(' . var_export(str_rot13($code), true) . '));',
        fn ($code) => '@eval(strrev(' . var_export(strrev($code), true) . '));',
        fn ($code) => "eval(pack('H*', '" . bin2hex($code) . "'));",
        fn ($code) => "eval(urldecode('" . urlencode($code) . "'));",
        fn ($code) => 'eval(~' . $bytes(~$code) . ');',
        function ($code, $v) use ($text) {
            $at = mt_rand(1, 12);
            return "\$$v = '" . substr('base64_decode', 0, $at) . "'; \$$v .= '" . substr('base64_decode', $at) . "';"
                . " eval(\$GLOBALS['$v'](" . $text($code) . '));';
        },
        function ($code) {
            $alphabet = implode([...range('a', 'z'), ...range('A', 'Z'), ...range(0, 9)]);
            $shuffled = str_shuffle($alphabet);
            $data = strtr(base64_encode($code), $alphabet, $shuffled);
            return "eval(base64_decode(strtr('$data', '$shuffled', '$alphabet')));";
        },
        function ($code, $v) use ($bytes) {
            $key = substr(md5((string) mt_rand()), 0, mt_rand(1, 9));
            $data = $bytes($code ^ str_repeat($key, intdiv(strlen($code), strlen($key)) + 1));
            return "function $v(\$s, \$k) { for (\$i = 0, \$n = strlen(\$s); \$i < \$n; \$i++) {"
                . ' $s[$i] = $s[$i] ^ $k[$i % ' . strlen($key) . "]; } return \$s; } eval($v($data, '$key'));";
        },
        function ($code, $v) use ($bytes) {
            $parts = str_split($code, intdiv(strlen($code), 4) + 1);
            $steps = array_map(
                fn ($n) => "s$n: \$$v .= " . $bytes($parts[$n]) . '; goto s' . ($n + 1) . ';',
                array_keys($parts)
            );
            shuffle($steps);
            return "\$$v = ''; goto s0; " . implode(' ', $steps) . ' s' . count($parts) . ": eval(\$$v);";
        },
        function ($code, $v) use ($text) {
            $parts = array_reverse(str_split(base64_encode($code), mt_rand(20, 90)));
            return "\$$v = ''; foreach (['" . implode("', '", $parts) . "'] as \$part) { \$$v = \$part . \$$v; }"
                . " if (PHP_OS === 'none') { exit; } eval(base64_decode(\$$v));";
        },
    ];
    $zlib = ['gzdeflate' => 'gzinflate', 'gzcompress' => 'gzuncompress', 'gzencode' => 'gzdecode'];
    foreach ($zlib as $pack => $unpack) {
        if (function_exists($pack)) {
            $encodings[] = fn ($code) => "eval($unpack(" . $bytes($pack($code)) . '));';
        }
    }

    return $encodings;
}

/** Gives the text of a script, and its layers, outermost first. */
function pack_script($payload, $seed, $depth)
{
    mt_srand($seed);
    $encodings = encodings();
    $layers = [$payload];
    for ($i = 1; $i < $depth; $i++) {
        array_unshift($layers, $encodings[array_rand($encodings)]($layers[0], "v$i"));
    }
    $code = mt_rand(0, 3) > 0
        ? $encodings[array_rand($encodings)]($layers[0], 'v0')
        : 'eval(strrev(substr(file_get_contents(__FILE__), __COMPILER_HALT_OFFSET__))); __halt_compiler();'
            . strrev($layers[0]);

    return [$code, $layers];
}
