--TEST--
Covering paths do not contradict a short circuit, unless nothing else leads to an edge
--FILE--
<?php
function show($code)
{
    $listing = Vld\render_code($code, ['view' => 'listing']);
    preg_match('/^ *\d+ paths? cover.*/ms', $listing, $cover);
    echo trim($cover[0]), "\n\n";
}

// The way to the end of the finally is not through the short circuit, though that is shorter.
show('try {
    if ($a) { return 1; }
    if ($b) { return 2; }
} finally {
    if (!($c && f($d) && $e)) { throw $error; }
}');

// The null of "?->" does not make the isset true.
show('foreach ($list as $a) {
    if (isset($a?->b)) {
        if ($c) { return; }
    }
}');

show('if ($a && throw $e) { f(); }');
?>
--EXPECT--
5 paths cover every branch:
    1.  line 2 true, 5 true, 5 true, 5 true, 5 throw
    2.  line 2 false, 3 true, 5 false, 5 throw
    3.  line 2 true, 5 true, 5 true, 5 false, 2 return
    4.  line 2 false, 3 false, 5 true, 5 true, 5 false, 6 return
    5.  line 2 false, 3 true, 5 true, 5 true, 5 false, 3 return

4 paths cover every branch:
    1.  line 1 loop, 1 item, 2 not null, 2 true, 3 true, 3 return
    2.  line 1 loop, 1 done, 5 return
    3.  line 1 loop, 1 item, 2 null, 1 done, 5 return
    4.  line 1 loop, 1 item, 2 not null, 2 true, 3 false, 1 done, 5 return

3 paths cover every branch:
    1.  line 1 true, 1 throw
    2.  line 1 false, 1 return
    3.  line 1 false, 1 true, 1 return
