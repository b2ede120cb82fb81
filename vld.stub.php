<?php

/** @generate-function-entries */

namespace Vld;

/**
 * The records of a file, compiled as if it were alone.
 *
 * @param array $options only, exclude, stage, handlers, max_paths, fold_constants, portable; only_dead, for just the
 *     bodies with dead source; filename, to compile it under another name
 * @throws \CompileError if the file does not compile
 * @throws \RuntimeException if the file cannot be read, or this PHP cannot produce the stage
 */
function inspect_file(string $path, array $options = []): array {}

/**
 * The records of a piece of code: a file's text if it starts with a tag, else what eval() takes.
 *
 * @param array $options as for inspect_file(), and as_file, to take any text as a file's
 */
function inspect_code(string $code, array $options = []): array {}

/**
 * The record of a loaded function or method, then those of the closures in it.
 *
 * @param \Closure|array|string $function a closure, [class, method], "name" or "Class::method"
 * @param array $options handlers, max_paths
 */
function inspect_function(\Closure|array|string $function, array $options = []): array {}

/**
 * The text of a view for a file, compiled as inspect_file() compiles it.
 *
 * @param array $options as for inspect_file(), and view (also "dot"), color, and the
 *     settings of the classic view
 */
function render_file(string $path, array $options = []): string {}

/**
 * The text of a view for a piece of code, compiled as inspect_code() compiles it.
 *
 * @param array $options as for render_file()
 */
function render_code(string $code, array $options = []): string {}

/**
 * Begins a stretch of recording under vld.record=manual, and forgets all that ran before.
 *
 * @param array|null $files has the paths of the files to record as its keys; null stands for all files
 * @throws \LogicException without vld.record=manual
 */
function start_recording(?array $files = null): void {}

/**
 * Ends the stretch. For each file it gives `lines`, as line => 1 or 0, and `branches`, as the id of a body => a 1 or 0
 * for each of its branches. Only the bodies that ran are in it.
 *
 * @throws \LogicException if no stretch has begun
 */
function stop_recording(): array {}

/**
 * The records of the hints for a piece of code, and of its declarations that silence hints in any file.
 *
 * @param array $options only, exclude, filename and as_file, as for inspect_code()
 * @throws \CompileError if the code does not compile
 */
function find_hints(string $code, array $options = []): array {}

// These serve the vld command of the same version, and can change in any release.
namespace Vld\Internal;

/**
 * The code in the form that the next two functions compare, or null if the filters leave nothing.
 *
 * @param array $options as for inspect_code()
 */
function snapshot(string $code, array $options): ?string {}

/** The hunks of a diff between two snapshots. */
function render_diff(?string $before, ?string $after, int $context, bool $color): string {}

/** For each body that both snapshots have, by its id: the ops that stay the same, as number before => number after. */
function align(?string $before, ?string $after): array {}

/**
 * The ops that match, or null if the filters leave nothing. Each of the three lists of patterns can be null.
 *
 * @param array $options only, exclude, filename and as_file, as for inspect_code()
 */
function find(
    string $code,
    array $options,
    bool $short_tags,
    ?string $calls,
    ?string $opcodes,
    ?string $strings,
    bool $dynamic
): ?array {}

/** The `layers` of a script and the `findings` about them, or else its `error` and that error's `line`. */
function unpack(string $code, string $filename, bool $is_file): array {}

/** The listing of class and body records that a recording has stored. */
function render_records(array $records, ?string $source, bool $color): string {}
