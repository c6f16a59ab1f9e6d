const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** False when the player has asked their system for less motion. Decoration must then hold still. */
export const allowsMotion = (): boolean => !reducedMotion.matches;
