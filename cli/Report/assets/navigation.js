// Shows what the page's address names. Going back or forward also brings back the place and the focus.

import { destinationOf, linkTo } from './address.js';
import { putListAway } from './controls.js';
import { byId, counted, printable } from './dom.js';
import { Explorer } from './explorer.js';
import { showPlace } from './heading.js';
import { FunctionList } from './list.js';
import { buildOverview } from './overview.js';

/**
 * @typedef {object} Visit One entry of the browser's history, as the reader left it
 * @property {import('./explorer.js').ExplorerPlace} [explorer]
 * @property {Element | null} [overview]
 * @property {number[]} [scrolls] of SCROLLING_PARTS
 * @property {Element | null} [focus]
 */

const REMEMBERED_VISITS = 50;

/** The other parts that scroll keep their own places. */
const SCROLLING_PARTS = ['overview', 'callers', 'members'];

export class Navigation {
    /** @type {Map<number, Visit>} By the number that is their state in the history */
    #visits = new Map();
    /** @type {number | null} The visit on show */
    #current = null;
    #requests = 0;
    #report;

    /** @param {import('./data.js').Report} report */
    constructor(report) {
        this.#report = report;
        this.explorer = new Explorer(report, (entry, line) => {
            history.pushState(null, '', linkTo(entry, { line }));
            this.showAddress({ explorer: { source: this.explorer.place.source } });
        });
        this.list = new FunctionList(report, (address, how) => this.#openFromList(address, how));
        addEventListener('popstate', () => this.showAddress());
    }

    /** @param {Visit} [start] where to begin, if the address was not visited before */
    async showAddress(start = {}) {
        const request = ++this.#requests;
        const { wanted, folder, file, entry, path, line } = destinationOf(location.hash, this.#report);
        this.#leave();
        byId('main').ariaBusy = 'true';
        const content = file && await this.explorer.unpack(file);
        if (request !== this.#requests) {
            return;
        }
        const hadFocus = document.activeElement;
        const earlier = this.#visits.get(history.state);
        const visit = earlier ?? start;
        this.#current = history.state ?? performance.timeOrigin + performance.now();
        history.replaceState(this.#current, '');

        notify(file || folder !== undefined ? '' : `This report has no function or file ${wanted}.`);
        byId('overview').hidden = file !== undefined;
        byId('explorer').hidden = file === undefined;
        this.list.setCurrent(entry ?? file);
        showPlace(entry?.name ?? file?.path ?? folder ?? '', file?.path ?? folder ?? '', file);
        if (file && content) {
            this.explorer.show(file, content, entry, visit.explorer ?? {});
            if (line && !earlier) {
                this.explorer.selectLine(line);
            }
            if (!this.explorer.choosePath(Number(path)) && path) {
                const paths = (entry && content.bodies[entry.position].cover?.paths) ?? [];
                const owner = entry?.name ?? 'a file';
                notify(`There is no path ${path}: ${owner} has ${counted(paths.length, 'path')} to test.`);
            }
        } else {
            byId('folder').replaceChildren(visit.overview ?? buildOverview(this.#report, folder ?? ''));
        }
        SCROLLING_PARTS.forEach((id, index) => byId(id).scrollTo(0, visit.scrolls?.[index] ?? 0));
        this.#restoreFocus(visit.focus ?? hadFocus);
        byId('main').ariaBusy = 'false';
    }

    /**
     * @param {string} address
     * @param {'step' | 'click' | 'enter'} how
     */
    async #openFromList(address, how) {
        // Stepping through the list leaves no trace of the functions on the way.
        const replaces = location.hash === address || (how === 'step' && !byId('explorer').hidden);
        history[replaces ? 'replaceState' : 'pushState'](null, '', address);
        if (how !== 'step') {
            putListAway();
        }
        await this.showAddress();
        if (how === 'enter') {
            this.explorer.panes.focus();
        }
    }

    #leave() {
        if (this.#current === null) {
            return;
        }
        const overview = byId('folder').firstElementChild;
        this.#visits.delete(this.#current);
        this.#visits.set(this.#current, {
            ...byId('explorer').hidden ? { overview } : { explorer: this.explorer.place },
            scrolls: SCROLLING_PARTS.map((id) => byId(id).scrollTop),
            focus: document.activeElement,
        });
        if (this.#visits.size > REMEMBERED_VISITS) {
            const [oldest] = this.#visits.keys();
            this.#visits.delete(oldest);
        }
        this.#current = null;
    }

    /** @param {Element | null} wanted if that is gone, as a link is once it is followed, the content takes it */
    #restoreFocus(wanted) {
        if (wanted instanceof HTMLElement && wanted !== document.body && wanted.checkVisibility()) {
            wanted.focus({ preventScroll: true });
        } else if (byId('explorer').hidden) {
            byId('overview').focus();
        } else {
            this.explorer.panes.focus();
        }
    }
}

/** @param {string} text empty to take the notice away */
export function notify(text) {
    byId('notice').textContent = printable(text);
}
