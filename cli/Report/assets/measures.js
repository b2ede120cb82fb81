// The figures of a body: how to sort by each, and how to show it.

import { counted, element } from './dom.js';

/**
 * @typedef {import('./data.js').Entry} Entry
 * @typedef {import('./data.js').Coverage} Coverage
 *
 * @typedef {object} Measure
 * @property {string} label on its button
 * @property {string} heading over the bodies that have the most of it
 * @property {string} [caveat]
 * @property {(entry: Entry) => number | undefined} of undefined if it was not recorded
 * @property {(value: number) => string} describe
 */

/** @satisfies {Record<string, Measure>} */
export const MEASURES = {
    size: { label: 'Size', heading: 'Largest', of: (entry) => entry.ops, describe: (ops) => counted(ops, 'op') },
    complexity: {
        label: 'Complexity',
        heading: 'Most complex',
        of: (entry) => entry.complexity,
        describe: (complexity) => `complexity ${complexity}`,
    },
    dead: {
        label: 'Dead',
        heading: 'Most dead code',
        caveat: 'This includes code for other PHP versions and systems, which "vld dead" leaves out.',
        of: (entry) => entry.dead,
        describe: (ops) => counted(ops, 'dead op'),
    },
    calls: {
        label: 'Calls',
        heading: 'Most called',
        of: (entry) => entry.calls,
        describe: (calls) => counted(calls, 'call'),
    },
    missed: {
        label: 'Not run',
        heading: 'Most that did not run',
        of: (entry) => entry.coverage?.missed,
        describe: (blocks) => `${counted(blocks, 'block')} not run`,
    },
    untaken: {
        label: 'Untaken',
        heading: 'Most branches never taken',
        of: ({ coverage }) => coverage && coverage.branches - coverage.taken,
        describe: (branches) => `${branches.toLocaleString('en')} never taken`,
    },
};

/**
 * @param {Entry[]} entries
 * @returns {Measure[]}
 */
export function measuresOf(entries) {
    return Object.values(MEASURES).filter((measure) => entries.some((entry) => measure.of(entry) !== undefined));
}

/**
 * @param {Entry[]} entries
 * @param {Measure} measure
 * @returns {Entry[]} the highest first
 */
export function rankedBy(entries, measure) {
    return [...entries].sort((a, b) => (measure.of(b) ?? 0) - (measure.of(a) ?? 0));
}

/**
 * @param {Coverage} coverage
 * @returns {HTMLElement}
 */
export function coverageBar(coverage) {
    return element('span', 'bar', .../** @type {const} */ (['ran', 'missed', 'dead']).map((state) => {
        const part = element('span', state);
        part.style.flexGrow = String(coverage[state]);
        return part;
    }));
}

/**
 * @param {Coverage} coverage
 * @returns {HTMLElement[]} the totals, which double as the key to the colours
 */
export function coverageTotals(coverage) {
    const number = (/** @type {number} */ value) => value.toLocaleString('en');
    const branches = `${number(coverage.taken)} of ${number(coverage.branches)} branches taken`;
    return [
        coverageBar(coverage),
        element('span', 'total ran', `${counted(coverage.ran, 'block')} ran`),
        element('span', 'total missed', `${number(coverage.missed)} did not run`),
        element('span', 'total dead', `${number(coverage.dead)} cannot run`),
        ...coverage.branches > 0 ? [element('span', '', branches)] : [],
    ];
}
