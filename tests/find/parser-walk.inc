<?php

// Prints the direct calls in each file that the arguments name, by a walk of PHP-Parser's tree.
// The benchmark runs it too.

use PhpParser\Node;

require '/usr/share/php/PhpParser/autoload.php';

/** Each call is [name, first line, last line, name in the namespace]. Null if the file does not parse. */
function calls_in($file)
{
    static $parser;
    $factory = new PhpParser\ParserFactory();
    $parser ??= method_exists($factory, 'create')
        ? $factory->create($factory::PREFER_PHP7)
        : $factory->createForHostVersion();

    $collector = new class extends PhpParser\NodeVisitorAbstract {
        public $calls = [];

        public function leaveNode(Node $node)
        {
            $name = match (true) {
                $node instanceof Node\Expr\FuncCall && $node->name instanceof Node\Name => (string) $node->name,
                $node instanceof Node\Expr\MethodCall, $node instanceof Node\Expr\NullsafeMethodCall,
                $node instanceof Node\Expr\StaticCall
                    => $node->name instanceof Node\Identifier ? "::$node->name" : null,
                $node instanceof Node\Expr\New_ => '::__construct',
                $node instanceof Node\Expr\ShellExec => 'shell_exec',
                $node instanceof Node\Expr\Eval_ => 'eval',
                $node instanceof Node\Expr\Include_
                    => [1 => 'include', 'include_once', 'require', 'require_once'][$node->type],
                default => null,
            };
            if ($name !== null) {
                $own = $node instanceof Node\Expr\FuncCall ? $node->name->getAttribute('namespacedName') : null;
                $this->calls[] = [strtolower($name), $node->getStartLine(), $node->getEndLine(), strtolower("$own")];
            }
        }
    };
    $traverser = new PhpParser\NodeTraverser();
    $traverser->addVisitor(new PhpParser\NodeVisitor\NameResolver());
    $traverser->addVisitor($collector);
    try {
        $traverser->traverse($parser->parse(file_get_contents($file)));
    } catch (PhpParser\Error) {
        return null;
    }

    return $collector->calls;
}

foreach (array_slice($argv, 1) as $file) {
    echo json_encode(calls_in($file), JSON_INVALID_UTF8_SUBSTITUTE), "\n";
}
