--TEST--
vld dead blames no jump that the compiler added, and reports no op that it added
--FILE--
<?php
require __DIR__ . '/cli.inc';

$cases = [
    'arm' => "echo match (\$a) {\n1 => f(),\n1 => g(),\n2 => h(),\n};",
    'arms' => "echo match (\$a) {\n1 => throw \$e,\n1 => g(),\n1 => h(),\n};",
    'arm-after-throw' => "echo match (\$a) {\nf() => f(),\nthrow \$e => f(),\ng() => g(),\ndefault => h(),\n};",
    'bool-and-break' => "while (\$a) {\n\$a && \$b; break;\nf();\n}",
    'case' => "switch (true) { case true:\nf(); break;\ndefault: g();\n}",
    'else' => "goto a;\nif (\$a) { a: f(); }\nelse { g(); }",
    'if-else' => "while (\$a) {\nif (\$b) { return; }\nelse { continue; }\nf();\n}",
    'loop-left' => "while (true) {\nif (f()) { return; }\n}\ng();",
    'loop-test' => "while (throw \$e) {\nf();\n}",
    'match-empty' => "match (\$a) {};\nf();",
];
foreach ($cases as $name => $code) {
    files(["$name.php" => "<?php $code"]);
}
files(PHP_VERSION_ID < 80400 ? [] : ['hooks.php' => <<<'PHP'
    <?php
    class A
    {
        public string $a { set => throw new E(); }
        public string $b { get => throw new E(); set => exit(); }
        public string $c { set => $value ? throw new E() : throw new F(); }
        public string $d { set => match ($value) { 1 => throw new E(), 2 => exit }; }
    }
    PHP]);
show(['dead', '.']);
?>
--EXPECT--
$ vld dead .
./arm-after-throw.php:3: after the throw on line 3
./arm-after-throw.php:4: after the throw on line 3
./arm.php:3: an earlier arm has the same value
./arms.php:3: an earlier arm has the same value
./arms.php:4: an earlier arm has the same value
./bool-and-break.php:3: after the break, continue or goto on line 2
./case.php:3: the condition on line 1 is always true
./else.php:2: after the break, continue or goto on line 1
./else.php:3: after the break, continue or goto on line 1
./if-else.php:4: after the break, continue or goto on line 3
./loop-left.php:4: the loop on line 1 never goes on to the code after it
./loop-test.php:2: after the throw on line 1
./match-empty.php:2: the match on line 1 has no arms
[1]
