// A scrolling list of rows of one height, of which only those near the view exist.

import { element } from './dom.js';

/**
 * @typedef {object} RowSource
 * @property {number} height of a row, in pixels
 * @property {number} margin rows kept above and below the view, where the browser's own search finds them
 * @property {(index: number) => HTMLElement} build
 * @property {(row: HTMLElement, index: number) => void} paint sets what changes while a row exists
 * @property {(index: number, click?: MouseEvent) => void} choose
 * @property {(index: number) => void} enter
 * @property {(index: number | null) => void} [hover]
 */

/** A row that is revealed shows with those that follow it. */
const ROWS_IN_SIGHT = 2;

export class Rows {
    count = 0;
    cursor = -1;
    /** @type {Map<number, HTMLElement>} */
    #rows = new Map();
    #sheet = element('div', 'sheet');
    #view;
    #source;

    /**
     * @param {HTMLElement} view
     * @param {RowSource} source
     */
    constructor(view, source) {
        this.#view = view;
        this.#source = source;
        view.style.setProperty('--row', `${source.height}px`);
        view.append(this.#sheet);
        view.addEventListener('scroll', () => this.#fill());
        new ResizeObserver(() => this.#fill()).observe(view);
        view.addEventListener('keydown', (event) => this.handleKey(event));
        this.#sheet.addEventListener('click', (event) => {
            const index = this.#indexAt(event);
            // Dragging over text to copy it is not a choice.
            if (index !== null && getSelection()?.type !== 'Range') {
                this.cursor = index;
                source.choose(index, event);
            }
        });
        this.#sheet.addEventListener('mouseover', (event) => source.hover?.(this.#indexAt(event)));
        this.#sheet.addEventListener('mouseleave', () => source.hover?.(null));
    }

    /**
     * @param {number} count
     * @param {number} top the row to scroll to
     */
    reset(count, top = 0) {
        this.count = count;
        this.cursor = -1;
        this.#rows.clear();
        this.#sheet.replaceChildren();
        this.#sheet.style.paddingTop = '0';
        this.#sheet.style.height = `${count * this.#source.height}px`;
        this.#view.style.setProperty('--digits', `${Math.max(2, String(count).length)}ch`);
        this.#view.scrollTo(0, top * this.#source.height);
        this.#fill();
    }

    repaint() {
        this.#view.removeAttribute('aria-activedescendant');
        this.#rows.forEach((row, index) => this.#paint(row, index));
    }

    /**
     * Moves the cursor to a row, and brings that row to the upper part of the view unless it shows already.
     *
     * @param {number} index
     */
    reveal(index) {
        const { scrollTop, clientHeight } = this.#view;
        const top = index * this.#source.height;
        if (top < scrollTop || top + ROWS_IN_SIGHT * this.#source.height > scrollTop + clientHeight) {
            this.#view.scrollTop = top - clientHeight / 3;
        }
        this.cursor = index;
        this.#fill();
        this.repaint();
    }

    /** @param {number} index a row to choose, as the arrow keys do */
    moveTo(index) {
        if (this.count === 0) {
            return;
        }
        this.cursor = Math.max(0, Math.min(index, this.count - 1));
        const { scrollTop, clientHeight } = this.#view;
        const { height } = this.#source;
        const top = this.cursor * height;
        this.#view.scrollTop = Math.max(top + 2 * height - clientHeight, Math.min(scrollTop, top - height));
        this.#fill();
        this.repaint();
        this.#source.choose(this.cursor);
    }

    /** @param {KeyboardEvent} event */
    handleKey(event) {
        const page = Math.floor(this.#view.clientHeight / this.#source.height);
        /** @type {Record<string, number | undefined>} */
        const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity };
        const step = steps[event.key];
        if (step !== undefined) {
            event.preventDefault();
            this.moveTo(this.cursor + step);
        } else if (event.key === 'Enter' && this.count > 0) {
            this.#source.enter(Math.max(this.cursor, 0));
        }
    }

    /**
     * @param {MouseEvent} event
     * @returns {number | null}
     */
    #indexAt(event) {
        const row = /** @type {Element} */ (event.target).closest('[role=option]');
        return row ? Number(row.ariaPosInSet) - 1 : null;
    }

    /** Rows that stay are left in place, so that scrolling keeps selected text. */
    #fill() {
        const { height, margin } = this.#source;
        const { scrollTop, clientHeight } = this.#view;
        const first = Math.max(0, Math.floor(scrollTop / height) - margin);
        const end = Math.min(this.count, Math.ceil((scrollTop + clientHeight) / height) + margin);
        for (const [index, row] of this.#rows) {
            if (index < first || index >= end) {
                row.remove();
                this.#rows.delete(index);
            }
        }
        for (let index = end - 1; index >= first; index--) {
            if (!this.#rows.has(index)) {
                this.#sheet.insertBefore(this.#build(index), this.#rows.get(index + 1) ?? null);
            }
        }
        this.#sheet.style.paddingTop = `${first * height}px`;
    }

    /**
     * @param {number} index
     * @returns {HTMLElement}
     */
    #build(index) {
        const row = this.#source.build(index);
        row.id = `${this.#view.id}-${index}`;
        row.role = 'option';
        row.ariaPosInSet = String(index + 1);
        row.ariaSetSize = String(this.count);
        this.#rows.set(index, row);
        this.#paint(row, index);
        return row;
    }

    /**
     * @param {HTMLElement} row
     * @param {number} index
     */
    #paint(row, index) {
        this.#source.paint(row, index);
        row.classList.toggle('cursor', index === this.cursor);
        if (index === this.cursor) {
            this.#view.setAttribute('aria-activedescendant', row.id);
        }
    }
}
