// The page's tables: of callers, of functions, and of what a folder holds.

import { linkTo, linkToFile, linkToFolder } from './address.js';
import { element, link } from './dom.js';
import { MEASURES, knownMeasures, rankedBy, shareFigure, sharesOf, totalOf } from './measures.js';
import { table } from './table.js';

/**
 * @typedef {import('./data.js').Entry} Entry
 * @typedef {import('./data.js').ReportFile} ReportFile
 * @typedef {import('./data.js').Share} Share
 * @typedef {{name: string, address: string, files: ReportFile[]}} Part A file of a folder, or a folder in it
 */

/**
 * @param {import('./data.js').Caller[]} callers
 * @param {import('./data.js').Report} report
 * @returns {HTMLElement}
 */
export function callersTable(callers, { entriesByKey }) {
    const placeOf = (/** @type {import('./data.js').Caller} */ { key, file, line }) => (
        file === undefined ? '' : `${entriesByKey.get(key)?.file.path ?? file}:${line}`
    );
    return table([
        {
            heading: 'Called from',
            key: (caller) => `${caller.name ?? ''} ${placeOf(caller)}`,
            show: (caller) => {
                const entry = entriesByKey.get(caller.key);
                const label = nameAndPlace(caller.name ?? 'PHP itself', placeOf(caller));
                // A caller that the filters left out is only named.
                return entry ? link('', linkTo(entry, { line: caller.line }), ...label) : element('span', '', ...label);
            },
        },
        { heading: 'Calls', key: (caller) => caller.calls },
    ], callers);
}

/**
 * @param {Entry[]} entries those of one file
 * @returns {HTMLElement}
 */
export function functionsTable(entries) {
    const isRecorded = entries.some(({ coverage }) => coverage);
    const { work, calls, size, complexity, dead, hints } = MEASURES;
    const measures = knownMeasures(entries, isRecorded ? [work, calls] : [calls, size, complexity, dead, hints]);
    /** @type {import('./table.js').Column<Entry>[]} */
    const shares = !isRecorded ? [] : [
        shareColumn('Lines', (entry) => entry.coverage?.lines),
        shareColumn('Branches', (entry) => entry.coverage?.branches),
    ];
    return table([
        {
            heading: 'Function',
            key: (entry) => String(entry.line),
            show: (entry) => link('', linkTo(entry), ...nameAndPlace(shortName(entry), `line ${entry.line}`)),
        },
        ...shares,
        ...measures.map((measure, index) => ({
            heading: measure.column,
            key: (/** @type {Entry} */ entry) => measure.of(entry) ?? 0,
            className: index + shares.length > 2 ? 'minor' : '',
        })),
    ], measures.includes(work) ? rankedBy(entries, work) : entries);
}

/**
 * @param {Entry[]} entries
 * @param {number} limit
 * @returns {HTMLElement}
 */
export function neverRanTable(entries, limit) {
    const measure = entries[0].coverage ? { ...MEASURES.missed, column: 'Lines' } : MEASURES.size;
    const placeOf = (/** @type {Entry} */ entry) => `${entry.file.path}:${entry.line}`;
    return table([
        {
            heading: 'Function',
            key: placeOf,
            show: (entry) => link('', linkTo(entry), ...nameAndPlace(entry.name, placeOf(entry))),
        },
        { heading: measure.column, key: (entry) => measure.of(entry) ?? 0 },
    ], rankedBy(entries, measure), limit);
}

/**
 * @param {string} folder with its last slash
 * @param {ReportFile[]} files all that are below it
 * @param {number} limit
 * @returns {HTMLElement}
 */
export function folderTable(folder, files, limit) {
    const parts = partsOf(folder, files).map((part) => (
        { ...part, shares: sharesOf(part.files), entries: part.files.flatMap((file) => file.entries) }
    ));
    /** @typedef {typeof parts[0]} Row */
    const shares = Object.keys(sharesOf(files));
    const { work, calls, size, dead, hints } = MEASURES;
    const entries = files.flatMap((file) => file.entries);
    const measures = knownMeasures(entries, shares.length > 0 ? [work, calls] : [size, dead, hints]);
    /** @type {import('./table.js').Column<Row>[]} */
    const figures = [
        ...shares.map((name) => shareColumn(name, (/** @type {Row} */ part) => part.shares[name])),
        ...shares.length > 0 ? [] : [{ heading: 'Functions', key: (/** @type {Row} */ part) => part.entries.length }],
        ...measures.map((measure) => (
            { heading: measure.column, key: (/** @type {Row} */ part) => totalOf(part.entries, measure) }
        )),
    ];
    return table([
        {
            heading: 'Name',
            key: (part) => part.name,
            show: (part) => link(part.name.endsWith('/') ? 'name folder' : 'name', part.address, part.name),
        },
        ...figures.map((column, index) => (index < 2 ? column : { ...column, className: 'minor' })),
    ], parts, limit);
}

/**
 * @param {ReportFile[]} files
 * @returns {string} the deepest folder that holds them all, with its last slash, or '' if there is none
 */
export function commonFolder(files) {
    let folder = files[0]?.path ?? '';
    do {
        folder = folder.slice(0, folder.slice(0, -1).lastIndexOf('/') + 1);
    } while (!files.every(({ path }) => path.startsWith(folder)));
    return folder;
}

/**
 * @param {string} folder
 * @param {ReportFile[]} files
 * @returns {Part[]} the folders, then the files. A folder that holds only one other is joined with it.
 */
function partsOf(folder, files) {
    /** @type {Map<string, ReportFile[]>} */
    const folders = new Map();
    /** @type {Part[]} */
    const leaves = [];
    for (const file of files) {
        const name = file.path.slice(folder.length);
        const top = name.slice(0, name.indexOf('/') + 1);
        if (top === '') {
            const number = file.namesake > 1 ? ` (${file.namesake})` : '';
            leaves.push({ name: name + number, address: linkToFile(file), files: [file] });
        } else {
            folders.set(top, folders.get(top) ?? []).get(top)?.push(file);
        }
    }
    const branches = [...folders.values()].map((inside) => {
        const path = commonFolder(inside);
        return { name: path.slice(folder.length), address: linkToFolder(path), files: inside };
    });
    return [branches, leaves].flatMap((parts) => parts.sort((a, b) => a.name.localeCompare(b.name, 'en')));
}

/**
 * @template Item
 * @param {string} heading
 * @param {(item: Item) => Share | undefined} shareOf
 * @returns {import('./table.js').Column<Item>} one that sorts the least covered first
 */
function shareColumn(heading, shareOf) {
    const key = (/** @type {Item} */ item) => {
        const { covered = 0, total = 0 } = shareOf(item) ?? {};
        return total > 0 ? 1 - covered / total : -1;
    };
    return { heading, key, show: (item) => shareFigure(shareOf(item)) };
}

/**
 * @param {Entry} entry
 * @returns {string} without the namespace or a closure's place, which the functions of one file mostly share
 */
function shortName({ name }) {
    return name.includes('{closure') ? '{closure}' : name.replace(/^[^:]*\\/, '');
}

/**
 * @param {string} name
 * @param {string} place
 * @returns {Array<Node | string>}
 */
function nameAndPlace(name, place) {
    const parts = name.split(/(?<=\\|::)/).flatMap((part) => [part, element('wbr', '')]);
    return [element('span', 'name', ...parts), ' ', element('span', 'place', place)];
}
