<?xml version="1.0" encoding="UTF-8"?>
<package version="2.0" xmlns="http://pear.php.net/dtd/package-2.0" xmlns:tasks="http://pear.php.net/dtd/tasks-1.0">
 <name>vld</name>
 <channel>pecl.php.net</channel>
 <summary>Shows the opcodes that PHP compiles, with branch and path analysis</summary>
 <description>
  An extension and a command that list the opcodes of PHP code, draw its control flow and find its dead code.
  It is an independent implementation, compatible with Derick Rethans's VLD.
 </description>
 <lead>
  <name>The vld maintainers</name>
  <user>vld</user>
  <email>maintainers@users.noreply.vld.example</email>
  <active>yes</active>
 </lead>
 <date>2027-01-02</date>
 <version>
  <release>1.0.0</release>
  <api>1.0.0</api>
 </version>
 <stability>
  <release>stable</release>
  <api>stable</api>
 </stability>
 <license filesource="LICENSE">BSD-2-Clause</license>
 <notes>See CHANGELOG.md.</notes>
 <contents>
  <dir name="/">
   <file name="Makefile.frag" role="src"/>
   <file name="branchinfo.c" role="src"/>
   <file name="branchinfo.h" role="src"/>
   <file name="config.m4" role="src"/>
   <file name="config.w32" role="src"/>
   <file name="php_vld.h" role="src"/>
   <file name="set.c" role="src"/>
   <file name="set.h" role="src"/>
   <file name="src/analysis.c" role="src"/>
   <file name="src/analysis.h" role="src"/>
   <file name="src/arena.c" role="src"/>
   <file name="src/arena.h" role="src"/>
   <file name="src/buffer.c" role="src"/>
   <file name="src/buffer.h" role="src"/>
   <file name="src/cover.c" role="src"/>
   <file name="src/cover.h" role="src"/>
   <file name="src/coverage.c" role="src"/>
   <file name="src/coverage.h" role="src"/>
   <file name="src/dead.c" role="src"/>
   <file name="src/dead.h" role="src"/>
   <file name="src/engine/abandon.c" role="src"/>
   <file name="src/engine/abandon.h" role="src"/>
   <file name="src/engine/allocations.c" role="src"/>
   <file name="src/engine/allocations.h" role="src"/>
   <file name="src/engine/bailout.c" role="src"/>
   <file name="src/engine/bailout.h" role="src"/>
   <file name="src/engine/compat.h" role="src"/>
   <file name="src/engine/declarations.c" role="src"/>
   <file name="src/engine/declarations.h" role="src"/>
   <file name="src/engine/decoder.h" role="src"/>
   <file name="src/engine/expressions.c" role="src"/>
   <file name="src/engine/expressions.h" role="src"/>
   <file name="src/engine/extras.c" role="src"/>
   <file name="src/engine/extras.h" role="src"/>
   <file name="src/engine/files.c" role="src"/>
   <file name="src/engine/files.h" role="src"/>
   <file name="src/engine/handlers.c" role="src"/>
   <file name="src/engine/handlers.h" role="src"/>
   <file name="src/engine/hooks.c" role="src"/>
   <file name="src/engine/hooks.h" role="src"/>
   <file name="src/engine/isolate.c" role="src"/>
   <file name="src/engine/isolate.h" role="src"/>
   <file name="src/engine/lookup.c" role="src"/>
   <file name="src/engine/lookup.h" role="src"/>
   <file name="src/engine/memory_limit.c" role="src"/>
   <file name="src/engine/memory_limit.h" role="src"/>
   <file name="src/engine/opcodes.c" role="src"/>
   <file name="src/engine/opcodes.h" role="src"/>
   <file name="src/engine/optimizer.c" role="src"/>
   <file name="src/engine/optimizer.h" role="src"/>
   <file name="src/engine/outline.c" role="src"/>
   <file name="src/engine/outline.h" role="src"/>
   <file name="src/engine/quiet.c" role="src"/>
   <file name="src/engine/quiet.h" role="src"/>
   <file name="src/engine/shared_hook.c" role="src"/>
   <file name="src/engine/shared_hook.h" role="src"/>
   <file name="src/engine/unit.c" role="src"/>
   <file name="src/engine/unit.h" role="src"/>
   <file name="src/engine/values.c" role="src"/>
   <file name="src/filter.c" role="src"/>
   <file name="src/filter.h" role="src"/>
   <file name="src/functions.c" role="src"/>
   <file name="src/globals.h" role="src"/>
   <file name="src/implied.c" role="src"/>
   <file name="src/implied.h" role="src"/>
   <file name="src/message.c" role="src"/>
   <file name="src/message.h" role="src"/>
   <file name="src/model.h" role="src"/>
   <file name="src/outputs.c" role="src"/>
   <file name="src/outputs.h" role="src"/>
   <file name="src/paths.c" role="src"/>
   <file name="src/paths.h" role="src"/>
   <file name="src/pipeline.c" role="src"/>
   <file name="src/pipeline.h" role="src"/>
   <file name="src/platform.c" role="src"/>
   <file name="src/platform.h" role="src"/>
   <file name="src/recording/branches.c" role="src"/>
   <file name="src/recording/branches.h" role="src"/>
   <file name="src/recording/calls.c" role="src"/>
   <file name="src/recording/calls.h" role="src"/>
   <file name="src/recording/observer.c" role="src"/>
   <file name="src/recording/observer.h" role="src"/>
   <file name="src/recording/recording.c" role="src"/>
   <file name="src/recording/recording.h" role="src"/>
   <file name="src/recording/subjects.c" role="src"/>
   <file name="src/recording/subjects.h" role="src"/>
   <file name="src/recording/trace.c" role="src"/>
   <file name="src/recording/trace.h" role="src"/>
   <file name="src/recording/traps.c" role="src"/>
   <file name="src/recording/traps.h" role="src"/>
   <file name="src/render/arrays.c" role="src"/>
   <file name="src/render/arrays.h" role="src"/>
   <file name="src/render/classic.c" role="src"/>
   <file name="src/render/classic.h" role="src"/>
   <file name="src/render/classic_analysis.c" role="src"/>
   <file name="src/render/classic_results.c" role="src"/>
   <file name="src/render/classic_rows.c" role="src"/>
   <file name="src/render/dot.c" role="src"/>
   <file name="src/render/dot_stubs.c" role="src"/>
   <file name="src/render/dot_stubs.h" role="src"/>
   <file name="src/render/escape.c" role="src"/>
   <file name="src/render/escape.h" role="src"/>
   <file name="src/render/json.c" role="src"/>
   <file name="src/render/listing.c" role="src"/>
   <file name="src/render/listing.h" role="src"/>
   <file name="src/render/listing_paths.c" role="src"/>
   <file name="src/render/listing_results.c" role="src"/>
   <file name="src/render/notation.c" role="src"/>
   <file name="src/render/notation.h" role="src"/>
   <file name="src/render/record.c" role="src"/>
   <file name="src/render/record_fields.h" role="src"/>
   <file name="src/render/record_ops.c" role="src"/>
   <file name="src/render/record_values.c" role="src"/>
   <file name="src/render/results.c" role="src"/>
   <file name="src/render/results.h" role="src"/>
   <file name="src/render/view.h" role="src"/>
   <file name="src/render/writer.h" role="src"/>
   <file name="src/request.c" role="src"/>
   <file name="src/request.h" role="src"/>
   <file name="src/route.c" role="src"/>
   <file name="src/route.h" role="src"/>
   <file name="src/selection.c" role="src"/>
   <file name="src/selection.h" role="src"/>
   <file name="src/settings.c" role="src"/>
   <file name="src/settings.h" role="src"/>
   <file name="src/sink.c" role="src"/>
   <file name="src/sink.h" role="src"/>
   <file name="src/source.c" role="src"/>
   <file name="src/source.h" role="src"/>
   <file name="src/text.h" role="src"/>
   <file name="srm_oparray.c" role="src"/>
   <file name="srm_oparray.h" role="src"/>
   <file name="vld.c" role="src"/>
   <file name="vld.stub.php" role="src"/>
   <file name="vld_arginfo.h" role="src"/>
   <file name="bin/vld" role="script">
    <tasks:replace type="pear-config" from="/usr/bin/env php" to="php_bin"/>
    <tasks:replace type="pear-config" from="@data_dir@" to="data_dir"/>
   </file>
   <file name="cli/Application.php" role="data"/>
   <file name="cli/BrokenPipe.php" role="data"/>
   <file name="cli/Command/Command.php" role="data"/>
   <file name="cli/Command/DeadCommand.php" role="data"/>
   <file name="cli/Command/DiffCommand.php" role="data"/>
   <file name="cli/Command/DumpCommand.php" role="data"/>
   <file name="cli/Command/GraphCommand.php" role="data"/>
   <file name="cli/Command/ReportCommand.php" role="data"/>
   <file name="cli/Command/RunCommand.php" role="data"/>
   <file name="cli/Console.php" role="data"/>
   <file name="cli/Dead/DeadJob.php" role="data"/>
   <file name="cli/Diff/Aligner.php" role="data"/>
   <file name="cli/Diff/Change.php" role="data"/>
   <file name="cli/Diff/Comparison.php" role="data"/>
   <file name="cli/Diff/DiffJob.php" role="data"/>
   <file name="cli/Diff/Lines.php" role="data"/>
   <file name="cli/Diff/Literal.php" role="data"/>
   <file name="cli/Diff/Pair.php" role="data"/>
   <file name="cli/Diff/Pairs.php" role="data"/>
   <file name="cli/Diff/Printer.php" role="data"/>
   <file name="cli/Diff/Side.php" role="data"/>
   <file name="cli/Diff/Unit.php" role="data"/>
   <file name="cli/ExitStatus.php" role="data"/>
   <file name="cli/Failure.php" role="data"/>
   <file name="cli/Graphviz.php" role="data"/>
   <file name="cli/Input/InputError.php" role="data"/>
   <file name="cli/Input/RenderJob.php" role="data"/>
   <file name="cli/Input/Source.php" role="data"/>
   <file name="cli/Input/Sources.php" role="data"/>
   <file name="cli/Json.php" role="data"/>
   <file name="cli/Options/Arguments.php" role="data"/>
   <file name="cli/Options/Help.php" role="data"/>
   <file name="cli/Options/Manual.php" role="data"/>
   <file name="cli/Options/Option.php" role="data"/>
   <file name="cli/Options/Shared.php" role="data"/>
   <file name="cli/Options/UsageError.php" role="data"/>
   <file name="cli/Output.php" role="data"/>
   <file name="cli/Process.php" role="data"/>
   <file name="cli/Report/Deltas.php" role="data"/>
   <file name="cli/Report/Dump.php" role="data"/>
   <file name="cli/Report/GraphCommandLine.php" role="data"/>
   <file name="cli/Report/Graphs.php" role="data"/>
   <file name="cli/Report/Outline.php" role="data"/>
   <file name="cli/Report/PackJob.php" role="data"/>
   <file name="cli/Report/Packer.php" role="data"/>
   <file name="cli/Report/Page.php" role="data"/>
   <file name="cli/Report/assets/body.js" role="data"/>
   <file name="cli/Report/assets/code.css" role="data"/>
   <file name="cli/Report/assets/code.js" role="data"/>
   <file name="cli/Report/assets/controls.js" role="data"/>
   <file name="cli/Report/assets/data.js" role="data"/>
   <file name="cli/Report/assets/deltas.js" role="data"/>
   <file name="cli/Report/assets/dom.js" role="data"/>
   <file name="cli/Report/assets/drawing.js" role="data"/>
   <file name="cli/Report/assets/explorer.js" role="data"/>
   <file name="cli/Report/assets/graph.js" role="data"/>
   <file name="cli/Report/assets/heading.js" role="data"/>
   <file name="cli/Report/assets/layout.css" role="data"/>
   <file name="cli/Report/assets/link.js" role="data"/>
   <file name="cli/Report/assets/list.js" role="data"/>
   <file name="cli/Report/assets/main.js" role="data"/>
   <file name="cli/Report/assets/measures.js" role="data"/>
   <file name="cli/Report/assets/overview.js" role="data"/>
   <file name="cli/Report/assets/page.html" role="data"/>
   <file name="cli/Report/assets/rows.js" role="data"/>
   <file name="cli/Report/assets/syntax.js" role="data"/>
   <file name="cli/Report/assets/theme.css" role="data"/>
   <file name="cli/Run/Program.php" role="data"/>
   <file name="cli/Run/ResultFolder.php" role="data"/>
   <file name="cli/Worker/Batch.php" role="data"/>
   <file name="cli/Worker/Channel.php" role="data"/>
   <file name="cli/Worker/Extension.php" role="data"/>
   <file name="cli/Worker/Php.php" role="data"/>
   <file name="cli/Worker/Pool.php" role="data"/>
   <file name="cli/Worker/Result.php" role="data"/>
   <file name="cli/Worker/Server.php" role="data"/>
   <file name="cli/Worker/Worker.php" role="data"/>
   <file name="cli/Worker/describe.php" role="data"/>
   <file name="cli/Worker/main.php" role="data"/>
   <file name="cli/autoload.php" role="data"/>
   <file name="CHANGELOG.md" role="doc"/>
   <file name="LICENSE" role="doc"/>
   <file name="README.md" role="doc"/>
   <file name="docs/architecture.md" role="doc"/>
   <file name="docs/command.md" role="doc"/>
   <file name="docs/from-vld.md" role="doc"/>
   <file name="docs/functions.md" role="doc"/>
   <file name="docs/images/graph.png" role="doc"/>
   <file name="docs/images/report.png" role="doc"/>
   <file name="docs/install.md" role="doc"/>
   <file name="docs/output.md" role="doc"/>
   <file name="docs/performance.md" role="doc"/>
   <file name="docs/record.schema.json" role="doc"/>
   <file name="docs/recording.md" role="doc"/>
   <file name="docs/report.md" role="doc"/>
   <file name="docs/settings.md" role="doc"/>
   <file name="docs/testing.md" role="doc"/>
   <file name="examples/area.php" role="doc"/>
   <file name="examples/demo.php" role="doc"/>
   <file name="examples/packed.php" role="doc"/>
  </dir>
 </contents>
 <dependencies>
  <required>
   <php>
    <min>8.0.0</min>
    <max>8.6.99</max>
   </php>
   <pearinstaller>
    <min>1.10.0</min>
   </pearinstaller>
  </required>
 </dependencies>
 <providesextension>vld</providesextension>
 <extsrcrelease>
  <filelist>
   <install name="bin/vld" as="vld"/>
  </filelist>
 </extsrcrelease>
</package>
