// The figures of a body, a file or a folder: how to add them up, sort by them and show them.

import { counted, element, whole } from './dom.js';

/**
 * @typedef {import('./data.js').Entry} Entry
 * @typedef {import('./data.js').Share} Share
 *
 * @typedef {object} Measure
 * @property {string} heading over the bodies that have the most of it
 * @property {string} column its heading in a table
 * @property {string} [caveat]
 * @property {(entry: Entry) => number | undefined} of undefined if this report does not know it
 * @property {(value: number) => string} describe
 */

/** @satisfies {Record<string, Measure>} In the order of their interest */
export const MEASURES = {
    work: {
        heading: 'Hottest',
        column: 'Ops run',
        of: (entry) => entry.ops_run,
        describe: (ops) => `${counted(ops, 'op')} run`,
    },
    missed: {
        heading: 'Most lines missed',
        column: 'Missed',
        of: ({ coverage }) => coverage && coverage.lines.total - coverage.lines.covered,
        describe: (lines) => `${counted(lines, 'line')} missed`,
    },
    untaken: {
        heading: 'Most branches missed',
        column: 'Untaken',
        of: ({ coverage }) => coverage && coverage.branches.total - coverage.branches.covered,
        describe: (branches) => `${counted(branches, 'branch', 'branches')} missed`,
    },
    calls: {
        heading: 'Most called',
        column: 'Calls',
        of: (entry) => entry.calls,
        describe: (calls) => counted(calls, 'call'),
    },
    hints: {
        heading: 'Most hints',
        column: 'Hints',
        of: (entry) => (entry.optimized === undefined ? undefined : entry.hints.length),
        describe: (hints) => counted(hints, 'hint'),
    },
    size: { heading: 'Largest', column: 'Ops', of: (entry) => entry.ops, describe: (ops) => counted(ops, 'op') },
    complexity: {
        heading: 'Most complex',
        column: 'Complexity',
        of: (entry) => entry.complexity,
        describe: (complexity) => `complexity ${complexity}`,
    },
    dead: {
        heading: 'Most dead code',
        column: 'Dead ops',
        caveat: 'This includes code for other PHP versions and systems, which "vld dead" leaves out.',
        of: (entry) => entry.dead,
        describe: (ops) => counted(ops, 'dead op'),
    },
};

/**
 * @param {Entry[]} entries
 * @param {Measure[]} measures
 * @returns {Measure[]} those that this report knows
 */
export function knownMeasures(entries, measures = Object.values(MEASURES)) {
    return measures.filter((measure) => entries.some((entry) => measure.of(entry) !== undefined));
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
 * @param {Entry[]} entries
 * @param {Measure} measure
 * @returns {number}
 */
export function totalOf(entries, measure) {
    return entries.reduce((total, entry) => total + (measure.of(entry) ?? 0), 0);
}

/**
 * @param {import('./data.js').ReportFile[]} files
 * @returns {Record<string, Share>} by name, those of their shares that were recorded
 */
export function sharesOf(files) {
    /** @type {Record<string, Share>} */
    const shares = {};
    const add = (/** @type {string} */ name, /** @type {Share} */ { covered, total }) => {
        const sum = shares[name] ??= { covered: 0, total: 0 };
        sum.covered += covered;
        sum.total += total;
    };
    // Evaluated code counts only by itself, as in every other view.
    for (const { coverage, entries } of files.filter(({ isEvaluated }) => !isEvaluated || files.length === 1)) {
        if (coverage) {
            add('Lines', coverage.lines);
            add('Branches', coverage.branches);
        }
        if (coverage || entries[0]?.calls !== undefined) {
            const outcomes = entries.map(({ ran }) => ran).filter((ran) => ran !== undefined);
            add('Functions', { covered: outcomes.filter(Boolean).length, total: outcomes.length });
        }
    }
    return shares;
}

/**
 * @param {Share} share
 * @returns {string} rounded down, so that only all of it reads as 100%
 */
export function percentage({ covered, total }) {
    return total === 0 ? '–' : `${(Math.floor(1000 * covered / total) / 10).toFixed(covered % total ? 1 : 0)}%`;
}

/**
 * @param {Share} share
 * @returns {HTMLElement}
 */
export function shareBar({ covered, total }) {
    const bar = element('span', total > 0 ? 'bar' : 'bar empty');
    bar.style.setProperty('--share', `${100 * covered / total}%`);
    return bar;
}

/**
 * @param {Share | undefined} share
 * @returns {HTMLElement} a bar, the percentage and the two numbers. The style sheet shows what there is room for.
 */
export function shareFigure(share = { covered: 0, total: 0 }) {
    const numbers = share.total > 0 ? `${whole(share.covered)} of ${whole(share.total)}` : '';
    const figure = element('span', 'share', shareBar(share), element('b', '', percentage(share)), ' ');
    figure.append(element('span', 'hint', numbers));
    figure.title = numbers;
    return figure;
}
