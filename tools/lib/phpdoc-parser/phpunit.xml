<?xml version="1.0"?>
<!-- Replaces phpdoc-parser's own configuration, which is for PHPUnit 9. FuzzyTest needs a generator that is not built. -->
<phpunit bootstrap="autoload.php" recordTestRunHistory="false" failOnPhpunitWarning="false">
  <testsuites>
    <testsuite name="phpdoc-parser">
      <directory>tests</directory>
      <exclude>tests/PHPStan/Parser/FuzzyTest.php</exclude>
    </testsuite>
  </testsuites>
  <source>
    <include>
      <directory>src</directory>
    </include>
  </source>
</phpunit>
