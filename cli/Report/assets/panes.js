// Decides which panes are on show: as many of those that the reader wants as there is room for.

import { byId } from './dom.js';

/** @typedef {'source' | 'ops' | 'optimizer' | 'graph' | 'callers' | 'members'} PaneName */

/** The narrowest that a pane reads well at, in pixels. The optimizer's takes the room of two. */
const PANE_WIDTH = 420;
const NARROWEST_PANE = 160;
const SPLITTER_STEP = 40;

/** @type {PaneName[]} From left to right */
const PANE_NAMES = ['source', 'ops', 'optimizer', 'graph', 'callers', 'members'];

export class Panes {
    /** @type {PaneName[]} The most wanted first */
    wanted = ['source', 'ops', 'graph', 'members'];
    /** @type {PaneName[]} */
    #offered = [];
    /** @type {PaneName[]} */
    #visible = [];

    constructor() {
        for (const name of PANE_NAMES) {
            byId(`${name}-tab`).onclick = () => this.toggle(name);
            bindSplitter(byId(`${name}-pane`));
        }
        new ResizeObserver(() => this.#arrange()).observe(byId('main'));
    }

    /** @param {PaneName[]} names those that have something to show */
    offer(names) {
        this.#offered = names;
        this.#arrange();
    }

    /** @param {PaneName} name */
    toggle(name) {
        if (!this.#visible.includes(name)) {
            this.show(name);
        } else if (this.#visible.length > 1 || (name === this.wanted[0] && name !== 'source')) {
            // Hiding the pane that was shown last brings back the one that it displaced. Otherwise the rest grow.
            const isLatest = name === this.wanted[0] && name !== 'source';
            const isDisplaced = (/** @type {PaneName} */ other) => (
                this.#offered.includes(other) && !this.#visible.includes(other)
            );
            this.wanted = this.wanted.filter((other) => other !== name && (isLatest || !isDisplaced(other)));
            this.#arrange();
        }
    }

    /** @param {PaneName} name takes the place of another if need be, but of the source last */
    show(name) {
        if (this.#offered.includes(name) && !this.#visible.includes(name)) {
            /** @type {PaneName[]} */
            const source = this.wanted.includes('source') ? ['source'] : [];
            this.wanted = [...new Set([name, ...source, ...this.wanted])];
            this.#arrange();
        }
    }

    /** @param {PaneName} [name] the first on show, if absent */
    focus(name = this.#visible[0]) {
        this.show(name);
        byId(name)?.focus();
    }

    #arrange() {
        let room = Math.max(1, Math.floor(byId('main').clientWidth / PANE_WIDTH));
        /** @type {PaneName[]} */
        const chosen = [];
        for (const name of this.wanted.filter((other) => this.#offered.includes(other))) {
            const width = name === 'optimizer' ? 2 : 1;
            // The optimizer's pane holds the ops too.
            if ((width <= room || chosen.length === 0) && !(name === 'ops' && chosen.includes('optimizer'))) {
                chosen.push(name);
                room -= width;
            }
        }
        const visible = PANE_NAMES.filter((name) => (chosen.length > 0 ? chosen.includes(name) : name === 'source'));
        const hasChanged = String(visible) !== String(this.#visible);
        this.#visible = visible;
        for (const name of PANE_NAMES) {
            const [tab, pane] = [byId(`${name}-tab`), byId(`${name}-pane`)];
            tab.hidden = !this.#offered.includes(name);
            tab.ariaPressed = String(visible.includes(name));
            pane.hidden = !visible.includes(name);
            pane.classList.toggle('leftmost', name === visible[0]);
            pane.style.flexGrow = hasChanged ? '' : pane.style.flexGrow;
        }
    }
}

/** @param {HTMLElement} pane has a splitter at its left edge */
function bindSplitter(pane) {
    const splitter = /** @type {HTMLElement | null} */ (pane.querySelector('.splitter'));
    splitter?.addEventListener('pointerdown', (event) => splitter.setPointerCapture(event.pointerId));
    splitter?.addEventListener('pointermove', (event) => {
        if (splitter.hasPointerCapture(event.pointerId)) {
            moveSplitter(pane, splitter, event.movementX);
        }
    });
    splitter?.addEventListener('keydown', (event) => {
        moveSplitter(pane, splitter, { ArrowLeft: -SPLITTER_STEP, ArrowRight: SPLITTER_STEP }[event.key] ?? 0);
    });
}

/**
 * @param {HTMLElement} pane
 * @param {HTMLElement} splitter
 * @param {number} pixels to the right
 */
function moveSplitter(pane, splitter, pixels) {
    const visible = /** @type {HTMLElement[]} */ ([...document.querySelectorAll('.pane:not([hidden])')]);
    const panes = [visible[visible.indexOf(pane) - 1], pane];
    const [left, right] = panes.map((one) => one.offsetWidth);
    const shares = panes.reduce((sum, one) => sum + Number(getComputedStyle(one).flexGrow), 0);
    const part = Math.max(NARROWEST_PANE, Math.min(left + pixels, left + right - NARROWEST_PANE)) / (left + right);
    panes[0].style.flexGrow = String(shares * part);
    panes[1].style.flexGrow = String(shares * (1 - part));
    splitter.ariaValueNow = String(Math.round(100 * part));
}
