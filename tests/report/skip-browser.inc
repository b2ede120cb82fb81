<?php

// For --SKIPIF--: what it takes to make a report and to open it.

require __DIR__ . '/skip.inc';
require __DIR__ . '/browser.inc';

Vld\Tests\Browser::find('chromium', 'google-chrome') || exit('skip needs Chromium');
