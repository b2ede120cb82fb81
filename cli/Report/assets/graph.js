// The graph pane: zooming, dragging, and moving from block to block.

import { paintMarks } from './body.js';
import { byId, element } from './dom.js';
import { draw } from './drawing.js';

const ZOOM_STEP = 1.25;
/** A graph is shrunk to the pane's width down to this scale. A wider one scrolls, at a scale that is easier to read. */
const SMALLEST_FIT = 0.45;
const SCROLLING_SCALE = 0.8;
const LARGEST_SCALE = 3;
const SCROLLBAR_WIDTH = 12;
const DRAG_THRESHOLD = 4;

export class GraphPane {
    #view = byId('graph');
    #body = /** @type {import('./body.js').Body} */ ({});
    /** @type {import('./drawing.js').Drawing | null} */
    #drawing = null;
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
        this.#view.addEventListener('keydown', (event) => this.#step(event));
        this.#view.addEventListener('mouseover', (event) => actions.hover(this.#spanAt(event)));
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

    /** @param {import('./body.js').Body} body */
    show(body) {
        const { layout, no_graph: why = '', command = '' } = body.packed;
        this.#body = body;
        this.#parent = undefined;
        this.#drawing = layout ? draw(body, layout) : null;
        byId('zoom').hidden = !layout;
        this.#view.replaceChildren(this.#drawing?.svg ?? explanation(why, command));
        if (layout) {
            const fit = (this.#view.offsetWidth - SCROLLBAR_WIDTH) / layout.size[0];
            this.#zoom(fit < SMALLEST_FIT ? SCROLLING_SCALE : Math.min(1, fit));
            this.#view.scrollTo(layout.nodes.b0[0] * this.#scale - this.#view.clientWidth / 2, 0);
        }
    }

    repaint() {
        this.#drawing?.blocks.forEach((node, number) => paintMarks(node, this.#marks, 'blocks', number));
        for (const [key, edge] of this.#drawing?.edges ?? []) {
            edge.classList.toggle('on-path', this.#marks.route?.edges.has(key) ?? false);
        }
    }

    /** @param {import('./body.js').Span} span */
    reveal({ blocks: [block] }) {
        const node = this.#drawing?.blocks[block];
        if (node) {
            const box = node.getBoundingClientRect();
            const view = this.#view.getBoundingClientRect();
            if (box.top < view.top || box.bottom > view.bottom || box.left < view.left || box.right > view.right) {
                node.scrollIntoView({ block: 'center', inline: 'center' });
            }
        }
    }

    /** @returns {number} */
    #fittingScale() {
        const [width, height] = this.#body.packed.layout?.size ?? [1, 1];
        return Math.min(1, this.#view.offsetWidth / width, this.#view.offsetHeight / height);
    }

    /**
     * @param {number} scale
     * @param {number} x the point of the view that stays where it is
     * @param {number} y
     */
    #zoom(scale, x = this.#view.clientWidth / 2, y = this.#view.clientHeight / 2) {
        const { layout } = this.#body.packed;
        if (!this.#drawing || !layout) {
            return;
        }
        const { scrollLeft, scrollTop } = this.#view;
        const factor = Math.max(this.#fittingScale(), Math.min(scale, LARGEST_SCALE)) / this.#scale;
        this.#scale *= factor;
        this.#drawing.svg.style.width = `${Math.floor(layout.size[0] * this.#scale)}px`;
        this.#view.scrollTo((scrollLeft + x) * factor - x, (scrollTop + y) * factor - y);
    }

    /**
     * @param {MouseEvent} event
     * @returns {import('./body.js').Span | null}
     */
    #spanAt({ target }) {
        const block = /** @type {Element} */ (target).closest('[data-block]')?.getAttribute('data-block');
        return block ? this.#body.blockSpan(Number(block)) : null;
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
                this.#actions.select(this.#spanAt(down), isLink ? undefined : this);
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
                this.#actions.select(this.#body.blockSpan(next));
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
            return children.find((child) => child > block) ?? children[0];
        }
        if (key === 'ArrowUp' || parent === undefined) {
            return parent;
        }
        this.#parent = parent;
        const siblings = this.#children(parent);
        return siblings[siblings.indexOf(block) + (key === 'ArrowLeft' ? -1 : 1)];
    }

    /**
     * @param {number} block
     * @returns {number[]} its successors, from left to right
     */
    #children(block) {
        const nodes = this.#body.packed.layout?.nodes ?? {};
        const children = new Set(this.#body.blocks[block].successors.flatMap((successor) => successor.block ?? []));
        return [...children].sort((a, b) => nodes[`b${a}`][0] - nodes[`b${b}`][0]);
    }
}

/**
 * @param {string} why
 * @param {string} command
 * @returns {HTMLElement}
 */
function explanation(why, command) {
    const line = element('pre', 'command', command);
    const copy = element('button', '', 'Copy');
    copy.onclick = () => {
        // Where a page may not use the clipboard, the command is at least selected.
        getSelection()?.selectAllChildren(line);
        navigator.clipboard?.writeText(command).then(() => copy.replaceChildren('Copied'), () => {});
    };
    return element('div', 'explanation', element('p', '', `${why} To draw it, run:`), line, copy);
}
