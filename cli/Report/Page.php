<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

use Vld\Cli\Console;
use Vld\Cli\Failure;
use Vld\Cli\Input\InputError;
use Vld\Cli\Output;

/** Writes the report as its files arrive. The index of them all comes last, and waits in a temporary stream. */
final class Page
{
    /** In an order in which each is defined before its use. */
    private const SCRIPTS = [
        'dom.js', 'deltas.js', 'data.js', 'body.js', 'syntax.js', 'rows.js', 'code.js', 'drawing.js', 'graph.js',
        'measures.js', 'list.js', 'link.js', 'overview.js', 'heading.js', 'explorer.js', 'controls.js', 'main.js',
    ];
    private const STYLES = ['theme.css', 'layout.css', 'code.css'];

    /** Base64 can be written in pieces whose size is a multiple of 3. */
    private const PIECE_BYTES = 3 << 14;

    private string $head;
    private string $tail;
    private int $files = 0;
    private \DeflateContext $deflater;

    /** @var resource */
    private $index;

    /** @throws Failure if this PHP cannot compress */
    public function __construct(private Output $output)
    {
        if (!extension_loaded('zlib')) {
            throw new Failure(
                "a report needs PHP's zlib extension, and " . PHP_BINARY . ' lacks it',
                'Enable it with extension=zlib in php.ini, or use a PHP that was built with --with-zlib.',
            );
        }
        [$this->head, $this->tail] = explode('{{data}}', self::frame());
        $this->deflater = deflate_init(ZLIB_ENCODING_DEFLATE);
        $this->index = fopen('php://temp', 'w+b');
    }

    /** @param string $packed from Packer::pack() */
    public function add(string $packed): void
    {
        [$summary, $chunk] = explode("\n", $packed, 2);
        $this->write(self::dataTag("file-$this->files") . base64_encode($chunk) . "</script>\n");
        $this->addToIndex($summary);
    }

    public function addError(InputError $error): void
    {
        [$path, $message] = array_map([Console::class, 'escape'], [$error->name, $error->describe()]);
        $this->addToIndex(Packer::json(['path' => $path, 'error' => $message, 'bodies' => []]));
    }

    public function finish(): void
    {
        $this->store(deflate_add($this->deflater, '', ZLIB_FINISH));
        rewind($this->index);
        $this->write(self::dataTag('index'));
        while (!feof($this->index)) {
            $this->write(base64_encode(stream_get_contents($this->index, self::PIECE_BYTES)));
        }
        $this->write("</script>$this->tail");
    }

    private function addToIndex(string $summary): void
    {
        $this->store(deflate_add($this->deflater, "$summary\n", ZLIB_NO_FLUSH));
        $this->files++;
    }

    private function store(string $bytes): void
    {
        if (@fwrite($this->index, $bytes) !== strlen($bytes)) {
            throw new Failure('cannot keep the index in ' . sys_get_temp_dir(), 'Set TMPDIR to another folder.');
        }
    }

    /** The head waits for the first content, so that a command that fails at once leaves an older report alone. */
    private function write(string $html): void
    {
        $this->output->write($this->head . $html);
        $this->head = '';
    }

    private static function dataTag(string $id): string
    {
        return "<script type=\"application/octet-stream\" id=\"$id\">";
    }

    private static function frame(): string
    {
        // The modules become one, in which they see each other's names without importing them.
        $script = preg_replace('/^import .*\n/m', '', self::assets(...self::SCRIPTS));
        $style = self::assets(...self::STYLES);
        $policy = [
            "default-src 'none'",
            'script-src ' . self::hashSource($script),
            'style-src ' . self::hashSource($style),
            'img-src data:',
            "base-uri 'none'",
            "form-action 'none'",
            "require-trusted-types-for 'script'",
        ];
        return strtr(self::assets('page.html'), [
            '{{policy}}' => implode('; ', $policy),
            '{{style}}' => $style,
            '{{script}}' => $script,
            '{{php}}' => htmlspecialchars(PHP_VERSION),
        ]);
    }

    /** A browser hashes the text after it has turned CRLF into LF. */
    private static function assets(string ...$names): string
    {
        $texts = array_map(static fn (string $name): string => file_get_contents(__DIR__ . "/assets/$name"), $names);
        return str_replace("\r\n", "\n", implode("\n", $texts));
    }

    private static function hashSource(string $text): string
    {
        return "'sha256-" . base64_encode(hash('sha256', $text, true)) . "'";
    }
}
