// The keys that work anywhere on the page, and the controls of its layout and colours.

import { byId } from './dom.js';

const NARROWEST_PANE = 120;
const SPLITTER_STEP = 40;

/**
 * @param {import('./list.js').FunctionList} list
 * @param {import('./explorer.js').Explorer} explorer
 */
export function bindControls(list, explorer) {
    const { classList } = document.documentElement;
    byId('theme').onclick = () => classList.toggle('other-theme');
    byId('toggle-list').onclick = () => classList.toggle('no-list');
    byId('toggle-graph').onclick = () => {
        byId('toggle-graph').ariaPressed = String(!classList.toggle('no-graph'));
    };
    const help = /** @type {HTMLDialogElement} */ (byId('keys'));
    byId('show-keys').onclick = () => help.showModal();
    document.querySelectorAll('.splitter').forEach((splitter) => bindSplitter(/** @type {HTMLElement} */ (splitter)));

    const search = /** @type {HTMLInputElement} */ (byId('search'));
    const press = (/** @type {string} */ id) => () => byId(id).click();
    const focus = (/** @type {string} */ id) => () => byId(id).focus();
    /** @type {Record<string, () => void>} */
    const keys = {
        '/': () => {
            classList.remove('no-list');
            search.focus();
            search.select();
        },
        'j': () => list.step(1),
        'k': () => list.step(-1),
        's': () => list.nextOrder(),
        '1': focus('source'),
        '2': focus('ops'),
        '3': focus('graph'),
        'p': () => explorer.stepPath(1),
        'P': () => explorer.stepPath(-1),
        'd': () => explorer.nextGap('dead', 'missed'),
        '+': press('zoom-in'),
        '=': press('zoom-in'),
        '-': press('zoom-out'),
        '0': press('zoom-fit'),
        'l': press('toggle-list'),
        'g': press('toggle-graph'),
        'o': press('home'),
        't': press('theme'),
        '?': press('show-keys'),
        'Escape': () => {
            explorer.select(null);
            explorer.choosePath(0);
        },
    };
    addEventListener('keydown', (event) => {
        if (event.target === search) {
            if (event.key === 'Escape' && search.value === '') {
                byId('functions').focus();
            }
        } else if (event.key in keys && !help.open && !event.ctrlKey && !event.metaKey && !event.altKey) {
            event.preventDefault();
            keys[event.key]();
        }
    });
}

/** @param {HTMLElement} splitter */
function bindSplitter(splitter) {
    splitter.onpointerdown = (event) => splitter.setPointerCapture(event.pointerId);
    splitter.onpointermove = (event) => {
        if (splitter.hasPointerCapture(event.pointerId)) {
            moveSplitter(splitter, event.clientX - splitter.getBoundingClientRect().left);
        }
    };
    splitter.onkeydown = (event) => {
        moveSplitter(splitter, { ArrowLeft: -SPLITTER_STEP, ArrowRight: SPLITTER_STEP }[event.key] ?? 0);
    };
}

/**
 * @param {HTMLElement} splitter
 * @param {number} pixels to the right
 */
function moveSplitter(splitter, pixels) {
    const panes = /** @type {HTMLElement[]} */ ([splitter.previousElementSibling, splitter.nextElementSibling]);
    const [left, right] = panes.map((pane) => pane.offsetWidth);
    const shares = panes.reduce((sum, pane) => sum + Number(getComputedStyle(pane).flexGrow), 0);
    const part = Math.max(NARROWEST_PANE, Math.min(left + pixels, left + right - NARROWEST_PANE)) / (left + right);
    panes[0].style.flexGrow = String(shares * part);
    panes[1].style.flexGrow = String(shares * (1 - part));
    splitter.ariaValueNow = String(Math.round(100 * part));
}
