<?php

declare(strict_types=1);

namespace Vld\Cli\Report;

use Vld\Cli\Console;
use Vld\Cli\Failure;
use Vld\Cli\Input\InputError;
use Vld\Cli\Output;
use Vld\Cli\Worker\Result;

/** Writes the report as its files arrive. The index of them all comes last, and waits in a temporary stream. */
final class Page
{
    /** In an order in which each is defined before its use. */
    private const SCRIPTS = [
        'dom.js', 'packing.js', 'data.js', 'body.js', 'syntax.js', 'notes.js', 'rows.js', 'row.js', 'source.js',
        'ops.js', 'optimizer.js', 'drawing.js', 'graph.js', 'measures.js', 'search.js', 'address.js', 'table.js',
        'tables.js', 'list.js', 'overview.js', 'heading.js', 'detail.js', 'panes.js', 'explorer.js', 'controls.js',
        'navigation.js', 'main.js',
    ];
    private const STYLES = ['theme.css', 'layout.css', 'overview.css', 'code.css', 'graph.css'];

    /** Base64 can be written in pieces whose size is a multiple of 3. */
    private const PIECE_BYTES = 3 << 14;

    private int $files = 0;
    private \DeflateContext $deflater;

    /** @var resource */
    private $index;

    /** @throws Failure if this PHP cannot compress, or graphs are wanted and Graphviz does not work */
    public function __construct(private Output $output, bool $withGraphs)
    {
        if (!extension_loaded('zlib')) {
            throw new Failure(
                "a report needs PHP's zlib extension, and " . PHP_BINARY . ' lacks it',
                'Enable it with extension=zlib in php.ini, or use a PHP that was built with --with-zlib.',
            );
        }
        if ($withGraphs) {
            Graphs::require();
        }
        $this->deflater = deflate_init(ZLIB_ENCODING_DEFLATE, ['level' => Packer::COMPRESSION_LEVEL]);
        $this->index = fopen('php://temp', 'w+b');
    }

    /**
     * @param iterable<Result> $results of a job that gives serialized PackedFiles
     * @return bool false if they have no body. Nothing is written then, so an older report stays.
     */
    public function write(iterable $results): bool
    {
        [$head, $tail] = explode('{{data}}', self::frame());
        $appendix = new Appendix();
        foreach ($results as $result) {
            if ($result->error !== null) {
                $this->addError($result->error);
            } elseif ($result->output !== null) {
                $file = unserialize($result->output);
                $appendix->addHints($this->files, $file);
                if ($file->indexLine !== '') {
                    $chunk = base64_encode($file->chunk);
                    $this->output->write($head . self::dataTag("file-$this->files") . "$chunk</script>\n");
                    $this->addToIndex($file->indexLine);
                    $head = '';
                }
            }
        }
        if ($head === '') {
            $this->writeIndex($appendix);
            $this->output->write($tail);
        }
        return $head === '';
    }

    private function addError(InputError $error): void
    {
        [$path, $message] = array_map([Console::class, 'escape'], [$error->name, $error->describe()]);
        $this->addToIndex(Packer::json(['path' => $path, 'error' => $message, 'bodies' => []]));
    }

    private function writeIndex(Appendix $appendix): void
    {
        $this->store(deflate_add($this->deflater, $appendix->json(), ZLIB_FINISH));
        rewind($this->index);
        $this->output->write(self::dataTag('index'));
        while (!feof($this->index)) {
            $this->output->write(base64_encode(stream_get_contents($this->index, self::PIECE_BYTES)));
        }
        $this->output->write('</script>');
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
