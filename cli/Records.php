<?php

declare(strict_types=1);

namespace Vld\Cli;

/**
 * The records as types, for `@phpstan-import-type BodyRecord from \Vld\Cli\Records`.
 *
 * `tools/lint --fix records` writes this file from docs/record.schema.json, which says what each field means.
 *
 * @phpstan-type NamedRecord array{
 *     name: string,
 *     name_base64?: string,
 * }
 * @phpstan-type ElementRecord array{
 *     key: int|string,
 *     key_base64?: string,
 *     type: 'null'|'bool'|'int'|'float'|'string'|'array'|'expression'|'opaque',
 *     value: null|bool|int|float|string|list<array<string, mixed>>,
 *     value_base64?: string,
 * }
 * @phpstan-type MemberRecord array{
 *     name: string,
 *     name_base64?: string,
 *     declaration: string,
 *     declaration_base64?: string,
 *     type?: 'null'|'bool'|'int'|'float'|'string'|'array'|'expression'|'opaque',
 *     value?: null|bool|int|float|string|list<ElementRecord>,
 *     value_base64?: string,
 * }
 * @phpstan-type OperandRecord array{
 *     kind: string,
 *     number?: int,
 *     name?: string,
 *     name_base64?: string,
 *     type?: 'null'|'bool'|'int'|'float'|'string'|'array'|'expression'|'opaque',
 *     value?: null|bool|int|float|string|list<ElementRecord>,
 *     value_base64?: string,
 *     cases?: list<array{
 *         key: int|string,
 *         key_base64?: string,
 *         op: int,
 *     }>,
 * }
 * @phpstan-type InferredRecord array{
 *     operand?: 'result'|'op1'|'op2',
 *     type: string,
 *     type_base64?: string,
 *     min?: int,
 *     max?: int,
 * }
 * @phpstan-type FrameRecord array{
 *     variables: int,
 *     temporaries: int,
 *     cache_slots: int,
 *     bytes: int,
 *     stack_bytes: int,
 *     live_ranges: list<array{
 *         slot: int,
 *         first_op: int,
 *         end_op: int,
 *         kind: 'value'|'loop'|'silence'|'rope'|'new'|'other',
 *     }>,
 *     literals: list<array{
 *         type: string,
 *         value: mixed,
 *         value_base64?: string,
 *     }>,
 * }
 * @phpstan-type OpRecord array{
 *     opcode: string,
 *     line: int,
 *     dead: bool,
 *     filler?: true,
 *     text: string,
 *     result?: OperandRecord,
 *     op1?: OperandRecord,
 *     op2?: OperandRecord,
 *     extra?: OperandRecord,
 *     flags?: list<string>,
 *     types?: list<InferredRecord>,
 *     handler?: array{
 *         index: int,
 *         name: string,
 *     },
 * }
 * @phpstan-type BlockRecord array{
 *     first_op: int,
 *     last_op: int,
 *     entry?: 'start'|'catch'|'finally',
 *     ran?: bool,
 *     fallback?: true,
 *     stopped_at?: int,
 *     successors: list<array{
 *         block: int|null,
 *         label?: string,
 *         taken?: bool,
 *         missed?: true,
 *     }>,
 * }
 * @phpstan-type CallerRecord array{
 *     name?: string,
 *     name_base64?: string,
 *     file?: string,
 *     file_base64?: string,
 *     line?: int,
 *     calls: int,
 * }
 * @phpstan-type BodyRecord array{
 *     schema: 1,
 *     type: 'body',
 *     php: string,
 *     file: string,
 *     file_base64?: string,
 *     name: string,
 *     name_base64?: string,
 *     kind: 'main'|'function'|'method'|'hook'|'closure',
 *     id?: string,
 *     class?: string,
 *     class_base64?: string,
 *     declared_in?: string,
 *     declared_in_base64?: string,
 *     stage: 'compiled'|'optimized',
 *     line_start: int,
 *     line_end: int,
 *     signature: string,
 *     source?: string,
 *     source_base64?: string,
 *     variables: list<NamedRecord>,
 *     returns?: InferredRecord,
 *     no_types?: array{
 *         cause: 'try'|'variable_name'|'call'|'size',
 *         line: int,
 *         reason: string,
 *     },
 *     frame?: FrameRecord,
 *     complexity: int,
 *     paths: array{
 *         count: int,
 *         exact: bool,
 *     },
 *     coverage?: array{
 *         ran: int,
 *         missed: int,
 *         dead: int,
 *         taken: int,
 *         branches: int,
 *     },
 *     calls?: int,
 *     callers?: list<CallerRecord>,
 *     ops: list<OpRecord>,
 *     blocks: list<BlockRecord>,
 *     tries: list<array{
 *         try_op: int,
 *         catch_op?: int,
 *         finally_op?: int,
 *         finally_end?: int,
 *     }>,
 *     dead_runs: list<array{
 *         first_op: int,
 *         last_op: int,
 *         filler: bool,
 *         line: int,
 *         cause: string,
 *         cause_line: int,
 *         reason: string,
 *     }>,
 *     cover: array{
 *         paths: list<list<int>>,
 *         missed_edges: int,
 *     },
 * }
 * @phpstan-type ClassRecord array{
 *     schema: 1,
 *     type: 'class',
 *     php: string,
 *     file: string,
 *     file_base64?: string,
 *     name: string,
 *     name_base64?: string,
 *     kind: 'class'|'interface'|'trait'|'enum',
 *     line_start: int,
 *     line_end: int,
 *     signature: string,
 *     parent?: string,
 *     parent_base64?: string,
 *     interfaces: list<NamedRecord>,
 *     traits: list<NamedRecord>,
 *     members: list<MemberRecord>,
 * }
 * @phpstan-type TraceRecord array{
 *     schema: 1,
 *     type: 'trace',
 *     event: 'call'|'resume'|'return'|'yield'|'unwind',
 *     depth: int,
 *     fiber?: int,
 *     name: string,
 *     name_base64?: string,
 *     file?: string,
 *     file_base64?: string,
 *     line?: int,
 * }
 * @phpstan-type ErrorRecord array{
 *     schema: 1,
 *     type: 'error',
 *     php: string,
 *     file: string,
 *     file_base64?: string,
 *     line: int,
 *     message: string,
 *     message_base64?: string,
 * }
 * @phpstan-type AnyRecord BodyRecord|ClassRecord|ErrorRecord|TraceRecord
 */
final class Records
{
}
