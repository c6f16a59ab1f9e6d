// What `init-door` writes into a new door's folder.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { explain, ok, refuse, type Result } from '../core/result.ts';
import { printable } from '../core/text/text.ts';
import { findAnyCase } from '../host/files.ts';
import { errorCode, fileFault } from '../host/system-error.ts';
import { DOOR_NAME, NOTE, registrationNumber, UNREGISTERED } from './game-cfg.ts';

// What a sysop pastes into each BBS. The paths are full ones, since a BBS seldom has the sysop's PATH.

type DoorPaths = {
  /** Node, peanut16 and GAME.CFG. */
  readonly command: readonly string[];
  /** A shell script that runs that command. */
  readonly script: string;
};

function quoted(word: string): string {
  if (/^[\w./:=+-]+$/.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

export const shellLine = (words: readonly string[]): string => words.map(quoted).join(' ');

function enigma([node, ...args]: readonly string[]): string {
  const words = [...args, '--dropfile', '{dropFilePath}'].map((word) => JSON.stringify(word));
  return `ENiGMA½: add this under "menus" in a menu file, and give a menu the action @menu:doorPeanuts.

    doorPeanuts: {
        desc: Peanuts!
        module: abracadabra
        config: {
            name: Peanuts
            dropFileType: DOOR32
            cmd: ${JSON.stringify(node)}
            args: [ ${words.join(', ')} ]
            io: stdio
        }
    }`;
}

function inetd(script: string): string {
  return `inetd or socat: a raw TCP port, where every caller is Guest. Put the user that runs the door in place of bbs.

    2323 stream tcp nowait bbs ${quoted(script)} run
    socat TCP-LISTEN:2323,fork,reuseaddr ${quoted(`EXEC:${script}`)}

Where a BBS's field is too short for the command, ${quoted(script)} can stand for its first three words.`;
}

export function hostGuides({ command, script }: DoorPaths): string[] {
  const line = shellLine(command);
  return [
    enigma(command),
    `Synchronet: in SCFG, add a program under External Programs, Online Programs.

    Command Line               ${line} --dropfile %f
    Native Executable          Yes
    I/O Method                 Standard
    Multiple Concurrent Users  Yes
    BBS Drop File Type         DOOR32.SYS`,
    `Mystic: in the menu editor, add a command.

    Command  D3
    Data     ${line} --dropfile %Pdoor32.sys`,
    `WWIV: in ChainEdit, add a chain.

    Filename    ${line} --dropfile %C
    Exec Mode   STDIO
    Multi user  Yes`,
    ...(process.platform === 'win32' ? [] : [inetd(script)]),
  ];
}

type NewDoor = {
  readonly folder: string;
  readonly bbs: string;
  readonly sysop: string;
  readonly dropfile: string | undefined;
  readonly isRegistered: boolean;
  /** The full paths of Node and of peanut16. */
  readonly program: readonly [node: string, script: string];
};

/** For hosts that write no drop file. */
const GUEST_FILE = 'guest/DOOR32.SYS';
const GUEST = ['0', '0', '38400', 'Coverdisk', '1', 'Guest', 'Guest', '10', '60', '1', '1'];

/** Text that comes back from a line of GAME.CFG as it went in. */
export function readEntry(text: string): Result<string> {
  const entry = text.trim();
  if (entry !== '' && printable(entry) === entry && !entry.includes(NOTE)) return ok(entry);
  return refuse(`It must be one line of text, without ${NOTE}.`);
}

const linesOf = (lines: readonly string[]): string => `${lines.join(process.platform === 'win32' ? '\r\n' : '\n')}\n`;

/** False if the file is there already. */
function create(path: string, text: string, mode?: number): Result<boolean> {
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    return refuse(explain(refuse(fileFault(error)), dirname(path)));
  }
  try {
    writeFileSync(path, text, { flag: 'wx', mode });
    return ok(true);
  } catch (error) {
    return errorCode(error) === 'EEXIST' ? ok(false) : refuse(explain(refuse(fileFault(error)), path));
  }
}

/** Overwrites nothing. `isNew` is false if the folder had a GAME.CFG. */
export function setUpDoor(door: NewDoor): Result<DoorPaths & { readonly isNew: boolean }> {
  const { folder, bbs, sysop, dropfile = GUEST_FILE, program } = door;
  const config = findAnyCase(folder, 'GAME.CFG') ?? join(folder, 'GAME.CFG');
  const [guest, script] = [join(folder, GUEST_FILE), join(folder, 'run')];
  const number = door.isRegistered ? registrationNumber(DOOR_NAME, bbs, sysop) : UNREGISTERED;
  const isNew = create(config, linesOf([DOOR_NAME, dropfile, bbs, sysop, number, '2']));
  if (!isNew.ok) return isNew;

  const command = [...program, config];
  const others = [create(guest, linesOf(GUEST))];
  if (process.platform !== 'win32') {
    // A later --dropfile takes the place of this one.
    const run = `exec ${shellLine([...command, '--dropfile', guest])} "$@"`;
    others.push(create(script, linesOf(['#!/bin/sh', run]), 0o755));
  }
  return others.find((result) => !result.ok) ?? ok({ command, script, isNew: isNew.value });
}
