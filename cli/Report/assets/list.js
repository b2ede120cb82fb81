// The list of functions, with its search box and its orders.

import { linkTo, linkToFile } from './address.js';
import { byId, counted, element, printable, whole } from './dom.js';
import { MEASURES, knownMeasures, percentage, shareBar } from './measures.js';
import { Rows } from './rows.js';
import { search } from './search.js';

/**
 * @typedef {import('./data.js').Entry} Entry
 * @typedef {import('./search.js').Match} Match
 */

const ENTRY_HEIGHT = 44;

export class FunctionList {
    #search = /** @type {HTMLInputElement} */ (byId('search'));
    #order = /** @type {HTMLSelectElement} */ (byId('order'));
    /** @type {Match[]} */
    #shown = [];
    /** @type {Entry | import('./data.js').ReportFile | undefined} */
    #current;
    #measures;
    #report;
    #rows;

    /**
     * @param {import('./data.js').Report} report
     * @param {(address: string, how: 'step' | 'click' | 'enter') => void} open a step is one of the arrow keys
     */
    constructor(report, open) {
        this.#report = report;
        this.#measures = knownMeasures(report.entries);
        this.#rows = new Rows(byId('functions'), {
            height: ENTRY_HEIGHT,
            build: (index) => this.#build(this.#shown[index]),
            paint: (row, index) => {
                row.ariaSelected = String(this.#isCurrent(this.#shown[index]));
            },
            choose: (index, click) => open(addressOf(this.#shown[index]), click ? 'click' : 'step'),
            enter: (index) => open(addressOf(this.#shown[index]), 'enter'),
        });
        this.#order.append(...['By file', ...this.#measures.map(({ heading }) => heading)].map((label) => (
            element('option', '', label)
        )));
        this.#order.selectedIndex = this.#measures.indexOf(MEASURES.work) + 1;
        this.#order.addEventListener('change', () => this.#update());
        this.#search.addEventListener('input', () => this.#update());
        this.#search.addEventListener('keydown', (event) => {
            if (event.key !== 'Home' && event.key !== 'End') {
                this.#rows.handleKey(event);
            }
        });
        this.#update();
    }

    /** @param {Entry | import('./data.js').ReportFile | undefined} current */
    setCurrent(current) {
        this.#current = current;
        const index = this.#shown.findIndex((match) => this.#isCurrent(match));
        if (index >= 0) {
            this.#rows.reveal(index);
        } else {
            this.#rows.cursor = -1;
            this.#rows.repaint();
        }
    }

    /** @param {number} rows */
    step(rows) {
        this.#rows.moveTo(this.#rows.cursor + rows);
    }

    nextOrder() {
        this.#order.selectedIndex = (this.#order.selectedIndex + 1) % this.#order.length;
        this.#update();
    }

    /**
     * @param {Match} match
     * @returns {boolean}
     */
    #isCurrent({ entry, file }) {
        return (entry ?? file) === this.#current;
    }

    /** @returns {import('./measures.js').Measure | undefined} */
    get #measure() {
        return this.#measures[this.#order.selectedIndex - 1];
    }

    #update() {
        const { entries } = this.#report;
        const query = this.#search.value.trim();
        const measure = this.#measure;
        this.#shown = query ? search(this.#report, query) : entries.map((entry) => ({ entry }));
        if (measure) {
            // The best match stays first, where Enter opens it.
            const best = this.#shown.splice(0, query ? 1 : 0);
            const value = (/** @type {Match} */ { entry }) => (entry && measure.of(entry)) ?? -1;
            this.#shown = best.concat(this.#shown.sort((a, b) => value(b) - value(a)));
        }
        this.#rows.reset(this.#shown.length);
        const found = query ? `${whole(this.#shown.filter(({ entry }) => entry).length)} of ` : '';
        byId('count').textContent = found + counted(entries.length, 'function');
        byId('count').title = 'The top-level code of each file is listed too';
    }

    /**
     * @param {Match} match
     * @returns {HTMLElement}
     */
    #build(match) {
        if (match.file) {
            const { path, entries, coverage } = match.file;
            const name = tail('name folder', path.slice(path.lastIndexOf('/') + 1));
            return listRow(name, lineShare(coverage), path, counted(entries.length, 'function'));
        }
        const { entry, line = entry.line } = match;
        const measure = this.#measure ?? (entry.calls === undefined ? MEASURES.size : MEASURES.calls);
        const value = measure.of(entry);
        const dead = entry.dead > 0 ? element('span', 'badge', 'dead code') : '';
        const row = listRow(
            tail('name', entry.name),
            // Beside a count of ops run, a bar would be taken for a share of the work.
            entry.coverage && measure !== MEASURES.work ? lineShare(entry.coverage) : dead,
            `${entry.file.path}:${line}`,
            value === undefined ? '' : measure.describe(value),
        );
        row.title = printable(`${entry.name} in ${entry.file.path}`);
        return row;
    }
}

/**
 * @param {string} className
 * @param {string} text
 * @returns {HTMLElement} text that loses its start when there is no room, since names and paths differ at the end
 */
export function tail(className, text) {
    return element('span', `${className} tail`, Object.assign(element('bdi', '', text), { dir: 'ltr' }));
}

/**
 * @param {Match} match
 * @returns {string}
 */
function addressOf(match) {
    return match.file ? linkToFile(match.file) : linkTo(match.entry, { line: match.line });
}

/**
 * @param {import('./data.js').Coverage | undefined} coverage
 * @returns {HTMLElement | string}
 */
function lineShare(coverage) {
    const title = coverage && `${percentage(coverage.lines)} of its lines ran`;
    return coverage?.lines.total ? Object.assign(shareBar(coverage.lines), { title }) : '';
}

/**
 * @param {HTMLElement} name
 * @param {HTMLElement | string} sign
 * @param {string} place
 * @param {string} value
 * @returns {HTMLElement}
 */
function listRow(name, sign, place, value) {
    const second = element('div', '', tail('place', place), element('span', 'value', value));
    return element('div', 'entry', element('div', '', name, sign), second);
}
