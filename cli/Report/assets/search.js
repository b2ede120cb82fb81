// Finds functions and files by what people type or paste: words, a call as it stands in code, or a file and a line.

import { innermostAt } from './source.js';

/**
 * @typedef {import('./data.js').Entry} Entry
 * @typedef {import('./data.js').ReportFile} ReportFile
 * @typedef {{entry: Entry, line?: number, file?: undefined} | {file: ReportFile, entry?: undefined}} Match
 */

/**
 * @param {import('./data.js').Report} report
 * @param {string} query
 * @returns {Match[]} the best first: whole names, then files by name, parts of names, and functions by their path
 */
export function search({ files, entries }, query) {
    const lines = lineNamed(files, query);
    if (lines.length > 0) {
        return lines;
    }
    const words = asName(query).split(/\s+/);
    const holdsAll = (/** @type {string[]} */ ...texts) => (
        words.every((word) => texts.some((text) => text.toLowerCase().includes(word)))
    );
    const isNamed = (/** @type {ReportFile} */ { path }) => `/${path.toLowerCase()}`.endsWith(`/${words.join(' ')}`);
    const exact = exactMatches(entries, query);
    const ranked = new Set([
        ...exact,
        ...files.filter(isNamed),
        ...entries.filter(({ name }) => holdsAll(name)),
        ...files.filter(({ path }) => holdsAll(path)),
        ...entries.filter(({ name, file }) => holdsAll(name, file.path)),
    ]);
    return [...ranked].map((found) => ('entries' in found ? { file: found } : { entry: found }));
}

/**
 * @param {Entry[]} entries
 * @param {string} query
 * @returns {Entry[]} those of that full name, then those of that name in a namespace, then methods of that name
 */
export function exactMatches(entries, query) {
    const wanted = asName(query);
    const near = entries.filter(({ name }) => name.toLowerCase().endsWith(wanted));
    const after = (/** @type {string} */ separator) => (
        near.filter(({ name }) => name.slice(0, -wanted.length).endsWith(separator))
    );
    return [...near.filter(({ name }) => name.length === wanted.length), ...after('\\'), ...after('::')];
}

/**
 * @param {ReportFile[]} files
 * @param {string} query such as functions.php:4792, or as PHP's messages and traces spell a place
 * @returns {Array<{entry: Entry, line: number}>} the function at that line, in each file that can be meant
 */
export function lineNamed(files, query) {
    const [, name, number] = query.trim().match(/^(?:\.\/)?(.+?)(?::| on line |\()(\d+)\)?:?$/) ?? [];
    const line = Number(number);
    const meant = files.filter(({ path }) => name && (`/${path}`.endsWith(`/${name}`) || name.endsWith(`/${path}`)));
    // The nearer a path's length is to the name's, the more of the two agrees.
    const distance = (/** @type {ReportFile} */ { path }) => Math.abs(path.length - name.length);
    return meant.sort((a, b) => distance(a) - distance(b)).flatMap((file) => {
        const entry = innermostAt(file, line);
        return entry && line >= 1 && line <= entry.end ? [{ entry, line }] : [];
    });
}

/**
 * @param {string} query such as \App\Cart::add, $cart->add($item); or total()
 * @returns {string} the name in it, in lower case
 */
function asName(query) {
    const call = query.trim().toLowerCase().replace(/(?<=\w)\((?:.*\))?;?$/, '');
    return call.replace(/^\$this->|^(?:self|static|parent)::|^[\\$]/, '').replace(/\??->/, '::');
}
