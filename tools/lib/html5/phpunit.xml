<?xml version="1.0"?>
<!-- Replaces the configuration of HTML5-PHP, which needs Composer. -->
<phpunit bootstrap="autoload.php" recordTestRunHistory="false" failOnPhpunitWarning="false">
  <testsuites>
    <testsuite name="html5">
      <directory>test/HTML5</directory>
    </testsuite>
  </testsuites>
</phpunit>
