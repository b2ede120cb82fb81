// Builds elements. Text from the report's data only ever becomes text nodes, never markup.

/** Controls but tab, invisible and reordering characters, and the stand-ins for bytes that are not UTF-8. */
const UNPRINTABLE = /((?!\t)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}])/gu;

/** Added to a byte that is not UTF-8, this gives a lone surrogate, which real text never holds. */
export const RAW_BYTE = 0xdc00;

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
 * @param {string} group
 * @param {string} label
 * @param {() => void} onChoose
 * @returns {HTMLLabelElement} a radio button that looks like a chip
 */
export function chip(group, label, onChoose) {
    const input = Object.assign(element('input', ''), { type: 'radio', name: group, onchange: onChoose });
    return element('label', 'chip', input, element('span', '', label));
}

/**
 * @param {HTMLElement} group
 * @param {number} index
 */
export function checkChip(group, index) {
    const input = group.querySelectorAll('input')[index];
    input.checked = true;
    input.parentElement?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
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
 * @param {string} noun
 * @returns {string}
 */
export function counted(count, noun) {
    return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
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
