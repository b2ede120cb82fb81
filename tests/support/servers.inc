<?php

// Starts php -S, php-cgi and php-fpm on a local socket, and sends them requests.

require_once __DIR__ . '/company.inc';

final class Server
{
    private $process;
    private $address;
    private $log;

    /** $kind is CLI, CGI or FPM. Scripts are named relative to the scratch folder, or to a CLI $root. */
    public function __construct(
        private $kind,
        $settings,
        $workers = 1,
        $poolSettings = [],
        $router = null,
        $root = null,
        $ini = null,
        $hasPlainPool = false
    ) {
        $base = scratch_directory() . '/server-' . bin2hex(random_bytes(4));
        $this->log = "$base.log";
        $this->address = "unix://$base.sock";
        $arguments = match ($kind) {
            'CLI' => ['-q', '-S', '127.0.0.1:0', '-t', $root ?? scratch_directory(), ...(array) $router],
            'CGI' => ['-b', "$base.sock"],
            'FPM' => ['-F', '-O', '-R', '-y', self::configureFpm($base, $workers, $poolSettings, $hasPlainPool)],
        };
        $command = php_command($settings, $arguments, $kind === 'CLI' ? PHP_BINARY : sapi_binary($kind));
        // With -n, PHP reads no other file than the one that -c names.
        $ini && array_splice($command, 2, 0, ['-c', $ini]);
        $streams = [['file', '/dev/null', 'r'], ['file', $this->log, 'a'], ['file', $this->log, 'a']];
        // php-fpm itself does not free the records of its workers.
        $known = scratch_file('known-leaks', "leak:fpm_child_alloc\nleak:fpm_stdio_child_said\n");
        $environment = ['PHP_FCGI_MAX_REQUESTS' => 0, 'LSAN_OPTIONS' => "suppressions=$known:print_suppressions=0"];
        $environment += environment_without_request();
        $this->process = proc_open($command, $streams, $pipes, scratch_directory(), $environment);
        $this->awaitSocket();
    }

    public function __destruct()
    {
        if (is_resource($this->process)) {
            proc_terminate($this->process, ['CLI' => 2, 'CGI' => 15, 'FPM' => 3][$this->kind]);
            proc_close($this->process);
        }
    }

    /** Returns all that the server wrote to stdout and stderr. */
    public function stop()
    {
        $this->__destruct();

        return file_get_contents($this->log);
    }

    /** What the server wrote to stdout and stderr since the last call. */
    public function takeLog()
    {
        $log = file_get_contents($this->log);
        file_put_contents($this->log, '');

        return $log;
    }

    public function get($script, $query = '')
    {
        return $this->receive($this->send($script, $query));
    }

    public function send($script, $query = '', $toPlainPool = false)
    {
        $socket = stream_socket_client($this->address . ($toPlainPool ? '2' : ''));
        fwrite($socket, $this->kind === 'CLI' ? "GET /$script?$query HTTP/1.0\r\n\r\n" : self::fastCgi([
            'REQUEST_METHOD' => 'GET',
            'SCRIPT_FILENAME' => scratch_directory() . "/$script",
            'QUERY_STRING' => $query,
            'SERVER_NAME' => 'localhost',
        ]));

        return $socket;
    }

    /** The body of the response. */
    public function receive($socket)
    {
        $response = stream_get_contents($socket);
        // A FastCGI worker waits for this.
        fclose($socket);

        return explode("\r\n\r\n", $this->kind === 'CLI' ? $response : self::stdoutOf($response), 2)[1] ?? null;
    }

    private function awaitSocket()
    {
        while (proc_get_status($this->process)['running']) {
            if (preg_match('~http://(127\.0\.0\.1:\d+)~', file_get_contents($this->log), $match)) {
                $this->address = "tcp://$match[1]";

                return;
            }
            if (@stream_socket_client($this->address)) {
                return;
            }
            usleep(5000);
        }
        throw new RuntimeException('The server did not start: ' . $this->stop());
    }

    private static function configureFpm($base, $workers, $poolSettings, $hasPlainPool)
    {
        $lines = ['[global]', "error_log = $base.fpm.log", 'log_level = warning', '[www]', "listen = $base.sock"];
        array_push($lines, 'pm = static', "pm.max_children = $workers", 'clear_env = no');
        array_push($lines, 'catch_workers_output = yes', 'decorate_workers_output = no');
        foreach ($poolSettings as $name => $value) {
            $lines[] = "php_admin_value[$name] = $value";
        }
        $hasPlainPool && array_push($lines, '[plain]', "listen = $base.sock2", 'pm = static', 'pm.max_children = 1');

        return scratch_file(basename("$base.conf"), implode("\n", $lines) . "\n");
    }

    private static function fastCgi($parameters)
    {
        $record = fn ($type, $content) => pack('CCnnCx', 1, $type, 1, strlen($content), 0) . $content;
        $pairs = '';
        foreach ($parameters as $name => $value) {
            $pairs .= pack('NN', strlen($name) | 0x80000000, strlen($value) | 0x80000000) . $name . $value;
        }

        // Begin as a responder, the parameters and their end, and an empty stdin.
        return $record(1, pack('nx6', 1)) . $record(4, $pairs) . $record(4, '') . $record(5, '');
    }

    private static function stdoutOf($records)
    {
        $stdout = '';
        for ($at = 0; $at < strlen($records); $at += 8 + $header['length'] + $header['padding']) {
            $header = unpack('x/Ctype/x2/nlength/Cpadding', $records, $at);
            $stdout .= $header['type'] === 6 ? substr($records, $at + 8, $header['length']) : '';
        }

        return $stdout;
    }
}

/** Serves many requests, of which some fail, and prints what came of them. */
function check_many_requests($kind, $settings = [])
{
    $requests = 1100;
    scratch_file('library.php', '<?php class Cart { function total() { return fn () => 42; } }');
    scratch_file('index.php', <<<'PHP'
        <?php
        require __DIR__ . '/library.php';
        echo eval("return (new Cart)->total()() + $_GET[n];");
        match ($_GET['n'] % 10) {
            7 => eval('class {'),
            8 => eval('break;'),
            9 => exit(),
            default => null,
        };
        PHP);
    scratch_file('usage.php', <<<'PHP'
        <?php
        $heap = memory_get_usage();
        preg_match('/^RssAnon:\s*(\d+)/m', file_get_contents('/proc/self/status'), $resident);
        echo json_encode([getmypid(), count(scandir('/proc/self/fd')), (int) $resident[1], $heap]);
        PHP);
    $directory = scratch_directory();
    $server = new Server($kind, $settings + [
        'display_errors' => 0,
        'vld.view' => 'json',
        'vld.output' => 'dump.json',
        'vld.exclude' => 'usage.php',
        'vld.handlers' => 1,
        'vld.save_paths' => 1,
        'vld.save_dir' => $directory,
    ]);
    $answered = 0;
    for ($n = 1; $n <= $requests; $n++) {
        $answered += $server->get('index.php', "n=$n") === (string) (42 + $n);
        if ($n === 100 || $n === $requests) {
            $server->get('usage.php');
            $usage[] = json_decode($server->get('usage.php'));
        }
    }
    $log = $server->stop();
    [[$process, $descriptors, $resident, $heap], $last] = $usage;

    // A hook that was not restored would wrap itself, and dump each body once more with each request.
    $kind_of = fn ($record) => $record->kind ?? $record->type;
    $counts = array_count_values(array_map(fn ($line) => $kind_of(json_decode($line)), file("$directory/dump.json")));
    $graphs = array_filter(
        array_map('file_get_contents', glob("$directory/paths.$process.*.dot")),
        fn ($graph) => substr_count($graph, 'subgraph ') === 5 && str_ends_with($graph, "}\n}\n")
    );
    ksort($counts);
    echo "answered: $answered\nrecords: ", json_encode($counts), "\ngraphs: ", count($graphs), "\n";
    echo 'messages: ', substr_count($log, 'vld: '), "\n";
    echo 'same process and descriptors: ', json_encode([$process, $descriptors] === array_slice($last, 0, 2)), "\n";

    // ASan holds on to freed memory, and reports leaks itself.
    $growth = getenv('USE_ZEND_ALLOC') === '0' ? 0 : $last[2] - $resident;
    echo 'memory: ', $growth <= 64 && $last[3] <= $heap ? 'flat' : "grew by $growth KiB, heap $heap to $last[3]", "\n";
}

/** Returns what run() does, with the status 0 if each request got an empty page. */
function request_thrice($server, $script)
{
    $pages = [$server->get($script), $server->get($script), $server->get($script)];

    return (object) ['err' => $server->stop(), 'status' => (int) ($pages !== ['', '', ''])];
}
