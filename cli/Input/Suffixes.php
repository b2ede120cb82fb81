<?php

declare(strict_types=1);

namespace Vld\Cli\Input;

/** Which files to take from a folder: the value of --suffixes. */
final class Suffixes
{
    private const BY_CONTENT = '*';

    /** The shortest tag, since another php.ini may allow it. */
    private const TAG = '<?';
    private const PIECE_BYTES = 1 << 16;

    /** @var list<string> */
    private array $suffixes;

    private bool $readsContent;

    public function __construct(string $list)
    {
        $suffixes = preg_split('/(^|,)\s*\.?/', strtolower($list), -1, PREG_SPLIT_NO_EMPTY);
        $this->readsContent = in_array(self::BY_CONTENT, $suffixes, true);
        $this->suffixes = array_values(array_diff($suffixes, [self::BY_CONTENT]));
    }

    public function takes(string $path): bool
    {
        return self::endsIn($path, $this->suffixes) || ($this->readsContent && self::holdsTag($path));
    }

    public function isNamedLikePhp(string $path): bool
    {
        return self::endsIn($path, $this->suffixes)
            || ($this->readsContent && self::endsIn($path, explode(',', Sources::SUFFIXES)));
    }

    /** Completes the sentence "no file ...". */
    public function describe(): string
    {
        return $this->readsContent ? 'holds a PHP tag' : 'ends in .' . implode(', .', $this->suffixes);
    }

    /** @param list<string> $suffixes */
    private static function endsIn(string $path, array $suffixes): bool
    {
        foreach ($suffixes as $suffix) {
            if (str_ends_with(strtolower($path), ".$suffix")) {
                return true;
            }
        }
        return false;
    }

    /** A file that cannot be read may hold one, so it is taken, and then reported. */
    private static function holdsTag(string $path): bool
    {
        $file = @fopen($path, 'rb');
        if ($file === false) {
            return file_exists($path);
        }
        for ($last = ''; ($piece = @fread($file, self::PIECE_BYTES)) !== ''; $last = $piece[-1]) {
            if ($piece === false || str_contains($last . $piece, self::TAG)) {
                return true;
            }
        }
        return false;
    }
}
