import type { Result } from '../../../core/result.ts';
import { parseSheepOptions, type SheepOptions } from '../../../protocol/games/sheep/options.ts';
import { chosenLevel } from '../state/levels.ts';
import { options } from '../state/options.ts';

/** This browser's level, Sheep Time and Sheep Number, if a room would take them. */
export function roomOptions(): Result<SheepOptions> {
  const { name, text } = chosenLevel.value;
  const { sheepTime, sheepNumber } = options.value;
  return parseSheepOptions({ level: name, text, sheepTime, sheepNumber });
}
