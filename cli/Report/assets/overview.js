// The first page of a report on several files: totals, files that failed, and where to start reading.

import { byId, counted, element } from './dom.js';
import { linkTo } from './link.js';
import { tail } from './list.js';
import { coverageTotals, measuresOf, rankedBy } from './measures.js';

const RANKING_LENGTH = 8;

/**
 * @param {import('./data.js').ReportFile[]} files
 * @param {import('./data.js').Entry[]} entries
 */
export function buildOverview(files, entries) {
    const sum = (/** @type {(entry: import('./data.js').Entry) => number | undefined} */ of) => (
        entries.reduce((total, entry) => total + (of(entry) ?? 0), 0)
    );
    const ops = sum((entry) => entry.ops);
    const sizes = [counted(files.length, 'file'), counted(entries.length, 'function'), counted(ops, 'op')];
    const overview = byId('overview');
    overview.prepend(element('h1', '', sizes.join(', ')));
    if (entries.some(({ coverage }) => coverage)) {
        const keys = /** @type {const} */ (['ran', 'missed', 'dead', 'taken', 'branches']);
        const [ran, missed, dead, taken, branches] = keys.map((key) => sum(({ coverage }) => coverage?.[key]));
        overview.append(element('p', 'totals', ...coverageTotals({ ran, missed, dead, taken, branches })));
    }
    const failed = files.filter(({ error }) => error !== undefined);
    if (failed.length > 0) {
        const items = failed.map(({ error }) => element('li', '', String(error)));
        const heading = element('h2', '', `${counted(failed.length, 'file')} left out`);
        overview.append(element('section', 'card failures', heading, element('ul', '', ...items)));
    }
    overview.append(element('div', 'cards', ...measuresOf(entries).map((measure) => ranking(entries, measure))));
}

/**
 * @param {import('./data.js').Entry[]} entries
 * @param {import('./measures.js').Measure} measure
 * @returns {HTMLElement}
 */
function ranking(entries, measure) {
    const leaders = rankedBy(entries, measure).slice(0, RANKING_LENGTH).filter(measure.of);
    const links = leaders.map((entry) => {
        const value = Number(measure.of(entry));
        const name = entry.name.startsWith('{') ? `${entry.file.path} ${entry.name}` : entry.name;
        const link = element('a', '', tail('name', name), element('span', 'value', measure.describe(value)));
        link.href = linkTo(entry);
        link.style.setProperty('--share', `${100 * value / Number(measure.of(leaders[0]))}%`);
        return link;
    });
    const hint = links.length > 0 ? measure.caveat : 'None.';
    const heading = element('h2', '', measure.heading);
    return element('section', 'card', heading, ...links, hint ? element('p', 'hint', hint) : '');
}
