// One body as the panes need it: which ops, lines and blocks belong together, and what state each is in.

/**
 * @typedef {'live' | 'ran' | 'partly' | 'missed' | 'dead' | 'filler'} State "live" when nothing was recorded
 * @typedef {{untaken: string[], isSpare: boolean}} Gaps Its branches never taken, and whether it is an unused fallback
 * @typedef {Gaps & {number: number, text: string, line: number, block: number, state: State, reason: string}} Op
 * @typedef {import('./data.js').PackedBlock & {node: string, name: string, ops: Op[], state: State}} Block
 * @typedef {{ops: Set<number>, lines: Set<number>, blocks: Set<number>}} Span The same code, as each pane counts it
 * @typedef {Span & {edges: Set<string>}} Route
 * @typedef {{selected: Span | null, hovered: Span | null, route: Route | null}} Marks
 *
 * @typedef {object} Actions What a pane can ask for
 * @property {(span: Span | null, origin?: object) => void} select
 * @property {(span: Span | null) => void} hover
 * @property {(entry: import('./data.js').Entry, line?: number) => void} open
 */

/** @type {Record<State, string>} */
export const STATE_NAMES = {
    live: '',
    ran: 'ran',
    partly: 'ran in part',
    missed: 'did not run',
    dead: 'cannot run',
    filler: 'cannot run: the compiler\'s own filler',
};

export class Body {
    /**
     * @param {import('./data.js').Entry} entry
     * @param {import('./data.js').PackedBody} packed
     */
    constructor(entry, packed) {
        this.entry = entry;
        this.packed = packed;
        this.ops = unpackOps(packed);
        /** @type {Block[]} The blocks by their numbers, then the dead runs, which the panes treat as blocks too */
        this.blocks = [
            ...packed.blocks.map((block, number) => this.#block(block, `b${number}`, `B${number}`)),
            ...packed.dead_runs.map((run) => this.#block({ ...run, successors: [] }, `d${run.first_op}`, '')),
        ];
        /** @type {Map<number, Op[]>} */
        this.opsByLine = new Map();
        for (const op of this.ops) {
            const ops = this.opsByLine.get(op.line) ?? [];
            ops.push(op);
            this.opsByLine.set(op.line, ops);
        }
    }

    /**
     * @param {number} line
     * @returns {Span}
     */
    lineSpan(line) {
        return { ...spanOf(this.opsByLine.get(line) ?? []), lines: new Set([line]) };
    }

    /**
     * @param {number} block
     * @returns {Span}
     */
    blockSpan(block) {
        return spanOf(this.blocks[block].ops);
    }

    /**
     * @param {number[]} path block numbers
     * @returns {Route}
     */
    route(path) {
        const nodes = path.map((block) => this.blocks[block].node);
        const stops = ['entry', ...nodes, 'exit'];
        return {
            ...spanOf(path.flatMap((block) => this.blocks[block].ops)),
            // The graph draws one edge from a try to its handler, where a path may start.
            edges: new Set([edgeKey('try', stops[1]), ...stops.slice(1).map((to, step) => edgeKey(stops[step], to))]),
        };
    }

    /**
     * @param {State[]} states
     * @returns {Op[][]} each unbroken run of ops in one of those states
     */
    stretches(states) {
        /** @type {Op[][]} */
        const stretches = [];
        for (const op of this.ops.filter(({ state, isSpare }) => states.includes(state) && !isSpare)) {
            const previous = stretches.at(-1)?.at(-1);
            if (previous?.number !== op.number - 1 || previous.state !== op.state) {
                stretches.push([]);
            }
            stretches[stretches.length - 1].push(op);
        }
        return stretches;
    }

    /**
     * @param {import('./data.js').PackedBlock} block
     * @param {string} node its name in the DOT view
     * @param {string} name its name in the listing
     * @returns {Block}
     */
    #block(block, node, name) {
        const ops = this.ops.slice(block.first_op, block.last_op + 1);
        return { ...block, node, name, ops, state: commonState(ops) };
    }
}

/**
 * @param {Op[]} ops
 * @returns {Span}
 */
export function spanOf(ops) {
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
    return /** @type {State[]} */ (['live', 'ran', 'missed', 'dead']).find((state) => states.has(state)) ?? 'filler';
}

/**
 * @param {Op[]} ops
 * @returns {string} empty if they took all their branches
 */
export function untakenNote(ops) {
    const labels = ops.flatMap((op) => op.untaken);
    return labels.length > 0 ? `never taken: ${labels.join(', ')}` : '';
}

/**
 * Gives an element the classes that say whether it is selected, under the pointer, and on the chosen path.
 *
 * @param {Element} node
 * @param {Marks} marks
 * @param {keyof Span} kind
 * @param {number} number
 */
export function paintMarks(node, marks, kind, number) {
    node.classList.toggle('selected', marks.selected?.[kind].has(number) ?? false);
    node.classList.toggle('hovered', marks.hovered?.[kind].has(number) ?? false);
    node.classList.toggle('on-path', marks.route?.[kind].has(number) ?? false);
}

/**
 * @param {import('./data.js').PackedBody} packed
 * @returns {Op[]}
 */
function unpackOps(packed) {
    /** @type {Op[]} */
    const ops = packed.ops.map((text, number) => (
        { number, text, line: packed.lines[number], block: 0, state: 'dead', reason: '', untaken: [], isSpare: false }
    ));
    [...packed.blocks, ...packed.dead_runs].forEach((range, block) => {
        for (const op of ops.slice(range.first_op, range.last_op + 1)) {
            Object.assign(op, { block }, 'reason' in range ? { reason: range.reason } : recorded(range, op.number));
        }
    });
    for (const number of packed.filler) {
        Object.assign(ops[number], { state: 'filler', reason: '' });
    }
    return ops;
}

/**
 * @param {import('./data.js').PackedBlock} block
 * @param {number} op
 * @returns {Partial<Op>}
 */
function recorded({ ran, fallback = false, stopped_at: stop, last_op: last, successors }, op) {
    if (ran === undefined) {
        return { state: 'live' };
    }
    const choices = ran && stop === undefined && op === last ? successors : [];
    return {
        state: ran && op <= (stop ?? op) ? 'ran' : 'missed',
        untaken: choices.filter(({ missed }) => missed).map(({ label }) => String(label)),
        isSpare: fallback && !ran,
    };
}
