// The pane of a body's ops.

import { opcodeOf, paintMarks, selectionOf } from './body.js';
import { byId, element } from './dom.js';
import { deadNotes, untakenNotes } from './notes.js';
import { CODE_ROW_HEIGHT, codeRow, countCell } from './row.js';
import { Rows } from './rows.js';
import { coloured } from './syntax.js';

/**
 * @typedef {import('./body.js').Body} Body
 * @typedef {import('./body.js').Op} Op
 * @typedef {import('./data.js').Report['opcodes']} Opcodes
 */

export class OpsPane {
    #body = /** @type {Body} */ ({});
    /** Which of the jumps of the op under the cursor Enter follows. */
    #aim = 0;
    #actions;
    #opcodes;

    /**
     * @param {import('./body.js').Marks} marks
     * @param {import('./body.js').Actions} actions
     * @param {Opcodes} opcodes
     */
    constructor(marks, actions, opcodes) {
        this.#actions = actions;
        this.#opcodes = opcodes;
        this.rows = new Rows(byId('ops'), {
            height: CODE_ROW_HEIGHT,
            build: (index) => this.#build(this.#body.ops[index]),
            paint: (row, index) => {
                paintMarks(row, marks, 'ops', index);
                row.querySelectorAll('.jump').forEach((jump, aim) => jump.classList.toggle('aimed', aim === this.#aim));
            },
            choose: (index, click) => this.#choose(index, click),
            enter: (index) => this.#follow(index, this.#aim),
            hover: (index) => actions.hover(index === null ? null : selectionOf([this.#body.ops[index]])),
        });
        byId('ops').addEventListener('keydown', ({ key }) => this.#moveAim({ ArrowLeft: -1, ArrowRight: 1 }[key]));
    }

    /**
     * @param {Body} body
     * @param {import('./rows.js').RowsPlace} [place]
     */
    show(body, place) {
        this.#body = body;
        this.#aim = 0;
        byId('panes').style.setProperty('--block-digits', `${String(body.blocks.length).length}ch`);
        this.rows.reset(body.ops.length, place);
    }

    repaint() {
        this.rows.repaint();
    }

    /** @param {import('./body.js').Selection} selection */
    reveal({ ops: [number] }) {
        this.#aim = 0;
        if (number !== undefined) {
            this.rows.reveal(number);
        }
    }

    /**
     * @param {number} index
     * @param {MouseEvent} [click]
     */
    #choose(index, click) {
        const jumps = [...byId(`ops-${index}`).querySelectorAll('.jump')];
        const clicked = jumps.indexOf(/** @type {Element} */ (click?.target));
        this.#aim = 0;
        if (clicked >= 0) {
            this.#follow(index, clicked);
        } else {
            this.#actions.select(selectionOf([this.#body.ops[index]]), this);
        }
    }

    /** @param {number | undefined} step */
    #moveAim(step) {
        const op = this.#body.ops[this.rows.cursor];
        const choices = op && step ? this.#body.targetsOf(op).length : 0;
        if (choices > 0) {
            this.#aim = (this.#aim + Number(step) + choices) % choices;
            this.rows.repaint();
            byId('ops').querySelector('.cursor .aimed')?.scrollIntoView({ block: 'nearest' });
        }
    }

    /**
     * @param {number} index
     * @param {number} jump
     */
    #follow(index, jump) {
        const target = this.#body.targetsOf(this.#body.ops[index])[jump];
        if (target) {
            this.#actions.select(selectionOf([target]));
        }
    }

    /**
     * @param {Op} op
     * @returns {HTMLElement}
     */
    #build(op) {
        const body = this.#body;
        const row = codeRow(
            op.untaken.length > 0 ? 'partly' : op.state,
            op.line,
            [...opNumbers(body, op), ...op.count === undefined ? [] : [countCell(op.count, body.highestCount)]],
            [opText(body, op, this.#opcodes), ...deadNotes(body, [op]), ...untakenNotes(body, [op])],
        );
        row.classList.toggle('first', body.blocks[op.block].first_op === op.number && op.number > 0);
        return row;
    }
}

/**
 * @param {Body} body
 * @param {Op} op
 * @returns {HTMLElement[]} for a gutter: the block if it starts here, and the op's number
 */
export function opNumbers(body, op) {
    const { first_op: first, name } = body.blocks[op.block];
    return [element('span', 'block', first === op.number ? name : ''), element('span', 'index', String(op.number))];
}

/**
 * @param {Body} body
 * @param {Op} op
 * @param {Opcodes} opcodes
 * @returns {HTMLElement} its text, with a tip on its opcode, and a few words beside it
 */
export function opText(body, op, opcodes) {
    const text = coloured(op.tokens);
    text.querySelector('.opcode')?.setAttribute('title', opcodes[opcodeOf(op)]?.summary.replaceAll('`', '') ?? '');
    const { first_op: first, entry } = body.blocks[op.block];
    const asides = [
        first === op.number && entry !== 'start' && entry,
        op.state === 'filler' && 'filler',
        op.state === 'uncounted' && body.ops[op.number - 1]?.state !== 'uncounted' && 'not counted',
    ];
    text.append(...asides.flatMap((aside) => (aside ? [' ', element('span', 'aside', aside)] : [])));
    text.append(...op.types ? [' ', element('span', 'types', op.types)] : []);
    return text;
}
