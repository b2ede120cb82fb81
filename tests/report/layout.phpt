--TEST--
Report: names, code, jumps and notes can be read, from a phone to a wide screen
--SKIPIF--
<?php require __DIR__ . '/skip-browser.inc'; ?>
--FILE--
<?php
require __DIR__ . '/report.inc';

$name = 'update_the_registered_meta_values_of_an_object_with_a_very_long_name';
$cases = implode(array_map(fn ($n) => "        case 'capability_number_$n':\n            return $n;\n", range(1, 12)));
files(['wide.php' => <<<PHP
    <?php
    /** Source outside the function. */
    final class A_Controller_Of_Registered_Fields {
      public static function $name(\$capability, \$user_id, array \$arguments = []) {
        switch (\$capability) {
    $cases    }
        return translate(\$user_id, 'a line of source that is a good deal wider than any of the panes is', \$arguments);
        log_a_message('a line of source that can never run, and whose note stood past the edge of its pane');
      }
      function part(\$a) { if (\$a) { return 1; echo 2; } exit; echo 3;
        echo 4; }
    }
    PHP]);
explore(['report', 'wide.php', 'cart.php', '-o', 'report.html'], function ($page) use ($name) {
    $fits = fn ($selector) => !in_array(false, $page->js(
        "[...document.querySelectorAll('$selector')].map((node) => node.scrollWidth <= node.clientWidth)",
    ));
    foreach ([[390, 800], [885, 700], [900, 700], [1280, 800], [1920, 1080]] as [$width, $height]) {
        $page->resize($width, $height);
        $page->open('report.html', "#$name");
        $first = panes($page);
        $isTall = min($page->all('.pane:not([hidden])', 'offsetHeight')) > $height / 2;
        $page->press('2');
        $jumps = $page->inView('#ops-3 .jump') && count($page->all('#ops-3 .jump')) === 13;
        $page->press('1', 'd');
        say("$width", "$first " . json_encode([
            'name' => $page->inView('#signature b'),
            'tall' => $isTall,
            'nothing cut' => $fits('html, #main, #signature, .rows, .cell'),
            'jumps' => $jumps,
            'note' => $page->inView('#source .note'),
        ]));
        $page->press('o');
        $fits('html, #overview') || print "the overview is too wide\n";
    }

    echo "Panes take one another's place\n";
    $page->resize(900, 700);
    $page->go("#$name");
    foreach (['graph', 'graph', 'ops', 'ops'] as $tab) {
        $page->click("#$tab-tab");
        say($tab, panes($page));
    }
    $page->click('#search');
    $page->type('part');
    $isOpen = $page->inView('#sidebar');
    $page->press('Enter');
    say('the list shows while it is in use', [$isOpen, $page->inView('#sidebar')]);

    echo "Each dead run has its own reason\n";
    say('notes', notes($page));
    foreach (range(1, 3) as $press) {
        $page->press('d');
        say('d', $page->text('#detail b'));
    }

    echo "The graph comes back\n";
    $page->resize(1920, 1080);
    $page->open('report.html', '#Cart::total');
    $entry = '#graph .node[data-block="0"]';
    $page->press('g', '0', 'g');
    $before = $page->all('#graph > svg', 'clientWidth')[0];
    $page->press('+');
    say('g 0 g', [$page->inView($entry), round($page->all('#graph > svg', 'clientWidth')[0] / $before, 1)]);
    $page->press('g');
    $page->go("#$name");
    $page->press('g');
    say('after another function', $page->inView($entry));

    foreach (['light', 'dark'] as $scheme) {
        $page->prefer($scheme);
        say("$scheme source outside the function has a contrast of 4.5", $page->js('(() => {
            const luminance = (colour) => colour.match(/\d+/g).slice(0, 3)
                .map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4)
                .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05);
            const ground = luminance(getComputedStyle(document.documentElement).backgroundColor);
            const styles = [...document.querySelectorAll(".outside .text, .outside .text *")]
                .map((node) => getComputedStyle(node));
            return styles.length > 0 && styles.every(({ color, opacity }) => (
                opacity === "1" && Math.max(luminance(color) / ground, ground / luminance(color)) >= 4.5
            ));
        })()'));
    }
});
?>
--EXPECT--
390: source {"name":true,"tall":true,"nothing cut":true,"jumps":true,"note":true}
885: source ops {"name":true,"tall":true,"nothing cut":true,"jumps":true,"note":true}
900: source ops {"name":true,"tall":true,"nothing cut":true,"jumps":true,"note":true}
1280: source ops {"name":true,"tall":true,"nothing cut":true,"jumps":true,"note":true}
1920: source ops graph {"name":true,"tall":true,"nothing cut":true,"jumps":true,"note":true}
Panes take one another's place
graph: source graph
graph: source ops
ops: source
ops: source ops
the list shows while it is in use: [true,false]
Each dead run has its own reason
notes: ["34: part cannot run: after the return on line 34","34: part cannot run: after the exit on line 34"]
d: cannot run: after the return on line 34
d: cannot run: after the exit on line 34
d: cannot run: after the return on line 34
The graph comes back
g 0 g: [true,1.3]
after another function: true
light source outside the function has a contrast of 4.5: true
dark source outside the function has a contrast of 4.5: true
