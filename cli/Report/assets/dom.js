// Builds elements. Text from the report's data only ever becomes text nodes, never markup.

/** Controls but tab, invisible and reordering characters, and the stand-ins for bytes that are not UTF-8. */
const UNPRINTABLE = /((?!\t)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}])/gu;

/** Added to a byte that is not UTF-8, this gives a lone surrogate, which real text never holds. */
export const RAW_BYTE = 0xdc00;

const WHOLE = new Intl.NumberFormat('en');
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, className, ...children) {
    const node = document.createElement(tag);
    node.className = className;
    for (const child of children) {
        node.append(typeof child === 'string' && child.search(UNPRINTABLE) >= 0 ? markedText(child) : child);
    }
    return node;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElement}
 */
export function svgElement(tag, attributes, ...children) {
    const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
    for (const [name, value] of Object.entries(attributes)) {
        node.setAttribute(name, String(value));
    }
    node.append(...children);
    return node;
}

/**
 * @param {string} className
 * @param {string} address
 * @param {...(Node | string)} children
 * @returns {HTMLAnchorElement}
 */
export function link(className, address, ...children) {
    return Object.assign(element('a', className, ...children), { href: address });
}

/**
 * @param {string} className
 * @param {() => void} onclick
 * @param {...(Node | string)} children
 * @returns {HTMLButtonElement}
 */
export function button(className, onclick, ...children) {
    return Object.assign(element('button', className, ...children), { onclick });
}

/**
 * @param {string} text
 * @returns {string} the text with its unprintable characters spelled out
 */
export function printable(text) {
    return text.replace(UNPRINTABLE, spell);
}

/**
 * @param {number} count
 * @returns {string} such as 12,345
 */
export function whole(count) {
    return WHOLE.format(count);
}

/**
 * @param {number} count
 * @returns {string} such as 12K
 */
export function compact(count) {
    return count < 10_000 ? String(count) : COMPACT.format(count);
}

/**
 * @param {number} count
 * @param {string} noun
 * @param {string} plural
 * @returns {string}
 */
export function counted(count, noun, plural = `${noun}s`) {
    return `${whole(count)} ${count === 1 ? noun : plural}`;
}

/**
 * @param {string} text
 * @returns {DocumentFragment} as printable(), with each spelling marked so that it cannot pass for source
 */
function markedText(text) {
    const fragment = new DocumentFragment();
    text.split(UNPRINTABLE).forEach((part, index) => {
        fragment.append(index % 2 ? element('span', 'escape', spell(part)) : part);
    });
    return fragment;
}

/**
 * @param {string} character
 * @returns {string}
 */
function spell(character) {
    const code = /** @type {number} */ (character.codePointAt(0));
    const isByte = code < 0x80 || (code & ~0xff) === RAW_BYTE;
    const hex = (isByte ? code & 0xff : code).toString(16).toUpperCase();
    return isByte ? `\\x${hex.padStart(2, '0')}` : `\\u{${hex}}`;
}
