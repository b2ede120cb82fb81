// Links to a function: #FILE:NAME, then ~2 for the second of that name in the file, then &path=N.

/** @typedef {import('./data.js').Entry} Entry */

/**
 * @param {Entry} entry
 * @param {number} path counted from 1, or 0 for none
 * @returns {string}
 */
export function linkTo(entry, path = 0) {
    const place = encodeURIComponent(placeOf(entry));
    return `#${place.replace(/%2F|%3A/g, decodeURIComponent)}${path > 0 ? `&path=${path}` : ''}`;
}

/**
 * @param {string} fragment as linkTo() gives it, or only a function's name
 * @param {Entry[]} entries
 * @returns {{place: string, entry: Entry | undefined, path: number}}
 */
export function followLink(fragment, entries) {
    // Unlike decodeURIComponent(), this takes a stray % as it is.
    const parts = new URLSearchParams(`place=${fragment.slice(1).replaceAll('+', '%2B')}`);
    const place = parts.get('place') ?? '';
    const entry = entries.find((other) => placeOf(other) === place)
        ?? entries.find(({ name }) => name === place)
        ?? entries.find(({ name }) => name.endsWith(`\\${place}`));
    return { place, entry, path: Number(parts.get('path')) };
}

/**
 * @param {Entry} entry
 * @returns {string}
 */
function placeOf({ file, name, namesake }) {
    return `${file.path}:${name}${namesake > 1 ? `~${namesake}` : ''}`;
}
