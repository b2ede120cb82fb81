--TEST--
Report of a recording in schema 1: every op is shown, with its results and its callers
--SKIPIF--
<?php require __DIR__ . '/skip-browser.inc'; ?>
--FILE--
<?php
require __DIR__ . '/report.inc';

$stored = __DIR__ . '/../fixtures/schema1/recording.jsonl';
$records = array_map(fn ($line) => json_decode($line, true), file($stored));
$bodies = array_filter($records, fn ($record) => $record['type'] === 'body');
explore(['coverage', $stored, '-o', 'report.html'], function ($page) use ($bodies) {
    $page->resize(1700, 3000);
    say('overview', $page->text('.sizes, .tile > b, .failures h2'));
    foreach ($bodies as $body) {
        $page->go('#' . rawurlencode("{$body['file']}:{$body['name']}"));
        $texts = $page->all('#ops .cell > .text', 'textContent.replace(/ (filler|catch|not counted)$/, "")');
        say($page->text('#signature b'), [
            'ops' => $texts === array_column($body['ops'], 'text'),
            'boxes' => max(1, count($page->all('.node:not(.dead, .filler)'))) === count($body['blocks']),
            'missed' => $page->text('.edge.missed text'),
            'callers' => count($page->all('#callers a')),
        ]);
    }
    say('note', $page->text('#source-note'));
});
?>
--EXPECT--
overview: 2 files, 84 ops | 73.6% | 38.4% | 80.0% | 2 files whose source is missing or in doubt
{main}: {"ops":true,"boxes":true,"missed":"","callers":0}
{closure}: {"ops":true,"boxes":true,"missed":"","callers":1}
{main}: {"ops":true,"boxes":true,"missed":"","callers":1}
Shop\Cart::add: {"ops":true,"boxes":true,"missed":"true | not null","callers":1}
Shop\Cart::shipping: {"ops":true,"boxes":true,"missed":"case \"FR\" | default | true | false","callers":1}
Shop\Cart::total: {"ops":true,"boxes":true,"missed":"caught | not caught","callers":1}
Shop\Cart::clear: {"ops":true,"boxes":true,"missed":"","callers":0}
note: Note: the source is missing.
