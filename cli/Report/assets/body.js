// One body's code as the panes need it: which ops, lines and blocks belong together.
//
// The extension has decided what ran and what was missed. The page only sums that up for a box or a line.

import { OP_STATES, unpackTokens } from './packing.js';

/**
 * @typedef {'live' | 'ran' | 'partly' | 'missed' | 'uncounted' | 'dead' | 'filler'} State
 *     Code is "live" when nothing was recorded, and "uncounted" when it did not run and no test could ask for that.
 *
 * @typedef {object} Op
 * @property {number} number
 * @property {import('./syntax.js').Token[]} tokens
 * @property {number} line
 * @property {number} block
 * @property {State} state
 * @property {string[]} untaken the labels of its branches that were missed
 * @property {number} [count]
 * @property {string} [callee]
 * @property {string} [types]
 *
 * @typedef {import('./data.js').PackedBlock & import('./data.js').DeadRun} BlockOrRun
 * @typedef {BlockOrRun & {node: string, name: string, ops: Op[], state: State}} Block
 *
 * @typedef {object} Selection The same code, as each pane counts it
 * @property {Set<number>} ops
 * @property {Set<number>} lines
 * @property {Set<number>} blocks
 * @property {Op} [optimizedOp] if it was chosen among the optimized ops
 *
 * @typedef {Selection & {edges: Set<string>}} LitPath
 * @typedef {{selected: Selection | null, hovered: Selection | null, path: LitPath | null}} Marks
 *
 * @typedef {object} Actions What a pane can ask for
 * @property {(selection: Selection | null, origin?: object) => void} select
 * @property {(selection: Selection | null) => void} hover
 * @property {(entry: import('./data.js').Entry, line: number) => void} open
 */

/** @type {Record<State, string>} */
export const STATE_NAMES = {
    live: '',
    ran: 'ran',
    partly: 'ran in part',
    missed: 'did not run',
    uncounted: 'did not run, and does not count',
    dead: 'cannot run',
    filler: 'cannot run: the compiler\'s own filler',
};

export class Body {
    /** @type {Map<number, Op[]>} */
    opsByLine = new Map();

    /** @param {import('./data.js').PackedCode} packed */
    constructor({ ops: columns, blocks, dead_runs: deadRuns }) {
        const tokens = unpackTokens(columns.text);
        const callees = new Map(columns.callees);
        /** @type {Op[]} */
        this.ops = columns.lines.map((line, number) => ({
            number,
            tokens: tokens[number],
            line,
            block: 0,
            state: OP_STATES[columns.states[number]],
            untaken: [],
            count: columns.counts?.[number],
            callee: callees.get(number),
            types: columns.types?.[number],
        }));
        /** The blocks by their numbers, then the dead runs, which the panes treat as blocks too. */
        this.blocks = [
            ...blocks.map((block, number) => this.#block(block, `b${number}`, `B${number}`)),
            ...deadRuns.map((run) => this.#block({ ...run, successors: [] }, `d${run.first_op}`, '')),
        ];
        this.blocks.forEach(({ ops }, block) => ops.forEach((op) => Object.assign(op, { block })));
        for (const op of this.ops) {
            const ops = this.opsByLine.get(op.line) ?? [];
            ops.push(op);
            this.opsByLine.set(op.line, ops);
        }
        this.highestCount = this.ops.reduce((highest, { count = 0 }) => Math.max(highest, count), 0);
    }

    /**
     * @param {number} line
     * @returns {Selection}
     */
    selectionOfLine(line) {
        return { ...selectionOf(this.opsByLine.get(line) ?? []), lines: new Set([line]) };
    }

    /**
     * @param {number} block
     * @returns {Selection}
     */
    selectionOfBlock(block) {
        return selectionOf(this.blocks[block].ops);
    }

    /**
     * @param {Op} op
     * @returns {Op[]} where each jump in its text leads
     */
    targetsOf(op) {
        return op.tokens.flatMap(([, , target]) => (
            target ? this.ops[target.op ?? this.blocks[Number(target.block)].first_op] : []
        ));
    }

    /**
     * @param {number[]} path block numbers
     * @returns {LitPath}
     */
    lightUp(path) {
        const stops = ['entry', ...path.map((block) => this.blocks[block].node), 'exit'];
        return {
            ...selectionOf(path.flatMap((block) => this.blocks[block].ops)),
            // The graph draws one edge from a try to its handler, where a path may start.
            edges: new Set([edgeKey('try', stops[1]), ...stops.slice(1).map((to, step) => edgeKey(stops[step], to))]),
        };
    }

    /** @returns {Op[][]} in their order: each dead run, missed stretch, and op that missed a branch */
    gaps() {
        /** @type {Op[][]} */
        const gaps = [];
        /** @type {Op[]} */
        let open = [];
        for (const op of this.ops) {
            const last = open.at(-1);
            if (op.state === 'dead' || op.state === 'missed') {
                if (last?.state !== op.state || (op.state === 'dead' && last.block !== op.block)) {
                    gaps.push(open = []);
                }
                open.push(op);
            } else if (op.state === 'ran') {
                open = [];
                gaps.push(...op.untaken.length > 0 ? [[op]] : []);
            }
        }
        return gaps;
    }

    /**
     * @param {BlockOrRun} block
     * @param {string} node its name in the layout
     * @param {string} name its name in the listing
     * @returns {Block}
     */
    #block(block, node, name) {
        const ops = this.ops.slice(block.first_op, block.last_op + 1);
        const last = ops[ops.length - 1];
        // Where the branch itself was never reached, that says it all.
        if (last.state === 'ran') {
            last.untaken = block.successors.filter(({ missed }) => missed).map(({ label }) => String(label));
        }
        return { ...block, node, name, ops, state: block.missed ? 'missed' : commonState(ops) };
    }
}

/**
 * @param {Op[]} ops
 * @returns {Selection}
 */
export function selectionOf(ops) {
    return {
        ops: new Set(ops.map((op) => op.number)),
        lines: new Set(ops.map((op) => op.line)),
        blocks: new Set(ops.map((op) => op.block)),
    };
}

/**
 * @param {string} from
 * @param {string} to
 * @returns {string}
 */
export function edgeKey(from, to) {
    return `${from}>${to}`;
}

/**
 * @param {Op[]} ops
 * @returns {State} the state of a line or block that holds these ops
 */
export function commonState(ops) {
    const states = new Set(ops.map((op) => op.state));
    if (states.has('ran') && states.has('missed')) {
        return 'partly';
    }
    const byWeight = /** @type {State[]} */ (['live', 'ran', 'missed', 'uncounted', 'dead']);
    return byWeight.find((state) => states.has(state)) ?? 'filler';
}

/**
 * @param {Op} op
 * @returns {string}
 */
export function opcodeOf(op) {
    return op.tokens.find(([kind]) => kind === 'opcode')?.[1] ?? '';
}

/**
 * @param {number} count
 * @param {number} highest
 * @returns {number} from 0 to 1. The square root keeps code that is warm apart from code that ran once.
 */
export function heat(count, highest) {
    return highest > 1 ? Math.sqrt(count / highest) : 0;
}

/**
 * Gives an element the classes that say whether it is selected, under the pointer, and on the chosen path.
 *
 * @param {Element} node
 * @param {Marks} marks
 * @param {'ops' | 'lines' | 'blocks'} kind
 * @param {number} number
 */
export function paintMarks(node, marks, kind, number) {
    node.classList.toggle('selected', marks.selected?.[kind].has(number) ?? false);
    node.classList.toggle('hovered', marks.hovered?.[kind].has(number) ?? false);
    node.classList.toggle('on-path', marks.path?.[kind].has(number) ?? false);
}
