// The page's addresses: #FOLDER/, #FILE, or #FILE:NAME, and then &path=N and &line=N.
//
// The second file of one path, and the second function of one name in a file, end in ~2. An address that a person
// types can also be anything that the search takes for one function or one line.

import { exactMatches, lineNamed } from './search.js';

/**
 * @typedef {import('./data.js').Entry} Entry
 * @typedef {import('./data.js').ReportFile} ReportFile
 *
 * @typedef {object} Destination With neither a file nor a folder, the address names nothing
 * @property {string} wanted what the address says
 * @property {string} [folder]
 * @property {ReportFile} [file]
 * @property {Entry} [entry]
 * @property {string | null} [path] as it was typed
 * @property {number} [line]
 */

/**
 * @param {Entry} entry
 * @param {{path?: number, line?: number}} marked both counted from 1
 * @returns {string}
 */
export function linkTo(entry, { path, line } = {}) {
    return linkToFolder(placeOfEntry(entry)) + (path ? `&path=${path}` : '') + (line ? `&line=${line}` : '');
}

/**
 * @param {ReportFile} file
 * @returns {string}
 */
export function linkToFile(file) {
    return linkToFolder(placeOfFile(file));
}

/**
 * @param {string} path
 * @returns {string}
 */
export function linkToFolder(path) {
    return `#${encodeURIComponent(path).replace(/%2F|%3A/g, decodeURIComponent)}`;
}

/**
 * @param {string} fragment
 * @param {import('./data.js').Report} report
 * @returns {Destination}
 */
export function destinationOf(fragment, report) {
    // Unlike decodeURIComponent(), this takes a stray % as it is.
    const parts = new URLSearchParams(`place=${fragment.slice(1).replaceAll('+', '%2B')}`);
    const wanted = parts.get('place') ?? '';
    if (wanted === '' || (wanted.endsWith('/') && report.files.some(({ path }) => path.startsWith(wanted)))) {
        return { wanted, folder: wanted };
    }
    const marked = { wanted, path: parts.get('path'), line: Number(parts.get('line')) || undefined };
    const file = report.files.find((other) => placeOfFile(other) === wanted);
    if (file) {
        return { ...marked, file };
    }
    const entry = report.files.filter(({ path }) => wanted.startsWith(path)).flatMap(({ entries }) => entries)
        .find((other) => placeOfEntry(other) === wanted) ?? exactMatches(report.entries, wanted)[0];
    const found = entry ? { entry } : lineNamed(report.files, wanted)[0];
    return { ...marked, ...found, file: found?.entry.file };
}

/**
 * @param {ReportFile} file
 * @returns {string}
 */
function placeOfFile({ path, namesake }) {
    return namesake > 1 ? `${path}~${namesake}` : path;
}

/**
 * @param {Entry} entry
 * @returns {string}
 */
function placeOfEntry({ file, name, namesake }) {
    return `${placeOfFile(file)}:${name}${namesake > 1 ? `~${namesake}` : ''}`;
}
