// Unpacks what Page.php and Packer.php stored in the page: the index at once, a file when it is first shown.

import { RAW_BYTE, byId } from './dom.js';
import { unpackBodies } from './packing.js';

/**
 * @typedef {{covered: number, total: number}} Share
 * @typedef {{lines: Share, branches: Share}} Coverage
 * @typedef {{line: number, message: string}} Hint
 * @typedef {{summary: string, text: string, operands: Record<string, string>}} Meaning Of an opcode
 *
 * @typedef {object} Summary What the index knows of a body
 * @property {string} name
 * @property {boolean} [isMain] whether it is top-level code
 * @property {number} line
 * @property {number} end its last line
 * @property {number} ops
 * @property {number} complexity
 * @property {number} dead ops that cannot run, without the compiler's filler
 * @property {number} [optimized] its number of ops after the optimizer
 * @property {Coverage} [coverage]
 * @property {boolean} [ran] of a function that has something to run
 * @property {number} [ops_run]
 * @property {number} [calls]
 * @property {string} [key] by which callers name it
 *
 * @typedef {object} IndexedFile
 * @property {string} path
 * @property {string} [error] why it is left out
 * @property {string} [note] why its source is missing, or may not be what ran
 * @property {boolean} [isEvaluated]
 * @property {Coverage} [coverage]
 * @property {Summary[]} bodies
 *
 * @typedef {object} Appendix The index's last line
 * @property {Record<string, Meaning>} opcodes
 * @property {Array<[file: number, position: number, hint: Hint]>} hints
 *
 * @typedef {IndexedFile & {number: number, namesake: number, entries: Entry[]}} ReportFile
 * @typedef {Summary & {file: ReportFile, position: number, namesake: number, hints: Hint[]}} Entry
 *     Its position is its place in the chunk. Namesakes are numbered from 1.
 *
 * @typedef {object} Report
 * @property {ReportFile[]} files
 * @property {ReportFile[]} failures
 * @property {Entry[]} entries
 * @property {Map<string | undefined, Entry>} entriesByKey
 * @property {Record<string, Meaning | undefined>} opcodes
 */

/**
 * @typedef {object} PackedOps As src/render/records/packed_ops.c describes them
 * @property {string[]} text
 * @property {number[]} lines
 * @property {string} states
 * @property {number[]} [counts]
 * @property {Array<[op: number, name: string]>} [callees] each with the op that makes the call
 * @property {string[]} [types] by op
 * @property {string} [returns] the type of the body's result
 *
 * @typedef {{missed?: boolean, count?: number}} Recorded
 * @typedef {Recorded & {block: number | null, label?: string, taken?: boolean}} Successor
 * @typedef {{first_op: number, last_op: number}} OpRange
 * @typedef {OpRange & Recorded & {entry?: string, ran?: boolean, successors: Successor[]}} PackedBlock
 * @typedef {OpRange & {reason?: string}} DeadRun Filler has no reason
 * @typedef {{ops: PackedOps, blocks: PackedBlock[], dead_runs: DeadRun[]}} PackedCode
 * @typedef {{calls: number, key?: string, name?: string, file?: string, line?: number}} Caller
 *
 * @typedef {object} Layout Graphviz's geometry, in pixels from the top left
 * @property {number[]} size width, height
 * @property {Record<string, number[]>} nodes centre x and y, width and height, by the names in Skeleton.php
 * @property {PackedEdge[]} edges
 *
 * @typedef {[from: string, to: string, meaning: number | string | null, points: number[]]} PackedEdge
 *     Its meaning is a place among the block's successors, or else the label of an exception's edge. Its points are
 *     x and y of a start, of three more for each cubic curve, and of the label if Graphviz has placed that
 *
 * @typedef {object} OptimizerFindings
 * @property {number[][]} kept the numbers of the ops that it left alone, before and after
 * @property {string | null} no_types why the engine infers none
 *
 * @typedef {object} BodyDetails
 * @property {string} [signature]
 * @property {string} [stage]
 * @property {{count: number, exact: boolean}} [paths]
 * @property {{paths: number[][], missed_edges: number}} [cover]
 * @property {Array<{line: number, ran: boolean, count?: number}>} [lines] those that count in a recording
 * @property {Caller[]} [callers]
 * @property {PackedCode & OptimizerFindings} [optimized]
 * @property {Layout} [layout]
 * @property {string} [no_graph] why a body that branches has no layout
 * @property {string} [command] that draws it instead
 *
 * @typedef {PackedCode & BodyDetails} PackedBody
 * @typedef {{bodies: PackedBody[], lines?: Record<number, number>, source: string}} Chunk
 *     Its lines are those that count in a recording, with how often each ran.
 */

const NEWLINE = 10;
const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const lenientUtf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** @returns {Promise<Report>} */
export async function loadIndex() {
    const records = utf8.decode(await unpack('index')).split('\n').map((line) => JSON.parse(line));
    /** @type {Appendix} */
    const { opcodes, hints } = records.pop();
    const numberPath = namesakeCounter();
    /** @type {ReportFile[]} */
    const all = records.map((/** @type {IndexedFile} */ indexed, number) => {
        /** @type {ReportFile} */
        const file = { ...indexed, number, namesake: numberPath(indexed.path), entries: [] };
        const numberName = namesakeCounter();
        file.entries = indexed.bodies.map((summary, position) => (
            Object.assign(summary, { file, position, namesake: numberName(summary.name), hints: [] })
        ));
        return file;
    });
    for (const [file, position, hint] of hints) {
        all[file].entries[position].hints.push(hint);
    }
    const files = all.filter(({ error }) => error === undefined);
    const entries = files.flatMap((file) => file.entries.sort((a, b) => a.line - b.line));
    return {
        files,
        failures: all.filter(({ error }) => error !== undefined),
        entries,
        entriesByKey: new Map(entries.filter(({ key }) => key).map((entry) => [entry.key, entry])),
        opcodes,
    };
}

/**
 * @param {ReportFile} file
 * @returns {Promise<Chunk>}
 */
export async function loadChunk(file) {
    const bytes = await unpack(`file-${file.number}`);
    const split = bytes.indexOf(NEWLINE);
    const chunk = JSON.parse(utf8.decode(bytes.subarray(0, split)));
    unpackBodies(chunk.bodies, chunk.dictionary);
    return { ...chunk, source: decodeSource(bytes.subarray(split + 1)) };
}

/** @returns {(name: string) => number} gives 1 the first time that it is asked for a name, then 2, and so on */
function namesakeCounter() {
    /** @type {Map<string, number>} */
    const counts = new Map();
    return (name) => {
        const count = (counts.get(name) ?? 0) + 1;
        counts.set(name, count);
        return count;
    };
}

/**
 * @param {string} id
 * @returns {Promise<Uint8Array>}
 */
async function unpack(id) {
    const binary = atob(byId(id).textContent ?? '');
    const packed = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate'));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {Uint8Array} bytes
 * @returns {string} the text, in which each byte that is not UTF-8 keeps its value
 */
function decodeSource(bytes) {
    try {
        return utf8.decode(bytes);
    } catch {
        const sequence = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;
        return Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')
            .replace(sequence, (match, at) => decodeCharacter(bytes.subarray(at, at + match.length)));
    }
}

/**
 * @param {Uint8Array} bytes
 * @returns {string}
 */
function decodeCharacter(bytes) {
    const text = lenientUtf8.decode(bytes);
    return text.includes('\ufffd') ? String.fromCharCode(...Array.from(bytes, (byte) => RAW_BYTE + byte)) : text;
}
