import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.ts';
import { explain, type Result } from '../../../core/result.ts';
import { counted } from '../../../core/text/text.ts';
import { bytesOf, download, FileButton } from './files.tsx';

type IniFileProps<Values> = {
  readonly name: string;
  readonly write: () => string;
  readonly read: (bytes: Uint8Array) => Result<{ readonly values: Values; readonly warnings: readonly string[] }>;
  readonly onLoad: (values: Values) => void;
};

/** Saves a game's options as its INI file, and loads them from one. */
export function IniFile<Values extends object>({ name, write, read, onLoad }: IniFileProps<Values>): VNode {
  const [report, setReport] = useState<readonly string[]>([]);
  async function load(file: File): Promise<void> {
    const bytes = await bytesOf(file, LIMITS.otherFileBytes);
    const ini = bytes.ok ? read(bytes.value) : bytes;
    if (!ini.ok) return setReport([explain(ini, file.name)]);
    const { values, warnings } = ini.value;
    onLoad(values);
    setReport([`${file.name}: ${counted(Object.keys(values).length, 'setting')} read.`, ...warnings]);
  }
  return (
    <div class="field">
      <div class="choices">
        <button class="button" onClick={() => download(name, write())}>
          Save {name}
        </button>
        <FileButton accept=".ini" onFile={(file) => void load(file)}>
          Load {name}
        </FileButton>
      </div>
      <div role="status">
        {report.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
    </div>
  );
}
