<?php

// For --SKIPIF--: what it takes to make a report.

extension_loaded('zlib') || exit('skip needs zlib');
shell_exec('command -v dot') || exit('skip needs Graphviz');
