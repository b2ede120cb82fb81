// The keys that work anywhere on the page, and the controls of its list and its colours.

import { byId } from './dom.js';

/** In a narrower window the list lies over the page, and only while it is in use. layout.css has the same width. */
const HAS_ROOM_FOR_LIST = matchMedia('(width >= 1200px)');
const PREFERS_DARK = matchMedia('(prefers-color-scheme: dark)');
const THEME_KEY = 'vld-report-theme';

/**
 * @param {import('./list.js').FunctionList} list
 * @param {import('./explorer.js').Explorer} explorer
 */
export function bindControls(list, explorer) {
    bindList();
    const help = /** @type {HTMLDialogElement} */ (byId('keys'));
    byId('show-keys').onclick = () => help.showModal();

    const searchBox = /** @type {HTMLInputElement} */ (byId('search'));
    const press = (/** @type {string} */ id) => () => byId(id).click();
    /** @type {Record<string, (() => void) | undefined>} */
    const anywhere = {
        '/': () => {
            searchBox.focus();
            searchBox.select();
        },
        'j': () => list.step(1),
        'k': () => list.step(-1),
        's': () => list.nextOrder(),
        'l': press('toggle-list'),
        'o': press('home'),
        't': press('theme'),
        '?': press('show-keys'),
        'Escape': putListAway,
    };
    /** @type {Record<string, (() => void) | undefined>} */
    const inExplorer = {
        '1': () => explorer.panes.focus('source'),
        '2': () => explorer.panes.focus('ops'),
        '3': () => explorer.panes.focus('graph'),
        '4': () => explorer.panes.focus('optimizer'),
        'c': () => explorer.panes.focus('callers'),
        'g': () => explorer.panes.toggle('graph'),
        'f': () => /** @type {HTMLElement} */ (byId('crumbs').lastElementChild).click(),
        'p': () => explorer.stepPath(1),
        'P': () => explorer.stepPath(-1),
        'd': () => explorer.nextGap(),
        '+': press('zoom-in'),
        '=': press('zoom-in'),
        '-': press('zoom-out'),
        '0': press('zoom-fit'),
        'Escape': () => {
            putListAway();
            explorer.select(null);
            explorer.choosePath(0);
        },
    };
    addEventListener('keydown', (event) => {
        const action = (byId('explorer').hidden ? undefined : inExplorer[event.key]) ?? anywhere[event.key];
        if (event.target === searchBox) {
            if (event.key === 'Escape' && searchBox.value === '') {
                byId('functions').focus();
            }
        } else if (action && !help.open && !event.ctrlKey && !event.metaKey && !event.altKey) {
            event.preventDefault();
            action();
        }
    });
}

/** Hides the list if it lies over the page. */
export function putListAway() {
    if (!HAS_ROOM_FOR_LIST.matches) {
        showList(false);
    }
}

export function bindTheme() {
    const { dataset } = document.documentElement;
    // Some browsers refuse storage to a page that is a local file. The choice then lasts until it is closed.
    const withStorage = (/** @type {() => void} */ use) => {
        try {
            use();
        } catch (error) {
            console.debug(error);
        }
    };
    withStorage(() => Object.assign(dataset, { theme: localStorage.getItem(THEME_KEY) ?? '' }));
    byId('theme').onclick = () => {
        const theme = (dataset.theme ? dataset.theme === 'dark' : PREFERS_DARK.matches) ? 'light' : 'dark';
        dataset.theme = theme;
        withStorage(() => localStorage.setItem(THEME_KEY, theme));
    };
}

function bindList() {
    showList(HAS_ROOM_FOR_LIST.matches);
    HAS_ROOM_FOR_LIST.onchange = ({ matches }) => showList(matches);
    byId('toggle-list').onclick = () => showList(Boolean(byId('sidebar').hidden));
    byId('search').onfocus = byId('search').oninput = () => showList(true);
    byId('main').addEventListener('pointerdown', putListAway);
}

/** @param {boolean} isShown */
function showList(isShown) {
    byId('sidebar').hidden = !isShown;
    byId('toggle-list').ariaExpanded = String(isShown);
}
