// Colours source, where a wrong guess changes a colour and never the text, and draws coloured tokens.

import { element, whole } from './dom.js';

/** @typedef {[kind: string, text: string, target?: {block?: number, op?: number}]} Token Only a jump has a target */

/** Characters of a row that are drawn: a minified file would otherwise stall the page. */
const LONGEST_ROW = 2000;
const LONGEST_JUMP_TABLE = 100_000;

const KEYWORDS = 'abstract and array as break callable case catch class clone const continue declare default die do '
    + 'echo else elseif empty enddeclare endfor endforeach endif endswitch endwhile enum eval exit extends false final '
    + 'finally fn for foreach function global goto if implements include include_once instanceof insteadof interface '
    + 'isset list match namespace new null or parent print private protected public readonly require require_once '
    + 'return self static switch throw trait true try unset use var while xor yield';
const WORD = String.raw`[\w\x80-\uffff]+`;
const STRING = String.raw`'[^'\\]*(?:\\[^][^'\\]*)*'?|"[^"\\]*(?:\\[^][^"\\]*)*"?`;
const HEREDOC = String.raw`<<<[ \t]*['"]?(?<end>\w+)[^]*?(?:\n[ \t]*\k<end>\b|$)`;

const PHP_TOKENS = scanner('gi', {
    markup: String.raw`(?:^|\?>)(?:[^]*?<\?(?:php|=)?|[^]+)`,
    comment: String.raw`/\*[^]*?(?:\*/|$)|(?://|#(?!\[))[^\n]*?(?=\?>|\n|$)`,
    string: `${STRING}|${HEREDOC}`,
    variable: String.raw`\$${WORD}`,
    arrow: '->',
    keyword: String.raw`(?<!->)(?:${KEYWORDS.replaceAll(' ', '|')})\b`,
    number: String.raw`\d[\w.]*`,
    plain: WORD,
});

/**
 * @param {string} source
 * @param {boolean} isBare whether it is code from its start, as what eval() takes is
 * @returns {Token[][]} by line, counted as PHP counts them
 */
export function sourceLines(source, isBare = !source.includes('<?')) {
    if (isBare) {
        const [[, ...first], ...rest] = sourceLines(`<?=${source}`, false);
        return [first, ...rest];
    }
    /** @type {Token[][]} */
    const lines = [[]];
    for (const [kind, text] of tokens(source.replace(/\r\n?/g, '\n'), PHP_TOKENS)) {
        text.split('\n').forEach((part, index) => {
            if (index > 0) {
                lines.push([]);
            }
            if (part !== '') {
                lines[lines.length - 1].push([kind, part]);
            }
        });
    }
    return lines;
}

/**
 * @param {Token[]} row
 * @returns {HTMLElement}
 */
export function coloured(row) {
    const isJumpTable = row.filter(([kind]) => kind === 'jump').length > 2;
    const code = element('span', isJumpTable ? 'text cases' : 'text');
    let room = isJumpTable ? LONGEST_JUMP_TABLE : LONGEST_ROW;
    for (const [kind, text] of row) {
        if (room > 0 && text !== '') {
            // A bdi keeps right-to-left text from moving its neighbours, but is slow to lay out.
            const tag = /[\u0590-\uffff]/.test(text) ? 'bdi' : 'span';
            code.append(element(tag, kind, kind === 'jump' ? text : shortened(text, room)));
        }
        room -= text.length;
    }
    if (room < 0) {
        code.append(element('span', 'aside', `${whole(-room)} more characters`));
    }
    return code;
}

/**
 * @param {Token[]} line
 * @returns {HTMLElement} as coloured(), for a line of source, which goes on below its own indent if it is too long
 */
export function indented(line) {
    const [kind, text] = line[0] ?? ['plain', ''];
    const [indent = ''] = text.match(/^[ \t]{0,200}/) ?? [];
    const code = coloured([[kind, text.slice(indent.length)], ...line.slice(1)]);
    code.prepend(element('span', 'indent', indent));
    code.style.setProperty('--depth', String(indent.replaceAll('\t', '    ').length));
    return code;
}

/**
 * @param {string} text
 * @param {number} length
 * @returns {string}
 */
export function shortened(text, length) {
    return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/**
 * @param {string} flags
 * @param {Record<string, string>} patterns by kind of token; the first that matches wins
 * @returns {RegExp}
 */
function scanner(flags, patterns) {
    return new RegExp(Object.entries(patterns).map(([kind, pattern]) => `(?<${kind}>${pattern})`).join('|'), flags);
}

/**
 * @param {string} text
 * @param {RegExp} pattern
 * @returns {Generator<Token>} tokens that together hold all of the text
 */
function* tokens(text, pattern) {
    let done = 0;
    for (const { groups = {}, index, 0: match } of text.matchAll(pattern)) {
        if (groups.plain === undefined) {
            yield ['plain', text.slice(done, index)];
            yield [Object.keys(groups).find((kind) => groups[kind] !== undefined) ?? 'plain', match];
            done = index + match.length;
        }
    }
    yield ['plain', text.slice(done)];
}
