--TEST--
Report of a recording from PHP 8.5 or later: hooks, pipes, constant closures and frameless calls
--SKIPIF--
<?php
require __DIR__ . '/skip-browser.inc';
PHP_VERSION_ID >= 80500 || exit('skip needs PHP 8.5');
?>
--FILE--
<?php
require __DIR__ . '/report.inc';

files(['new.php' => <<<'PHP'
    <?php
    namespace App;
    const TWICE = static function ($n) { return 2 * $n; };
    final class Price {
        public int $cents {
            set => $value < 0 ? 0 : $value;
            get => $this->cents;
        }
    }
    function tidy(string $text) {
        return trim($text) |> strtoupper(...);
    }
    $price = new Price();
    $price->cents = (TWICE)(4);
    tidy(' a ');
    PHP]);
explore(['run', '-o', 'report.html', 'new.php'], function ($page) {
    $page->resize(1700, 900);
    say('tiles', $page->all('.tile', 'innerText.replace(/\s+/g, " ")'));
    say($page->text('.never-ran h2'), $page->text('.never-ran .name'));
    foreach ($page->all('#functions .entry', 'id') as $id) {
        $page->click("#$id");
        $name = preg_replace('/^\{closure.*/', 'closure', $page->text("#$id .name"));
        $gaps = $page->text('#source .row:is(.missed, .partly) .index');
        say($name, [$gaps, notes($page), $page->text('#callers .place')]);
    }
    $page->go('#tidy');
    say('the frameless call is drawn, and neither way is a miss', [
        in_array('JMP_FRAMELESS', $page->all('#ops .opcode')),
        $page->all('.node.uncounted') !== [],
        $page->all('#panes :is(.missed, .partly)'),
    ]);
});
?>
--EXPECT--
tiles: ["Lines 85.7% 6 of 7","Branches 50.0% 1 of 2","Functions 75.0% 3 of 4, apart from {main} and empty ones"]
1 function never ran: App\Price::$cents::get
{main}: ["",[],""]
closure: ["",[],"new.php:14"]
App\Price::$cents::set: ["6",["6: never taken: true"],"new.php:14"]
App\Price::$cents::get: ["7",[],""]
App\tidy: ["",[],"new.php:15"]
the frameless call is drawn, and neither way is a miss: [true,true,[]]
