<?xml version="1.0"?>
<!--
  Replaces Twig's own configuration, which is for PHPUnit 9. FilesystemTest fails for root, and the other tests that are
  left out need Symfony's PHPUnit bridge. Run it with the extensions iconv and simplexml.
-->
<phpunit bootstrap="autoload.php" recordTestRunHistory="false" failOnPhpunitWarning="false">
  <testsuites>
    <testsuite name="twig">
      <directory>tests</directory>
      <exclude>tests/Cache/FilesystemTest.php</exclude>
      <exclude>tests/EnvironmentTest.php</exclude>
      <exclude>tests/ExpressionParserTest.php</exclude>
      <exclude>tests/Extension/CoreTest.php</exclude>
      <exclude>tests/Extension/SandboxStateChangeTest.php</exclude>
      <exclude>tests/Extension/SandboxTest.php</exclude>
      <exclude>tests/LexerTest.php</exclude>
      <exclude>tests/Node/NodeTest.php</exclude>
      <exclude>tests/Util/CallableArgumentsExtractorTest.php</exclude>
    </testsuite>
  </testsuites>
  <source>
    <include>
      <directory>src</directory>
    </include>
  </source>
</phpunit>
