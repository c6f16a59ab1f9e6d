export const rankedAddress = (game: string): string => `#/${game}?ranked`;

/** The table at which the page deals for itself. */
export const ownTableAddress = (game: string): string => `#/${game}`;
