// Shows one body or one file in the panes, and keeps what is marked the same in all of them.

import { linkTo } from './address.js';
import { Body, selectionOf } from './body.js';
import { loadChunk } from './data.js';
import { showBodyDetail, showFileDetail } from './detail.js';
import { byId, whole } from './dom.js';
import { GraphPane } from './graph.js';
import { showBodyHeading, showFileHeading, showPath, showPathChoices } from './heading.js';
import { OpsPane } from './ops.js';
import { OptimizerPane } from './optimizer.js';
import { Panes } from './panes.js';
import { SourcePane } from './source.js';
import { sourceLines } from './syntax.js';
import { callersTable, functionsTable } from './tables.js';

/**
 * @typedef {import('./data.js').Entry} Entry
 * @typedef {import('./data.js').ReportFile} ReportFile
 * @typedef {import('./body.js').Selection} Selection
 * @typedef {import('./rows.js').RowsPlace} RowsPlace
 * @typedef {import('./data.js').Chunk & {text: import('./syntax.js').Token[][]}} OpenFile
 *
 * @typedef {object} ExplorerPlace Where the reader was, for when they come back
 * @property {RowsPlace} [source]
 * @property {RowsPlace} [ops]
 * @property {RowsPlace} [optimizer]
 * @property {import('./graph.js').GraphPlace} [graph]
 * @property {Element | null} [table] of callers or functions, with its order
 * @property {Selection | null} [selected]
 * @property {import('./panes.js').PaneName[]} [wanted]
 */

export class Explorer {
    panes = new Panes();
    /** @type {import('./body.js').Marks} */
    #marks = { selected: null, hovered: null, path: null };
    /** @type {{entry: Entry, body: Body, paths: number[][]} | null} Null while a whole file is on show */
    #shown = null;
    /** @type {Selection[]} What the key "d" steps through */
    #gaps = [];
    #path = 0;
    /** @type {{file: ReportFile, content: Promise<OpenFile>} | null} Only one is kept unpacked */
    #unpacked = null;
    #report;
    #actions;
    #source;
    #ops;
    #optimizer;
    #graph;

    /**
     * @param {import('./data.js').Report} report
     * @param {import('./body.js').Actions['open']} open
     */
    constructor(report, open) {
        this.#report = report;
        this.#actions = { open, select: this.select.bind(this), hover: this.#hover.bind(this) };
        this.#source = new SourcePane(this.#marks, this.#actions);
        this.#ops = new OpsPane(this.#marks, this.#actions, report.opcodes);
        this.#optimizer = new OptimizerPane(this.#marks, this.#actions, report.opcodes);
        this.#graph = new GraphPane(this.#marks, this.#actions);
        const choices = /** @type {HTMLSelectElement} */ (byId('path'));
        choices.onchange = () => this.choosePath(choices.selectedIndex);
        byId('previous-path').onclick = () => this.stepPath(-1);
        byId('next-path').onclick = () => this.stepPath(1);
        byId('next-gap').onclick = () => this.nextGap();
    }

    /**
     * @param {ReportFile} file
     * @returns {Promise<OpenFile>}
     */
    unpack(file) {
        if (this.#unpacked?.file !== file) {
            const content = loadChunk(file).then((chunk) => (
                { ...chunk, text: file.note && chunk.source === '' ? [] : sourceLines(chunk.source) }
            ));
            this.#unpacked = { file, content };
        }
        return this.#unpacked.content;
    }

    /**
     * @param {ReportFile} file
     * @param {OpenFile} content
     * @param {Entry | undefined} entry undefined for the whole file
     * @param {ExplorerPlace} place
     */
    show(file, content, entry, place) {
        Object.assign(this.#marks, { selected: null, hovered: null, path: null });
        this.panes.wanted = place.wanted ?? this.panes.wanted;
        byId('source-note').textContent = file.note ? `Note: ${file.note}.` : '';
        if (entry) {
            this.#showBody(entry, content, place);
        } else {
            this.#showFile(file, content, place);
        }
        byId('next-gap').hidden = this.#gaps.length === 0;
        byId('gap-count').textContent = whole(this.#gaps.length);
        this.#mark(place.selected ?? null);
    }

    /** @returns {ExplorerPlace} */
    get place() {
        return {
            source: this.#source.rows.place,
            ops: this.#ops.rows.place,
            optimizer: this.#optimizer.rows.place,
            graph: this.#graph.place,
            table: byId(this.#shown ? 'callers' : 'members').firstElementChild,
            selected: this.#marks.selected,
            wanted: this.panes.wanted,
        };
    }

    /**
     * @param {Selection | null} selection
     * @param {object} [origin] the pane where it was chosen, which need not scroll
     */
    select(selection, origin) {
        this.#mark(selection);
        for (const pane of this.#activePanes()) {
            if (selection && pane !== origin) {
                pane.reveal(selection);
            } else if (selection && 'rows' in pane) {
                // The bar at the bottom may have grown over it.
                pane.rows.keepCursorInView();
            }
        }
    }

    /** @param {number} line */
    selectLine(line) {
        this.select(this.#source.selectionOfLine(line));
    }

    /**
     * @param {number} number counted from 1, or 0 for none
     * @returns {boolean} whether there is such a path
     */
    choosePath(number) {
        const blocks = this.#shown?.paths[number - 1];
        this.#path = blocks ? number : 0;
        byId('panes').classList.toggle('following', this.#path > 0);
        if (this.#shown) {
            const { entry, body } = this.#shown;
            this.#marks.path = blocks ? body.lightUp(blocks) : null;
            showPath(body, this.#path, blocks);
            this.#repaint();
            const [line] = this.#marks.selected?.lines ?? [];
            history.replaceState(history.state, '', linkTo(entry, { path: this.#path, line }));
        }
        return this.#path > 0;
    }

    /** @param {1 | -1} step */
    stepPath(step) {
        const choices = (this.#shown?.paths.length ?? 0) + 1;
        this.choosePath((this.#path + step + choices) % choices);
    }

    /** @param {Selection[]} gaps */
    nextGap(gaps = this.#gaps) {
        const kind = this.#shown ? 'ops' : 'lines';
        const [from = -1] = this.#marks.selected?.[kind] ?? [];
        const gap = gaps.find(({ [kind]: [first] }) => first > from) ?? gaps[0];
        if (gap) {
            this.select(gap);
        }
    }

    /**
     * @param {Entry} entry
     * @param {OpenFile} content
     * @param {ExplorerPlace} place
     */
    #showBody(entry, { bodies, text: lines }, place) {
        const packed = bodies[entry.position];
        const { optimized, callers = [] } = packed;
        const body = new Body(packed);
        const gaps = body.gaps();
        this.#shown = { entry, body, paths: packed.cover?.paths ?? [] };
        this.#gaps = gaps.map(selectionOf);
        showBodyHeading(entry, packed, () => this.nextGap(gaps.filter(([op]) => op.state === 'dead').map(selectionOf)));
        showPathChoices(packed);
        byId('stage').textContent = packed.stage ? `as ${packed.stage}` : '';
        byId('caller-count').textContent = whole(callers.length);
        byId('callers').replaceChildren(place.table ?? callersTable(callers, this.#report));
        const offers = {
            source: true,
            ops: body.ops.length > 0,
            optimizer: optimized !== undefined,
            graph: packed.blocks.length > 1,
            callers: callers.length > 0,
        };
        this.panes.offer(/** @type {Array<keyof offers>} */ (Object.keys(offers)).filter((name) => offers[name]));

        const runs = new Map(packed.lines?.map(({ line, ran, count }) => [line, count ?? Number(ran)]));
        const hasCounts = entry.ops_run !== undefined;
        const marked = new Map([[entry, body]]);
        this.#source.show({ file: entry.file, lines, entry, bodies: marked, runs, hasCounts }, place.source);
        this.#ops.show(body, place.ops);
        this.#optimizer.show({ entry, body, lines, optimized }, place.optimizer);
        this.#graph.show(body, packed, place.graph);
    }

    /**
     * @param {ReportFile} file
     * @param {OpenFile} content
     * @param {ExplorerPlace} place
     */
    #showFile(file, content, place) {
        const bodies = new Map(file.entries.map((entry) => [entry, new Body(content.bodies[entry.position])]));
        const runs = new Map(Object.entries(content.lines ?? {}).map(([line, count]) => [Number(line), count]));
        const hasCounts = file.entries.some((entry) => entry.ops_run !== undefined);
        this.#shown = null;
        showFileHeading(file);
        byId('members').replaceChildren(place.table ?? functionsTable(file.entries));
        this.panes.offer(['source', 'members']);
        this.#source.show({ file, lines: content.text, entry: null, bodies, runs, hasCounts }, place.source);
        const lines = new Set([...bodies.values()].flatMap((body) => body.gaps().map(([{ line }]) => line)));
        this.#gaps = [...lines].sort((a, b) => a - b).map((line) => this.#source.selectionOfLine(line));
    }

    /** @param {Selection | null} selection */
    #mark(selection) {
        this.#marks.selected = selection;
        if (this.#shown) {
            showBodyDetail(this.#shown.body, selection, this.#actions, this.#report.opcodes);
        } else {
            const [line] = selection?.lines ?? [];
            showFileDetail(line, this.#source.ownerOf(line ?? 0));
        }
        this.#repaint();
    }

    /** @param {Selection | null} selection */
    #hover(selection) {
        this.#marks.hovered = selection;
        this.#repaint();
    }

    #repaint() {
        this.#activePanes().forEach((pane) => pane.repaint());
    }

    /** @returns {Array<SourcePane | OpsPane | OptimizerPane | GraphPane>} */
    #activePanes() {
        return this.#shown ? [this.#source, this.#ops, this.#optimizer, this.#graph] : [this.#source];
    }
}
