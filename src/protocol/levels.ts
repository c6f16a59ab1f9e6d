import * as z from 'zod/mini';

const levelEntry = z.object({
  /** A file's name without `.lvl`. */
  name: z.string(),
  width: z.number(),
  height: z.number(),
  bubbles: z.number(),
  builtIn: z.boolean(),
});

export type LevelEntry = z.infer<typeof levelEntry>;

/** The answer of `GET /api/levels`. */
export const levelsAnswer: z.ZodMiniType<LevelEntry[]> = z.array(levelEntry);

/** The answer of `GET /api/level-folder`. */
export const levelFolderAnswer = z.object({
  /** Null, like the faults left empty, for a player on another machine. */
  folder: z.nullable(z.string()),
  /** A sentence for each `.lvl` file there that cannot be played. */
  faults: z.readonly(z.array(z.string())),
});

export type LevelFolder = z.infer<typeof levelFolderAnswer>;
