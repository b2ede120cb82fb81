<?php

declare(strict_types=1);

namespace Vld\Cli\Input;

use Vld\Cli\Failure;

/** One input. Only a worker may call render() and inspect(), since only workers are sure to have the extension. */
final class Source implements \Stringable
{
    /**
     * @param string $name as the user would write it
     * @param string|null $path the real path, if the text is in a file
     * @param string|null $code the text, if it is not
     * @param string|null $problem why there is neither
     * @param bool $isFile false for code that has no opening tag
     * @param bool $isGuess whether it was taken for a PHP tag in its text alone, which may be there by chance
     */
    private function __construct(
        public string $name,
        public ?string $path = null,
        private ?string $code = null,
        private ?string $problem = null,
        public bool $isFile = true,
        public bool $isGuess = false,
    ) {
    }

    public static function file(string $name, bool $isGuess = false): self
    {
        $path = $name === '' ? false : realpath($name);
        return $path === false
            ? self::unreadable($name, Failure::whyUnreachable($name))
            : new self($name, $path, isGuess: $isGuess);
    }

    /** Reads stdin or a pipe now: that works once, and in this process only. */
    public static function stream(string $name, string $url): self
    {
        $text = @file_get_contents($url);
        return $text === false ? self::unreadable($name, Failure::systemReason()) : new self($name, code: $text);
    }

    public static function code(string $code): self
    {
        return new self('Command line code', code: $code, isFile: false);
    }

    public static function unreadable(string $name, string $problem): self
    {
        return new self($name, problem: $problem);
    }

    public function __toString(): string
    {
        return $this->name;
    }

    /** @throws InputError */
    public function text(): string
    {
        return $this->code ?? stream_get_contents($this->open());
    }

    /**
     * @param array<string, bool|int|string> $options as for Vld\render_file()
     * @throws InputError
     */
    public function render(array $options): string
    {
        return $this->compile('Vld\render_file', 'Vld\render_code', $options);
    }

    /**
     * @param array<string, bool|int|string> $options as for Vld\inspect_file()
     * @return list<array<string, mixed>>
     * @throws InputError
     */
    public function inspect(array $options): array
    {
        return $this->compile('Vld\inspect_file', 'Vld\inspect_code', $options);
    }

    /** @param array<string, bool|int|string> $options */
    private function compile(callable $ofFile, callable $ofCode, array $options): mixed
    {
        if ($this->code !== null) {
            $options += ['filename' => $this->name, 'as_file' => $this->isFile];
        }
        try {
            return $this->code === null ? $ofFile($this->readablePath(), $options) : $ofCode($this->code, $options);
        } catch (\CompileError $error) {
            throw new InputError($this->name, $error->getMessage(), $error->getLine());
        }
    }

    private function readablePath(): string
    {
        fclose($this->open());
        return $this->path;
    }

    /** @return resource */
    private function open()
    {
        return ($this->path === null ? false : @fopen($this->path, 'rb'))
            ?: throw new InputError($this->name, $this->problem ?? Failure::systemReason());
    }
}
