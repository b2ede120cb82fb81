--TEST--
vld coverage: LCOV, Cobertura and Clover
--FILE--
<?php
require __DIR__ . '/coverage.inc';

shop();
record('.', '--source=src', '-o', 'run.jsonl', 'use.php', '1');
foreach (['lcov', 'cobertura', 'clover'] as $view) {
    echo preg_replace('/version="vld [^"]+"/', 'version="vld"', coverage('run.jsonl', "--view=$view"));
}
?>
--EXPECT--
TN:
SF:src/Cart.php
FN:9,Shop\Cart::add
FN:17,Shop\Cart::clear
FNDA:1,Shop\Cart::add
FNDA:0,Shop\Cart::clear
FNF:2
FNH:1
BRDA:11,0,0,0
BRDA:11,0,1,1
BRF:2
BRH:1
DA:11,1
DA:12,0
DA:14,1
DA:19,0
LF:4
LH:2
end_of_record
TN:
SF:src/Coupon.php
FN:2,discount
FNDA:0,discount
FNF:1
FNH:0
BRDA:4,0,0,-
BRDA:4,0,1,-
BRF:2
BRH:0
DA:4,0
LF:1
LH:0
end_of_record
<?xml version="1.0" encoding="UTF-8"?>
<coverage line-rate="0.400000" branch-rate="0.250000" complexity="5" lines-covered="2" lines-valid="5" branches-covered="1" branches-valid="4" version="vld" timestamp="1700000000">
<sources>
<source>$PWD</source>
</sources>
<packages>
<package name="src" line-rate="0.400000" branch-rate="0.250000" complexity="5">
<classes>
<class name="src/Cart.php" filename="src/Cart.php" line-rate="0.500000" branch-rate="0.500000" complexity="3">
<methods>
<method name="Shop\Cart::add" signature="" line-rate="0.666666" branch-rate="0.500000" complexity="2">
<lines>
<line number="11" hits="1" branch="true" condition-coverage="50% (1/2)"/>
<line number="12" hits="0"/>
<line number="14" hits="1"/>
</lines>
</method>
<method name="Shop\Cart::clear" signature="" line-rate="0.000000" branch-rate="1.000000" complexity="1">
<lines>
<line number="19" hits="0"/>
</lines>
</method>
</methods>
<lines>
<line number="11" hits="1" branch="true" condition-coverage="50% (1/2)"/>
<line number="12" hits="0"/>
<line number="14" hits="1"/>
<line number="19" hits="0"/>
</lines>
</class>
<class name="src/Coupon.php" filename="src/Coupon.php" line-rate="0.000000" branch-rate="0.000000" complexity="2">
<methods>
<method name="discount" signature="" line-rate="0.000000" branch-rate="0.000000" complexity="2">
<lines>
<line number="4" hits="0" branch="true" condition-coverage="0% (0/2)"/>
</lines>
</method>
</methods>
<lines>
<line number="4" hits="0" branch="true" condition-coverage="0% (0/2)"/>
</lines>
</class>
</classes>
</package>
</packages>
</coverage>
<?xml version="1.0" encoding="UTF-8"?>
<coverage generated="1700000000" clover="3.2.0">
<project timestamp="1700000000">
<file name="src/Cart.php" path="src/Cart.php">
<class name="Shop\Cart">
<metrics complexity="3" methods="2" coveredmethods="1" conditionals="2" coveredconditionals="1" statements="4" coveredstatements="2" elements="8" coveredelements="4"/>
</class>
<line num="9" type="method" name="Shop\Cart::add" complexity="2" count="1"/>
<line num="11" type="cond" truecount="0" falsecount="1" count="1"/>
<line num="12" type="stmt" count="0"/>
<line num="14" type="stmt" count="1"/>
<line num="17" type="method" name="Shop\Cart::clear" complexity="1" count="0"/>
<line num="19" type="stmt" count="0"/>
<metrics classes="1" complexity="3" methods="2" coveredmethods="1" conditionals="2" coveredconditionals="1" statements="4" coveredstatements="2" elements="8" coveredelements="4"/>
</file>
<file name="src/Coupon.php" path="src/Coupon.php">
<line num="2" type="method" name="discount" complexity="2" count="0"/>
<line num="4" type="cond" truecount="0" falsecount="0" count="0"/>
<metrics classes="0" complexity="2" methods="1" coveredmethods="0" conditionals="2" coveredconditionals="0" statements="1" coveredstatements="0" elements="4" coveredelements="0"/>
</file>
<metrics files="2" complexity="5" methods="3" coveredmethods="1" conditionals="4" coveredconditionals="1" statements="5" coveredstatements="2" elements="12" coveredelements="4"/>
</project>
</coverage>
