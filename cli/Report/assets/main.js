// Starts the page, and shows what its address names.

import { bindControls } from './controls.js';
import { loadIndex } from './data.js';
import { byId, printable } from './dom.js';
import { Explorer } from './explorer.js';
import { followLink, linkTo } from './link.js';
import { FunctionList } from './list.js';
import { MEASURES, rankedBy } from './measures.js';
import { buildOverview } from './overview.js';

/** @param {string} text empty to take the notice away */
function notify(text) {
    byId('notice').textContent = printable(text);
}

async function start() {
    const files = await loadIndex();
    const entries = files.flatMap((file) => file.entries);
    const explorer = new Explorer(entries, (entry, line) => visit(entry, false, line));
    const list = new FunctionList(entries, visit);

    /**
     * @param {import('./data.js').Entry} entry
     * @param {boolean} browsing true to leave no trace in the history of the function shown before
     * @param {number} [line]
     */
    function visit(entry, browsing, line) {
        const link = linkTo(entry);
        const stays = location.hash.split('&')[0] === link || (browsing && location.hash !== '');
        history[stays ? 'replaceState' : 'pushState'](null, '', link);
        notify('');
        list.setCurrent(entry);
        return explorer.show(entry, { line });
    }

    async function showAddress() {
        const { place, entry, path } = followLink(location.hash, entries);
        notify(entry || place === '' ? '' : `This report has no function ${place}.`);
        list.setCurrent(entry ?? null);
        if (entry) {
            await explorer.show(entry, { path });
        } else {
            explorer.hide();
            document.title = 'vld report';
            document.documentElement.classList.remove('no-list');
            byId('overview').hidden = false;
        }
    }

    buildOverview(files, entries);
    bindControls(list, explorer);
    addEventListener('hashchange', showAddress);
    if (location.hash === '' && files.length === 1 && entries.length > 0) {
        history.replaceState(null, '', linkTo(rankedBy(entries, MEASURES.complexity)[0]));
    }
    await showAddress();
}

addEventListener('unhandledrejection', ({ reason }) => notify(`The report cannot be shown: ${reason}`));
start();
