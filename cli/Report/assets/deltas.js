// Undoes Deltas.php, which stores numbers as differences from their neighbours.

/** @param {import('./data.js').PackedBody} body is changed in place */
export function undoDeltas(body) {
    const last = { temporary: 0, block: 0 };
    body.ops = body.ops.map((text) => text.replace(/([~@B])\t(-?\d+)/g, (_, sign, step) => {
        const series = sign === 'B' ? 'block' : 'temporary';
        last[series] += Number(step);
        return sign + last[series];
    }));
    body.lines = sums(body.lines, 1);
    body.blocks.forEach((block, number) => {
        block.first_op += body.blocks[number - 1]?.last_op ?? 0;
        block.last_op += block.first_op;
        for (const successor of block.successors) {
            successor.block = successor.block === null ? null : successor.block + number;
        }
    });
    const { nodes = {}, edges = [] } = body.layout ?? {};
    for (const edge of edges) {
        const [from, , , steps] = edge;
        edge[3] = sums([...nodes[from].slice(0, 2), ...steps], 2).slice(2);
    }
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
