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
 *     ran?: bool,
 *     count?: int,
 *     missed?: true,
 *     depends_on_loading?: true,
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
 *     count?: int,
 *     missed?: true,
 *     fallback?: true,
 *     stopped_at?: int,
 *     successors: list<array{
 *         block: int|null,
 *         label?: string,
 *         taken?: bool,
 *         count?: int,
 *         branch?: int,
 *         missed?: true,
 *     }>,
 * }
 * @phpstan-type CallerRecord array{
 *     name?: string,
 *     name_base64?: string,
 *     file?: string,
 *     file_base64?: string,
 *     id?: string,
 *     line?: int,
 *     calls: int,
 * }
 * @phpstan-type BodyRecord array{
 *     schema: 2,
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
 *         lines: ShareRecord,
 *         branches: ShareRecord,
 *     },
 *     lines?: list<array{
 *         line: int,
 *         ran: bool,
 *         count?: int,
 *     }>,
 *     ops_run?: int,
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
 *     schema: 2,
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
 * @phpstan-type ShareRecord array{
 *     covered: int,
 *     total: int,
 * }
 * @phpstan-type BeginRecord array{
 *     schema: 2,
 *     type: 'begin',
 *     pid: int,
 *     parent: int,
 *     script?: string,
 *     script_base64?: string,
 * }
 * @phpstan-type RecordingRecord array{
 *     schema: 2,
 *     type: 'recording',
 *     php: string,
 *     pid?: int,
 *     sources?: list<string>,
 *     folder: string,
 *     folder_base64?: string,
 *     modes: list<'calls'|'branches'|'counts'>,
 *     settings?: array<string, mixed>,
 * }
 * @phpstan-type BranchRecord array{
 *     line: int,
 *     block: int,
 *     label: string,
 * }
 * @phpstan-type DescribedBodyRecord array{
 *     id: string,
 *     name: string,
 *     name_base64?: string,
 *     kind: 'main'|'function'|'method'|'hook'|'closure',
 *     class?: string,
 *     class_base64?: string,
 *     line_start: int,
 *     line_end: int,
 *     complexity: int,
 *     graph?: string,
 *     lines?: list<int>,
 *     branches?: list<BranchRecord>,
 * }
 * @phpstan-type SourceRecord array{
 *     schema: 2,
 *     type: 'source',
 *     key: string,
 *     file: string,
 *     file_base64?: string,
 *     md5?: string,
 *     stage?: 'compiled'|'optimized',
 *     from_string?: true,
 *     text?: string,
 *     text_base64?: string,
 *     bodies: list<DescribedBodyRecord>,
 * }
 * @phpstan-type CountedBodyRecord array{
 *     id: string,
 *     lines?: list<int>,
 *     branches?: list<int>,
 *     blocks?: list<int>,
 *     edges?: list<int>,
 *     steps?: array<string, mixed>,
 *     work?: array<string, mixed>,
 *     builtins?: array<string, mixed>,
 *     calls?: int,
 *     callers?: list<CallerRecord>,
 * }
 * @phpstan-type CountersRecord array{
 *     schema: 2,
 *     type: 'counters',
 *     key: string,
 *     bodies: list<CountedBodyRecord>,
 * }
 * @phpstan-type EndRecord array{
 *     schema: 2,
 *     type: 'end',
 * }
 * @phpstan-type TraceRecord array{
 *     schema: 2,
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
 *     schema: 2,
 *     type: 'error',
 *     php: string,
 *     file: string,
 *     file_base64?: string,
 *     line: int,
 *     message: string,
 *     message_base64?: string,
 * }
 * @phpstan-type AnyRecord BodyRecord|ClassRecord|ErrorRecord|TraceRecord|BeginRecord|RecordingRecord|SourceRecord|CountersRecord|EndRecord
 */
final class Records
{
}
