// Undoes what packed_ops.c, Packer.php and Deltas.php did to make the data small.

/** @typedef {import('./syntax.js').Token} Token */

/** @type {Record<string, string>} */
const SPAN_KINDS = {
    o: 'opcode', q: 'qualifiers', v: 'variable', s: 'string', l: 'number', w: 'word', a: 'aside',
};

/** @type {Record<string, import('./body.js').State>} */
export const OP_STATES = { l: 'live', r: 'ran', m: 'missed', u: 'uncounted', d: 'dead', f: 'filler' };

/**
 * @param {import('./data.js').PackedBody[]} bodies are changed in place
 * @param {string[]} dictionary
 */
export function unpackBodies(bodies, dictionary) {
    let added = 0;
    /** Each number counts from 1, and 0 stands for the first text that has not been used yet. */
    const lookUp = (/** @type {unknown[]} */ numbers) => (
        numbers.map((number) => dictionary[(Number(number) || ++added) - 1])
    );
    for (const code of [...bodies, ...bodies.flatMap(({ optimized }) => optimized ?? [])]) {
        code.ops.text = lookUp(code.ops.text);
        code.ops.lines = sums(code.ops.lines, 1);
        code.blocks = lookUp(code.blocks).map((json) => JSON.parse(json));
        undoBlockDeltas(code.blocks);
    }
    bodies.forEach(undoOtherDeltas);
}

/** @param {import('./data.js').PackedBlock[]} blocks */
function undoBlockDeltas(blocks) {
    blocks.forEach((block, number) => {
        block.first_op += blocks[number - 1]?.last_op ?? 0;
        block.last_op += block.first_op;
        for (const successor of block.successors) {
            successor.block = successor.block === null ? null : successor.block + number;
        }
    });
}

/** @param {import('./data.js').PackedBody} body */
function undoOtherDeltas(body) {
    if (body.optimized) {
        body.optimized.kept = body.optimized.kept.map((steps) => sums(steps, 1));
    }
    const { nodes = {}, edges = [] } = body.layout ?? {};
    for (const edge of edges) {
        const [from, , , steps] = edge;
        edge[3] = sums([...nodes[from].slice(0, 2), ...steps], 2).slice(2);
    }
}

/**
 * @param {string[]} text the lines of the column of that name
 * @returns {Token[][]} by op
 */
export function unpackTokens(text) {
    const last = { temporary: 0, block: 0, op: 0 };
    const span = (/** @type {string} */ sign, /** @type {string} */ rest) => {
        if (sign in SPAN_KINDS) {
            return /** @type {Token} */ ([SPAN_KINDS[sign], rest]);
        }
        const series = /** @type {keyof last} */ ({ 'B': 'block', '#': 'op' }[sign] ?? 'temporary');
        const number = last[series] += Number(rest);
        return /** @type {Token} */ (
            series === 'temporary' ? [series, sign + number] : ['jump', sign + number, { [series]: number }]
        );
    };
    return text.map((line) => line.split('\t').map((piece, index) => (
        index % 2 ? span(piece[0], piece.slice(1)) : ['plain', piece]
    )));
}

/**
 * @param {number[]} steps
 * @param {number} distance
 * @returns {number[]} each step plus the sum that is that many places before it
 */
function sums(steps, distance) {
    /** @type {number[]} */
    const numbers = [];
    steps.forEach((step, index) => numbers.push(step + (numbers[index - distance] ?? 0)));
    return numbers;
}
