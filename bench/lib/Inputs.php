<?php

declare(strict_types=1);

namespace Vld\Bench;

/** The code that is dumped. tools/install brings it from Debian's packages. */
final class Inputs
{
    public const TCPDF = '/usr/share/php/tcpdf/tcpdf.php';
    public const SYMFONY = '/usr/share/php/Symfony';
    public const PHPUNIT = '/usr/share/php/PHPUnit';

    public static function wordpress(): string
    {
        return getenv('VLD_WORDPRESS');
    }

    public static function adminer(): string
    {
        return getenv('VLD_ADMINER') . '/adminer.php';
    }

    /** @return array<string, string> one input of each shape, from code that the extension was not tuned on */
    public static function shapes(): array
    {
        return [
            'Tiny file' => self::SYMFONY . '/Contracts/Deprecation/function.php',
            'Large file' => self::adminer(),
            'Constant array' => self::SYMFONY . '/Polyfill/Iconv/Resources/charset/from.cp936.php',
            'Tree' => self::PHPUNIT,
        ];
    }

    /** @return list<string> a file itself, or the .php files in a folder */
    public static function files(string $path): array
    {
        if (is_file($path)) {
            return [$path];
        }
        $entries = new \RecursiveIteratorIterator(new \RecursiveDirectoryIterator($path));
        $files = array_filter(preg_grep('/\.php$/', array_keys(iterator_to_array($entries))), 'is_file');
        sort($files);
        return $files;
    }

    public static function describe(string $path): string
    {
        $files = self::files($path);
        $size = Table::bytes(array_sum(array_map('filesize', $files)));
        return basename($path) . (is_dir($path) ? ' (' . number_format(count($files)) . " files, $size)" : " ($size)");
    }

    /** A copy whose every line has moved, since `vld diff` does not compile files that are the same byte for byte. */
    public static function shifted(string $path): string
    {
        $copy = self::scratch('shifted-' . md5($path));
        foreach (file_exists($copy) ? [] : self::files($path) as $file) {
            $target = $copy . substr($file, strlen($path));
            is_dir(dirname($target)) || mkdir(dirname($target), recursive: true);
            file_put_contents($target, preg_replace('/<\?php/', "<?php\n", file_get_contents($file), 1));
        }
        return $copy;
    }

    public static function scratch(string $name): string
    {
        return getenv('VLD_SCRATCH') . "/$name";
    }
}
