// Starts the page.

import { linkTo } from './address.js';
import { bindControls, bindTheme } from './controls.js';
import { loadIndex } from './data.js';
import { MEASURES, rankedBy, sharesOf } from './measures.js';
import { Navigation, notify } from './navigation.js';

async function startPage() {
    bindTheme();
    const report = await loadIndex();
    const navigation = new Navigation(report);
    bindControls(navigation.list, navigation.explorer);

    // The overview of a single file has little to say, unless it has figures from a run.
    const isSmall = report.files.length === 1 && report.failures.length === 0;
    if (location.hash === '' && isSmall && Object.keys(sharesOf(report.files)).length === 0) {
        history.replaceState(null, '', linkTo(rankedBy(report.entries, MEASURES.complexity)[0]));
    }
    await navigation.showAddress();
}

addEventListener('unhandledrejection', ({ reason }) => notify(`The report cannot be shown: ${reason}`));
startPage();
