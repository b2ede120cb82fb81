// The pane that has a body's compiled and optimized ops side by side, below their lines of source.

import { Body, paintMarks, selectionOf } from './body.js';
import { byId, counted, element } from './dom.js';
import { hintNotes } from './notes.js';
import { opNumbers, opText } from './ops.js';
import { CODE_ROW_HEIGHT } from './row.js';
import { Rows } from './rows.js';
import { indented } from './syntax.js';

/**
 * @typedef {import('./body.js').Op} Op
 * @typedef {{line: number, before?: Op, after?: Op, isKept?: boolean}} Pair With neither op, it is the line of source
 *
 * @typedef {object} Comparison
 * @property {import('./data.js').Entry} entry
 * @property {Body} body
 * @property {import('./syntax.js').Token[][]} lines
 * @property {import('./data.js').PackedBody['optimized']} optimized
 */

export class OptimizerPane {
    #shown = /** @type {Comparison} */ ({});
    #after = /** @type {Body} */ ({});
    /** @type {Pair[]} */
    #pairs = [];
    #opcodes;

    /**
     * @param {import('./body.js').Marks} marks
     * @param {import('./body.js').Actions} actions
     * @param {import('./data.js').Report['opcodes']} opcodes
     */
    constructor(marks, actions, opcodes) {
        this.#opcodes = opcodes;
        this.rows = new Rows(byId('optimizer'), {
            height: CODE_ROW_HEIGHT,
            build: (index) => this.#build(this.#pairs[index]),
            paint: (row, index) => {
                const { line, before, after } = this.#pairs[index];
                paintMarks(row, marks, before ? 'ops' : 'lines', before?.number ?? line);
                if (after && !before) {
                    row.classList.toggle('selected', marks.selected?.optimizedOp === after);
                }
            },
            choose: (index, click) => actions.select(this.#selectionOf(index, click), this),
            enter: (index) => actions.select(this.#selectionOf(index), this),
            hover: (index) => actions.hover(index === null ? null : this.#selectionOf(index)),
        });
    }

    /**
     * @param {Comparison} shown
     * @param {import('./rows.js').RowsPlace} [place]
     */
    show(shown, place) {
        const { body, optimized } = shown;
        this.#shown = shown;
        this.#pairs = [];
        if (optimized) {
            this.#after = new Body(optimized);
            this.#pairs = withLines(pairUp(body.ops, this.#after.ops, optimized.kept));
            const result = optimized.ops.returns ? `, returns ${optimized.ops.returns}` : '';
            byId('before-size').textContent = counted(body.ops.length, 'op');
            byId('after-size').textContent = counted(this.#after.ops.length, 'op') + result;
            byId('no-types').replaceChildren(optimized.no_types ? `No types are inferred: ${optimized.no_types}` : '');
            byId('no-types').hidden = !optimized.no_types;
        }
        this.rows.reset(this.#pairs.length, place);
    }

    repaint() {
        this.rows.repaint();
    }

    /** @param {import('./body.js').Selection} selection */
    reveal({ ops: [number] }) {
        const index = this.#pairs.findIndex(({ before }) => before && before.number === number);
        if (index >= 0) {
            this.rows.reveal(index);
        }
    }

    /**
     * @param {number} index
     * @param {MouseEvent} [click]
     * @returns {import('./body.js').Selection}
     */
    #selectionOf(index, click) {
        const { line, before, after } = this.#pairs[index];
        if (!before && !after) {
            return this.#shown.body.selectionOfLine(line);
        }
        const isOnBefore = click ? /** @type {Element} */ (click.target).closest('.before') !== null : !after;
        const selection = { ...selectionOf(before ? [before] : []), lines: new Set([line]) };
        return isOnBefore && before ? selection : { ...selection, optimizedOp: after };
    }

    /**
     * @param {Pair} pair
     * @returns {HTMLElement}
     */
    #build(pair) {
        const { line, before, after, isKept } = pair;
        const { entry, body, lines } = this.#shown;
        if (!before && !after) {
            const source = indented(lines[line - 1] ?? []);
            source.style.setProperty('--depth', '0');
            const number = element('span', 'gutter', element('span', 'block'), element('span', 'index', String(line)));
            // The line of a loop stands above its start, and again above its condition.
            const isFirst = entry.hints.length > 0 && this.#pairs.find((other) => other.line === line) === pair;
            const hints = isFirst ? hintNotes(entry, line) : [];
            return element('div', 'row line', number, element('div', 'cell', source, ...hints));
        }
        const side = (/** @type {string} */ name, /** @type {Body} */ owner, /** @type {Op | undefined} */ op) => {
            const gutter = op ? element('span', 'gutter', ...opNumbers(owner, op)) : '';
            const cell = op ? element('div', 'cell', opText(owner, op, this.#opcodes)) : '';
            return element('div', `side ${name}`, gutter, cell);
        };
        const sides = [side('before', body, before), side('after', this.#after, after)];
        return element('div', `row pair ${isKept ? 'kept' : 'changed'}`, ...sides);
    }
}

/**
 * Between two ops that were kept, the others are set side by side where they come from the same line.
 *
 * @param {Op[]} before
 * @param {Op[]} after
 * @param {number[][]} kept
 * @returns {Pair[]}
 */
function pairUp(before, after, [keptBefore, keptAfter]) {
    /** @type {Pair[]} */
    const pairs = [];
    let [left, right] = [0, 0];
    for (let next = 0; left < before.length || right < after.length;) {
        const one = left < (keptBefore[next] ?? before.length) ? before[left] : undefined;
        const other = right < (keptAfter[next] ?? after.length) ? after[right] : undefined;
        if (!one && !other) {
            pairs.push({ line: before[left].line, before: before[left++], after: after[right++], isKept: true });
            next++;
            continue;
        }
        const line = Math.min(one?.line ?? Infinity, other?.line ?? Infinity);
        pairs.push({
            line,
            before: one?.line === line ? before[left++] : undefined,
            after: other?.line === line ? after[right++] : undefined,
        });
    }
    return pairs;
}

/**
 * @param {Pair[]} pairs
 * @returns {Pair[]} with each line of source above its ops
 */
function withLines(pairs) {
    return pairs.flatMap((pair, index) => (
        pair.line === pairs[index - 1]?.line ? [pair] : [{ line: pair.line }, pair]
    ));
}
