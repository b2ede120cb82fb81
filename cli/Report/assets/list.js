// The list of functions, with its search box and its orders.

import { byId, checkChip, chip, counted, element, printable } from './dom.js';
import { MEASURES, coverageBar, measuresOf, rankedBy } from './measures.js';
import { Rows } from './rows.js';

/** @typedef {import('./data.js').Entry} Entry */

export class FunctionList {
    #search = /** @type {HTMLInputElement} */ (byId('search'));
    /** @type {Entry[]} */
    #shown = [];
    /** @type {Entry | null} */
    #current = null;
    #order = 0;
    #orders;
    #entries;
    #rows;

    /**
     * @param {Entry[]} entries
     * @param {(entry: Entry, browsing: boolean) => void} open browsing is true for a step of the arrow keys
     */
    constructor(entries, open) {
        this.#entries = entries;
        this.#orders = [null, ...measuresOf(entries)];
        this.#rows = new Rows(byId('functions'), {
            height: 44,
            margin: 10,
            build: (index) => this.#build(this.#shown[index]),
            paint: (row, index) => {
                row.ariaSelected = String(this.#shown[index] === this.#current);
            },
            choose: (index, click) => open(this.#shown[index], click === undefined),
            enter: async (index) => {
                await open(this.#shown[index], false);
                byId('source').focus();
            },
        });
        byId('sorts').append(...this.#orders.map((measure, order) => (
            chip('sort', measure?.label ?? 'File', () => this.#sort(order))
        )));
        this.#search.addEventListener('input', () => this.#update());
        this.#search.addEventListener('keydown', (event) => {
            if (event.key !== 'Home' && event.key !== 'End') {
                this.#rows.handleKey(event);
            }
        });
        this.#sort(0);
    }

    /** @param {Entry | null} entry */
    setCurrent(entry) {
        this.#current = entry;
        const index = entry ? this.#shown.indexOf(entry) : -1;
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
        this.#sort((this.#order + 1) % this.#orders.length);
    }

    /** @param {number} order */
    #sort(order) {
        this.#order = order;
        checkChip(byId('sorts'), order);
        this.#update();
    }

    #update() {
        const words = this.#search.value.toLowerCase().split(/\s+/).filter(Boolean);
        const found = words.length > 0 ? search(this.#entries, words) : this.#entries;
        const measure = this.#orders[this.#order];
        this.#shown = measure ? rankedBy(found, measure) : found;
        this.#rows.reset(found.length);
        const all = counted(this.#entries.length, 'function');
        byId('count').textContent = words.length > 0 ? `${found.length.toLocaleString('en')} of ${all}` : all;
    }

    /**
     * @param {Entry} entry
     * @returns {HTMLElement}
     */
    #build(entry) {
        const measure = this.#orders[this.#order] ?? (entry.calls === undefined ? MEASURES.size : MEASURES.calls);
        const value = measure.of(entry);
        const dead = entry.dead > 0 ? element('span', 'badge', 'dead code') : '';
        const row = element(
            'div',
            'entry',
            element('div', '', tail('name', entry.name), entry.coverage ? coverageBar(entry.coverage) : dead),
            element(
                'div',
                '',
                tail('place', `${entry.file.path}:${entry.line}`),
                element('span', 'value', value === undefined ? '' : measure.describe(value)),
            ),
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
 * @param {Entry[]} entries
 * @param {string[]} words in lower case
 * @returns {Entry[]} those with every word in their name or path: whole names first, matches by path last
 */
function search(entries, words) {
    /** @type {Entry[][]} */
    const [whole, byName, byPath] = [[], [], []];
    for (const entry of entries) {
        const name = entry.name.toLowerCase();
        if (words.every((word) => name.includes(word))) {
            (name.split(/::|\\/).at(-1) === words.at(-1) ? whole : byName).push(entry);
        } else if (words.every((word) => name.includes(word) || entry.file.path.toLowerCase().includes(word))) {
            byPath.push(entry);
        }
    }
    return [...whole, ...byName, ...byPath];
}
