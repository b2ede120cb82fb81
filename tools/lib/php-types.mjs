// Usage: node php-types.mjs SERVER_COMMAND... (in a folder of PHP files, which it may write to)
//
// Prints the errors and warnings that a language server finds in the folder, and fails if there are any. The protocol
// has no message for "all is checked". So a file with a known fault is added, and the check is over once that fault
// has been reported and the server has fallen silent. A server that finds nothing at all therefore fails the check.

import { Buffer } from 'node:buffer';
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import process from 'node:process';
import { clearTimeout, setTimeout } from 'node:timers';
import { fileURLToPath, pathToFileURL } from 'node:url';

const KNOWN_FAULT = 'known-fault.php';
const WARNING = 2;
const SILENCE_MS = 3000;
const PATIENCE_MS = 180000;

writeFileSync(KNOWN_FAULT, '<?php strlen([]);');
const server = spawn(process.argv[2], process.argv.slice(3), { stdio: ['pipe', 'pipe', 'inherit'] });
/** @type {Map<string, string[]>} by file */
const findings = new Map();
let timer = setTimeout(() => finish(['The language server did not report the known fault.']), PATIENCE_MS);

/** @param {string[]} lines */
function finish(lines) {
    lines.forEach((line) => process.stdout.write(`${line}\n`));
    server.kill();
    process.exit(lines.length > 0 ? 1 : 0);
}

/** @param {object} message */
function send(message) {
    const json = JSON.stringify({ jsonrpc: '2.0', ...message });
    server.stdin.write(`Content-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`);
}

/** @param {{id?: number, method?: string, params?: any}} message */
function receive({ id, method, params }) {
    if (method === undefined) {
        send({ method: 'initialized', params: {} });
    } else if (id !== undefined) {
        send({ id, result: null });
    } else if (method === 'textDocument/publishDiagnostics') {
        const file = relative('.', fileURLToPath(params.uri));
        findings.set(file, params.diagnostics
            .filter((finding) => finding.severity <= WARNING)
            .map((finding) => `${file}:${finding.range.start.line + 1}: ${finding.message} (${finding.code})`));
    }
    if (findings.get(KNOWN_FAULT)?.length) {
        // The stub and the libraries are there only for their declarations.
        const ours = [...findings].filter(([file]) => file !== KNOWN_FAULT && !/^vendor\/|\.stub\.php$/.test(file));
        clearTimeout(timer);
        timer = setTimeout(() => finish(ours.flatMap(([, lines]) => lines).sort()), SILENCE_MS);
    }
}

let unread = Buffer.alloc(0);
server.stdout.on('data', (data) => {
    unread = Buffer.concat([unread, data]);
    for (let start; (start = unread.indexOf('\r\n\r\n') + 4) >= 4;) {
        const end = start + Number(/Content-Length: (\d+)/.exec(unread.toString('ascii', 0, start))[1]);
        if (unread.length < end) {
            return;
        }
        receive(JSON.parse(unread.toString('utf8', start, end)));
        unread = unread.subarray(end);
    }
});
server.on('exit', () => finish(['The language server ended early.']));

send({
    id: 1,
    method: 'initialize',
    params: {
        processId: process.pid,
        rootUri: pathToFileURL('.').href,
        capabilities: { textDocument: { publishDiagnostics: {} } },
        // The driver uses PHPUnit 13, which is written for PHP 8.4.
        initializationOptions: { 'php.version': '8.4', 'php.problems.scope': 'all' },
    },
});
