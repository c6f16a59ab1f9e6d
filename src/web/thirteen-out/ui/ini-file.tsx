import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.ts';
import { explain } from '../../../core/result.ts';
import { counted } from '../../../core/text/text.ts';
import { readThirteenOutIni, writeThirteenOutIni } from '../../../games/thirteen-out/ini.ts';
import { bytesOf, download, FileButton } from '../../ui/forms/files.tsx';
import { change, settings } from '../state/settings.ts';

/** The draw mode, the dragging and the card back, in and out as the 1992 game kept them. */
export function IniFile(): VNode {
  const [report, setReport] = useState<readonly string[]>([]);
  async function load(file: File): Promise<void> {
    const bytes = await bytesOf(file, LIMITS.otherFileBytes);
    const ini = bytes.ok ? readThirteenOutIni(bytes.value) : bytes;
    if (!ini.ok) return setReport([explain(ini, file.name)]);
    change(ini.value.values);
    setReport([
      `${file.name}: ${counted(Object.keys(ini.value.values).length, 'setting')} read.`,
      ...ini.value.warnings,
    ]);
  }
  return (
    <div class="field">
      <div class="choices">
        <button class="button" onClick={() => download('13OUT.INI', writeThirteenOutIni(settings.value))}>
          Save 13OUT.INI
        </button>
        <FileButton accept=".ini" onFile={(file) => void load(file)}>
          Load 13OUT.INI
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
