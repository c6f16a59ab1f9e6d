// What every screen of Sheep needs before it is first drawn.
import type { ServerIni } from '../storage/file-defaults.ts';
import { loadAnimals } from './draw/animals/pictures.ts';
import { loadKernel } from './draw/pens/kernel.ts';
import { learnKeyboardLayout } from './input/key-names.ts';
import './ui/layout.css';
import './ui/panels/panels.css';
import './ui/panels/start-panel.css';
import { applySheepIni } from './state/options.ts';

export async function prepareSheep(ini: ServerIni): Promise<void> {
  await Promise.all([loadAnimals(), loadKernel(), applySheepIni(ini), learnKeyboardLayout()]);
}
