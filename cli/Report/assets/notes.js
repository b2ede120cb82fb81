// The notes that stand below a line or an op: why it cannot run, which branch it never took, and hints.

import { opcodeOf } from './body.js';
import { element } from './dom.js';
import { coloured, shortened } from './syntax.js';

/**
 * @typedef {import('./body.js').Body} Body
 * @typedef {import('./body.js').Op} Op
 * @typedef {import('./syntax.js').Token} Token
 */

/** How far a condition is spelled out: how many ops deep, and how much of each literal. */
const CONDITION_DEPTH = 4;
const LONGEST_OPERAND = 32;

/** A temporary is defined shortly before its use, and the limit keeps a huge body quick. */
const FURTHEST_DEFINITION = 500;

/** The opcodes that read better as PHP, with a % for each operand. */
const AS_PHP = new Map([
    ['IS_IDENTICAL', '% === %'], ['IS_NOT_IDENTICAL', '% !== %'], ['IS_EQUAL', '% == %'], ['IS_NOT_EQUAL', '% != %'],
    ['IS_SMALLER', '% < %'], ['IS_SMALLER_OR_EQUAL', '% <= %'], ['CASE', '% == %'], ['CASE_STRICT', '% === %'],
    ['BOOL', '%'], ['BOOL_NOT', '!(%)'], ['FETCH_OBJ_R', '%->{%}'], ['FETCH_DIM_R', '%[%]'],
]);

/**
 * @param {Body} body
 * @param {Op[]} ops
 * @returns {HTMLElement[]} the reason of each dead run that starts among the ops, or that has only a part of them
 */
export function deadNotes(body, ops) {
    const isPart = ops.some(({ state }) => state !== 'dead' && state !== 'filler');
    const startsRun = (/** @type {Op} */ op) => body.blocks[op.block].ops.find(({ state }) => state === 'dead') === op;
    const noted = ops.filter((op) => op.state === 'dead' && (isPart || startsRun(op)));
    return [...new Set(noted.map(({ block }) => body.blocks[block]))].map(({ reason }) => (
        element('div', 'note dead', `${isPart ? 'part ' : ''}cannot run: ${reason}`)
    ));
}

/**
 * @param {Body} body
 * @param {Op[]} ops
 * @returns {HTMLElement[]} for each op that missed a branch, which one. If several of the ops branch, also
 *     what that one tests.
 */
export function untakenNotes(body, ops) {
    const branching = ops.filter(({ number, block }) => (
        body.blocks[block].last_op === number && body.blocks[block].successors.length > 1
    ));
    return ops.filter(({ untaken }) => untaken.length > 0).map((op) => {
        const [tested] = operandsOf(op);
        // The ops of a stored record have no operands marked.
        const ordinal = `condition ${branching.indexOf(op) + 1} on this line`;
        const condition = tested && tested[0] !== 'jump' ? coloured(spellOut(body, op, tested, 0)) : ordinal;
        const subject = branching.length > 1 ? [' of ', condition] : [];
        return element('div', 'note partly', 'never taken: ', element('b', '', op.untaken.join(', ')), ...subject);
    });
}

/**
 * @param {import('./data.js').Entry} entry
 * @param {number} line
 * @returns {HTMLElement[]}
 */
export function hintNotes(entry, line) {
    const hints = entry.hints.filter((hint) => hint.line === line);
    return hints.map(({ message }) => element('div', 'note advice', message));
}

/**
 * @param {Op} op
 * @returns {Token[]}
 */
function operandsOf({ tokens }) {
    const afterOpcode = tokens.slice(tokens.findIndex(([kind]) => kind === 'opcode') + 1);
    return afterOpcode.filter(([kind]) => !['plain', 'qualifiers', 'aside'].includes(kind));
}

/**
 * @param {Body} body
 * @param {Op} user
 * @param {Token} operand one that it reads
 * @param {number} depth
 * @returns {Token[]} the operand, or for a temporary the ops that computed it, as in: count() < $limit
 */
function spellOut(body, user, operand, depth) {
    const [kind, text] = operand;
    if (kind !== 'temporary') {
        return [[kind, shortened(text, LONGEST_OPERAND)]];
    }
    const earlier = body.ops.slice(Math.max(0, user.number - FURTHEST_DEFINITION), user.number).reverse();
    const maker = earlier.find(({ tokens: [, result] }) => result[0] === kind && result[1] === text);
    if (!maker || depth === CONDITION_DEPTH) {
        return [['plain', '…']];
    }
    if (maker.callee !== undefined) {
        return [['plain', `${maker.callee}()`]];
    }
    const inputs = operandsOf(maker).filter(([is]) => is !== 'jump');
    const pattern = AS_PHP.get(opcodeOf(maker)) ?? `${opcodeOf(maker)}(${inputs.map(() => '%').join(', ')})`;
    return pattern.split('%').flatMap((punctuation, index) => [
        /** @type {Token} */ (['plain', punctuation]),
        ...inputs[index] ? spellOut(body, maker, inputs[index], depth + 1) : [],
    ]);
}
