// The bar at the bottom, which says what is selected: whether it ran, where it leads, and what its opcode means.

import { linkTo } from './address.js';
import { STATE_NAMES, commonState, opcodeOf, selectionOf } from './body.js';
import { button, byId, counted, element, link } from './dom.js';
import { coloured } from './syntax.js';

/**
 * @typedef {import('./body.js').Body} Body
 * @typedef {import('./body.js').Op} Op
 */

/** @type {Record<string, string>} */
const OPERAND_NAMES = {
    op1: 'First operand', op2: 'Second operand', extra: 'Extra', data: 'In OP_DATA', result: 'Result',
};

/**
 * @param {Body} body
 * @param {import('./body.js').Selection | null} selected
 * @param {import('./body.js').Actions} actions
 * @param {import('./data.js').Report['opcodes']} opcodes
 */
export function showBodyDetail(body, selected, actions, opcodes) {
    const ops = selected?.optimizedOp ? [selected.optimizedOp] : [...selected?.ops ?? []].map((op) => body.ops[op]);
    const [op] = ops;
    if (!op) {
        showHint(selected ? 'No op of this function is on that line.' : 'Choose a line, an op or a block.');
        return;
    }
    const what = ops.length > 1 ? `${ops.length} ops from` : `${selected?.optimizedOp ? 'optimized ' : ''}op on`;
    const summary = element('p', '', element('span', 'hint', `${what} line ${op.line}`));
    if (!selected?.optimizedOp) {
        summary.append(verdict(body, ops));
    }
    if (ops.length > 1) {
        byId('detail').replaceChildren(summary);
        return;
    }
    const text = summary.appendChild(coloured(op.tokens));
    if (!selected?.optimizedOp) {
        const follow = (/** @type {Op} */ target) => () => {
            actions.select(selectionOf([target]));
            // The button is gone by now, and the keys should go on from the target.
            byId(byId('ops').checkVisibility() ? 'ops' : 'detail').focus();
        };
        const targets = body.targetsOf(op);
        text.querySelectorAll('.jump').forEach((jump, index) => (
            jump.replaceWith(button('jump', follow(targets[index]), String(jump.textContent)))
        ));
    }
    byId('detail').replaceChildren(summary, ...meaning(opcodes[opcodeOf(op)]));
}

/**
 * @param {number | undefined} line
 * @param {import('./data.js').Entry | undefined} owner
 */
export function showFileDetail(line, owner) {
    if (line === undefined || !owner) {
        showHint('Choose a line or a function.');
        return;
    }
    const open = link('name', linkTo(owner, { line }), owner.name);
    byId('detail').replaceChildren(element('p', '', element('span', 'hint', `line ${line} is in`), open));
}

/** @param {string} text */
function showHint(text) {
    byId('detail').replaceChildren(element('p', 'hint', text));
}

/**
 * @param {Body} body
 * @param {Op[]} ops
 * @returns {HTMLElement | string}
 */
function verdict(body, ops) {
    const state = commonState(ops);
    const untaken = ops.flatMap((op) => op.untaken);
    const count = ops.reduce((highest, op) => Math.max(highest, op.count ?? 0), 0);
    const dead = ops.find((op) => op.state === 'dead');
    const parts = [
        state === 'ran' && count > 0 ? `ran ${counted(count, 'time')}` : state !== 'dead' && STATE_NAMES[state],
        dead && `${state === 'dead' ? '' : 'part '}cannot run: ${body.blocks[dead.block].reason}`,
        untaken.length > 0 && `never taken: ${untaken.join(', ')}`,
    ].filter(Boolean);
    return parts.length > 0 ? element('b', `verdict ${untaken.length > 0 ? 'partly' : state}`, parts.join('; ')) : '';
}

/**
 * @param {import('./data.js').Meaning | undefined} known
 * @returns {HTMLElement[]}
 */
function meaning(known) {
    if (!known) {
        return [];
    }
    const operands = Object.entries(known.operands).map(([name, text]) => (
        element('span', 'operand', element('i', '', `${OPERAND_NAMES[name] ?? name}: `), ...withCode(text))
    ));
    return [element('p', 'meaning', ...withCode(`${known.summary}. ${known.text} `), ...operands)];
}

/**
 * @param {string} text in which backticks mark code
 * @returns {Array<Node | string>}
 */
function withCode(text) {
    return text.split('`').map((part, index) => (index % 2 ? element('code', '', part) : part));
}
