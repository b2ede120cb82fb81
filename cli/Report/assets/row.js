// What the rows of source and of ops have in common.

import { STATE_NAMES, heat } from './body.js';
import { compact, counted, element } from './dom.js';

export const CODE_ROW_HEIGHT = 20;

/** No red and no green, which would read as a verdict. */
const HUES = [215, 48, 175, 300, 25, 255];

/**
 * @param {import('./body.js').State | null} state null for a row that has no code
 * @param {number} line gives the colour that a line shares with its ops
 * @param {HTMLElement[]} gutter
 * @param {HTMLElement[]} content
 * @returns {HTMLElement}
 */
export function codeRow(state, line, gutter, content) {
    const numbers = element('span', 'gutter', ...gutter);
    const row = element('div', `row ${state ?? ''}`, numbers, element('div', 'cell', ...content));
    row.style.setProperty('--hue', String(HUES[line % HUES.length]));
    numbers.title = state ? STATE_NAMES[state] : '';
    return row;
}

/**
 * @param {number | undefined} count undefined to leave the cell empty
 * @param {number} highest
 * @returns {HTMLElement} how often a row ran, on a ground that is darker the more often that is
 */
export function countCell(count, highest) {
    const cell = element('span', 'count', count ? compact(count) : '');
    if (count) {
        cell.title = `ran ${counted(count, 'time')}`;
        cell.style.setProperty('--heat', String(heat(count, highest)));
    }
    return cell;
}
