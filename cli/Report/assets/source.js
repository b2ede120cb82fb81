// The pane of source. It always holds a whole file, with the marks of one body or of them all.

import { commonState, paintMarks, selectionOf } from './body.js';
import { byId, element } from './dom.js';
import { deadNotes, hintNotes, untakenNotes } from './notes.js';
import { CODE_ROW_HEIGHT, codeRow, countCell } from './row.js';
import { Rows } from './rows.js';
import { indented } from './syntax.js';

/**
 * @typedef {import('./body.js').Body} Body
 * @typedef {import('./data.js').Entry} Entry
 *
 * @typedef {object} ShownSource
 * @property {import('./data.js').ReportFile} file
 * @property {import('./syntax.js').Token[][]} lines
 * @property {Entry | null} entry null for the whole file
 * @property {Map<Entry, Body>} bodies those whose marks are shown
 * @property {Map<number, number>} runs by line that counts in a recording: above 0 if it ran
 * @property {boolean} hasCounts whether those are exact
 */

const LINES_OF_CONTEXT = 3;

/** A minified file has thousands of notes on one line. */
const MOST_NOTES = 12;

export class SourcePane {
    #shown = /** @type {ShownSource} */ ({});
    /** @type {Map<number, Array<[Entry, Body]>>} */
    #bodiesByLine = new Map();
    #highestCount = 0;
    #actions;

    /**
     * @param {import('./body.js').Marks} marks
     * @param {import('./body.js').Actions} actions
     */
    constructor(marks, actions) {
        this.#actions = actions;
        this.rows = new Rows(byId('source'), {
            height: CODE_ROW_HEIGHT,
            build: (index) => this.#build(index + 1),
            paint: (row, index) => paintMarks(row, marks, 'lines', index + 1),
            choose: (index, click) => this.#choose(index + 1, click !== undefined && this.#shown.entry !== null),
            enter: (index) => this.#choose(index + 1, true),
            hover: (index) => actions.hover(index === null ? null : this.selectionOfLine(index + 1)),
        });
    }

    /**
     * @param {ShownSource} shown
     * @param {import('./rows.js').RowsPlace} [place]
     */
    show(shown, place) {
        this.#shown = shown;
        this.#highestCount = [...shown.runs.values()].reduce((highest, count) => Math.max(highest, count), 0);
        this.#bodiesByLine = new Map();
        for (const [entry, body] of shown.bodies) {
            for (const line of body.opsByLine.keys()) {
                const bodies = this.#bodiesByLine.get(line) ?? [];
                bodies.push([entry, body]);
                this.#bodiesByLine.set(line, bodies);
            }
        }
        const first = (shown.entry?.line ?? 1) - 1;
        const anchor = { row: first - LINES_OF_CONTEXT, below: 0 };
        this.rows.reset(shown.lines.length, place ?? { anchor, cursor: first });
    }

    repaint() {
        this.rows.repaint();
    }

    /** @param {import('./body.js').Selection} selection */
    reveal({ lines: [line] }) {
        this.rows.reveal(line - 1);
    }

    /**
     * @param {number} line
     * @returns {import('./body.js').Selection}
     */
    selectionOfLine(line) {
        const { entry, bodies } = this.#shown;
        return (entry && bodies.get(entry)?.selectionOfLine(line)) ?? { ...selectionOf([]), lines: new Set([line]) };
    }

    /**
     * @param {number} line
     * @returns {Entry | undefined} the body on show if it has ops on the line, or else the innermost one around it
     */
    ownerOf(line) {
        const { entry, file } = this.#shown;
        return entry && this.#bodiesByLine.has(line) ? entry : innermostAt(file, line);
    }

    /**
     * @param {number} line
     * @param {boolean} mayLeave whether a line of another body opens that body
     */
    #choose(line, mayLeave) {
        const owner = this.ownerOf(line);
        if (mayLeave && owner && owner !== this.#shown.entry) {
            this.#actions.open(owner, line);
        } else {
            this.#actions.select(this.selectionOfLine(line), this);
        }
    }

    /**
     * @param {number} line
     * @returns {HTMLElement}
     */
    #build(line) {
        const { entry, lines, runs, hasCounts } = this.#shown;
        const bodies = this.#bodiesByLine.get(line) ?? [];
        const opsOf = (/** @type {Body} */ body) => body.opsByLine.get(line) ?? [];
        const notes = bodies.flatMap(([owner, body]) => (
            [...deadNotes(body, opsOf(body)), ...untakenNotes(body, opsOf(body)), ...hintNotes(owner, line)]
        ));
        if (notes.length > MOST_NOTES) {
            notes.splice(MOST_NOTES, Infinity, element('div', 'note', `and ${notes.length - MOST_NOTES} more`));
        }
        const state = lineState(bodies.flatMap(([, body]) => opsOf(body)), runs.get(line));
        const count = hasCounts ? [countCell(runs.get(line), this.#highestCount)] : [];
        const row = codeRow(
            entry === null && state === 'live' ? null : state,
            line,
            [element('span', 'index', String(line)), ...count],
            [indented(lines[line - 1]), ...notes],
        );
        row.classList.toggle('outside', entry !== null && !state && (line < entry.line || line > entry.end));
        return row;
    }
}

/**
 * @param {import('./data.js').ReportFile} file
 * @param {number} line
 * @returns {Entry | undefined}
 */
export function innermostAt(file, line) {
    const around = file.entries.filter((entry) => entry.isMain || (entry.line <= line && line <= entry.end));
    const length = (/** @type {Entry} */ entry) => (entry.isMain ? Infinity : entry.end - entry.line);
    return around.sort((a, b) => length(a) - length(b))[0];
}

/**
 * @param {import('./body.js').Op[]} ops
 * @param {number | undefined} runs undefined unless the line counts in a recording
 * @returns {import('./body.js').State | null}
 */
function lineState(ops, runs) {
    if (runs === undefined) {
        const state = commonState(ops);
        return state === 'live' || state === 'dead' ? state : null;
    }
    if (runs === 0) {
        return 'missed';
    }
    return ops.some(({ state, untaken }) => state === 'missed' || untaken.length > 0) ? 'partly' : 'ran';
}
