// What stands above the panes: where we are, a body's signature or a file's name, its figures and its paths.

import { linkToFile, linkToFolder } from './address.js';
import { button, byId, counted, element, link, printable } from './dom.js';
import { MEASURES, knownMeasures, shareFigure, sharesOf, totalOf } from './measures.js';

/**
 * @typedef {import('./body.js').Body} Body
 * @typedef {import('./data.js').Entry} Entry
 * @typedef {import('./data.js').PackedBody} PackedBody
 */

const MOST_TURNS = 300;

/**
 * @param {string} title
 * @param {string} path of a file, or of a folder with its last slash
 * @param {import('./data.js').ReportFile} [file]
 */
export function showPlace(title, path, file) {
    document.title = title ? `${printable(title)} · vld report` : 'vld report';
    let folder = '';
    byId('crumbs').replaceChildren(...path.split(/(?<=\/)(?!\/)/).filter(Boolean).map((name) => {
        folder += name;
        return link('', file && folder === path ? linkToFile(file) : linkToFolder(folder), name);
    }));
    byId('crumbs').scrollLeft = byId('crumbs').scrollWidth;
}

/**
 * @param {Entry} entry
 * @param {PackedBody} packed
 * @param {() => void} showDeadCode
 */
export function showBodyHeading(entry, { signature = entry.name, blocks, paths }, showDeadCode) {
    // The name is set off from the rest. It is the last thing that stands before the parameters.
    const start = Math.max(0, signature.indexOf(`${entry.name}(`));
    const end = signature.startsWith(entry.name, start) ? start + entry.name.length : signature.length;
    const name = element('b', '', signature.slice(start, end));
    byId('signature').replaceChildren(element('span', '', signature.slice(0, start), name, signature.slice(end)));

    const { work, calls, size, complexity } = MEASURES;
    const facts = [
        entry.end > entry.line ? `lines ${entry.line}-${entry.end}` : `line ${entry.line}`,
        ...describeAll([entry], paths ? [work, calls, size, complexity] : [work, calls, complexity]),
        ...paths ? [counted(blocks.length, 'block'), pathCount(paths)] : [],
    ];
    const { lines, branches } = entry.coverage ?? {};
    showFacts(lines && branches ? { Lines: lines, Branches: branches } : {}, facts);
    if (entry.dead > 0) {
        const dead = button('badge', showDeadCode, MEASURES.dead.describe(entry.dead));
        byId('facts').append(Object.assign(dead, { id: 'next-dead', title: 'Go there (d)' }));
    }
}

/** @param {import('./data.js').ReportFile} file */
export function showFileHeading(file) {
    byId('signature').replaceChildren(element('b', '', file.path.slice(file.path.lastIndexOf('/') + 1)));
    showFacts(sharesOf([file]), describeAll(file.entries, [MEASURES.work, MEASURES.size]));
    byId('paths').hidden = byId('turns').hidden = byId('one-block').hidden = true;
}

/** @param {PackedBody} packed */
export function showPathChoices({ blocks, cover = { paths: [], missed_edges: 0 } }) {
    const choices = byId('path');
    const count = cover.paths.length;
    choices.replaceChildren(element('option', '', `${counted(count, 'path')} to test`));
    cover.paths.forEach((_, index) => choices.append(element('option', '', `Path ${index + 1} of ${count}`)));
    choices.title = `Together they take every branch${cover.missed_edges > 0 ? ` but ${cover.missed_edges}` : ''}`;
    byId('paths').hidden = blocks.length <= 1 || count === 0;
    byId('one-block').hidden = blocks.length !== 1;
}

/**
 * @param {Body} body
 * @param {number} number counted from 1, or 0 for none
 * @param {number[]} [path] its blocks
 */
export function showPath(body, number, path) {
    /** @type {HTMLSelectElement} */ (byId('path')).selectedIndex = number;
    const ways = path ? turns(body, path) : [];
    const shown = ways.slice(0, MOST_TURNS).map(([line, way]) => (
        element('span', 'turn', `line ${line} `, element('b', '', way))
    ));
    if (ways.length > shown.length) {
        shown.push(element('span', 'turn hint', `${ways.length - shown.length} more`));
    }
    byId('turns').replaceChildren(...shown);
    byId('turns').hidden = !path;
}

/**
 * @param {Record<string, import('./data.js').Share>} shares
 * @param {string[]} facts
 */
function showFacts(shares, facts) {
    const figures = Object.entries(shares).filter(([, { total }]) => total > 0).map(([name, share]) => (
        element('span', 'figure', `${name} `, shareFigure(share))
    ));
    byId('facts').replaceChildren(...figures, ...facts.map((fact) => element('span', 'fact', fact)));
}

/**
 * @param {Entry[]} entries
 * @param {import('./measures.js').Measure[]} measures
 * @returns {string[]} the total of each that is known
 */
function describeAll(entries, measures) {
    return knownMeasures(entries, measures).map((measure) => measure.describe(totalOf(entries, measure)));
}

/**
 * @param {{count: number, exact: boolean}} paths
 * @returns {string}
 */
function pathCount({ count, exact }) {
    return count > 1e9 ? 'over a billion paths' : `${exact ? '' : 'at least '}${counted(count, 'path')}`;
}

/**
 * @param {Body} body
 * @param {number[]} path
 * @returns {Array<[line: number, way: string]>} the way that the path takes at each branch, and where it ends
 */
function turns(body, path) {
    const { entry = '', ops: [first] } = body.blocks[path[0]];
    /** @type {Array<[number, string]>} */
    const ways = path[0] === 0 ? [] : [[first.line, entry]];
    path.forEach((number, step) => {
        const { ops, successors } = body.blocks[number];
        const next = path[step + 1] ?? null;
        const labels = successors.filter(({ block }) => block === next).flatMap(({ label }) => label ?? []);
        if (labels.length > 0 || next === null) {
            ways.push([ops[ops.length - 1].line, labels.join(', ') || 'end']);
        }
    });
    return ways;
}
