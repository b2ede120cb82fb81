// The two panes of code: the source of a whole file, and the ops of one body in it.

import { STATE_NAMES, commonState, paintMarks, spanOf, untakenNote } from './body.js';
import { byId, element } from './dom.js';
import { Rows } from './rows.js';
import { coloured, opTokens } from './syntax.js';

/**
 * @typedef {import('./body.js').Body} Body
 * @typedef {import('./body.js').Span} Span
 * @typedef {import('./body.js').Marks} Marks
 * @typedef {import('./body.js').Actions} Actions
 */

const CODE_ROWS = { height: 20, margin: 50 };
const LINES_OF_CONTEXT = 3;
/** No red and no green, which would read as a verdict. */
const HUES = [215, 48, 175, 300, 25, 255];

export class SourcePane {
    /** @type {import('./syntax.js').Token[][]} */
    #lines = [];
    #body = /** @type {Body} */ ({});
    #rows;
    #actions;

    /**
     * @param {Marks} marks
     * @param {Actions} actions
     */
    constructor(marks, actions) {
        this.#actions = actions;
        this.#rows = new Rows(byId('source'), {
            ...CODE_ROWS,
            build: (index) => this.#build(index + 1),
            paint: (row, index) => paintMarks(row, marks, 'lines', index + 1),
            choose: (index, click) => this.#choose(index + 1, click !== undefined),
            enter: (index) => this.#choose(index + 1, true),
            hover: (index) => actions.hover(index === null ? null : this.#body.lineSpan(index + 1)),
        });
    }

    /**
     * @param {Body} body
     * @param {import('./syntax.js').Token[][]} lines
     * @param {boolean} stay whether to leave the view where it is
     */
    show(body, lines, stay) {
        this.#body = body;
        this.#lines = lines;
        const first = body.entry.line - 1;
        this.#rows.reset(lines.length, stay ? byId('source').scrollTop / CODE_ROWS.height : first - LINES_OF_CONTEXT);
        this.#rows.cursor = first;
    }

    repaint() {
        this.#rows.repaint();
    }

    /** @param {Span} span */
    reveal({ lines: [line] }) {
        this.#rows.reveal(line - 1);
    }

    /**
     * @param {number} line
     * @param {boolean} mayLeave whether a line of another body opens that body
     */
    #choose(line, mayLeave) {
        const owner = this.#owner(line);
        if (mayLeave && owner !== this.#body.entry) {
            this.#actions.open(owner, line);
        } else {
            this.#actions.select(this.#body.lineSpan(line), this);
        }
    }

    /**
     * @param {number} line
     * @returns {import('./data.js').Entry} this body if the line has ops of it, or else the innermost one around it
     */
    #owner(line) {
        const { entry, opsByLine } = this.#body;
        const around = entry.file.entries.filter((other) => other.line <= line && line <= other.end);
        around.sort((a, b) => (a.end - a.line) - (b.end - b.line));
        return opsByLine.has(line) ? entry : around[0] ?? entry;
    }

    /**
     * @param {number} line
     * @returns {HTMLElement}
     */
    #build(line) {
        const { entry, opsByLine } = this.#body;
        const ops = opsByLine.get(line) ?? [];
        const row = codeRow(ops.filter((op) => !op.isSpare), element('span', 'index', String(line)));
        row.classList.toggle('outside', ops.length === 0 && (line < entry.line || line > entry.end));
        row.append(coloured(this.#lines[line - 1]));
        const dead = ops.find((op) => this.#startsDeadCode(op));
        if (dead) {
            const what = commonState(ops) === 'dead' ? 'cannot run' : 'part cannot run';
            row.append(element('span', 'note reason', `${what}: ${dead.reason}`));
        }
        if (untakenNote(ops)) {
            row.append(element('span', 'note reason', untakenNote(ops)));
        }
        return row;
    }

    /**
     * @param {import('./body.js').Op} op
     * @returns {boolean}
     */
    #startsDeadCode(op) {
        return op.state === 'dead' && this.#body.ops[op.number - 1]?.reason !== op.reason;
    }
}

export class OpsPane {
    #body = /** @type {Body} */ ({});
    #rows;
    #actions;

    /**
     * @param {Marks} marks
     * @param {Actions} actions
     */
    constructor(marks, actions) {
        this.#actions = actions;
        this.#rows = new Rows(byId('ops'), {
            ...CODE_ROWS,
            build: (index) => this.#build(this.#body.ops[index]),
            paint: (row, index) => paintMarks(row, marks, 'ops', index),
            choose: (index, click) => {
                const jump = click?.target instanceof Element ? click.target.closest('.jump') : null;
                if (!this.#follow(jump?.textContent)) {
                    actions.select(spanOf([this.#body.ops[index]]), this);
                }
            },
            enter: (index) => this.#follow(opTokens(this.#body.ops[index].text).find(([kind]) => kind === 'jump')?.[1]),
            hover: (index) => actions.hover(index === null ? null : spanOf([this.#body.ops[index]])),
        });
    }

    /** @param {Body} body */
    show(body) {
        this.#body = body;
        byId('stage').textContent = `as ${body.packed.stage}`;
        byId('ops').style.setProperty('--block-digits', `${String(body.packed.blocks.length).length}ch`);
        this.#rows.reset(body.ops.length);
    }

    repaint() {
        this.#rows.repaint();
    }

    /** @param {Span} span */
    reveal({ ops: [number] }) {
        if (number !== undefined) {
            this.#rows.reveal(number);
        }
    }

    /**
     * @param {string | null | undefined} target "B3" or "#17"
     * @returns {boolean} whether there is such a place
     */
    #follow(target) {
        const number = Number(target?.slice(1));
        const op = target?.startsWith('B') ? this.#body.blocks[number]?.ops[0] : this.#body.ops[number];
        if (op) {
            this.#actions.select(spanOf([op]));
        }
        return op !== undefined;
    }

    /**
     * @param {import('./body.js').Op} op
     * @returns {HTMLElement}
     */
    #build(op) {
        const block = this.#body.blocks[op.block];
        const isFirst = block.first_op === op.number;
        const name = element('span', 'block', isFirst ? block.name : '');
        const row = codeRow([op], name, element('span', 'index', String(op.number)));
        row.classList.toggle('first', isFirst && op.number > 0);
        row.append(coloured(opTokens(op.text)));
        const notes = isFirst && block.entry !== 'start' ? [block.entry] : [];
        if (op.state === 'filler') {
            notes.push('filler');
        }
        notes.push(op.isSpare && isFirst ? 'fallback, not counted' : '', untakenNote([op]));
        row.append(...notes.filter(Boolean).map((note) => element('span', 'note', String(note))));
        return row;
    }
}

/**
 * @param {import('./body.js').Op[]} ops those that the row stands for, all of one line
 * @param {...HTMLElement} numbers
 * @returns {HTMLElement} a row with its gutter, in the colour that a line shares with its ops
 */
function codeRow(ops, ...numbers) {
    const gutter = element('span', 'gutter', ...numbers);
    const row = element('div', 'row', gutter);
    if (ops.length > 0) {
        const state = untakenNote(ops) ? 'partly' : commonState(ops);
        row.classList.add(state);
        row.style.setProperty('--hue', String(HUES[ops[0].line % HUES.length]));
        gutter.title = untakenNote(ops) || STATE_NAMES[state];
    }
    return row;
}
