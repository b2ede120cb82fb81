--TEST--
Report: the search and the address take names as they stand in code, and lines
--SKIPIF--
<?php require __DIR__ . '/skip-browser.inc'; ?>
--FILE--
<?php
require __DIR__ . '/report.inc';

files([
    'inc/error.php' => <<<'PHP'
        <?php
        class WP_Error {
            function get_error_messages() { f(); f(); f(); }
            function get_error_message() {}
        }
        class wpdb {
            function _query() {}
            function query() {}
        }
        PHP,
    'inc/ms-functions.php' => "<?php\n\n\n\nfunction other() {}\n",
    'inc/functions.php' => "<?php\nfunction wp_parse_args_deep() {}\nfunction wp_parse_args()\n{\n    return 1;\n}\n",
]);
explore(['report', 'inc', 'cart.php', '-o', 'report.html'], function ($page) {
    $shown = fn () => $page->text('#signature b, #source .selected .index');
    $queries = [
        'WP_Error::get_error_message', 'wp_parse_args()', 'wpdb->query', '$wpdb->query($sql);', 'functions.php:5',
        '/srv/inc/functions.php on line 5', 'functions.php', '\Shop\label',
    ];
    foreach ($queries as $query) {
        $page->press('/');
        $page->type($query);
        $page->press('Enter');
        say($query, $shown());
    }
    $page->press('s', '/');
    $page->type('get_error_message');
    $page->press('Enter');
    say('with the largest first', $shown());
    $addresses = ['\Shop\Cart::add', 'cart::TOTAL()', 'wpdb->query', 'functions.php:5', 'inc/error.php&line=3'];
    foreach ($addresses as $address) {
        $page->go("#$address");
        say("#$address", $shown());
    }
});
?>
--EXPECT--
WP_Error::get_error_message: WP_Error::get_error_message
wp_parse_args(): wp_parse_args
wpdb->query: wpdb::query
$wpdb->query($sql);: wpdb::query
functions.php:5: wp_parse_args | 5
/srv/inc/functions.php on line 5: wp_parse_args | 5
functions.php: functions.php
\Shop\label: Shop\label
with the largest first: WP_Error::get_error_message
#\Shop\Cart::add: Shop\Cart::add
#cart::TOTAL(): Shop\Cart::total
#wpdb->query: wpdb::query
#functions.php:5: wp_parse_args | 5
#inc/error.php&line=3: error.php | 3
