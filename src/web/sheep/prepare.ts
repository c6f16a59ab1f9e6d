// What every screen of Sheep needs before it is first drawn.
import type { ServerIni } from '../shell/file-defaults.ts';
import { loadAnimals } from './animals/pictures.ts';
import { loadKernel } from './draw/pens/kernel.ts';
import { learnKeyboardLayout } from './input/key-names.ts';
import './sheep.css';
import './panels.css';
import './start-panel.css';
import { applySheepIni } from './state/options.ts';

export async function prepareSheep(ini: ServerIni): Promise<void> {
  await Promise.all([loadAnimals(), loadKernel(), applySheepIni(ini), learnKeyboardLayout()]);
}
