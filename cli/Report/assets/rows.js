// A scrolling list of which only the rows near the view exist.
//
// Rows wrap, so their heights are not known before they are built. They are kept in groups. A group that is far from
// the view is an empty box with the height that it last had, or an estimate. When groups above the view are built and
// their heights change, the list scrolls by as much, so that nothing is seen to move.

import { element } from './dom.js';

/**
 * @typedef {object} RowSource
 * @property {number} height of the lowest row, in pixels
 * @property {(index: number) => HTMLElement} build
 * @property {(row: HTMLElement, index: number) => void} paint sets what changes while a row exists
 * @property {(index: number, click?: MouseEvent) => void} choose
 * @property {(index: number) => void} enter
 * @property {(index: number | null) => void} [hover]
 *
 * @typedef {{row: number, below: number}} Anchor A row, and how many pixels below the top of the view it starts
 * @typedef {{anchor: Anchor, cursor: number}} RowsPlace
 */

const GROUP_ROWS = 16;

export class Rows {
    count = 0;
    cursor = -1;
    /** @type {Map<number, HTMLElement>} */
    #rows = new Map();
    /** @type {HTMLElement[]} */
    #groups = [];
    /** @type {Set<number>} */
    #builtGroups = new Set();
    /** @type {Anchor} Kept apart from the view, which forgets its scroll position while it is hidden */
    #anchor = { row: 0, below: 0 };
    #view;
    #source;

    /**
     * @param {HTMLElement} view
     * @param {RowSource} source
     */
    constructor(view, source) {
        this.#view = view;
        this.#source = source;
        view.addEventListener('scroll', () => this.#followScroll());
        new ResizeObserver(() => this.#scrollTo(this.#anchor)).observe(view);
        view.addEventListener('keydown', (event) => this.handleKey(event));
        view.addEventListener('click', (event) => this.#click(event));
        view.addEventListener('mouseover', (event) => source.hover?.(this.#indexAt(event)));
        view.addEventListener('mouseleave', () => source.hover?.(null));
    }

    /**
     * @param {number} count
     * @param {RowsPlace} [place]
     */
    reset(count, { anchor, cursor } = { anchor: { row: 0, below: 0 }, cursor: -1 }) {
        this.count = count;
        this.cursor = cursor;
        this.#rows.clear();
        this.#builtGroups.clear();
        const groups = new DocumentFragment();
        this.#groups = Array.from({ length: Math.ceil(count / GROUP_ROWS) }, (_, number) => {
            const group = groups.appendChild(element('div', ''));
            group.style.height = `${Math.min(GROUP_ROWS, count - number * GROUP_ROWS) * this.#source.height}px`;
            return group;
        });
        this.#view.replaceChildren(groups);
        this.#view.style.setProperty('--digits', `${Math.max(2, String(count).length)}ch`);
        this.#scrollTo(anchor);
    }

    /** @returns {RowsPlace} */
    get place() {
        return { anchor: this.#anchor, cursor: this.cursor };
    }

    repaint() {
        this.#view.removeAttribute('aria-activedescendant');
        this.#rows.forEach((row, index) => this.#paint(row, index));
    }

    /** @param {number} index takes the cursor, and comes to the upper part of the view unless it shows already */
    reveal(index) {
        this.cursor = index;
        if (!this.#isInView(index)) {
            this.#scrollTo({ row: index, below: Math.max(this.#view.clientHeight / 3, 3 * this.#source.height) });
        }
        this.repaint();
    }

    /** Scrolls as little as it takes to show the row that has the cursor. */
    keepCursorInView() {
        const row = this.#rows.get(this.cursor);
        if (this.cursor >= 0 && !this.#isInView(this.cursor)) {
            const room = this.#view.clientHeight - (row?.offsetHeight ?? 0) - this.#source.height;
            this.#scrollTo({ row: this.cursor, below: this.cursor > this.#anchor.row ? Math.max(room, 0) : 0 });
        }
    }

    /** @param {number} index a row to choose, as the arrow keys do */
    moveTo(index) {
        if (this.count > 0) {
            this.cursor = Math.max(0, Math.min(index, this.count - 1));
            this.keepCursorInView();
            this.repaint();
            this.#source.choose(this.cursor);
        }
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

    /** @param {MouseEvent} event */
    #click(event) {
        const index = this.#indexAt(event);
        // Dragging over text to copy it is not a choice. A gutter cannot be selected, so a click there always is one.
        const isOnText = /** @type {Element} */ (event.target).closest('.cell') !== null;
        if (index !== null && !(isOnText && getSelection()?.type === 'Range')) {
            this.cursor = index;
            this.#source.choose(index, event);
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

    /**
     * @param {number} index
     * @returns {boolean}
     */
    #isInView(index) {
        const row = this.#rows.get(index);
        const { scrollTop, clientHeight } = this.#view;
        return row !== undefined && clientHeight > 0 && row.offsetTop >= scrollTop
            && row.offsetTop + Math.min(row.offsetHeight, clientHeight / 2) <= scrollTop + clientHeight;
    }

    /** @param {Anchor} anchor */
    #scrollTo({ row, below }) {
        this.#anchor = { row: Math.max(0, Math.min(row, this.count - 1)), below };
        if (this.#view.clientHeight > 0 && this.count > 0) {
            this.#buildAround(Math.floor(this.#anchor.row / GROUP_ROWS));
            this.#view.scrollTop = Number(this.#rows.get(this.#anchor.row)?.offsetTop) - below;
            this.#followScroll();
        }
    }

    #followScroll() {
        const { scrollTop, clientHeight } = this.#view;
        if (clientHeight === 0 || this.count === 0) {
            return;
        }
        const endsInView = (/** @type {HTMLElement} */ box) => box.offsetTop + box.offsetHeight > scrollTop;
        const number = Math.max(0, this.#groups.findIndex(endsInView));
        const group = this.#groups[number];
        const before = group.offsetTop;
        this.#buildAround(number);
        const rows = /** @type {HTMLElement[]} */ ([...group.children]);
        if (group.offsetTop !== before) {
            this.#view.scrollTop = scrollTop + group.offsetTop - before;
        }
        const top = this.#view.scrollTop;
        const first = Math.max(0, rows.findIndex((row) => row.offsetTop + row.offsetHeight > top));
        this.#anchor = { row: number * GROUP_ROWS + first, below: rows[first].offsetTop - top };
    }

    /**
     * Groups that stay are left in place, so that scrolling keeps selected text.
     *
     * @param {number} centre
     */
    #buildAround(centre) {
        const reach = Math.ceil(this.#view.clientHeight / (GROUP_ROWS * this.#source.height)) + 1;
        const far = [...this.#builtGroups].filter((number) => Math.abs(number - centre) > reach + 1);
        const heights = far.map((number) => this.#groups[number].offsetHeight);
        far.forEach((number, index) => this.#empty(number, heights[index]));
        for (let number = Math.max(0, centre - reach); number <= centre + reach; number++) {
            if (number < this.#groups.length && !this.#builtGroups.has(number)) {
                this.#fill(number);
            }
        }
    }

    /**
     * @param {number} number
     * @param {number} height
     */
    #empty(number, height) {
        this.#groups[number].style.height = `${height}px`;
        this.#groups[number].replaceChildren();
        this.#builtGroups.delete(number);
        for (let index = number * GROUP_ROWS; index < (number + 1) * GROUP_ROWS; index++) {
            this.#rows.delete(index);
        }
    }

    /** @param {number} number */
    #fill(number) {
        this.#groups[number].style.height = '';
        this.#builtGroups.add(number);
        for (let index = number * GROUP_ROWS; index < Math.min((number + 1) * GROUP_ROWS, this.count); index++) {
            const row = Object.assign(this.#source.build(index), {
                id: `${this.#view.id}-${index}`,
                role: 'option',
                ariaPosInSet: String(index + 1),
                ariaSetSize: String(this.count),
            });
            this.#rows.set(index, row);
            this.#paint(row, index);
            this.#groups[number].append(row);
        }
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
