// The page of a folder, or of the whole report: its figures, what it holds, and where to start reading.

import { linkTo } from './address.js';
import { compact, counted, element, link, whole } from './dom.js';
import { tail } from './list.js';
import { MEASURES, knownMeasures, percentage, rankedBy, shareBar, sharesOf, totalOf } from './measures.js';
import { commonFolder, folderTable, neverRanTable } from './tables.js';

/** @typedef {import('./data.js').Entry} Entry */

const RANKING_LENGTH = 8;
const FIRST_FOLDER_ROWS = 20;
const OPTIMIZER_TIP = 'With --optimizer, the report also has the optimized ops, inferred types and hints.';

/**
 * @param {import('./data.js').Report} report
 * @param {string} folder with its last slash, or '' for the whole report
 * @returns {HTMLElement}
 */
export function buildOverview(report, folder) {
    const files = report.files.filter(({ path }) => path.startsWith(folder));
    const entries = files.flatMap((file) => file.entries);
    const failures = report.failures.filter(({ path }) => path.startsWith(folder)).map(({ error }) => String(error));
    const noted = files.filter(({ note }) => note).map(({ path, note }) => `${path}: ${note}`);
    const shares = Object.entries(sharesOf(files));
    const { work, size, complexity, dead } = MEASURES;
    const measures = knownMeasures(entries)
        .filter((measure) => shares.length === 0 || (measure !== size && measure !== complexity && measure !== dead));
    const hottest = measures.includes(work) ? [ranking(entries, work)] : [];
    const opsRun = totalOf(entries, work);
    const top = commonFolder(files);
    const ops = size.describe(totalOf(entries, size));
    const functions = shares.length > 0 ? [] : [counted(entries.length, 'function')];
    const sizes = [counted(files.length, 'file'), ...functions, ops];

    return element(
        'div',
        'folder-page',
        element('h1', '', folder || top || 'Overview'),
        element('p', 'hint sizes', sizes.join(', ')),
        element('div', 'tiles', ...shares.map(([name, share]) => shareTile(name, share)), ...hottest.map(() => (
            tile('Ops run', compact(opsRun), element('p', 'hint', whole(opsRun)))
        ))),
        problems(`${counted(failures.length, 'file')} left out`, failures),
        problems(`${counted(noted.length, 'file')} whose source is missing or in doubt`, noted),
        ...hottest,
        card('contents', 'Folders and files', folderTable(folder || top, files, FIRST_FOLDER_ROWS)),
        element(
            'div',
            'cards',
            shares.length > 0 ? neverRan(entries) : '',
            ...measures.filter((measure) => measure !== work).map((measure) => ranking(entries, measure)),
        ),
        shares.length > 0 || measures.includes(MEASURES.hints) ? '' : element('p', 'hint tip', OPTIMIZER_TIP),
    );
}

/**
 * @param {string} className
 * @param {string} heading
 * @param {...(Node | string)} content
 * @returns {HTMLElement}
 */
function card(className, heading, ...content) {
    return element('section', `card ${className}`, element('h2', '', heading), ...content);
}

/**
 * @param {string} heading
 * @param {string} figure
 * @param {...HTMLElement} more
 * @returns {HTMLElement}
 */
function tile(heading, figure, ...more) {
    return card('tile', heading, element('b', '', figure), ...more);
}

/**
 * @param {string} name
 * @param {import('./data.js').Share} share
 * @returns {HTMLElement}
 */
function shareTile(name, share) {
    const numbers = element('p', 'hint', `${whole(share.covered)} of ${whole(share.total)}`);
    numbers.append(name === 'Functions' ? ', apart from {main} and empty ones' : '');
    return tile(name, percentage(share), shareBar(share), numbers);
}

/**
 * @param {string} heading
 * @param {string[]} messages
 * @returns {HTMLElement | string}
 */
function problems(heading, messages) {
    const list = element('ul', '');
    messages.forEach((message) => list.append(element('li', '', message)));
    return messages.length > 0 ? card('failures', heading, list) : '';
}

/**
 * @param {Entry[]} entries
 * @returns {HTMLElement}
 */
function neverRan(entries) {
    const idle = entries.filter((entry) => entry.ran === false && !entry.file.isEvaluated);
    return idle.length > 0
        ? card('never-ran', `${counted(idle.length, 'function')} never ran`, neverRanTable(idle, RANKING_LENGTH))
        : card('never-ran', 'Every function ran');
}

/**
 * @param {Entry[]} entries
 * @param {import('./measures.js').Measure} measure
 * @returns {HTMLElement | string} nothing if no body has any of it
 */
function ranking(entries, measure) {
    const leaders = rankedBy(entries, measure).slice(0, RANKING_LENGTH).filter(measure.of);
    const links = leaders.map((entry) => {
        const value = Number(measure.of(entry));
        // Top-level code has no name of its own, and before PHP 8.4 neither has a closure.
        const isNameless = entry.isMain || entry.name.endsWith('{closure}');
        const name = isNameless ? `${entry.name} ${entry.file.path}:${entry.line}` : entry.name;
        const row = link('', linkTo(entry), tail('name', name), element('span', 'value', measure.describe(value)));
        row.style.setProperty('--share', `${100 * value / Number(measure.of(leaders[0]))}%`);
        return row;
    });
    const caveat = measure.caveat ? element('p', 'hint', measure.caveat) : '';
    return links.length > 0 ? card('ranking', measure.heading, ...links, caveat) : '';
}
