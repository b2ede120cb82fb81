// The graph pane: zooming, dragging, and moving from block to block.

import { paintMarks } from './body.js';
import { button, byId, element } from './dom.js';
import { draw } from './drawing.js';

const ZOOM_STEP = 1.25;
/** A graph is shrunk to the pane's width down to this scale. A wider one scrolls, at a scale that is easier to read. */
const SMALLEST_FIT = 0.6;
const SCROLLING_SCALE = 0.9;
const LARGEST_SCALE = 3;
const SCROLLBAR_WIDTH = 12;
const DRAG_THRESHOLD = 4;

/** @typedef {{scale: number, left: number, top: number}} GraphPlace */

export class GraphPane {
    #view = byId('graph');
    #body = /** @type {import('./body.js').Body} */ ({});
    #packed = /** @type {import('./data.js').PackedBody} */ ({});
    /** @type {import('./drawing.js').Drawing | null} Made when the pane is first seen, as only then has it a size */
    #drawing = null;
    /** @type {GraphPlace | undefined} Kept apart from the view, which forgets its scroll position while it is hidden */
    place;
    #scale = 1;
    /** @type {number | undefined} The block that the arrow keys came down from */
    #parent;
    #marks;
    #actions;

    /**
     * @param {import('./body.js').Marks} marks
     * @param {import('./body.js').Actions} actions
     */
    constructor(marks, actions) {
        this.#marks = marks;
        this.#actions = actions;
        byId('zoom-in').onclick = () => this.#zoom(this.#scale * ZOOM_STEP);
        byId('zoom-out').onclick = () => this.#zoom(this.#scale / ZOOM_STEP);
        byId('zoom-fit').onclick = () => this.#zoom(this.#fittingScale());
        new ResizeObserver(() => this.#appear()).observe(this.#view);
        this.#view.addEventListener('scroll', () => this.#notePlace());
        this.#view.addEventListener('keydown', (event) => this.#step(event));
        this.#view.addEventListener('mouseover', (event) => actions.hover(this.#selectionAt(event)));
        this.#view.addEventListener('mouseleave', () => actions.hover(null));
        this.#view.addEventListener('mousedown', (event) => this.#press(event));
        this.#view.addEventListener('wheel', (event) => {
            if (event.ctrlKey) {
                event.preventDefault();
                const { left, top } = this.#view.getBoundingClientRect();
                this.#zoom(this.#scale * 0.997 ** event.deltaY, event.clientX - left, event.clientY - top);
            }
        }, { passive: false });
    }

    /**
     * @param {import('./body.js').Body} body
     * @param {import('./data.js').PackedBody} packed
     * @param {GraphPlace} [place]
     */
    show(body, packed, place) {
        this.#body = body;
        this.#packed = packed;
        this.#parent = undefined;
        this.#drawing = null;
        this.place = place;
        byId('zoom').hidden = !packed.layout;
        this.#view.replaceChildren(packed.no_graph ? explanation(packed.no_graph, packed.command ?? '') : '');
        this.#appear();
    }

    repaint() {
        this.#drawing?.blocks.forEach((node, number) => paintMarks(node, this.#marks, 'blocks', number));
        for (const [key, edge] of this.#drawing?.edges ?? []) {
            edge.classList.toggle('on-path', this.#marks.path?.edges.has(key) ?? false);
        }
    }

    /** @param {import('./body.js').Selection} selection */
    reveal({ blocks: [block] }) {
        const node = this.#drawing?.blocks[block];
        if (node && this.#view.clientWidth > 0) {
            const box = node.getBoundingClientRect();
            const view = this.#view.getBoundingClientRect();
            if (box.top < view.top || box.bottom > view.bottom || box.left < view.left || box.right > view.right) {
                this.#view.scrollBy(
                    (box.left + box.right - view.left - view.right) / 2,
                    (box.top + box.bottom - view.top - view.bottom) / 2,
                );
                this.#notePlace();
            }
        }
    }

    /** Draws the graph if that is still to do, and goes back to where the reader was in it, or to its entry. */
    #appear() {
        const { layout } = this.#packed;
        if (!layout || this.#view.clientWidth === 0) {
            return;
        }
        const isNew = !this.#drawing && !this.place;
        if (!this.#drawing) {
            this.#drawing = draw(this.#body, layout);
            this.#view.replaceChildren(this.#drawing.svg);
            this.repaint();
        }
        const fit = (this.#view.offsetWidth - SCROLLBAR_WIDTH) / layout.size[0];
        const scale = this.place?.scale ?? (fit < SMALLEST_FIT ? SCROLLING_SCALE : Math.min(1, fit));
        const { left, top } = this.place ?? { left: layout.nodes.b0[0] * scale - this.#view.clientWidth / 2, top: 0 };
        this.#zoom(scale);
        this.#view.scrollTo(left, top);
        this.#notePlace();
        if (isNew && this.#marks.selected) {
            this.reveal(this.#marks.selected);
        }
    }

    #notePlace() {
        if (this.#drawing && this.#view.clientWidth > 0) {
            this.place = { scale: this.#scale, left: this.#view.scrollLeft, top: this.#view.scrollTop };
        }
    }

    /** @returns {number} */
    #fittingScale() {
        const [width, height] = this.#packed.layout?.size ?? [1, 1];
        return Math.min(1, this.#view.offsetWidth / width, this.#view.offsetHeight / height);
    }

    /**
     * @param {number} scale
     * @param {number} x the point of the view that stays where it is
     * @param {number} y
     */
    #zoom(scale, x = this.#view.clientWidth / 2, y = this.#view.clientHeight / 2) {
        const { layout } = this.#packed;
        if (!this.#drawing || !layout || this.#view.clientWidth === 0) {
            return;
        }
        const { scrollLeft, scrollTop } = this.#view;
        const factor = Math.max(this.#fittingScale(), Math.min(scale, LARGEST_SCALE)) / this.#scale;
        this.#scale *= factor;
        this.#drawing.svg.style.width = `${Math.floor(layout.size[0] * this.#scale)}px`;
        this.#view.scrollTo((scrollLeft + x) * factor - x, (scrollTop + y) * factor - y);
        this.#notePlace();
    }

    /**
     * @param {MouseEvent} event
     * @returns {import('./body.js').Selection | null}
     */
    #selectionAt({ target }) {
        const block = /** @type {Element} */ (target).closest('[data-block]')?.getAttribute('data-block');
        return block ? this.#body.selectionOfBlock(Number(block)) : null;
    }

    /** @param {MouseEvent} down starts a drag, or a click if the pointer stays */
    #press(down) {
        if (down.button !== 0 || !(down.target instanceof SVGElement)) {
            return;
        }
        const { scrollLeft, scrollTop } = this.#view;
        let dragged = false;
        const drag = (/** @type {MouseEvent} */ move) => {
            const [x, y] = [down.clientX - move.clientX, down.clientY - move.clientY];
            dragged ||= Math.hypot(x, y) > DRAG_THRESHOLD;
            this.#view.scrollTo(scrollLeft + x, scrollTop + y);
        };
        addEventListener('mousemove', drag);
        addEventListener('mouseup', () => {
            removeEventListener('mousemove', drag);
            if (!dragged) {
                // A link's block is out of sight, so this pane scrolls too.
                const isLink = /** @type {Element} */ (down.target).closest('.link') !== null;
                this.#actions.select(this.#selectionAt(down), isLink ? undefined : this);
            }
        }, { once: true });
    }

    /** @param {KeyboardEvent} event */
    #step(event) {
        if (event.key.startsWith('Arrow') && this.#drawing) {
            event.preventDefault();
            const [current] = this.#marks.selected?.blocks ?? [];
            const next = current === undefined ? 0 : this.#neighbour(current, event.key);
            if (next !== undefined) {
                this.#actions.select(this.#body.selectionOfBlock(next));
            }
        }
    }

    /**
     * @param {number} block
     * @param {string} key
     * @returns {number | undefined}
     */
    #neighbour(block, key) {
        const parents = [...this.#body.blocks.keys()].filter((other) => this.#children(other).includes(block));
        const parent = parents.find((other) => other === this.#parent) ?? parents[0];
        if (key === 'ArrowDown') {
            this.#parent = block;
            const children = this.#children(block);
            const onward = children.filter((child) => child > block);
            return onward.length > 0 ? Math.min(...onward) : children[0];
        }
        if (key === 'ArrowUp' || parent === undefined) {
            return parent;
        }
        this.#parent = parent;
        const siblings = this.#children(parent);
        return siblings[siblings.indexOf(block) + (key === 'ArrowLeft' ? -1 : 1)];
    }

    /**
     * @param {number} number
     * @returns {number[]} from left to right: the block's successors and handlers, and the dead run that follows it
     */
    #children(number) {
        const { blocks, ops } = this.#body;
        const { nodes = {}, edges = [] } = this.#packed.layout ?? {};
        const { node, successors, last_op: last } = blocks[number];
        const handlers = edges.filter(([from, , meaning]) => from === node && typeof meaning === 'string');
        const next = ops[last + 1];
        const children = new Set([
            ...successors.flatMap(({ block }) => block ?? []),
            ...handlers.map(([, to]) => blocks.findIndex((block) => block.node === to)),
            ...next?.state === 'dead' || next?.state === 'filler' ? [next.block] : [],
        ]);
        return [...children].sort((a, b) => nodes[blocks[a].node][0] - nodes[blocks[b].node][0]);
    }
}

/**
 * @param {string} why
 * @param {string} command
 * @returns {HTMLElement}
 */
function explanation(why, command) {
    const line = element('pre', 'command', command);
    const copy = button('', () => {
        // Where a page may not use the clipboard, the command is at least selected.
        getSelection()?.selectAllChildren(line);
        navigator.clipboard?.writeText(command).then(() => copy.replaceChildren('Copied'), () => {});
    }, 'Copy');
    return element('div', 'explanation', element('p', '', `${why} To draw it, run:`), line, copy);
}
