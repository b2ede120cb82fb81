// What stands around the panes: a body's signature, its figures, its paths, and what is selected in it.

import { STATE_NAMES, commonState, untakenNote } from './body.js';
import { byId, checkChip, chip, counted, element, printable } from './dom.js';
import { coverageTotals } from './measures.js';
import { coloured, opTokens, sourceLines } from './syntax.js';

/** @typedef {import('./body.js').Body} Body */

const LONGEST_ROUTE = 300;
const MOST_CALLERS = 30;

/**
 * @param {Body} body
 * @param {(path: number) => void} choosePath
 */
export function showHeading({ entry, packed }, choosePath) {
    const signature = byId('signature');
    signature.replaceChildren(coloured(sourceLines(packed.signature, true).flat()));
    signature.title = printable(packed.signature);
    document.title = `${printable(entry.name)} · vld report`;

    const facts = [
        `${entry.file.path}:${entry.line}${entry.end > entry.line ? `-${entry.end}` : ''}`,
        counted(entry.ops, 'op'),
        counted(packed.blocks.length, 'block'),
        `complexity ${entry.complexity}`,
        pathCount(packed.paths),
    ];
    byId('facts').replaceChildren(...facts.map((fact) => element('span', '', fact)));
    if (entry.dead > 0) {
        const dead = element('button', 'badge', counted(entry.dead, 'dead op'));
        byId('facts').append(Object.assign(dead, { id: 'next-dead', title: 'Go there (d)' }));
    }
    byId('totals').replaceChildren(...entry.coverage ? coverageTotals(entry.coverage) : []);

    const labels = ['None', ...packed.cover.paths.map((_, index) => String(index + 1))];
    byId('paths').replaceChildren(...labels.map((label, path) => chip('path', label, () => choosePath(path))));
    byId('path-bar').hidden = packed.blocks.length === 1;
}

/**
 * @param {Body} body
 * @param {import('./data.js').Entry[]} entries
 * @param {import('./body.js').Actions['open']} open
 */
export function showCalls({ entry: { calls }, packed }, entries, open) {
    const callers = packed.callers.slice(0, MOST_CALLERS).map(({ calls: count, name, file, line = 0 }) => {
        const place = name === undefined ? 'PHP itself' : `${name} (${file}:${line})`;
        const text = `${count.toLocaleString('en')} from ${place}`;
        const caller = entries.find((other) => (
            other.name === name && other.line <= line && line <= other.end && `/${other.file.path}`.endsWith(`/${file}`)
        ));
        // A caller that the filters left out is only named.
        return caller
            ? Object.assign(element('button', '', text), { onclick: () => open(caller, line) })
            : element('span', 'hint', text);
    });
    if (packed.callers.length > callers.length) {
        callers.push(element('span', 'hint', `and ${counted(packed.callers.length - callers.length, 'more place')}`));
    }
    const total = calls === undefined ? [] : [element('b', '', counted(calls, 'call'))];
    byId('callers').replaceChildren(...total, ...callers);
}

/**
 * @param {Body} body
 * @param {number} path counted from 1, or 0 for none
 */
export function showPath(body, path) {
    checkChip(byId('paths'), path);
    const { paths, missed_edges: missed } = body.packed.cover;
    const hint = `Choose one to light it up. Together they take every branch${missed > 0 ? ` but ${missed}` : ''}.`;
    const steps = path > 0 ? turns(body, paths[path - 1]) : [];
    const shown = steps.slice(0, LONGEST_ROUTE).map(([line, way]) => (
        element('span', 'turn', `line ${line} `, element('b', '', way))
    ));
    if (steps.length > shown.length) {
        shown.push(element('span', 'turn hint', `${steps.length - shown.length} more`));
    }
    byId('route').replaceChildren(...path > 0 ? shown : [element('span', 'hint', hint)]);
}

/**
 * @param {Body} body
 * @param {import('./body.js').Span | null} selected
 */
export function showDetail(body, selected) {
    const ops = [...selected?.ops ?? []].map((number) => body.ops[number]);
    if (ops.length === 0) {
        const hint = selected ? 'No op of this function is on that line.' : 'Click a line, op or block; ? shows keys.';
        byId('detail').replaceChildren(element('span', 'hint', hint));
        return;
    }
    const state = commonState(ops);
    const why = state === 'dead' ? ops.find((op) => op.reason)?.reason : untakenNote(ops);
    const verdict = [STATE_NAMES[state], why].filter(Boolean);
    byId('detail').replaceChildren(
        element('span', 'hint', `${ops.length > 1 ? `${ops.length} ops from` : 'op on'} line ${ops[0].line}`),
        verdict.length > 0 ? element('b', `total ${state}`, verdict.join(state === 'dead' ? ': ' : '; ')) : '',
        ops.length > 1 ? '' : coloured(opTokens(ops[0].text)),
    );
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
