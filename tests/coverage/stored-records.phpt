--TEST--
The reader of stored records takes any array, and keeps its texts from acting on a terminal
--FILE--
<?php
$code = '<?php function f($a) { try { if ($a) { return 1; } } catch (E) { g(); } finally { h(); } return 2; echo 3; }
    class C { const A = [1, "k" => [2.5, []]], B = C; }';
$records = Vld\inspect_code($code, ['record' => 'calls,counts']);

/** Each copy of the value in which one field or item, at any depth, is replaced. */
function changed($value, $other)
{
    foreach (is_array($value) ? array_diff_key($value, ['op1' => 0, 'op2' => 0, 'result' => 0]) : [] as $key => $inner) {
        yield array_replace($value, [$key => $other]);
        foreach (changed($inner, $other) as $copy) {
            yield array_replace($value, [$key => $copy]);
        }
    }
}

$outcomes = [];
foreach ([null, -1, 0, 3, PHP_INT_MAX, "\e[2J", [], [[]], true] as $other) {
    foreach (changed($records, $other) as $copy) {
        try {
            $listing = Vld\Internal\render_records($copy, $code, false);
            $outcomes[str_contains($listing, "\e") ? 'an escape got through' : 'listed'] = true;
        } catch (ValueError $error) {
            $outcomes[preg_replace('/^.*\) | \d+$/', '', $error->getMessage())] = true;
        }
    }
}
ksort($outcomes);
echo implode("\n", array_keys($outcomes)), "\n";
?>
--EXPECT--
has a damaged record at index
listed
