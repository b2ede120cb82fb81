// Draws a body's graph. Only numbers come from Graphviz: every element and every word is made here.

import { STATE_NAMES, edgeKey, heat } from './body.js';
import { compact, printable, svgElement } from './dom.js';
import { shortened } from './syntax.js';

/**
 * @typedef {import('./body.js').Body} Body
 * @typedef {import('./data.js').PackedEdge} PackedEdge
 * @typedef {{svg: SVGElement, blocks: SVGElement[], edges: Array<[key: string, edge: SVGElement]>}} Drawing
 */

// Skeleton.php sizes the boxes and the labels by these measures.
const COLUMN_WIDTH = 6.7;
const ROW_HEIGHT = 14;
const BOX_PADDING = 6;
const LONGEST_LABEL = 24;

const LABEL_GAP = 6;

/** @type {Partial<Record<import('./body.js').State, string>>} The names that are too long for a box's title */
const SHORT_STATE_NAMES = { filler: 'filler', uncounted: 'not counted', partly: 'in part', missed: 'not run' };

/**
 * @param {Body} body
 * @param {import('./data.js').Layout} layout
 * @returns {Drawing}
 */
export function draw(body, layout) {
    const [width, height] = layout.size;
    const blocks = body.blocks.map((block, number) => drawBlock(body, number, layout.nodes[block.node]));
    const ends = Object.entries(layout.nodes)
        .filter(([name]) => name === 'entry' || name.includes('_'))
        .map(([name, box]) => drawEnd(targetOf(name), box));
    const edges = layout.edges.map((edge) => drawEdge(body, edge, layout.edges));
    const viewBox = `0 0 ${width} ${height}`;
    return { svg: svgElement('svg', { viewBox }, ...edges.map(([, edge]) => edge), ...ends, ...blocks), blocks, edges };
}

/**
 * @param {string} node
 * @returns {string} the node that it stands for, if it is a stub, or else itself
 */
function targetOf(node) {
    return node.split('_')[0];
}

/**
 * @param {string} target entry, exit, or a block that is too far away for an edge
 * @param {number[]} box
 * @returns {SVGElement}
 */
function drawEnd(target, [x, y, width, height]) {
    const block = target.match(/^b(\d+)/)?.[1];
    return svgElement(
        'g',
        block === undefined ? { class: 'end' } : { class: 'end link', 'data-block': block },
        svgElement('rect', { x: x - width / 2, y: y - height / 2, width, height, rx: height / 2 }),
        svgElement('text', { x, y }, block === undefined ? target : `to B${block}`),
    );
}

/**
 * @param {Body} body
 * @param {number} number
 * @param {number[]} box
 * @returns {SVGElement}
 */
function drawBlock(body, number, [x, y, width, height]) {
    const { name, ops, state, count } = body.blocks[number];
    const room = Math.round((height - BOX_PADDING) / ROW_HEIGHT) - 1;
    const columns = Math.round((width - 2 * BOX_PADDING) / COLUMN_WIDTH);
    const rows = ops.map(({ tokens }) => fitted(tokens, columns));
    if (rows.length > room) {
        const left = rows.length - room + 1;
        rows.splice(room - 3, left, [['comment', `… ${left} more`]]);
    }
    const heading = count && state === 'ran' ? `× ${compact(count)}` : SHORT_STATE_NAMES[state] ?? STATE_NAMES[state];
    const baseline = ROW_HEIGHT - 2;
    const lines = rows.map((row, index) => svgElement(
        'text',
        { x: BOX_PADDING, y: baseline + 2 + (index + 1) * ROW_HEIGHT },
        ...row.map(([kind, text]) => (kind === 'plain' ? text : svgElement('tspan', { class: kind }, text))),
    ));
    // An inner svg clips its text, which may be in a wider script than the box was sized for.
    const content = svgElement(
        'svg',
        { width, height },
        svgElement('text', { class: 'title', x: BOX_PADDING, y: baseline }, `${name} ${heading}`.trim()),
        svgElement('text', { class: 'place', x: width - BOX_PADDING, y: baseline }, `line ${ops[0].line}`),
        ...lines,
    );
    const transform = `translate(${x - width / 2} ${y - height / 2})`;
    const box = svgElement('rect', { width, height, rx: 5 });
    const node = svgElement('g', { class: `node ${state}`, 'data-block': number, transform }, box, content);
    return withHeat(node, count, body);
}

/**
 * @param {import('./syntax.js').Token[]} tokens of an op
 * @param {number} columns
 * @returns {import('./syntax.js').Token[]} as many as fit. A number is never cut, as it would be misread.
 */
function fitted(tokens, columns) {
    // The qualifiers, with the space before them, give way to the operands.
    const qualifiers = tokens.findIndex(([kind]) => kind === 'qualifiers');
    const widthOf = (/** @type {typeof tokens} */ some) => some.reduce((sum, [, text]) => sum + text.length, 0);
    const wanted = qualifiers > 0 && widthOf(tokens) > columns
        ? tokens.filter((_, index) => index !== qualifiers && index !== qualifiers - 1)
        : tokens;
    /** @type {typeof tokens} */
    const row = [];
    let room = widthOf(wanted) > columns ? columns - 1 : columns;
    for (const [kind, text] of wanted) {
        if (text.length > room) {
            const isNumber = kind === 'jump' || kind === 'temporary' || kind === 'number' || kind === 'word';
            row.push(isNumber ? ['plain', '…'] : [kind, shortened(`${printable(text.slice(0, columns))}…`, room + 1)]);
            break;
        }
        row.push([kind, printable(text)]);
        room -= text.length;
    }
    return row;
}

/**
 * @param {SVGElement} node
 * @param {number | undefined} count
 * @param {Body} body
 * @returns {SVGElement}
 */
function withHeat(node, count, body) {
    if (count) {
        node.classList.add('hot');
        node.style.setProperty('--heat', String(heat(count, body.highestCount)));
    }
    return node;
}

/**
 * @param {Body} body
 * @param {PackedEdge} edge
 * @param {PackedEdge[]} edges
 * @returns {[string, SVGElement]}
 */
function drawEdge(body, edge, edges) {
    const [from, to, meaning, points] = edge;
    const isException = typeof meaning === 'string';
    /** @type {Partial<import('./data.js').Successor>} */
    const { label, taken, missed, count } = typeof meaning === 'number'
        ? body.blocks[Number(from.slice(1))].successors[meaning]
        : { label: meaning ?? undefined };
    const [x, y] = points.slice(points.length - (points.length - 2) % 6);
    const curves = points.slice(2, x === undefined ? undefined : -2);
    const group = svgElement('g', { class: isException ? 'edge exception' : 'edge' });
    group.append(svgElement('path', { d: `M${points.slice(0, 2)}C${curves}` }));
    if (label !== undefined) {
        const place = x === undefined ? besideStart(edge, edges) : { x, y, 'text-anchor': 'middle' };
        const times = count ? ` × ${compact(count)}` : '';
        group.append(svgElement('text', place, shortened(printable(label), LONGEST_LABEL) + times));
    }
    group.classList.toggle('ran', taken === true);
    group.classList.toggle('missed', missed === true);
    return [edgeKey(isException ? 'try' : from, targetOf(to)), withHeat(group, count, body)];
}

/**
 * @param {PackedEdge} edge
 * @param {PackedEdge[]} edges
 * @returns {Record<string, string | number>} a place for its label, on the side away from the block's other edge
 */
function besideStart(edge, edges) {
    const [x, y] = nearStart(edge);
    const sibling = edges.find((other) => other !== edge && other[0] === edge[0]);
    const isLeft = sibling !== undefined && x < nearStart(sibling)[0];
    return { x: x + (isLeft ? -LABEL_GAP : LABEL_GAP), y, 'text-anchor': isLeft ? 'end' : 'start' };
}

/**
 * @param {PackedEdge} edge
 * @returns {number[]} x and y of the point where its first curve has come a row's height from its start, or ends
 */
function nearStart([, , , points]) {
    const at = (/** @type {number} */ t) => [0, 1].map((axis) => (
        (1 - t) ** 3 * points[axis] + 3 * t * (1 - t) * ((1 - t) * points[2 + axis] + t * points[4 + axis])
        + t ** 3 * points[6 + axis]
    ));
    const samples = Array.from({ length: 20 }, (_, step) => at((step + 1) / 20));
    return samples.find(([, y]) => Math.abs(y - points[1]) >= ROW_HEIGHT - 2) ?? at(1);
}
