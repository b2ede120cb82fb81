// Shows one body in the three panes, and keeps what is marked the same in all of them.

import { Body, spanOf } from './body.js';
import { OpsPane, SourcePane } from './code.js';
import { loadChunk } from './data.js';
import { byId } from './dom.js';
import { GraphPane } from './graph.js';
import { showCalls, showDetail, showHeading, showPath } from './heading.js';
import { linkTo } from './link.js';
import { sourceLines } from './syntax.js';

/**
 * @typedef {import('./data.js').Entry} Entry
 * @typedef {import('./body.js').Span} Span
 * @typedef {{bodies: import('./data.js').PackedBody[], lines: import('./syntax.js').Token[][]}} OpenFile
 */

export class Explorer {
    /** @type {import('./body.js').Marks} */
    #marks = { selected: null, hovered: null, route: null };
    /** @type {Body | null} */
    #body = null;
    #path = 0;
    /** @type {{file: import('./data.js').ReportFile, content: Promise<OpenFile>} | null} Only one is kept unpacked */
    #unpacked = null;
    /** @type {Entry | null} */
    #wanted = null;
    #entries;
    #open;
    #source;
    #ops;
    #graph;

    /**
     * @param {Entry[]} entries
     * @param {import('./body.js').Actions['open']} open
     */
    constructor(entries, open) {
        this.#entries = entries;
        this.#open = open;
        const actions = { open, select: this.select.bind(this), hover: this.#hover.bind(this) };
        this.#source = new SourcePane(this.#marks, actions);
        this.#ops = new OpsPane(this.#marks, actions);
        this.#graph = new GraphPane(this.#marks, actions);
        byId('facts').onclick = ({ target }) => target === byId('next-dead') && this.nextGap('dead');
    }

    /**
     * @param {Entry} entry
     * @param {{path?: number, line?: number}} marked a path to light up, or the line of the source that was chosen
     */
    async show(entry, { path = 0, line }) {
        this.#wanted = entry;
        byId('main').ariaBusy = 'true';
        const { bodies, lines } = await this.#unpack(entry.file);
        if (this.#wanted !== entry) {
            return;
        }
        byId('main').ariaBusy = 'false';
        const body = new Body(entry, bodies[entry.position]);
        this.#body = body;
        Object.assign(this.#marks, { selected: null, hovered: null, route: null });
        byId('overview').hidden = true;
        byId('function').hidden = false;
        byId('panes').classList.toggle('one-block', body.packed.blocks.length === 1);
        showHeading(body, (chosen) => this.choosePath(chosen));
        showCalls(body, this.#entries, this.#open);
        this.#source.show(body, lines, line !== undefined);
        this.#ops.show(body);
        this.#graph.show(body);
        this.choosePath(path);
        this.select(line === undefined ? null : body.lineSpan(line));
    }

    hide() {
        this.#wanted = this.#body = null;
        byId('main').ariaBusy = 'false';
        byId('function').hidden = true;
    }

    /**
     * @param {Span | null} span
     * @param {object} [origin] the pane where it was chosen, which need not scroll
     */
    select(span, origin) {
        if (!this.#body) {
            return;
        }
        this.#marks.selected = span;
        showDetail(this.#body, span);
        this.#repaint();
        for (const pane of [this.#source, this.#ops, this.#graph]) {
            if (span && pane !== origin) {
                pane.reveal(span);
            }
        }
    }

    /** @param {number} path counted from 1; any other number means none */
    choosePath(path) {
        if (this.#body) {
            const blocks = this.#body.packed.cover.paths[path - 1];
            this.#path = blocks ? path : 0;
            this.#marks.route = blocks ? this.#body.route(blocks) : null;
            byId('panes').classList.toggle('following', this.#path > 0);
            showPath(this.#body, this.#path);
            this.#repaint();
            history.replaceState(null, '', linkTo(this.#body.entry, this.#path));
        }
    }

    /** @param {1 | -1} step */
    stepPath(step) {
        const choices = (this.#body?.packed.cover.paths.length ?? 0) + 1;
        this.choosePath((this.#path + step + choices) % choices);
    }

    /** @param {...import('./body.js').State} states selects the next stretch of ops that is in one of them */
    nextGap(...states) {
        const gaps = this.#body?.stretches(states) ?? [];
        const [from = -1] = this.#marks.selected?.ops ?? [];
        const gap = gaps.find(([op]) => op.number > from) ?? gaps[0];
        if (gap) {
            this.select(spanOf(gap));
        }
    }

    /** @param {Span | null} span */
    #hover(span) {
        this.#marks.hovered = span;
        this.#repaint();
    }

    #repaint() {
        [this.#source, this.#ops, this.#graph].forEach((pane) => pane.repaint());
    }

    /**
     * @param {import('./data.js').ReportFile} file
     * @returns {Promise<OpenFile>}
     */
    #unpack(file) {
        if (this.#unpacked?.file !== file) {
            const content = loadChunk(file).then(({ bodies, source }) => ({ bodies, lines: sourceLines(source) }));
            this.#unpacked = { file, content };
        }
        return this.#unpacked.content;
    }
}
