// A table that sorts by any column, and shows a long list a part at a time.

import { button, element, whole } from './dom.js';

/**
 * @template Item
 * @typedef {object} Column
 * @property {string} heading
 * @property {(item: Item) => number | string} key numbers sort from the highest, and texts from the first
 * @property {(item: Item) => Node | string} [show] the key as a number, if absent
 * @property {string} [className] "minor" for one to leave out where there is little room
 */

const MORE_ROWS = 500;

/**
 * @template Item
 * @param {Column<Item>[]} columns
 * @param {Item[]} items in their first order
 * @param {number} limit how many to show at first
 * @returns {HTMLElement}
 */
export function table(columns, items, limit = 100) {
    const body = element('tbody', '');
    const more = button('more', () => {
        const first = body.children.length;
        showRows(first + MORE_ROWS);
        body.children[first].querySelector('a')?.focus();
    });
    let sorted = items;

    const showRows = (/** @type {number} */ count) => {
        body.append(...sorted.slice(body.children.length, count).map((item) => tableRow(columns, item)));
        more.hidden = count >= items.length;
        more.textContent = `Show more (${whole(items.length - count)} left)`;
    };
    const headings = columns.map((column) => element('th', column.className ?? '', button('', () => {
        const heading = headings[columns.indexOf(column)];
        const isNumeric = typeof column.key(items[0]) === 'number';
        const isDescending = heading.ariaSort ? heading.ariaSort === 'ascending' : isNumeric;
        headings.forEach((other) => other.removeAttribute('aria-sort'));
        heading.ariaSort = isDescending ? 'descending' : 'ascending';
        sorted = [...items].sort((a, b) => compareKeys(column.key(a), column.key(b)) * (isDescending ? -1 : 1));
        const count = body.children.length;
        body.replaceChildren();
        showRows(count);
    }, column.heading)));

    body.addEventListener('keydown', stepBetweenLinks);
    showRows(limit);
    const head = element('thead', '', element('tr', '', ...headings));
    return element('div', 'table', element('table', '', head, body), more);
}

/**
 * @template Item
 * @param {Column<Item>[]} columns
 * @param {Item} item
 * @returns {HTMLElement}
 */
function tableRow(columns, item) {
    return element('tr', '', ...columns.map(({ key, show, className = '' }) => (
        element('td', className, show ? show(item) : whole(Number(key(item))))
    )));
}

/**
 * @param {number | string} a
 * @param {number | string} b
 * @returns {number}
 */
function compareKeys(a, b) {
    return typeof a === 'number' ? a - Number(b) : a.localeCompare(String(b), 'en', { numeric: true });
}

/** @param {KeyboardEvent} event */
function stepBetweenLinks(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step) {
        const links = [.../** @type {Element} */ (event.currentTarget).querySelectorAll('a')];
        links[links.indexOf(/** @type {HTMLAnchorElement} */ (event.target)) + step]?.focus();
        event.preventDefault();
    }
}
