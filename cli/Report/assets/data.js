// Unpacks what Page.php and Packer.php stored in the page: the index at once, a file when it is first shown.

import { undoDeltas } from './deltas.js';
import { RAW_BYTE, byId } from './dom.js';

/**
 * @typedef {object} Summary What the list knows of a body
 * @property {string} name
 * @property {number} line
 * @property {number} end its last line
 * @property {number} ops
 * @property {number} complexity
 * @property {number} dead ops that cannot run, without the compiler's filler
 * @property {number} [calls]
 * @property {Coverage} [coverage]
 *
 * @typedef {{ran: number, missed: number, dead: number, taken: number, branches: number}} Coverage
 * @typedef {Summary & {file: ReportFile, position: number, namesake: number}} Entry namesake counts from 1
 * @typedef {{number: number, path: string, error?: string, entries: Entry[]}} ReportFile
 *
 * @typedef {{block: number | null, label?: string, taken?: boolean, missed?: boolean}} Successor
 * @typedef {{ran?: boolean, fallback?: boolean, stopped_at?: number}} Recorded
 * @typedef {Recorded & {first_op: number, last_op: number, entry?: string, successors: Successor[]}} PackedBlock
 * @typedef {{first_op: number, last_op: number, reason: string}} DeadRun
 * @typedef {{calls: number, name?: string, file?: string, line?: number}} Caller file is without its folder
 *
 * @typedef {object} Layout Graphviz's geometry, in pixels from the top left
 * @property {number[]} size width, height
 * @property {Record<string, number[]>} nodes centre x and y, width and height of b3, d14, entry, and of the stubs
 *     exit_b3 and b40_b3, which stand for an edge's target
 * @property {PackedEdge[]} edges
 *
 * @typedef {[from: string, to: string, meaning: number | string | null, points: number[]]} PackedEdge
 *     Its meaning is a place among the block's successors, or else the label of an exception's edge. Its points are
 *     x and y of a start, of three more for each cubic curve, and of the label if Graphviz has placed that
 *
 * @typedef {object} PackedBody
 * @property {string} signature
 * @property {string} stage
 * @property {{count: number, exact: boolean}} paths
 * @property {string[]} ops
 * @property {number[]} lines of each op
 * @property {number[]} filler the dead ops that the compiler added by itself
 * @property {PackedBlock[]} blocks
 * @property {DeadRun[]} dead_runs
 * @property {{paths: number[][], missed_edges: number}} cover
 * @property {Caller[]} callers
 * @property {Layout} [layout]
 * @property {string} [no_graph] why a body that branches has no layout
 * @property {string} [command] that draws it instead
 *
 * @typedef {{bodies: PackedBody[], source: string}} Chunk
 */

const NEWLINE = 10;
const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const lenientUtf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** @returns {Promise<ReportFile[]>} */
export async function loadIndex() {
    const lines = utf8.decode(await unpack('index')).split('\n').slice(0, -1);
    /** @type {Map<string, number>} */
    const namesakes = new Map();
    return lines.map((line, number) => {
        /** @type {{path: string, error?: string, bodies: Summary[]}} */
        const { path, error, bodies } = JSON.parse(line);
        /** @type {ReportFile} */
        const file = { number, path, error, entries: [] };
        file.entries = bodies.map((summary, position) => {
            const key = `${path}:${summary.name}`;
            const namesake = (namesakes.get(key) ?? 0) + 1;
            namesakes.set(key, namesake);
            return { ...summary, file, position, namesake };
        }).sort((a, b) => a.line - b.line);
        return file;
    });
}

/**
 * @param {ReportFile} file
 * @returns {Promise<Chunk>}
 */
export async function loadChunk(file) {
    const bytes = await unpack(`file-${file.number}`);
    const split = bytes.indexOf(NEWLINE);
    const bodies = JSON.parse(utf8.decode(bytes.subarray(0, split)));
    bodies.forEach(undoDeltas);
    return { bodies, source: decodeSource(bytes.subarray(split + 1)) };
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
