export const rankedAddress = (game: string): string => `#/${game}?ranked`;
