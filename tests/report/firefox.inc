<?php

namespace Vld\Tests;

use Exception;

/** Drives a headless Firefox over Marionette, its own protocol, on a port of the loopback interface. */
final class Firefox extends Browser
{
    /** WebDriver's characters for the keys that have none. */
    private const KEYS = [
        'Enter' => "\u{E007}", 'Escape' => "\u{E00C}", 'End' => "\u{E010}",
        'ArrowLeft' => "\u{E012}", 'ArrowUp' => "\u{E013}", 'ArrowRight' => "\u{E014}", 'ArrowDown' => "\u{E015}",
    ];

    /** Any free port will do, and the browser has no business on the network. */
    private const PREFERENCES = [
        'marionette.port' => 0,
        'network.dns.disabled' => true,
        'network.captive-portal-service.enabled' => false,
        'network.connectivity-service.enabled' => false,
    ];

    private $process;
    private $socket;

    /** @param string $folder takes the browser's profile */
    public function __construct($folder, $width = 1700, $height = 900)
    {
        $profile = "$folder/firefox";
        mkdir($profile);
        foreach (self::PREFERENCES as $name => $value) {
            file_put_contents("$profile/user.js", "user_pref(\"$name\", " . json_encode($value) . ");\n", FILE_APPEND);
        }
        $command = [self::find('firefox-esr', 'firefox'), '--headless', '--marionette', '--profile', $profile];
        $log = ['file', "$folder/firefox.log", 'a'];
        $environment = ['HOME' => $folder, 'MOZ_HEADLESS_WIDTH' => $width, 'MOZ_HEADLESS_HEIGHT' => $height]
            + array_diff_key(getenv(), ['LD_PRELOAD' => null]);
        $this->process = proc_open($command, [['null'], $log, $log], $pipes, null, $environment);

        while (!($port = (int) @file_get_contents("$profile/MarionetteActivePort"))) {
            proc_get_status($this->process)['running'] || throw new Exception('Firefox has ended');
            usleep(50000);
        }
        $this->socket = stream_socket_client("tcp://127.0.0.1:$port");
        $this->receive();
        $this->send('WebDriver:NewSession');
        $this->send('WebDriver:SetWindowRect', ['width' => $width, 'height' => $height]);
    }

    public function close()
    {
        $this->send('Marionette:Quit');
        proc_close($this->process);
    }

    public function open($path, $fragment = '')
    {
        foreach (['about:blank', self::url($path) . $fragment] as $url) {
            $this->send('WebDriver:Navigate', ['url' => $url]);
        }
        $this->js(self::WATCH_LINKS);
        $this->settle();
    }

    public function js($expression)
    {
        return $this->send('WebDriver:ExecuteScript', ['script' => "return $expression", 'args' => []])['value'];
    }

    public function drag($selector, $right, $down)
    {
        [$x, $y] = array_map('intval', $this->pointIn($selector));
        $this->act('pointer', [
            ['type' => 'pointerMove', 'x' => $x, 'y' => $y],
            ['type' => 'pointerDown', 'button' => 0],
            ['type' => 'pointerMove', 'x' => $x + $right, 'y' => $y + $down],
            ['type' => 'pointerUp', 'button' => 0],
        ]);
    }

    public function press(...$keys)
    {
        foreach ($keys as $key) {
            $value = ['value' => self::KEYS[$key] ?? $key];
            $this->act('key', [['type' => 'keyDown'] + $value, ['type' => 'keyUp'] + $value]);
        }
    }

    public function screenshot($path)
    {
        file_put_contents($path, base64_decode($this->send('WebDriver:TakeScreenshot', ['full' => false])['value']));
    }

    private function act($device, $actions)
    {
        $sequence = ['type' => $device, 'id' => $device, 'actions' => $actions];
        $this->send('WebDriver:PerformActions', ['actions' => [$sequence]]);
        $this->settle();
    }

    private function send($command, $parameters = [])
    {
        $message = json_encode([0, 1, $command, (object) $parameters]);
        fwrite($this->socket, strlen($message) . ":$message");
        [, , $error, $result] = $this->receive();
        return $error === null ? $result : throw new Exception("$command: {$error['message']}");
    }

    private function receive()
    {
        $length = (int) stream_get_line($this->socket, 20, ':') ?: throw new Exception('Firefox has ended');
        return json_decode(stream_get_contents($this->socket, $length), true);
    }
}
