<?php

namespace Vld\Tests;

use Exception;

/** Drives a headless Chromium over its DevTools pipe, with real mouse and key events. */
final class Chromium extends Browser
{
    private const KEY_CODES = [
        'Tab' => 9, 'Enter' => 13, 'Escape' => 27, 'PageDown' => 34, 'End' => 35, 'Home' => 36,
        'ArrowLeft' => 37, 'ArrowUp' => 38, 'ArrowRight' => 39, 'ArrowDown' => 40,
    ];

    /** Every address that the page has asked for, but for data: ones. */
    public $requests = [];

    private $process;
    private $pipes;
    private $session;
    private $lastId = 0;
    private $isLoaded = false;

    /** @param string $folder takes the browser's profile */
    public function __construct($folder, $width = 1400, $height = 800)
    {
        $flags = [
            '--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
            '--disable-component-update', '--disable-sync', '--disable-smooth-scrolling', '--remote-debugging-pipe',
            '--disable-extensions', "--user-data-dir=$folder/profile",
            ...(trim(shell_exec('id -u')) === '0' ? ['--no-sandbox'] : []),
        ];
        $log = ['file', "$folder/chromium.log", 'a'];
        $descriptors = [['null'], $log, $log, ['pipe', 'r'], ['pipe', 'w']];
        $environment = ['HOME' => $folder] + array_diff_key(getenv(), ['LD_PRELOAD' => null]);
        $command = [self::find('chromium', 'google-chrome'), ...$flags];
        $this->process = proc_open($command, $descriptors, $this->pipes, null, $environment);

        $target = $this->send('Target.createTarget', ['url' => 'about:blank']);
        $this->session = $this->send('Target.attachToTarget', $target + ['flatten' => true])['sessionId'];
        foreach (['Page', 'Runtime', 'Log', 'Network'] as $domain) {
            $this->send("$domain.enable");
        }
        $this->send('Emulation.setFocusEmulationEnabled', ['enabled' => true]);
        $this->send('Page.addScriptToEvaluateOnNewDocument', ['source' => self::WATCH_LINKS]);
        $this->resize($width, $height);
    }

    public function close()
    {
        $this->session = null;
        $this->send('Browser.close');
        proc_close($this->process);
    }

    public function resize($width, $height)
    {
        $metrics = ['width' => $width, 'height' => $height, 'deviceScaleFactor' => 1, 'mobile' => false];
        $this->send('Emulation.setDeviceMetricsOverride', $metrics);
    }

    public function prefer($scheme)
    {
        $preference = ['name' => 'prefers-color-scheme', 'value' => $scheme];
        $this->send('Emulation.setEmulatedMedia', ['features' => [$preference]]);
    }

    public function open($path, $fragment = '')
    {
        foreach (['about:blank', self::url($path) . $fragment] as $url) {
            $this->isLoaded = false;
            $this->send('Page.navigate', ['url' => $url]);
            while (!$this->isLoaded) {
                $this->receive();
            }
        }
        $this->settle();
    }

    public function js($expression)
    {
        $how = ['returnByValue' => true, 'awaitPromise' => true];
        $reply = $this->send('Runtime.evaluate', ['expression' => $expression] + $how);
        if (isset($reply['exceptionDetails'])) {
            throw new Exception("$expression: {$reply['result']['description']}");
        }
        return $reply['result']['value'] ?? null;
    }

    public function hover($selector)
    {
        $this->mouse('mouseMoved', $this->pointIn($selector));
    }

    public function doubleClick($selector)
    {
        $point = $this->pointIn($selector);
        foreach (['mousePressed', 'mouseReleased'] as $type) {
            $this->mouse($type, $point, ['button' => 'left', 'clickCount' => 2]);
        }
        $this->settle();
    }

    public function drag($selector, $right, $down)
    {
        [$x, $y] = $this->pointIn($selector);
        $left = ['button' => 'left', 'clickCount' => 1];
        $this->mouse('mouseMoved', [$x, $y]);
        $this->mouse('mousePressed', [$x, $y], $left);
        $this->mouse('mouseMoved', [$x + $right, $y + $down], $left);
        $this->mouse('mouseReleased', [$x + $right, $y + $down], $left);
        $this->settle();
    }

    public function press(...$keys)
    {
        foreach ($keys as $key) {
            $event = ['key' => $key, 'windowsVirtualKeyCode' => self::KEY_CODES[$key] ?? 0];
            $text = $key === 'Enter' ? "\r" : (isset(self::KEY_CODES[$key]) ? '' : $key);
            $this->send('Input.dispatchKeyEvent', ['type' => 'keyDown', 'text' => $text] + $event);
            $this->send('Input.dispatchKeyEvent', ['type' => 'keyUp'] + $event);
            $this->settle();
        }
    }

    public function screenshot($path)
    {
        file_put_contents($path, base64_decode($this->send('Page.captureScreenshot')['data']));
    }

    public function send($method, $parameters = [])
    {
        $message = ['id' => ++$this->lastId, 'method' => $method, 'params' => (object) $parameters];
        fwrite($this->pipes[3], json_encode($message + array_filter(['sessionId' => $this->session])) . "\0");
        do {
            $reply = $this->receive();
        } while (($reply['id'] ?? null) !== $this->lastId);
        return $reply['result'] ?? throw new Exception("$method: {$reply['error']['message']}");
    }

    /** What the page complains of goes to the test's output, and so fails it. */
    private function receive()
    {
        $line = stream_get_line($this->pipes[4], 1 << 28, "\0");
        $message = json_decode($line === false ? throw new Exception('Chromium has ended') : $line, true);
        $details = $message['params'] ?? [];
        match ($message['method'] ?? null) {
            'Page.loadEventFired' => $this->isLoaded = true,
            'Runtime.exceptionThrown' => print 'PAGE THREW: ' . json_encode($details) . "\n",
            'Log.entryAdded' => print "PAGE LOGGED: {$details['entry']['text']}\n",
            'Network.requestWillBeSent' => str_starts_with($details['request']['url'], 'data:')
                || $this->requests[] = $details['request']['url'],
            default => null,
        };
        return $message;
    }

    private function mouse($type, $point, $more = [])
    {
        $this->send('Input.dispatchMouseEvent', ['type' => $type, 'x' => $point[0], 'y' => $point[1]] + $more);
    }
}
